//! A player's moves: each against the same move on a bare grid, and as a renderer sees it.

use grid_core::Direction::{self, Down, Left, Right};
use grid_core::animation::{Change, Scene, Tile};
use grid_core::{Arrival, Error, Fall, Grid, Offset, Places, Pos};
use itertools::Itertools;
use proptest::prelude::*;
use rstest::rstest;

use super::games::{Deed, are_joined};
use super::plays::{Play, combine, is_empty, is_full, plays};
use super::renderer::{draw, replay_round};
use super::stage::check_frames;
use crate::random::{grid, kind, seeded, small_grids, tile, walls};

fn record(
    start: &Grid<char>,
    wall: Direction,
    play: impl FnOnce(&mut Fall<'_, char>),
) -> (Scene<char>, Grid<char>) {
    let mut board = start.clone();
    let mut fall = board.record(wall, '.', kind);
    play(&mut fall);
    (fall.finish(), board)
}

/// Draws a scene in every way, each of which must lead from `start` to `end`.
fn watch(scene: &Scene<char>, start: &Grid<char>, wall: Direction, end: &Grid<char>) {
    assert_eq!(draw(scene, start, wall).last(), Some(end));
    assert_eq!(&replay_round(scene.round(), start), end);
    check_frames(scene, start, end);
    let mut copy = start.clone();
    scene.replay(&mut copy, '.').unwrap();
    assert_eq!((&copy, scene.link()), (end, None));
    #[cfg(feature = "serde")]
    assert_eq!(
        scene,
        &serde_json::from_value(serde_json::json!(scene)).unwrap()
    );
}

/// How each tile that began on the grid and stays has moved by `tick`, by where it began.
fn shifts(scene: &Scene<char>, tick: usize) -> impl Fn(Pos) -> Offset {
    move |pos| {
        let tile = scene
            .tiles()
            .iter()
            .find(|tile| tile.began_at() == Some(pos));
        tile.map_or_else(Offset::default, |tile| {
            Offset::from(tile.place_at(tick)) - tile.place_at(0)
        })
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_move_does_what_it_does_on_a_grid_and_is_drawn_from_its_scene(
        start in prop_oneof![small_grids("aab..."), small_grids("aaabb.=#"), small_grids("aab")],
        wall in walls(),
        plays in prop::collection::vec(plays(), 0..5),
    ) {
        let (scene, end) = record(&start, wall, |fall| plays.iter().for_each(|play| play.apply(fall)));
        let mut expected = start.clone();
        for play in &plays {
            play.apply_bare(&mut expected, wall);
        }
        prop_assert_eq!(&end, &expected);
        watch(&scene, &start, wall, &end);
    }

    #[test]
    fn a_move_has_the_scene_that_a_cascades_own_fall_has(
        start in small_grids("aab...=#"),
        wall in walls(),
        plays in prop::collection::vec(plays(), 0..3),
    ) {
        let all = |fall: &mut Fall<'_, char>| {
            for play in &plays {
                play.apply(fall);
            }
            fall.slide();
        };
        let (mut board, mut other) = (start.clone(), start.clone());
        let mut fall = board.record(wall, '.', kind).pouring(|_| 'n');
        all(&mut fall);
        let scene = Some(fall.finish()).filter(|scene| !scene.tiles().is_empty());
        let rounds = other.cascade_matches(wall, '.', kind, |_| [Places::new()]).settling_first();
        prop_assert_eq!(rounds.falling(all).pouring(|_| 'n').animated().next(), scene);
    }

    #[test]
    fn a_pile_of_tetris_stays_whole_as_rows_close(start in small_grids("aaaaaa.")) {
        let (scene, end) = record(&start, Down, |fall| _ = fall.collapse(Down, is_full));
        watch(&scene, &start, Down, &end);
        let is_row_full = |row: &usize| !start.row(*row).unwrap().contains(&'.');
        for tick in 0..=scene.ticks() {
            for pos in start.places_where(|&cell| cell != '.').iter().filter(|pos| !is_row_full(&pos.row)) {
                let fall = (pos.row..start.height()).filter(is_row_full).count().min(tick);
                prop_assert_eq!(shifts(&scene, tick)(pos), Down * fall.cast_signed());
            }
        }
    }

    #[test]
    fn pills_stay_whole_as_they_fall(start in small_grids("....<><><>a#="), wall in walls()) {
        let (scene, end) = record(&start, wall, |fall| Deed::SettleJoined.apply(fall));
        watch(&scene, &start, wall, &end);
        for (pos, next) in start.positions().filter_map(|pos| Some((pos, start.step(pos, Right)?))) {
            for tick in (0..=scene.ticks()).filter(|_| are_joined(start[pos], Right, start[next])) {
                prop_assert_eq!(shifts(&scene, tick)(pos), shifts(&scene, tick)(next));
            }
        }
    }
}

#[rstest]
#[case::a_swap_that_is_taken_back("ab", |fall: &mut Fall<'_, char>| Play::SwapBack(0, Right).apply(fall), "ab ba ab")]
#[case::a_steered_piece("..x\n...\n...", |fall: &mut Fall<'_, char>| {
    let mut piece = Places::from_iter([(0, 0), (1, 0)]);
    fall.fill(&piece, 'o').unwrap();
    assert_eq!([(); 2].map(|()| fall.move_shape(&mut piece, Right)), [Ok(true), Ok(false)]);
    assert_eq!(fall.drop_shape(piece), Ok(1));
}, "o.x/o../... .ox/.o./... ..x/.o./.o.")]
#[case::a_merge("a\n.\na\n.", |fall: &mut Fall<'_, char>| assert!(fall.merge(combine)), "a/./a/. ./a/./a ././a/a ./././b")]
#[case::columns_close_after_the_landing(".b\n..\n..", |fall: &mut Fall<'_, char>| {
    fall.settle();
    assert_eq!(fall.collapse(Left, is_empty), [0]);
}, ".b/../.. ../.b/.. ../../.b ../../b.")]
#[case::with_no_wait("ab.\n..=", |fall: &mut Fall<'_, char>| {
    fall.swap((0, 1), (0, 2)).unwrap();
    fall.settle();
}, "ab./..= ..b/a.=")]
#[case::with_a_wait("ab.\n..=", |fall: &mut Fall<'_, char>| {
    fall.swap((0, 1), (0, 2)).unwrap();
    fall.wait();
    fall.settle();
}, "ab./..= a.b/..= ..b/a.=")]
#[case::a_blast_sets_off_another("ab\ncd", |fall: &mut Fall<'_, char>| Play::Blast.apply(fall), "../cd ../c.")]
#[case::a_step_follows_a_fall_at_once("ab\n.=", |fall: &mut Fall<'_, char>| {
    fall.settle();
    fall.swap((0, 1), (0, 0)).unwrap();
}, "ab/.= b./a=")]
#[case::a_step_waits_for_its_place("a.\n..\n.b", |fall: &mut Fall<'_, char>| {
    fall.settle();
    fall.swap((2, 1), (1, 0)).unwrap();
}, "a./../.b ../a./.b ../b./a.")]
#[case::a_tile_waits_for_the_one_ahead("a.\n.b\n..\n..", |fall: &mut Fall<'_, char>| {
    fall.swap((1, 1), (1, 0)).unwrap();
    fall.settle();
}, "a./.b/../.. a./b./../.. ../a./b./.. ../../a./b.")]
#[case::a_shape_waits_for_all_its_cells("G..\n..G\n...", |fall: &mut Fall<'_, char>| {
    fall.swap((1, 2), (0, 1)).unwrap();
    Deed::SettleJoined.apply(fall);
}, "G../..G/... GG./.../... .../GG./... .../.../GG.")]
#[case::a_tile_that_stays_waits_for_the_lines_to_close("a.\n..\nb.", |fall: &mut Fall<'_, char>| {
    fall.collapse(Down, is_empty);
    fall.swap((2, 0), (2, 1)).unwrap();
}, "a./../b. ../a./b. ../a./.b")]
#[case::a_row_rises("a.\nbc", |fall: &mut Fall<'_, char>| Play::Push(Down).apply(fall), "../bc bc/ab")]
#[case::a_push_waits_and_is_waited_for("a.\n==\n..", |fall: &mut Fall<'_, char>| {
    fall.swap((0, 0), (0, 1)).unwrap();
    Play::Push(Down).apply(fall);
    fall.swap((0, 0), (0, 1)).unwrap();
}, "a./==/.. .a/==/.. .a/==/ab a./==/ab")]
fn the_pictures_of_a_move(
    #[case] start: &str,
    #[case] play: fn(&mut Fall<'_, char>),
    #[case] pictures: &str,
) {
    let drawn = draw(&record(&grid(start), Down, play).0, &grid(start), Down);
    assert_eq!(drawn.iter().join(" ").replace('\n', "/"), pictures);
}

