//! Whole cascades, against their steps taken one by one.

mod frames;
mod replay;
mod sparing;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use grid_core::{Direction, Grid, Kind, Pattern, Places, Pos, Rect};
use itertools::Itertools;
use proptest::prelude::*;

use crate::animation::games::Deed;
use crate::random::{grid, grids, kind, patterns, seeded, supply, tile, walls};

fn runs(grid: &Grid<char>) -> grid_core::Matches {
    grid.matches(Pattern::Run(3), |cell| cell.is_lowercase().then_some(*cell))
}

fn reward(run: &Places, grid: &Grid<char>) -> Option<(Pos, char)> {
    let pos = run.first().filter(|_| run.len() > 3)?;
    Some((pos, grid[pos].to_ascii_uppercase()))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_round_clears_then_leaves_then_falls_then_refills(
        mut grid in grids("aaabbbccc.#="),
        wall in walls(),
    ) {
        let (mut expected, mut new_cell) = (grid.clone(), supply());
        let mut plain = grid.clone();
        let rounds = grid.cascade_matches(wall, '.', kind, runs);
        let mut scenes = rounds.leaving(reward).pouring(supply()).animated();
        let rounds = plain.cascade_matches(wall, '.', kind, runs);
        let mut rounds = rounds.leaving(reward).pouring(supply());
        for _ in 0..4 {
            let matches = runs(&expected).collect_vec();
            let Some(round) = rounds.next() else {
                prop_assert!(matches.is_empty());
                break;
            };
            let (mut copy, scene) = (expected.clone(), scenes.next().unwrap());
            scene.replay(&mut copy, '.').unwrap();
            prop_assert_eq!(rounds.grid(), &copy);
            let cleared = matches.iter().flatten().sorted().collect_vec();
            let left = matches
                .iter()
                .filter_map(|run| reward(run, &expected))
                .collect_vec();
            prop_assert_eq!(
                (round.matches(), round.cleared(), round.left()),
                (matches.clone(), &*cleared, &*left)
            );
            prop_assert!(cleared.iter().map(|pos| &expected[pos]).eq(round.values()));
            expected.fill(cleared, '.').unwrap();
            for (pos, tile) in left {
                expected[pos] = tile;
            }
            prop_assert_eq!(scene.round().moves().unwrap(), expected.settle_with_moves(wall, kind));
            prop_assert_eq!(round.arrivals(), expected.pour(wall, kind, &mut new_cell));
            prop_assert_eq!(rounds.grid(), &expected);
        }
    }

    #[test]
    fn the_common_cascade_settles_and_then_clears_until_nothing_matches(
        mut grid in grids("aabbc."),
        wall in walls(),
        pattern in patterns(),
    ) {
        let (mut expected, mut cleared) = (grid.clone(), Vec::new());
        loop {
            expected.settle(wall, kind);
            let matched = expected.matched(pattern, tile);
            let matches = expected.matches(pattern, tile).collect_vec();
            if matched.is_empty() {
                break;
            }
            expected.fill(&matched, '.').unwrap();
            cleared.push((Vec::from_iter(matched), matches));
        }
        let (mut recorded, mut copy) = (grid.clone(), grid.clone());
        let rounds = grid.cascade_pattern(wall, '.', pattern);
        prop_assert_eq!(rounds.map(|round| (round.cleared().to_vec(), round.matches())).collect_vec(), cleared);
        for scene in recorded.cascade_pattern(wall, '.', pattern).animated() {
            scene.replay(&mut copy, '.').unwrap();
        }
        prop_assert_eq!([&grid, &recorded, &copy], [&expected; 3]);
    }

    #[test]
    fn the_options_work_on_the_common_cascade(mut grid in grids("aabbc."), wall in walls()) {
        let mut general = grid.clone();
        let find = |grid: &Grid<char>| grid.matches(Pattern::Run(3), tile);
        let expected = general.cascade_matches(wall, '.', kind, find).settling_first();
        let expected = expected.leaving(reward).pouring(supply());
        let rounds = grid.cascade_pattern(wall, '.', Pattern::Run(3));
        let rounds = rounds.leaving(reward).pouring(supply());
        prop_assert_eq!(rounds.take(4).collect_vec(), expected.take(4).collect_vec());
    }

    #[test]
    fn a_refill_of_any_cells_leaves_none_in_the_air(mut grid in grids("aaabbbccc.#="), wall in walls()) {
        let supply = || {
            let mut cells = "a.bb.a#aa=cc.c".chars().cycle();
            move |_| cells.next().unwrap()
        };
        let (mut expected, mut new_cell) = (grid.clone(), supply());
        let mut rounds = grid.cascade_matches(wall, '.', kind, runs).pouring(supply());
        for _ in 0..4 {
            let Some(round) = rounds.next() else { break };
            expected.fill(round.cleared(), '.').unwrap();
            expected.settle(wall, kind);
            expected.pour(wall, kind, &mut new_cell);
            prop_assert_eq!(expected.settle_with_moves(wall, kind), []);
            prop_assert_eq!(rounds.grid(), &expected);
        }
    }

    #[test]
    fn each_round_leaves_all_at_rest(mut grid in grids("aaabbbccc.#="), wall in walls()) {
        let mut expected = grid.clone();
        // Fixed cells go too, and free what they held up.
        let find = |grid: &Grid<char>| grid.matched(Pattern::Run(2), tile);
        let mut rounds = grid.cascade_matches(wall, '.', kind, find);
        for number in 0..6 {
            let Some(round) = rounds.next() else { break };
            expected.fill(round.cleared(), '.').unwrap();
            expected.settle(wall, kind);
            prop_assert_eq!(rounds.grid(), &expected);
            if number == 2 {
                expected.rotate_half();
                rounds.grid_mut().rotate_half();
            }
        }
    }
}

