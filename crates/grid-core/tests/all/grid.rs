//! Building, cloning and comparing grids, up to the limits of their size.

use std::hash::{BuildHasher, RandomState};

use grid_core::{Direction, Error, Grid, Kind, MAX_CELLS};
use proptest::prelude::*;
use rstest::rstest;

use crate::random::{grid, grids, seeded};

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn cloning_into_a_grid_takes_the_size_too(mut spare in grids("a"), source in grids("bc")) {
        spare.clone_from(&source);
        prop_assert_eq!(spare, source);
    }
}

#[test]
fn an_endless_row_is_refused_at_the_first_cell_too_many() {
    let error = Grid::from_rows([std::iter::repeat(())]).unwrap_err();
    assert!(matches!(error, Error::TooLarge { rows: 1, cols, .. } if cols == MAX_CELLS + 1));
    assert_eq!(error.pos(), None);
}

#[test]
fn equal_grids_hash_alike_after_a_rotation() {
    let (mut turned, written) = (grid("abc\ndef"), grid("da\neb\nfc"));
    turned.rotate_clockwise();
    let hasher = RandomState::new();
    assert_eq!(turned, written);
    assert_eq!(hasher.hash_one(&turned), hasher.hash_one(&written));
}

#[rstest]
#[case::wraps_to_zero(1 << (usize::BITS / 2), 1 << (usize::BITS / 2))]
#[case::wraps_to_one(usize::MAX, usize::MAX)]
#[case::one_too_many(MAX_CELLS + 1, 1)]
#[case::no_cells_but_endless_rows(usize::MAX, 0)]
fn a_huge_size_is_refused_before_any_cell_is_made(#[case] rows: usize, #[case] cols: usize) {
    let results = [
        Grid::from_vec(rows, cols, vec![]),
        Grid::filled(rows, cols, 0_u8),
        Grid::from_fn(rows, cols, |_| unreachable!()),
    ];
    for result in results {
        assert!(matches!(result, Err(Error::TooLarge { .. })));
    }
}

#[test]
fn the_largest_size_is_allowed() {
    assert_eq!(Grid::filled(MAX_CELLS, 0, 0).unwrap().height(), 67_108_864);
}

#[rstest]
fn a_flat_vector_must_fit(#[values(3, 5)] length: usize) {
    let result = Grid::from_vec(2, 2, vec![0; length]);
    assert!(matches!(result, Err(Error::WrongLength { found, .. }) if found == length));
}

#[rstest]
fn a_grid_with_no_cells_keeps_its_size(#[values((0, 5), (5, 0), (0, 0))] size: (usize, usize)) {
    let (rows, cols) = size;
    let mut grid = Grid::filled(rows, cols, '.').unwrap();
    for wall in Direction::ALL {
        assert_eq!(grid.settle_with_moves(wall, Kind::loose_unless('.')), []);
        assert_eq!(grid.lanes(wall).len(), grid.clone().lanes_mut(wall).len());
        assert!(grid.landing(wall, 0, |_| true).is_err());
        grid.collapse(wall, '.', |_| true);
    }
    assert_eq!((grid.rows().len(), grid.columns().len()), size);
    let rows_to_change = grid.rows_mut().len();
    assert_eq!((rows_to_change, grid.columns_mut().len()), size);
    assert_eq!(
        grid.regions(Some).count() + grid.squares(1, Some).count(),
        0
    );
    grid.flip_top_bottom();
    grid.rotate_clockwise();
    assert_eq!((grid.width(), grid.map(|_| 0).height()), size);
}

#[test]
fn cells_need_neither_clone_nor_eq() {
    struct Plain(u8);
    let mut grid = Grid::from_rows([[Some(Plain(1)), None]]).unwrap();
    grid.rotate_clockwise();
    grid.settle(Direction::Down, |cell| match cell {
        Some(_) => Kind::Loose,
        None => Kind::Empty,
    });
    assert_eq!(grid[(1, 0)].as_ref().map(|cell| cell.0), Some(1));
}

#[test]
fn grids_sort_by_size_and_then_by_cells() {
    let sorted = ["b", "ab", "ba", "a\nb"].map(grid);
    assert!(sorted.is_sorted_by(|a, b| a < b));
    assert!(Grid::filled(0, 1, 0).unwrap() < Grid::filled(0, 2, 0).unwrap());
}

/// This stops compiling if `Error` gains a `From` impl.
#[test]
fn the_error_of_a_closure_is_inferred() -> Result<(), Error> {
    let width = || Ok(Grid::filled(1, 2, 0)?.width());
    assert_eq!(width()?, 2);
    Ok(())
}
