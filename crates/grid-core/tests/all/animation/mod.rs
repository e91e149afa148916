//! Scenes, as a renderer sees them.

mod cues;
pub mod games;
mod moves;
mod plays;
mod renderer;
mod stage;

use grid_core::Direction::{Down, Left, Right};
use grid_core::animation::{Change, Scene, Tile};
use grid_core::{Direction, Grid, Offset, Pattern, Pos};
use itertools::{Itertools, iproduct};
use proptest::{prelude::*, sample::select};
use rstest::rstest;

use crate::random::{grid, kind, seeded, small_grids, walls};
use games::{Deed, Game, How, any_deeds, are_joined, games, runs};
use plays::Play;
use renderer::{draw, place, step};

/// Calls `check` with each scene of a game, and the pictures before it and at each of its ticks.
fn watch(game: &Game, mut check: impl FnMut(&Scene<char>, &Grid<char>, &[Grid<char>])) {
    let ((scenes, grids), mut shown) = (game.play(), game.start.clone());
    for (scene, expected) in scenes.iter().zip_eq(&grids) {
        let pictures = draw(scene, &shown, game.wall);
        assert_eq!(pictures.last(), Some(expected));
        check(scene, &shown, &pictures);
        assert_eq!(&renderer::replay_round(scene.round(), &shown), expected);
        scene.replay(&mut shown, '.').unwrap();
        assert_eq!(&shown, expected);
    }
}

fn steps(tile: &Tile<char>, ticks: usize) -> Vec<Offset> {
    (1..=ticks).map(|tick| step(tile, tick)).collect()
}

fn moves(tile: &Tile<char>, tick: usize) -> bool {
    step(tile, tick) != Offset::default()
}

