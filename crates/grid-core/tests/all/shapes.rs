//! Rigid shapes, against moving them one step at a time on a fresh copy.

use std::collections::BTreeSet;

use grid_core::{Direction, Error, Grid, Offset, Places, Pos};
use itertools::Itertools;
use proptest::prelude::*;

use crate::random::{grid, grids, is_gap, offsets, seeded, small_grids, walls};

/// The grid after all the `places` have moved, if nothing else is in their way.
fn moved(grid: &Grid<char>, places: &[Pos], by: Offset) -> Option<(Grid<char>, Vec<Pos>)> {
    let mut after = grid.clone();
    after.fill(places, '.').unwrap();
    let targets: Vec<Pos> = places
        .iter()
        .map(|&pos| grid.step(pos, by))
        .collect::<Option<_>>()?;
    if places.is_empty() || targets.iter().any(|pos| after[pos] != '.') {
        return None;
    }
    for (from, to) in places.iter().zip(&targets) {
        after[to] = grid[from];
    }
    Some((after, targets))
}

/// Lets all that nothing holds up fall by one, until nothing falls. Returns each body's fall.
fn fall_together(grid: &mut Grid<char>, wall: Direction, bodies: &mut [Vec<Pos>]) -> Vec<usize> {
    let mut falls = vec![0; bodies.len()];
    loop {
        let mut falling = (0..bodies.len())
            .filter(|&at| !bodies[at].is_empty())
            .collect_vec();
        let cells = loop {
            let cells: BTreeSet<Pos> = falling.iter().flat_map(|&at| bodies[at].clone()).collect();
            let is_free = |pos: Pos| grid[pos] == '.' || cells.contains(&pos);
            let before = falling.len();
            falling.retain(|&at| {
                bodies[at]
                    .iter()
                    .all(|pos| grid.step(pos, wall).is_some_and(is_free))
            });
            if falling.len() == before {
                break Vec::from_iter(cells);
            }
        };
        let Some((after, _)) = moved(grid, &cells, wall.into()) else {
            return falls;
        };
        *grid = after;
        for at in falling {
            falls[at] += 1;
            bodies[at]
                .iter_mut()
                .for_each(|pos| *pos = pos.step(wall).unwrap());
        }
    }
}

fn where_is(grid: &Grid<char>, letters: &str) -> Vec<Pos> {
    grid.positions()
        .filter(|pos| letters.contains(grid[pos]))
        .collect()
}

