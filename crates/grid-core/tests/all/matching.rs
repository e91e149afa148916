//! Every search, against one that tries each figure at each place.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use grid_core::{Direction, Grid, Offset, Pattern, Places, Pos, Rect};
use itertools::{Itertools, iproduct};
use proptest::{prelude::*, sample::select};

use crate::random::{grid, grids, patterns, samples, seeded, small_grids, tile};

fn mixed_grids() -> impl Strategy<Value = Grid<char>> {
    prop_oneof![grids("abc."), grids("aab."), grids("aaaaaaaaaaaaaaaaaaab.")]
}

fn is_one_tile(grid: &Grid<char>, figure: &[Pos]) -> bool {
    let first = grid.get(figure[0]).and_then(tile);
    first.is_some() && figure.iter().all(|&pos| grid.get(pos).copied() == first)
}

/// Every figure of the pattern. For regions, these are the cells and the pairs that touch.
fn figures(grid: &Grid<char>, pattern: Pattern) -> Vec<Vec<Pos>> {
    let lines = |steps: &[Offset], len: usize| -> Vec<Vec<Pos>> {
        let line = |(start, &by): (Pos, &Offset)| {
            (0..len.max(1))
                .map(|at| start.step(by * at.cast_signed()))
                .collect()
        };
        iproduct!(grid.positions(), steps)
            .filter_map(line)
            .collect()
    };
    let sides = &Offset::LINES[..2];
    let mut figures = match pattern {
        Pattern::Square(side) => {
            let square = |corner| {
                Rect::new(corner, side.max(1), side.max(1))
                    .positions()
                    .collect()
            };
            grid.positions().map(square).collect()
        }
        // A whole run is one figure, however short the least is.
        Pattern::Run(len) => [lines(sides, len), lines(sides, len.max(2))].concat(),
        Pattern::Line(len) => [
            lines(&Offset::LINES, len),
            lines(&Offset::LINES, len.max(2)),
        ]
        .concat(),
        _ => [lines(sides, 1), lines(sides, 2)].concat(),
    };
    figures.retain(|figure| is_one_tile(grid, figure));
    figures
}

fn slow_matches(grid: &Grid<char>, pattern: Pattern) -> Vec<Vec<Pos>> {
    let figures = figures(grid, pattern);
    // Each cell takes the least label in any of its figures, until none changes.
    let mut labels = Grid::from_fn(grid.height(), grid.width(), |pos| pos).unwrap();
    let mut before = Grid::default();
    while before != labels {
        before.clone_from(&labels);
        for figure in figures.iter().chain(figures.iter().rev()) {
            let least = figure.iter().map(|pos| labels[pos]).min().unwrap();
            for pos in figure {
                labels[pos] = least;
            }
        }
    }
    let cells: BTreeSet<Pos> = figures.into_iter().flatten().collect();
    let mut groups: BTreeMap<Pos, Vec<Pos>> = BTreeMap::new();
    for pos in cells {
        groups.entry(labels[pos]).or_default().push(pos);
    }
    let least = if let Pattern::Region(size) = pattern {
        size
    } else {
        0
    };
    groups
        .into_values()
        .filter(|group| group.len() >= least)
        .collect()
}