#[test]
fn a_round_keeps_only_what_it_can_clear_of_each_match() {
    let mut grid: Grid<char> = "ab#.c".parse().unwrap();
    let row = |cols: &[usize]| -> Places { cols.iter().map(|&col| (0, col)).collect() };
    let find = |_: &Grid<char>| [row(&[0, 1, 2]), row(&[3, 9]), row(&[1])];
    let rounds = grid.cascade_matches(Direction::Right, '.', kind, find);
    let round = rounds.leaving(|_, _| None).next().unwrap();
    assert_eq!(round.matches(), [row(&[0, 1]), row(&[1])]);
    assert_eq!((round.values(), round.left()), (&['a', 'b'][..], &[][..]));
    assert_eq!(
        [1, 2].map(|col| round.value_at((0, col))),
        [Some(&'b'), None]
    );
    assert_eq!(grid.to_string(), "..#.c");
}

#[test]
fn a_tile_that_is_left_outside_the_matches_is_refused() {
    let mut board = grid("aab");
    let rounds = board.cascade_pattern(Direction::Left, '.', Pattern::Run(2));
    let rounds = rounds.leaving(|_, _| Some((Pos::new(0, 2), 'X')));
    let panic = catch_unwind(AssertUnwindSafe(|| rounds.count())).unwrap_err();
    let message = panic.downcast::<String>().unwrap();
    assert!(message.contains("row 0, column 2, which is in no match"));
    assert_eq!(board, grid("aab"));
}

#[test]
fn of_two_tiles_that_are_left_in_one_place_the_record_holds_the_one_that_stays() {
    let (mut board, mut tiles) = (grid("aabb"), 'X'..);
    let rounds = board.cascade_pattern(Direction::Left, '.', Pattern::Run(2));
    let mut rounds = rounds.leaving(|_, _| Some((Pos::new(0, 0), tiles.next()?)));
    assert_eq!(rounds.next().unwrap().left(), [(Pos::new(0, 0), 'Y')]);
    assert_eq!(board, grid("Y..."));
}

#[test]
fn a_round_passes_over_gaps_repeats_and_places_outside() {
    let mut letters = grid(".abc");
    let mut found = Vec::from([(0, 2), (0, 0), (9, 9), (0, 2)].map(Pos::from));
    let find = |_: &Grid<char>| [std::mem::take(&mut found)];
    let cascade = letters.cascade_matches(Direction::Right, '.', Kind::loose_unless('.'), find);
    let scene = cascade.animated().exactly_one().ok().unwrap();
    let round = scene.round();
    assert_eq!(
        (round.cleared(), round.values()),
        (&[Pos::new(0, 2)][..], &['b'][..])
    );
    assert!(
        round
            .moves()
            .unwrap()
            .iter()
            .map(|fall| (fall.from().col, fall.to().col))
            .eq([(1, 2)])
    );
    letters.refill(|&cell| cell == '.', |pos| ['x', 'y'][pos.col]);
    assert_eq!(letters, grid("xyac"));
}

#[test]
fn a_search_may_give_the_lists_of_the_other_searches() {
    fn first_round<M: IntoIterator<Item: grid_core::Found>>(
        find: fn(&Grid<char>) -> M,
    ) -> (usize, usize) {
        let mut board = grid("aab\naab");
        let round = board
            .cascade_matches(Direction::Down, '.', kind, find)
            .next()
            .unwrap();
        (round.cleared().len(), round.matches().len())
    }
    assert_eq!(first_round(|grid| grid.regions(tile).collect_vec()), (6, 2));
    assert_eq!(
        first_round(|grid| grid.runs(Direction::Right, 2, tile).collect_vec()),
        (4, 2)
    );
    assert_eq!(
        first_round(|grid| grid.squares(2, tile).collect_vec()),
        (4, 1)
    );
    assert_eq!(first_round(|grid| [grid.flood((0, 2), tile)]), (2, 1));
    assert_eq!(
        first_round(|_| [Rect::new((1, 1), usize::MAX, usize::MAX)]),
        (2, 1)
    );
}

