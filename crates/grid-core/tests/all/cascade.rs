//! Whole cascades, against their steps taken one by one.

use grid_core::{Direction, Grid, Pattern, Places, Pos};
use itertools::Itertools;
use proptest::prelude::*;

use crate::random::{grids, kind, seeded, walls};

fn runs(grid: &Grid<char>) -> grid_core::Matches {
    grid.matches(Pattern::Run(3), |cell| cell.is_lowercase().then_some(*cell))
}

fn reward(run: &Places, grid: &Grid<char>) -> Option<(Pos, char)> {
    let pos = run.first().filter(|_| run.len() > 3)?;
    Some((pos, grid[pos].to_ascii_uppercase()))
}

fn supply() -> impl FnMut(Pos) -> char {
    let mut letters = "aabcbbcaccab".chars().cycle();
    move |_| letters.next().unwrap()
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_round_clears_then_leaves_then_falls_then_refills(
        mut grid in grids("aaabbbccc.#="),
        wall in walls(),
    ) {
        let (mut expected, mut new_cell) = (grid.clone(), supply());
        let rounds = grid.cascade_matches(wall, '.', kind, runs);
        let mut rounds = rounds.leaving(reward).pouring(supply()).with_moves();
        for _ in 0..4 {
            let matches = runs(&expected).collect_vec();
            let Some(round) = rounds.next() else {
                prop_assert!(matches.is_empty());
                break;
            };
            let cleared = matches.iter().flatten().sorted().collect_vec();
            let left = matches
                .iter()
                .filter_map(|run| reward(run, &expected))
                .collect_vec();
            prop_assert_eq!(
                (round.matches(), round.cleared(), round.left()),
                (&*matches, &*cleared, &*left)
            );
            prop_assert!(cleared.iter().map(|pos| &expected[pos]).eq(round.values()));
            expected.fill(cleared, '.').unwrap();
            for (pos, tile) in left {
                expected[pos] = tile;
            }
            prop_assert_eq!(round.moves(), expected.settle_with_moves(wall, kind));
            prop_assert_eq!(round.arrivals(), expected.pour(wall, kind, &mut new_cell));
            prop_assert_eq!(rounds.grid(), &expected);
        }
    }
}

#[test]
fn a_round_keeps_only_what_it_can_clear_of_each_match() {
    let mut grid: Grid<char> = "ab#.c".parse().unwrap();
    let row = |cols: &[usize]| -> Places { cols.iter().map(|&col| (0, col)).collect() };
    let find = |_: &Grid<char>| [row(&[0, 1, 2]), row(&[3, 9]), row(&[1])];
    let rounds = grid.cascade_matches(Direction::Right, '.', kind, find);
    let round = rounds
        .leaving(|_, _| Some((Pos::new(0, 4), 'x')))
        .next()
        .unwrap();
    assert_eq!(round.matches(), [row(&[0, 1]), row(&[1])]);
    assert_eq!((round.values(), round.left()), (&['a', 'b'][..], &[][..]));
    assert_eq!(
        [1, 2].map(|col| round.value_at((0, col))),
        [Some(&'b'), None]
    );
    assert_eq!(grid.to_string(), "..#.c");
}