#[test]
fn of_two_tiles_that_meet_one_is_merged_and_the_other_changes() {
    let (scene, _) = record(&grid("aa"), Left, |fall| _ = fall.merge(combine));
    let story = |tile: &Tile<char>| {
        (
            tile.began_at().unwrap().col,
            tile.events()[0].change().clone(),
        )
    };
    let (old, new) = ('a', 'b');
    assert_eq!(
        scene.tiles().iter().map(story).collect_vec(),
        [(1, Change::Merged('a')), (0, Change::Changed { old, new })]
    );
}

#[rstest]
#[case::onto_a_tile_that_stays(&[(0, 1)], 1)]
#[case::two_into_one_gap(&[(0, 2), (1, 2)], 2)]
#[case::one_tile_two_ways(&[(0, 2), (0, 3)], 0)]
fn moves_that_clash_change_nothing(#[case] moves: &[(usize, usize)], #[case] col: usize) {
    let (scene, end) = record(&grid("ab.."), Left, |fall| {
        let error = fall.rearrange(moves.iter().map(|&(from, to)| ((0, from), (0, to))));
        assert!(matches!(error, Err(Error::Clash { pos, .. }) if pos == (0, col).into()));
    });
    assert_eq!((scene.tiles(), end), (&[][..], grid("ab..")));
}