/// Checks that each tile stands still only where another is in its way.
fn check_waits(game: &Game) {
    watch(game, |scene, before, _| {
        let is_inside = |place| before.get_signed(place).is_some();
        for (tile, tick) in iproduct!(scene.tiles(), 2..=scene.ticks()) {
            if moves(tile, tick) && !moves(tile, tick - 1) && is_inside(tile.place_at(tick)) {
                // Why does it not make this run of steps a tick sooner?
                let meets = |now: usize, place| {
                    scene.tiles().iter().any(|other| {
                        !std::ptr::eq(other, tile)
                            && other.value_at(now).is_some()
                            && other.place_at(now) == place
                    })
                };
                let last = (tick..=scene.ticks())
                    .take_while(|&then| moves(tile, then))
                    .last()
                    .unwrap();
                let is_held_up = (tick..=last).any(|then| meets(then - 1, tile.place_at(then)));
                assert!(is_held_up, "{tile:?} is late at {tick}");
            }
        }
    });
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_game_is_drawn_from_its_scenes_alone(game in games(any_deeds())) {
        let (mut links, has_jumps) = (0, game.deeds.iter().flatten().any(|deed| matches!(deed, Deed::Portal | Deed::Play(Play::Shuffle(_) | Play::Push(_)))));
        watch(&game, |scene, before, pictures| {
            stage::check_frames(scene, before, &pictures[scene.ticks()]);
            if scene.link().is_some() {
                links += 1;
                assert_eq!((scene.link(), scene.matches()), (Some(links), &*runs(before).collect_vec()));
            } else {
                assert!(game.falls_first && links == 0 && scene.matches().is_empty());
            }
            for by in scene.tiles().iter().flat_map(|tile| steps(tile, scene.ticks())) {
                let is_step = by.rows.abs() <= 1 && by.cols.abs() <= 1;
                assert!(is_step || has_jumps);
            }
            #[cfg(feature = "serde")]
            assert_eq!(scene, &serde_json::from_str(&serde_json::to_string(scene).unwrap()).unwrap());
        });
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_chain_is_the_same_at_once_and_round_by_round_and_scene_by_scene(game in games(any_deeds())) {
        let (scenes, grids) = game.play_in([How::Scenes(1); 5]);
        let (at_once, end) = game.play_in([How::Scenes(5)]);
        prop_assert_eq!((&scenes, grids.last()), (&at_once, end.last()));
        // A first fall is no round, so a chain that has ended needs one more to come to its end.
        let links = scenes.iter().filter_map(Scene::link).count() + usize::from(scenes.len() < 5);
        for parts in [vec![How::Rounds(links)], vec![How::Rounds(1); links]] {
            prop_assert_eq!(game.play_in(parts).1.pop(), end.last().cloned());
        }
    }

    #[test]
    fn in_a_plain_fall_no_tile_waits(game in games(select(vec![None, Some(vec![Deed::SettleJoined])]))) {
        watch(&game, |scene, _, _| {
            let lengths = scene.tiles().iter().map(|tile| {
                let by = Offset::from(tile.place_at(scene.ticks())) - tile.place_at(0);
                let length = by.rows.unsigned_abs() + by.cols.unsigned_abs();
                assert_eq!(steps(tile, length), vec![game.wall.into(); length]);
                length
            });
            assert_eq!(scene.ticks(), lengths.max().unwrap());
        });
    }

    #[test]
    fn a_sliding_tile_waits_only_if_its_way_is_not_free(
        game in games(Just(Some(vec![Deed::HitCrates, Deed::Slide]))),
    ) {
        // Tiles that pass over a new hole keep the order of the rules.
        let game = Game { supply: game.supply.filter(|supply| !supply.contains('#')), ..game };
        check_waits(&game);
    }

    /// Each step makes some tiles late for the fall, and the fall holds up the last steps.
    #[test]
    fn steps_and_a_straight_fall_do_not_collide(
        start in small_grids("abc....#"),
        wall in walls(),
        steps in prop::collection::vec(select(vec![Deed::Belt, Deed::Portal]), 1..5),
        is_followed: bool,
    ) {
        let mut deeds = [&steps[..], &[Deed::Settle, Deed::Pour]].concat();
        deeds.extend(steps.iter().filter(|_| is_followed));
        let game = Game { start, wall, falls_first: true, leaves: false, supply: Some("xyzxzyyxz"), deeds: Some(deeds) };
        watch(&game, |_, _, _| {});
    }

    /// The first deeds leave each tile ready at a tick of its own.
    #[test]
    fn joined_cells_move_together(
        start in small_grids(".....GGG<><>a"),
        wall in walls(),
        first in prop::collection::vec(select(vec![Deed::Belt, Deed::Portal, Deed::Settle]), 1..4),
    ) {
        let game = |deeds| Game { start: start.clone(), wall, falls_first: true, leaves: false, supply: None, deeds: Some(deeds) };
        let first = [first, vec![Deed::Fill('.')]].concat();
        let ((before, halfway), (after, _)) = (game(first.clone()).play(), game([first, vec![Deed::SettleJoined]].concat()).play());
        prop_assume!(before.first().is_some_and(|scene| scene.link().is_none()));
        draw(&after[0], &start, wall);
        // The ticks at which the tile that was at `pos` halfway moves from then on.
        let later_ticks = |pos: Pos| {
            let earlier = before[0].tiles().iter().find(|tile| tile.ended_at() == Some(pos));
            let origin = earlier.map_or(Some(pos), Tile::began_at);
            let tile = after[0].tiles().iter().find(|tile| tile.began_at() == origin);
            let is_later = |&tick: &usize| tile.is_some_and(|tile| moves(tile, tick)) && !earlier.is_some_and(|tile| moves(tile, tick));
            (1..=after[0].ticks()).filter(is_later).collect_vec()
        };
        for (pos, way) in iproduct!(start.positions(), Direction::ALL) {
            if let Some(next) = start.step(pos, way) && are_joined(halfway[0][pos], way, halfway[0][next]) {
                prop_assert_eq!(later_ticks(pos), later_ticks(next));
            }
        }
    }
}

fn first_scene(start: &str, supply: &'static str, deeds: &[Deed]) -> (Scene<char>, String) {
    let game = Game {
        start: grid(start),
        wall: Down,
        falls_first: false,
        leaves: false,
        supply: Some(supply),
        deeds: Some(deeds.to_vec()),
    };
    let scene = game.play().0.remove(0);
    let pictures = draw(&scene, &game.start, Down);
    (scene, pictures.iter().join(" ").replace('\n', "/"))
}

#[rstest]
#[case::a_slide("bcd\ne=f\naaa", "wxyz", &[Deed::Slide], "bcd/e=f/... wcx/b=d/e.f ycx/w=d/ebf")]
#[case::past_a_hole("b..\n#..\naaa", "", &[Deed::Settle], "b../#../... .../b../... .../#../b..")]
#[case::a_split_pill("<.<>\naaa.", "", &[Deed::SplitPills, Deed::SettleJoined], "o.<>/.... ..../o.<>")]
#[case::a_crate("bcdx\naaa=", "", &[Deed::HitCrates, Deed::Settle], "bcdx/.... ..../bcdx")]
#[case::a_change_after_a_fall("b..\naaa", "", &[Deed::Settle, Deed::Fill('n')], "b../... n../b.n")]
fn the_pictures_of_a_scene(
    #[case] start: &str,
    #[case] supply: &'static str,
    #[case] deeds: &[Deed],
    #[case] pictures: &str,
) {
    assert_eq!(first_scene(start, supply, deeds).1, pictures);
}

#[test]
fn a_sliding_tile_gets_through_before_one_that_moved_earlier_in_the_rules() {
    let game = slide("=b\n..\n.d\n.=\n..", None);
    let pictures = draw(&game.play().0[0], &game.start, Down);
    assert_eq!(
        pictures.iter().join(" ").replace('\n', "/"),
        "=b/../.d/.=/.. =./.b/../d=/.. =./../b./.=/.d =./../../b=/.d =./../../.=/bd"
    );
}

#[test]
fn a_tile_that_gets_through_sooner_lets_an_earlier_one_follow_sooner() {
    check_waits(&Game {
        start: grid("a..\nOaa\nGaa\n.aG\naOa"),
        wall: Direction::Up,
        falls_first: true,
        leaves: false,
        supply: None,
        deeds: Some(vec![Deed::HitCrates, Deed::Slide]),
    });
}

fn slide(start: &str, supply: Option<&'static str>) -> Game {
    Game {
        start: grid(start),
        wall: Down,
        falls_first: true,
        leaves: false,
        supply,
        deeds: Some(vec![Deed::Slide]),
    }
}

#[test]
fn tiles_let_each_other_through_sooner_for_three_passes() {
    check_waits(&slide(".B=\n.=C\n=.B\n.AA\nA=.\n=.=\n.=.\n...", None));
}

#[test]
fn tiles_that_pass_over_a_new_hole_keep_their_order() {
    watch(&slide(".C\n=B\n..", Some("X#YZWV")), |_, _, _| {});
}

#[test]
fn new_tiles_wait_in_a_line() {
    let (scene, _) = first_scene("bcd\ne=f\naaa", "wxyz", &[Deed::Slide]);
    let new = scene
        .tiles()
        .iter()
        .filter(|tile| tile.began_at().is_none());
    let waiting = new.map(|tile| (*tile.value(), tile.place_at(0)));
    assert_eq!(
        waiting.collect_vec(),
        [('w', (-1, 0)), ('x', (-1, 2)), ('y', (-2, 0))]
    );
}

#[test]
fn a_crate_is_broken_where_it_stood() {
    let (scene, _) = first_scene("bcdx\naaa=", "", &[Deed::HitCrates, Deed::Settle]);
    let events = scene.tiles().iter().flat_map(Tile::events).skip(3);
    let events = events.map(|event| (event.tick(), place(event.pos()), event.change()));
    assert_eq!(events.collect_vec(), [(0, (1, 3), &Change::Broken('='))]);
}

#[rstest]
#[case::before_the_start(-1.0, 0.0)]
#[case::within_a_step(0.25, 0.25)]
#[case::at_a_tick(1.0, 1.0)]
#[case::within_a_long_step(1.75, 2.5)]
#[case::after_a_long_step(2.0, 3.0)]
#[case::after_the_end(f32::INFINITY, 3.0)]
fn a_tile_glides_through_every_step(#[case] time: f32, #[case] col: f32) {
    let mut board = grid("a.=.");
    let rounds = board
        .cascade_matches(Right, '.', kind, runs)
        .settling_first();
    let rounds = rounds.falling(|fall| {
        fall.settle();
        fall.move_cells([(0, 1)], |_, _| Some(Pos::new(0, 3)))
            .unwrap();
    });
    let scene = rounds.animated().next().unwrap();
    assert_eq!(scene.tiles()[0].point_at(time), (0.0, col));
}

#[test]
fn the_common_cascade_numbers_its_links_and_keeps_its_matches_apart() {
    let mut board = grid(".cbbaac");
    let scenes = board.cascade_pattern(Left, '.', Pattern::Run(2)).animated();
    let told = scenes.map(|scene| (scene.link(), scene.matches().len()));
    assert_eq!(told.collect_vec(), [(None, 0), (Some(1), 2), (Some(2), 1)]);
}

#[test]
fn a_link_counts_the_rounds_that_were_not_animated() {
    let mut board = grid("baab");
    let mut rounds = board.cascade_pattern(Left, '.', Pattern::Run(2));
    rounds.next();
    assert_eq!(rounds.animated().next().unwrap().link(), Some(2));
}
