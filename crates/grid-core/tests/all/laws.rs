//! Laws that hold on every grid, and comparisons with slow, literal definitions.

use std::collections::BTreeSet;

use grid_core::{Direction, Grid, Offset, Pos, Rect};
use proptest::{prelude::*, sample::select};

use crate::random::{kind, seeded, tile, walls};

fn grids(alphabet: &str) -> impl Strategy<Value = Grid<char>> + use<> {
    let cell = select(alphabet.chars().collect::<Vec<_>>());
    (0..8_usize, 0..8_usize).prop_flat_map(move |(rows, cols)| {
        prop::collection::vec(cell.clone(), rows * cols)
            .prop_map(move |cells| Grid::from_vec(rows, cols, cells).unwrap())
    })
}

fn settled(mut grid: Grid<char>, wall: Direction) -> Grid<char> {
    grid.settle(wall, kind);
    grid
}

fn turned(mut grid: Grid<char>) -> Grid<char> {
    grid.rotate_clockwise();
    grid
}

fn lanes(grid: &Grid<char>, wall: Direction) -> Vec<String> {
    grid.lanes(wall).map(Iterator::collect).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn settling_is_falling_one_step_at_a_time(grid in grids("...abc="), wall in walls()) {
        let mut slow = grid.clone();
        while let Some((from, to)) = slow.positions().find_map(|from| {
            let to = slow.step(from, wall)?;
            (slow[from].is_alphabetic() && slow[to] == '.').then_some((from, to))
        }) {
            slow.swap(from, to).unwrap();
        }
        prop_assert_eq!(settled(grid, wall), slow);
    }

    #[test]
    fn settling_keeps_every_cell_and_its_order(grid in grids("...abc="), wall in walls()) {
        let solid = |grid: &Grid<char>| lanes(grid, wall).join("|").replace('.', "");
        prop_assert_eq!(solid(&grid), solid(&settled(grid.clone(), wall)));
    }

    #[test]
    fn settling_is_idempotent(grid in grids("...abc="), wall in walls()) {
        let once = settled(grid, wall);
        prop_assert_eq!(settled(once.clone(), wall), once);
    }

    #[test]
    fn settling_commutes_with_rotation(grid in grids("...abc="), wall in walls()) {
        let turned_first = settled(turned(grid.clone()), wall.clockwise());
        prop_assert_eq!(turned_first, turned(settled(grid, wall)));
    }

    #[test]
    fn moves_replay_along_free_paths(grid in grids("...abc="), wall in walls()) {
        let mut replay = grid.clone();
        for fall in grid.clone().settle_with_moves(wall, kind) {
            prop_assert_ne!(fall.from(), fall.to());
            let mut at = fall.from();
            while at != fall.to() {
                at = replay.step(at, wall).unwrap();
                prop_assert_eq!(replay[at], '.');
            }
            replay.swap(fall.from(), fall.to()).unwrap();
        }
        prop_assert_eq!(replay, settled(grid, wall));
    }

    #[test]
    fn a_shape_falls_until_it_touches(grid in grids(".......ab"), wall in walls()) {
        let start: Vec<Pos> = grid.positions().filter(|&pos| grid[pos] == 'a').collect();
        let (mut shape, mut distance) = (start.clone(), 0);
        let free = |&pos: &Pos| grid.step(pos, wall).filter(|&to| grid[to] != 'b');
        while let Some(next @ [_, ..]) = shape
            .iter()
            .map(free)
            .collect::<Option<Vec<_>>>()
            .as_deref()
        {
            (shape, distance) = (next.to_vec(), distance + 1);
        }
        let (mut expected, mut actual) = (grid.clone(), grid.clone());
        expected.fill(&start, '.').unwrap();
        expected.fill(&shape, 'a').unwrap();
        prop_assert_eq!(
            actual.drop_shape(wall, &start, |&cell| cell == '.'),
            Ok(distance)
        );
        prop_assert_eq!(actual, expected);
    }

    #[test]
    fn collapsing_keeps_the_other_lines_in_order(mut grid in grids("aabbccddx"), wall in walls()) {
        let lines = |grid: &Grid<char>| {
            let mut lines = lanes(grid, wall.clockwise());
            if matches!(wall, Direction::Down | Direction::Right) {
                lines.reverse();
            }
            lines
        };
        let (gone, mut expected): (Vec<_>, Vec<_>) = lines(&grid)
            .into_iter()
            .partition(|line| line.contains('x'));
        expected.extend(gone.iter().map(|line| ".".repeat(line.len())));
        let reported = grid.collapse(wall, '.', |line| line.iter().any(|&cell| cell == 'x'));
        prop_assert_eq!(reported.len(), gone.len());
        prop_assert_eq!(lines(&grid), expected);
    }

    #[test]
    fn squares_are_the_windows_of_one_tile(grid in grids("aaaaaaaab."), side in 1..4_usize) {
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
        grid in grids("aab."),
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
    fn regions_are_what_spreading_labels_gives(grid in grids("aab.")) {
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

    #[test]
    fn neighbours_are_the_places_that_touch(grid in grids("a")) {
        for pos in grid.positions() {
            let within = |reach: fn(usize, usize) -> usize| -> BTreeSet<Pos> {
                let touches =
                    |to: &Pos| reach(to.row.abs_diff(pos.row), to.col.abs_diff(pos.col)) == 1;
                grid.positions().filter(touches).collect()
            };
            prop_assert_eq!(
                grid.neighbours4(pos).collect::<BTreeSet<_>>(),
                within(|a, b| a + b)
            );
            prop_assert_eq!(
                grid.neighbours8(pos).collect::<BTreeSet<_>>(),
                within(usize::max)
            );
        }
    }

    #[test]
    fn every_way_to_walk_sees_the_same_cells(mut grid in grids("abcdef"), wall in walls()) {
        let shared = lanes(&grid, wall);
        let mutable = grid
            .lanes_mut(wall)
            .map(|lane| lane.map(|cell| *cell).collect());
        prop_assert_eq!(&mutable.collect::<Vec<String>>(), &shared);
        for (index, lane) in shared.iter().enumerate() {
            let places = grid.lane_positions(wall, index).unwrap();
            prop_assert!(
                places
                    .clone()
                    .take(1)
                    .all(|pos| grid.step(pos, wall).is_none())
            );
            prop_assert!(places.rev().map(|pos| grid[pos]).eq(lane.chars().rev()));
        }
        prop_assert!(grid.cells().eq(grid.positions().zip(&grid)));
        let flat = grid.as_slice().to_vec();
        prop_assert!((&mut grid).into_iter().map(|cell| *cell).eq(flat.clone()));
        prop_assert!(grid.into_iter().eq(flat));
    }
}