#[test]
fn a_shape_that_is_not_drawn_and_a_place_outside_are_errors() {
    let (scene, end) = record(&grid("a.."), Right, |fall| {
        let mut ghost = Places::from_iter([(0, 1)]);
        assert!(matches!(
            fall.drop_shape(&ghost),
            Err(Error::NotDrawn { .. })
        ));
        assert!(matches!(
            fall.move_shape(&mut ghost, Right),
            Err(Error::NotDrawn { .. })
        ));
        assert!(matches!(
            fall.swap((0, 0), (0, 3)),
            Err(Error::Outside { .. })
        ));
    });
    assert_eq!((scene.tiles(), end), (&[][..], grid("a..")));
}

#[test]
fn a_pushed_tile_arrives_from_just_outside_and_passes_a_hole() {
    let (scene, end) = record(&grid("..\n.#"), Down, |fall| Play::Push(Down).apply(fall));
    let distances = scene.round().arrivals().iter().map(Arrival::distance);
    assert_eq!((distances.collect_vec(), end), (vec![1, 2], grid(".b\na#")));
}

#[test]
fn a_piece_or_a_line_that_does_not_fit_changes_nothing() {
    let (scene, end) = record(&grid("a.="), Down, |fall| {
        let errors = [
            fall.place([((0, 1), 'x'), ((0, 0), 'x')]).err(),
            fall.place([((0, 1), 'x'), ((0, 1), 'y')]).err(),
            fall.place([((0, 1), 'x'), ((0, 2), 'x')]).err(),
            fall.push_in(Down, "xx".chars()).err(),
            fall.push_in(Left, std::iter::repeat('x')).err(),
            fall.push_in(Down, "xxx".chars()).err(),
        ];
        assert_eq!(
            errors.map(|error| error.unwrap().to_string()),
            [
                "cannot place a tile at row 0, column 0, which is not a gap",
                "cannot place a tile at row 0, column 1, which is not a gap",
                "cannot change row 0, column 2, which is fixed",
                "expected 1x3 cells, found 2",
                "expected 1x1 cells, found 2",
                "cannot change row 0, column 2, which is fixed",
            ]
        );
    });
    assert_eq!((scene.tiles(), end), (&[][..], grid("a.=")));
}

#[test]
#[should_panic(expected = "only one refill")]
fn a_second_refill_is_refused() {
    _ = grid(".")
        .record(Down, '.', kind)
        .pouring(|_| 'a')
        .pouring(|_| 'b');
}

#[test]
fn a_click_clears_once_and_the_cascade_follows() {
    let mut board = grid("cd\nbb\naa");
    let mut click = board.record(Down, '.', kind);
    click.fill(click.grid().flood((2, 0), tile), '.').unwrap();
    click.settle();
    assert_eq!(click.finish().tiles().len(), 6);
    let rounds = board.cascade_pattern(Down, '.', grid_core::Pattern::Run(3));
    assert_eq!((rounds.animated().count(), board), (0, grid("..\ncd\nbb")));
}