#[test]
fn a_first_fall_is_never_a_round() {
    let (start, runs) = (grid("a..\n.aa"), Pattern::Run(3));
    let (mut boards, mut supply) = ([(); 3].map(|()| start.clone()), 'b'..);
    let [plain, poured, own] = boards
        .each_mut()
        .map(|board| board.cascade_pattern(Direction::Down, '.', runs));
    let poured = poured.pouring(|_| supply.next().unwrap());
    assert_eq!(
        [
            plain.count(),
            poured.count(),
            own.falling(|fall| Deed::SettleJoined.apply(fall)).count()
        ],
        [1; 3]
    );
}

#[test]
fn only_the_round_of_a_scene_lists_its_moves() {
    let (mut board, pairs) = (grid("baabc"), Pattern::Run(2));
    let mut rounds = board.cascade_pattern(Direction::Left, '.', pairs);
    assert_eq!(rounds.next().unwrap().moves(), None);
    let scene = rounds.animated().next().unwrap();
    assert_eq!(scene.round().moves().map(<[_]>::len), Some(1));
}

#[rstest::rstest]
#[case::straight("aa", Direction::Left, ".x", "x.")]
#[case::with_slides(".a=\n.b.", Direction::Down, ".xy", ".y=\nxba")]
fn a_tile_after_a_gap_in_the_supply_comes_to_rest(
    #[case] start: &str,
    #[case] wall: Direction,
    #[case] supply: &str,
    #[case] end: &str,
) {
    let (mut board, mut supply) = (grid(start), supply.chars());
    let rounds = board.cascade_matches(wall, '.', kind, |board| {
        board.matches(Pattern::Run(2), tile)
    });
    let rounds = rounds.pouring(|_| supply.next().unwrap_or('.'));
    if start.contains('=') {
        rounds.settling_first().sliding().for_each(drop);
    } else {
        rounds.for_each(drop);
    }
    assert_eq!(board, grid(end));
}

#[rstest::rstest]
fn a_cell_that_comes_loose_between_rounds_falls(#[values(false, true)] is_animated: bool) {
    let (mut board, searches) = (grid("Xb.\n.aa\n..b"), Cell::new(0));
    let kind = |cell: &char| match cell {
        'X' if searches.get() < 2 => Kind::Fixed,
        _ => kind(cell),
    };
    let rounds = board.cascade_matches(Direction::Down, '.', kind, |board| {
        searches.set(searches.get() + 1);
        board.matches(Pattern::Run(2), tile)
    });
    let links = if is_animated {
        rounds.animated().count()
    } else {
        rounds.count()
    };
    assert_eq!((links, board), (2, grid("...\n...\nX..")));
}

#[test]
fn single_places_go_once_and_in_reading_order() {
    let mut board = grid(".abc");
    let find = |_: &Grid<char>| [(0, 3), (0, 0), (9, 9), (0, 1), (0, 3)].map(Pos::from);
    let round = board
        .cascade_matches(Direction::Right, '.', kind, find)
        .next();
    assert_eq!(round.unwrap().values(), ['a', 'c']);
}

#[test]
fn rounds_differ_if_only_their_matches_or_their_spared_cells_do() {
    let round = |matches: &[&[(usize, usize)]], spared: char| {
        let find = |_: &Grid<char>| {
            matches
                .iter()
                .map(|places| Places::from_iter(*places))
                .collect_vec()
        };
        let mut board = grid("aab");
        let rounds = board.cascade_matches(Direction::Left, '.', kind, find);
        rounds
            .sparing(|&cell| (cell == 'b').then_some(spared))
            .next()
    };
    let whole: &[&[_]] = &[&[(0, 0), (0, 1), (0, 2)]];
    assert_eq!(round(whole, 'x'), round(whole, 'x'));
    assert_ne!(round(whole, 'x'), round(whole, 'y'));
    assert_ne!(
        round(whole, 'x'),
        round(&[&[(0, 0)], &[(0, 1), (0, 2)]], 'x')
    );
}

#[test]
#[should_panic(expected = "search with `matches` in place of `matched`")]
fn single_places_are_not_grouped_by_a_guess() {
    let mut board = grid("aaa\nbbb");
    let find = |board: &Grid<char>| board.matched(Pattern::Run(3), tile);
    let round = board
        .cascade_matches(Direction::Down, '.', kind, find)
        .next();
    _ = round.unwrap().matches();
}
