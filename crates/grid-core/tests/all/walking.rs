//! Sets of places and the walks that make them, against `BTreeSet`.

use std::collections::BTreeSet;

use grid_core::{Direction, Grid, Offset, Places, Pos};
use itertools::Itertools;
use proptest::prelude::*;

use crate::random::{grids, is_gap, samples, seeded};

/// Crowded around the edges of the words that a row is cut into.
fn lists() -> impl Strategy<Value = Vec<Pos>> {
    let col = prop_oneof![0..3_usize, 62..66_usize, 127..129_usize, Just(usize::MAX)];
    prop::collection::vec((0..7_usize, col).prop_map(Pos::from), 0..40)
}

fn offsets() -> impl Strategy<Value = Offset> {
    (-2..3_isize, -2..3_isize).prop_map(Offset::from)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn places_are_an_ordered_set(a in lists(), b in lists(), by in offsets()) {
        let (set, other) = (Places::from_iter(&a), Places::from_iter(&b));
        let (a, b) = (BTreeSet::from_iter(a), BTreeSet::from_iter(b));
        prop_assert_eq!(
            (set.len(), set.is_empty(), set.first()),
            (a.len(), a.is_empty(), a.first().copied())
        );
        prop_assert!(set.iter().eq(a.iter().copied()));
        prop_assert_eq!(&set | &other, Places::from_iter(&a | &b));
        prop_assert_eq!(&set & &other, Places::from_iter(&a & &b));
        prop_assert_eq!(&set - &other, Places::from_iter(&a - &b));
        let shifted: Option<Vec<Pos>> = a.iter().map(|pos| pos.step(by)).collect();
        prop_assert_eq!(set.shifted(by).map(Vec::from_iter), shifted);
    }

    #[test]
    fn places_change_like_a_set(added in lists(), removed in lists(), more in lists()) {
        let (mut set, mut expected) = (Places::new(), BTreeSet::new());
        for pos in added {
            prop_assert_eq!(set.insert(pos), expected.insert(pos));
        }
        for pos in removed {
            prop_assert_eq!(set.contains(pos), expected.contains(&pos));
            prop_assert_eq!(set.remove(pos), expected.remove(&pos));
        }
        prop_assert_eq!(&set, &Places::from_iter(&expected));
        set.extend(&more);
        expected.extend(more);
        prop_assert!(set.into_iter().eq(expected));
    }

    #[test]
    fn places_are_walked_from_both_ends(list in lists(), ends in any::<[bool; 41]>()) {
        let mut walk = Places::from_iter(&list).into_iter();
        let mut expected = BTreeSet::from_iter(list).into_iter();
        for from_front in ends {
            prop_assert_eq!(walk.len(), expected.len());
            let mut rest = Vec::new();
            walk.clone().for_each(|pos| rest.push(pos));
            prop_assert_eq!(rest, walk.clone().collect_vec());
            if from_front {
                prop_assert_eq!(walk.next(), expected.next());
            } else {
                prop_assert_eq!(walk.next_back(), expected.next_back());
            }
        }
    }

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
    fn a_step_turns_with_its_grid(step in offsets()) {
        let (mut grid, centre) = (Grid::filled(5, 5, false).unwrap(), Pos::new(2, 2));
        grid[centre.step(step).unwrap()] = true;
        grid.rotate_clockwise();
        let turned = centre.offset_to(grid.places_where(|&marked| marked).first().unwrap());
        prop_assert_eq!(
            (step.clockwise(), turned.counterclockwise()),
            (turned, step)
        );
    }
}

#[test]
fn arithmetic_on_steps_saturates() {
    let far = Offset::new(isize::MIN, isize::MAX);
    assert_eq!(far + Direction::Right + Direction::Up, far);
    assert_eq!(far - Direction::Left - Direction::Down, far);
    assert_eq!(far * 2, far);
    assert_eq!(-far, Offset::new(isize::MAX, -isize::MAX));
    assert_eq!(Pos::new(usize::MAX, 0).offset_to((0, usize::MAX)), far);
}

#[test]
fn borrowed_steps_are_steps() {
    let down = Offset::new(1, 0);
    assert_eq!(
        [
            Offset::from(&down),
            Offset::from(&(1, 0)),
            Offset::from(&Direction::Down)
        ],
        [down; 3]
    );
}
