//! Steps and walks, against their literal definitions.

use std::collections::BTreeSet;

use grid_core::{Grid, Pos};
use itertools::Itertools;
use proptest::prelude::*;

use crate::random::{grids, is_gap, offsets, samples, seeded, small_grids};

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_test_finds_its_places(grid in prop_oneof![grids("a."), grids("aaaaaaaaaaaaaaaaaaaa.")]) {
        let expected = grid.positions().filter(|pos| grid[pos] == '.');
        prop_assert_eq!(grid.places_where(is_gap), expected.collect());
    }

    #[test]
    fn a_ray_holds_the_multiples_of_its_step(grid in grids("a"), along in offsets()) {
        for start in samples(&grid) {
            let multiples = (0..300).map_while(|times| grid.step(start, along * times));
            prop_assert!(grid.ray(start, along).eq(multiples.dedup()));
        }
    }

    #[test]
    fn a_wrapping_step_is_a_step_on_a_tiling(
        grid in small_grids("a"),
        by in (-9..10_isize, -9..10_isize),
    ) {
        let (rows, cols) = (grid.height(), grid.width());
        for pos in grid.positions() {
            let far_inside = Pos::new(pos.row + 9 * rows, pos.col + 9 * cols);
            let Pos { row, col } = far_inside.step(by).unwrap();
            prop_assert_eq!(grid.wrapping_step(pos, by), Some(Pos::new(row % rows, col % cols)));
        }
        prop_assert_eq!(grid.wrapping_step((rows, 0), by), None);
        prop_assert_eq!(grid.wrapping_step((0, cols), by), None);
    }

    #[test]
    fn reach_is_all_that_neighbours_lead_to(
        grid in grids("..a"),
        steps in [offsets(), offsets(), offsets()],
    ) {
        let neighbours = |pos: Pos| {
            let near = steps.iter().filter_map(move |&by| pos.step(by));
            near.filter(|&next| grid.get(next) != Some(&'a'))
        };
        let (mut waiting, mut expected) = (samples(&grid), BTreeSet::new());
        while let Some(pos) = waiting.pop() {
            if grid.contains(pos) && expected.insert(pos) {
                waiting.extend(neighbours(pos));
            }
        }
        prop_assert!(
            grid.reach(samples(&grid), neighbours)
                .into_iter()
                .eq(expected)
        );
    }

    #[test]
    fn a_slide_takes_the_first_free_step(
        grid in grids("...a"),
        steps in [offsets(), offsets(), offsets()],
    ) {
        for start in samples(&grid) {
            let (mut trodden, mut expected) = (grid.clone(), Vec::new());
            let mut next = Some(start).filter(|&start| grid.contains(start));
            while let Some(pos) = next {
                trodden[pos] = 'x';
                expected.push(pos);
                next = steps
                    .iter()
                    .filter_map(|&by| grid.step(pos, by))
                    .find(|to| trodden[to] == '.');
            }
            prop_assert_eq!(
                grid.slide_path(start, steps, is_gap).collect_vec(),
                expected
            );
        }
    }

    #[test]
    fn neighbours_are_the_places_that_touch(grid in small_grids("a")) {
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
}

#[test]
fn the_longest_steps_wrap_too() {
    let grid = Grid::filled(4, 4, ()).unwrap();
    let end = grid.wrapping_step((3, 3), (isize::MIN, isize::MAX));
    assert_eq!(end, Some(Pos::new(3, 2)));
}
