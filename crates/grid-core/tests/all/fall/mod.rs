//! Cascades with a fall of their own, against the same fall taken one step at a time.
#![expect(
    clippy::redundant_closure_for_method_calls,
    reason = "a path would name one lifetime of `Fall`, and this must take any"
)]

mod walls;

use grid_core::Direction::{self, Down};
use grid_core::{Fall, Grid, Matches, Offset, Pattern, Places, Pos, animation::Scene};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::random::{grid, grids, is_gap, kind, lanes, seeded, small_grids, supply, walls};

fn runs(grid: &Grid<char>) -> Matches {
    grid.matches(Pattern::Run(3), |cell| cell.is_lowercase().then_some(*cell))
}

/// Plays one fall with no clearing, and returns its record if it has one.
fn one_fall(
    grid: &mut Grid<char>,
    wall: Direction,
    refills: bool,
    fall: impl FnMut(&mut Fall<'_, char>),
) -> Option<Scene<char>> {
    let rounds = grid.cascade_matches(wall, '.', kind, |_| [Places::new()]);
    let rounds = rounds.settling_first().falling(fall);
    if refills {
        rounds.pouring(supply()).animated().next()
    } else {
        rounds.animated().next()
    }
}

/// Does one of the things that a fall can do.
fn act(fall: &mut Fall<'_, char>, action: u8) {
    let some = fall.grid().positions().step_by(5).collect_vec();
    match action {
        0 => fall.settle(),
        1 => fall.settle_joined(|a, _, b| a == b),
        2 => {
            let aside = |grid: &Grid<char>, pos| grid.wrapping_step(pos, (1, 2));
            fall.move_cells(fall.grid().positions(), aside).unwrap();
        }
        3 => fall.fill(some, 'n').unwrap(),
        4 => fall.slide(),
        5 => fall.pour(),
        _ => fall.fill(some, '.').unwrap(),
    }
}

/// The documented order of a slide, with a search of the whole grid for each step.
fn slow_slide(grid: &mut Grid<char>, wall: Direction, refills: bool) {
    let (lanes, mut new_cell) = (lanes(grid, wall.opposite()), supply());
    let depths = 1..lanes.first().map_or(0, Vec::len);
    loop {
        grid.settle(wall, kind);
        if refills {
            grid.pour(wall, kind, &mut new_cell);
        }
        let slide =
            iproduct!(depths.clone(), 0..lanes.len(), [-1, 1]).find_map(|(depth, lane, side)| {
                let (gap, source) = (
                    lanes[lane][depth],
                    lanes.get(lane.checked_add_signed(side)?)?[depth - 1],
                );
                let is_sheltered = lanes[lane][..depth].iter().any(|pos| grid[pos] == '=');
                (grid[gap] == '.' && is_sheltered && grid[source].is_lowercase())
                    .then_some((source, gap))
            });
        let Some((source, gap)) = slide else { return };
        grid.swap(source, gap).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_fall_replays_on_a_copy(
        mut grid in small_grids("aaabb..#="),
        wall in walls(),
        actions in prop::collection::vec(0..7_u8, 0..6),
    ) {
        let (mut copy, mut unrecorded) = (grid.clone(), grid.clone());
        let fall = |fall: &mut Fall<'_, char>| actions.iter().for_each(|&action| act(fall, action));
        let rounds = grid.cascade_matches(wall, '.', kind, runs).settling_first();
        let mut rounds = rounds.falling(fall).pouring(supply()).animated();
        for _ in 0..4 {
            let Some(scene) = rounds.next() else { break };
            scene.replay(&mut copy, '.').unwrap();
            prop_assert_eq!(rounds.grid(), &copy);
        }
        let rounds = unrecorded.cascade_matches(wall, '.', kind, runs).falling(fall);
        prop_assert!(rounds.take(4).all(|round| round.moves().is_none()));
    }

    #[test]
    fn a_fall_that_settles_is_the_usual_one(mut grid in grids("aaabb..#="), wall in walls()) {
        let mut usual = grid.clone();
        let usual = usual.cascade_matches(wall, '.', kind, runs).pouring(supply());
        let own = grid.cascade_matches(wall, '.', kind, runs).pouring(supply());
        let own = own.falling(|fall| fall.settle());
        prop_assert_eq!(own.take(3).collect_vec(), usual.take(3).collect_vec());
    }

    #[test]
    fn tiles_slide_in_the_documented_order(
        start in prop_oneof![small_grids("....ab=#"), small_grids("..........abcdefgh=")],
        wall in walls(),
        refills: bool,
    ) {
        let (mut grid, mut expected) = (start.clone(), start.clone());
        slow_slide(&mut expected, wall, refills);
        let scene = one_fall(&mut grid, wall, refills, |fall| fall.slide());
        prop_assert_eq!(&grid, &expected);
        let slopes = [wall.into(), wall + wall.clockwise(), wall + wall.counterclockwise()];
        for (scene, tile) in scene.iter().flat_map(|scene| iproduct!([scene], scene.tiles())) {
            prop_assert_eq!(&grid[tile.ended_at().unwrap()], tile.value());
            let way = (0..=scene.ticks()).map(|tick| Offset::from(tile.place_at(tick)));
            prop_assert!(way.dedup().tuple_windows().all(|(from, to)| slopes.contains(&(to - from))));
        }
    }

    #[test]
    fn no_tile_can_fall_or_slide_after_a_slide_whatever_the_refill_gives(
        mut grid in small_grids("........ab=#"),
        wall in walls(),
        supply in "[...abc=#]{0,40}",
    ) {
        let mut supply = supply.chars();
        let rounds = grid.cascade_matches(wall, '.', kind, |_| Places::new()).settling_first();
        rounds.sliding().pouring(|_| supply.next().unwrap_or('.')).for_each(drop);
        let mut at_rest = grid.clone();
        slow_slide(&mut at_rest, wall, false);
        prop_assert_eq!(grid, at_rest);
    }

    #[test]
    fn joined_cells_fall_as_shapes_and_the_others_alone(
        mut grid in grids("......GGGab="),
        wall in walls(),
    ) {
        let mut expected = grid.clone();
        let slabs = grid.regions(|&cell| (cell == 'G').then_some(()));
        let tiles = grid.positions().filter(|pos| grid[pos].is_lowercase()).map(|pos| vec![pos]);
        expected.drop_shapes(wall, slabs.chain(tiles), is_gap).unwrap();
        // Each pair is joined from one side only.
        let joined = |&a: &char, way, &b: &char| [a, b] == ['G'; 2] && way >= Down;
        one_fall(&mut grid, wall, false, |fall| fall.settle_joined(joined));
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn cells_that_are_joined_to_nothing_settle(mut grid in small_grids("....ab=##"), wall in walls()) {
        let mut expected = grid.clone();
        expected.settle(wall, kind);
        one_fall(&mut grid, wall, false, |fall| fall.settle_joined(|_, _, _| false));
        prop_assert_eq!(grid, expected);
    }
}

#[rstest::rstest]
#[case::a_single_passes("a\n#\n.", ".\n#\na")]
#[case::a_shape_stops("GG\n#.\n..", "GG\n#.\n..")]
#[case::a_shape_follows_a_single("GG\na.\n#.\n..", "..\nGG\n#.\na.")]
fn only_a_cell_that_is_joined_to_nothing_passes_a_hole(#[case] start: &str, #[case] end: &str) {
    let mut board = grid(start);
    one_fall(&mut board, Down, false, |fall| {
        fall.settle_joined(|&a, _, &b| [a, b] == ['G'; 2]);
    });
    assert_eq!(board, grid(end));
}

#[rstest::rstest]
#[case::one_cell_holds_it_up("GGGG\naaab\ncdcd", "GGGG\n...b\ncdcd")]
#[case::nothing_holds_it_up("GGGe\naaab\ncdcd", "...e\nGGGb\ncdcd")]
#[case::a_tile_falls_under_it("GGGG\ne..b\naaab", "GGGG\n...b\ne..b")]
fn a_slab_rests_on_any_one_cell(#[case] start: &str, #[case] end: &str) {
    let mut board = grid(start);
    let rounds = board.cascade_matches(Down, '.', kind, runs);
    let rounds = rounds.falling(|fall| fall.settle_joined(|&a, _, &b| a == 'G' && b == 'G'));
    assert_eq!(rounds.count(), 1);
    assert_eq!(board, grid(end));
}

/// `<` and `>` are the halves of a pill, and `o` is a half on its own.
#[rstest::rstest]
#[case::whole("<>..\naaa.\nb...", "....\n<>..\nb...")]
#[case::split("..<>\naa.b\nbc.c", "...o\n...b\nbc.c")]
fn a_pill_falls_whole_and_splits_when_a_half_goes(#[case] start: &str, #[case] end: &str) {
    let (mut board, mut copy) = (grid(start), grid(start));
    let find =
        |grid: &Grid<char>| [grid.places_where(|&cell| cell == 'a') | Places::from_iter([(0, 2)])];
    let split_and_fall = |fall: &mut Fall<'_, char>| {
        let grid = fall.grid();
        let is_alone = |&pos: &Pos| {
            grid.step(pos, Direction::Left)
                .is_some_and(|left| grid[left] != '<')
        };
        let halves = grid
            .places_where(|&cell| cell == '>')
            .into_iter()
            .filter(is_alone);
        fall.fill(halves.collect_vec(), 'o').unwrap();
        fall.settle_joined(|&cell, way, _| cell == '<' && way == Direction::Right);
    };
    for scene in board
        .cascade_matches(Down, '.', kind, find)
        .falling(split_and_fall)
        .animated()
    {
        scene.replay(&mut copy, '.').unwrap();
    }
    assert_eq!([board, copy], [grid(end), grid(end)]);
}

#[test]
fn a_bad_place_in_a_fall_changes_and_records_nothing() {
    let mut board = grid("a.");
    let round = one_fall(&mut board, Down, false, |fall| {
        assert!(fall.fill([(0, 1), (0, 2)], 'x').is_err());
        assert!(
            fall.move_cells([(0, 0), (1, 0)], |_, _| Some(Pos::new(0, 1)))
                .is_err()
        );
    });
    assert_eq!((board, round), (grid("a."), None));
}

#[rstest::rstest]
#[case::under_a_blocker("bcd\ne=f\naaa", "ycx\nw=d\nebf")]
#[case::out_of_reach("b===\naaa.", "x===\nbw..")]
fn a_refill_fills_every_gap_that_a_tile_can_reach(#[case] start: &str, #[case] end: &str) {
    let (mut board, mut supply) = (grid(start), 'w'..='z');
    let rounds = board.cascade_matches(Down, '.', kind, runs).sliding();
    assert_eq!(rounds.pouring(|_| supply.next().unwrap()).count(), 1);
    assert_eq!(board, grid(end));
}

#[rstest::rstest]
#[case::gaps('.', ".=\n=a")]
#[case::blockers('=', "==\n=a")]
fn a_slide_ends_whatever_the_refill_gives(#[case] new: char, #[case] end: &str) {
    let mut board = grid("a=\n=.");
    let rounds = board
        .cascade_matches(Down, '.', kind, runs)
        .settling_first();
    assert_eq!(rounds.sliding().pouring(|_| new).count(), 0);
    assert_eq!(board, grid(end));
}

#[test]
fn new_cells_can_take_a_portal_in_the_same_fall() {
    let mut board = grid(".=\n..");
    one_fall(&mut board, Down, true, |fall| {
        fall.pour();
        fall.move_cells([(1, 0)], |_, _| Some(Pos::new(1, 1)))
            .unwrap();
        fall.settle();
    });
    assert_eq!(board, grid("b=\naa"));
}

#[test]
fn a_fall_is_told_what_each_round_cleared() {
    let (mut board, mut told) = (grid("b..\naaa\n.bb"), Vec::new());
    let rounds = board.cascade_matches(Down, '.', kind, runs);
    let rounds = rounds.settling_first().falling(|fall| {
        let cleared = fall.cleared().iter().zip(fall.values());
        told.push(
            cleared
                .map(|(pos, cell)| format!("{cell}{}{}", pos.row, pos.col))
                .join(" "),
        );
        if !fall.cleared().is_empty() {
            fall.settle();
        }
    });
    assert_eq!(rounds.count(), 2);
    assert_eq!(told, ["", "a10 a11 a12", "b20 b21 b22"]);
}

#[rstest::rstest]
#[case::poured("pour", (0, 0), 1)]
#[case::poured_and_moved_on("pour jump", (1, 2), 1 + 2)]
#[case::moved_on_twice("pour jump settle", (3, 2), 1 + 2 + 2)]
#[case::put_in("fill", (0, 0), 0)]
#[case::put_in_over_a_poured_one("pour fill", (0, 0), 0)]
#[case::put_in_and_moved_on("fill jump", (1, 2), 2)]
fn an_arrival_counts_each_step_since_it_came(
    #[case] actions: &str,
    #[case] end: (usize, usize),
    #[case] distance: usize,
) {
    let mut board = grid(".==\n==.\n==.\n==.");
    let round = one_fall(&mut board, Down, true, |fall| {
        for action in actions.split(' ') {
            match action {
                "settle" => fall.settle(),
                "jump" => assert!(
                    fall.move_cells([(0, 0)], |_, _| Some(Pos::new(1, 2)))
                        .unwrap()
                ),
                "fill" => fall.fill([(0, 0)], 'n').unwrap(),
                _ => fall.pour(),
            }
        }
    });
    let first = round.unwrap().round().arrivals()[0].clone();
    assert_eq!((first.to(), first.distance()), (end.into(), distance));
}