fn slow_flood(grid: &Grid<char>, start: Pos) -> Vec<Pos> {
    let (mut queue, mut order, mut seen) = (VecDeque::from([start]), Vec::new(), BTreeSet::new());
    while let Some(pos) = queue.pop_front() {
        if is_one_tile(grid, &[start, pos]) && seen.insert(pos) {
            order.push(pos);
            queue.extend(Direction::ALL.iter().filter_map(|&way| pos.step(way)));
        }
    }
    order
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn matches_are_the_figures_that_share_cells(grid in mixed_grids(), pattern in patterns()) {
        let expected = slow_matches(&grid, pattern);
        let matches = grid.matches(pattern, tile);
        prop_assert_eq!(matches.len(), expected.len());
        let mut rest = matches.clone();
        rest.nth(1);
        prop_assert_eq!(rest.len(), expected.len().saturating_sub(2));
        prop_assert_eq!(
            &matches.clone().map(Vec::from_iter).collect_vec(),
            &expected
        );
        prop_assert!(
            matches
                .step_by(3)
                .map(Vec::from_iter)
                .eq(expected.iter().step_by(3).cloned())
        );
        prop_assert_eq!(
            grid.matched(pattern, tile),
            Places::from_iter(expected.concat())
        );
        for pos in samples(&grid) {
            let through = expected.iter().find(|places| places.contains(&pos));
            prop_assert_eq!(
                grid.match_at(pos, pattern, tile),
                through.into_iter().flatten().collect()
            );
        }
    }

    #[test]
    fn floods_and_regions_list_the_nearest_first(grid in mixed_grids()) {
        for start in samples(&grid) {
            prop_assert_eq!(grid.flood(start, tile), slow_flood(&grid, start));
        }
        let regions = slow_matches(&grid, Pattern::Region(1));
        let floods = regions.iter().map(|region| slow_flood(&grid, region[0]));
        prop_assert_eq!(grid.regions(tile).collect_vec(), floods.collect_vec());
    }

    #[test]
    fn runs_follow_any_step(
        grid in mixed_grids(),
        along in (-3..4_isize, -3..4_isize),
        len in 0..6_usize,
    ) {
        let along = Offset::from(along);
        let next = |pos: Pos, by: Offset| pos.step(by).filter(|&to| is_one_tile(&grid, &[pos, to]));
        let starts = grid
            .positions()
            .filter(|&pos| grid[pos] != '.' && next(pos, -along).is_none());
        let runs = starts
            .map(|start| std::iter::successors(Some(start), |&pos| next(pos, along)).collect_vec());
        let expected = runs.filter(|run| run.len() >= len).collect_vec();
        prop_assert_eq!(grid.runs(along, len, tile).collect_vec(), expected);
    }

    #[test]
    fn squares_are_found_at_every_size(grid in mixed_grids(), side in 1..7_usize) {
        let figures = figures(&grid, Pattern::Square(side));
        prop_assert!(
            grid.squares(side, tile)
                .eq(figures.iter().filter_map(Rect::around))
        );
    }

    #[test]
    fn squares_are_the_windows_of_one_tile(grid in small_grids("aaaaaaaab."), side in 1..4_usize) {
        let expected: Vec<Rect> = grid
            .windows(side, side)
            .filter(|window| {
                ['a', 'b']
                    .iter()
                    .any(|tile| window.iter().all(|cell| cell == tile))
            })
            .map(grid_core::Window::rect)
            .collect();
        prop_assert_eq!(grid.squares(side, tile).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn runs_are_whole_and_cover_every_tile(
        grid in small_grids("aab."),
        along in select(Offset::LINES.to_vec()),
    ) {
        let runs: Vec<Vec<Pos>> = grid.runs(along, 1, tile).collect();
        prop_assert_eq!(runs.concat().len(), grid.iter().filter_map(tile).count());
        for run in &runs {
            let next = |&pos: &Pos| grid.step(pos, along).filter(|&to| grid[to] == grid[pos]);
            prop_assert_eq!(
                &std::iter::successors(Some(run[0]), next).collect::<Vec<_>>(),
                run
            );
        }
        prop_assert!(
            grid.runs(along, 3, tile)
                .eq(runs.into_iter().filter(|run| run.len() >= 3))
        );
    }

    #[test]
    fn regions_are_what_spreading_labels_gives(grid in small_grids("aab.")) {
        let mut labels = Grid::from_fn(grid.height(), grid.width(), |pos| pos).unwrap();
        for _ in grid.positions() {
            for pos in grid.positions() {
                for next in grid
                    .neighbours4(pos)
                    .filter(|&next| grid[next] == grid[pos])
                {
                    labels[pos] = labels[pos].min(labels[next]);
                }
            }
        }
        let labelled = |start| {
            grid.positions()
                .filter(|&pos| labels[pos] == start)
                .collect()
        };
        let starts = grid
            .positions()
            .filter(|&pos| labels[pos] == pos && grid[pos] != '.');
        let expected: Vec<BTreeSet<Pos>> = starts.clone().map(labelled).collect();
        let floods = starts.map(|start| BTreeSet::from_iter(grid.flood(start, tile)));
        prop_assert_eq!(&floods.collect::<Vec<_>>(), &expected);
        prop_assert_eq!(
            grid.regions(tile)
                .map(BTreeSet::from_iter)
                .collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn a_figure_may_be_longer_than_a_word() {
    let mut grid = Grid::filled(70, 140, 'a').unwrap();
    grid[(0, 0)] = 'b';
    assert_eq!(grid.matched(Pattern::Run(140), tile).len(), 69 * 140);
    assert_eq!(grid.matched(Pattern::Square(70), tile).len(), 70 * 139);
    assert_eq!(grid.match_at((1, 0), Pattern::Run(140), tile).len(), 140);
    assert_eq!(
        grid.match_at((0, 1), Pattern::Square(70), tile).len(),
        70 * 139
    );
    for pattern in [
        Pattern::Square,
        Pattern::Run,
        Pattern::Line,
        Pattern::Region,
    ] {
        assert!(grid.matched(pattern(usize::MAX), tile).is_empty());
    }
}

#[test]
fn a_key_that_differs_from_itself_is_in_no_run() {
    let grid = Grid::from_rows([[f64::NAN, 1.0]]).unwrap();
    let runs = grid.runs(Direction::Right, 1, |&cell| Some(cell));
    assert_eq!(runs.collect_vec(), [[Pos::new(0, 1)]]);
}

#[test]
fn a_step_may_be_most_of_a_long_row() {
    let grid = Grid::filled(2, 1 << 20, ()).unwrap();
    let runs = grid.runs((0, (1 << 20) - 1), 2, Some);
    assert!(runs.eq([0, 1].map(|row| [Pos::new(row, 0), Pos::new(row, (1 << 20) - 1)])));
}

/// Such a key breaks the contract of `PartialEq`, but people use it for jokers.
#[test]
fn the_lists_compare_each_cell_with_their_first() {
    struct Joker(char);
    impl PartialEq for Joker {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0 || self.0 == '*' || other.0 == '*'
        }
    }
    let (grid, key) = ("a*b\n*a*".parse::<Grid<char>>().unwrap(), |&cell: &char| {
        Some(Joker(cell))
    });
    assert_eq!(
        grid.regions(key).map(|region| region.len()).collect_vec(),
        [5, 1]
    );
    assert_eq!(
        grid.runs(Direction::Right, 3, key)
            .map(|run| run[0].row)
            .collect_vec(),
        [1]
    );
}

#[test]
fn extreme_arguments_do_not_overflow() {
    let grid = grid("aa\naa");
    assert_eq!(grid.step((usize::MAX, 0), Direction::Down), None);
    assert_eq!(grid.runs(Offset::new(isize::MIN, 0), 2, Some).count(), 0);
    assert_eq!(grid.runs(Offset::new(0, 0), 1, Some).count(), 0);
    for size in [0, 3, usize::MAX] {
        assert_eq!(grid.squares(size, Some).count(), 0);
        assert_eq!(grid.windows(size, 1).count(), 0);
    }
    assert!(
        grid.crop(Rect::new((1, 1), usize::MAX, usize::MAX))
            .is_none()
    );
    let clipped = Rect::new((1, 2), usize::MAX, usize::MAX);
    assert_eq!(
        (clipped.rows().end, clipped.columns().end),
        (usize::MAX, usize::MAX)
    );
}

#[test]
fn a_region_of_a_million_cells_needs_no_stack() {
    let grid = Grid::filled(1000, 1000, 'a').unwrap();
    assert_eq!(grid.flood((500, 500), Some).len(), 1_000_000);
}

#[test]
fn a_key_that_differs_from_itself_is_still_a_match_of_one() {
    let grid = Grid::from_rows([[f64::NAN; 2]]).unwrap();
    let found = grid.match_at((0, 0), Pattern::Region(1), |&cell| Some(cell));
    assert_eq!(found, Places::from_iter([(0, 0)]));
}