const SPARSE: &str = "........................................aabb=";

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_shape_moves_whole_or_not_at_all(
        mut grid in grids(SPARSE),
        size in 0..12_usize,
        by in (-2..3_isize, -2..3_isize),
    ) {
        let places = where_is(&grid, "ab").into_iter().take(size).collect_vec();
        let expected = moved(&grid, &places, by.into());
        let covers_gaps = places
            .iter()
            .all(|pos| pos.step(by).and_then(|to| grid.get(to)) == Some(&'.'));
        prop_assert_eq!(grid.fits(&places, by, is_gap), covers_gaps);
        let (mut shape, before) = (Places::from_iter(&places), grid.clone());
        prop_assert_eq!(grid.can_move(&shape, by, is_gap), expected.is_some());
        prop_assert_eq!(grid.move_shape(&mut shape, by, is_gap), Ok(expected.is_some()));
        prop_assert_eq!(
            (grid, Vec::from_iter(shape)),
            expected.unwrap_or((before, places))
        );
    }

    #[test]
    fn a_piece_is_placed_where_each_step_leads_to_a_gap(
        grid in small_grids(".......a"),
        pivot in (0..8_isize, 0..8_isize),
        steps in prop::collection::vec(offsets(), 0..5),
    ) {
        let ends = steps.iter().map(|step| (pivot.0 + step.rows, pivot.1 + step.cols));
        let fits = ends.clone().all(|end| grid.get_signed(end) == Some(&'.'));
        let unsigned = |(row, col): (isize, isize)| (row.cast_unsigned(), col.cast_unsigned());
        prop_assert_eq!(
            grid.placement(unsigned(pivot), &steps, is_gap),
            fits.then(|| ends.map(unsigned).map(Pos::from).collect())
        );
    }

    #[test]
    fn a_shape_of_any_size_drops_until_it_touches(
        mut grid in grids(SPARSE),
        wall in walls(),
        skipped in 0..20_usize,
        size in 0..12_usize,
    ) {
        let places = where_is(&grid, "ab")
            .into_iter()
            .skip(skipped)
            .take(size)
            .collect_vec();
        let (mut expected, mut lifted) = (grid.clone(), grid.clone());
        let fall = fall_together(&mut expected, wall, &mut [places.clone()])[0];
        lifted.fill(&places, '.').unwrap();
        prop_assert_eq!(lifted.drop_distance(wall, &places, is_gap), Ok(fall));
        prop_assert_eq!(
            grid.drop_distance(wall, places.iter().rev(), is_gap),
            Ok(fall)
        );
        prop_assert_eq!(grid.drop_shape(wall, &places, is_gap), Ok(fall));
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn bodies_fall_together(mut grid in grids("..................aabbc="), wall in walls()) {
        prop_assume!(grid.iter().len() < 1000);
        // Some are in pieces, and so hold each other up in rings.
        let in_pieces = where_is(&grid, "a")
            .chunks(3)
            .map(<[Pos]>::to_vec)
            .collect_vec();
        let whole = grid.regions(|&cell| "bc".contains(cell).then_some(()));
        let bodies = whole.chain(in_pieces).chain([Vec::new()]).collect_vec();
        let mut expected = grid.clone();
        let falls = fall_together(&mut expected, wall, &mut bodies.clone());
        prop_assert_eq!(grid.drop_shapes(wall, &bodies, is_gap), Ok(falls));
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn a_shape_falls_until_it_touches(grid in small_grids(".......ab"), wall in walls()) {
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
}

#[test]
fn bad_shapes_change_nothing() {
    let start: Grid<char> = "ab\n..".parse().unwrap();
    let mut grid = start.clone();
    let error = grid
        .drop_shapes(Direction::Down, [[(0, 1)], [(0, 0)], [(0, 1)]], is_gap)
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "shapes 0 and 2 both hold row 0, column 1"
    );
    assert_eq!(error.pos(), Some(Pos::new(0, 1)));
    let error = grid.drop_shapes(Direction::Down, [[(0, 0)], [(2, 0)]], is_gap);
    assert!(matches!(error, Err(Error::Outside { .. })));
    let error = grid.move_shape(&mut Places::from_iter([(2, 0)]), Direction::Up, is_gap);
    assert!(matches!(error, Err(Error::Outside { .. })));
    let (mut corner, far) = (Places::from_iter([(0, 0)]), (isize::MIN, isize::MAX));
    assert_eq!(grid.move_shape(&mut corner, far, is_gap), Ok(false));
    assert_eq!(grid, start);
}

#[rstest::rstest]
#[case::not_at_all("..\n..", (0, 0))]
#[case::in_part("a.\n..", (0, 1))]
fn a_shape_that_is_not_drawn_does_not_move(#[case] start: &str, #[case] gap: (usize, usize)) {
    let (mut well, mut bar) = (grid(start), Places::from_iter([(0, 0), (0, 1)]));
    let errors = [
        well.drop_shape(Direction::Down, &bar, is_gap).unwrap_err(),
        well.drop_shapes(Direction::Down, [&bar], is_gap)
            .unwrap_err(),
        well.move_shape(&mut bar, Direction::Down, is_gap)
            .unwrap_err(),
    ];
    for error in errors {
        assert!(matches!(error, Error::NotDrawn { pos, .. } if pos == gap.into()));
    }
    assert_eq!((well, bar.first()), (grid(start), Some(Pos::new(0, 0))));
}

#[test]
fn a_place_may_be_listed_twice_in_one_shape() {
    let mut grid: Grid<char> = "a..".parse().unwrap();
    assert_eq!(
        grid.drop_shapes(Direction::Right, [[(0, 0); 2]], is_gap),
        Ok(vec![2])
    );
    assert_eq!(grid.drop_shape(Direction::Left, [(0, 2); 2], is_gap), Ok(2));
    assert_eq!(grid.to_string(), "a..");
}

#[test]
fn a_failed_change_leaves_the_grid_alone() {
    let mut grid = grid("a\n.");
    let places = [Pos::new(0, 0), Pos::new(2, 0)];
    assert!(grid.fill(places, 'x').is_err());
    assert!(grid.drop_shape(Direction::Down, places, is_gap).is_err());
    assert!(
        grid.drop_distance(Direction::Down, places, |_| true)
            .is_err()
    );
    assert_eq!(grid.to_string(), "a\n.");
}
