//! Ways to make a board simpler that both games share.

use std::{iter, ops::Range};

use grid_core::Grid;

/// Yields `most`, half of that, and so on down to 1.
pub fn halves(most: usize) -> impl Iterator<Item = usize> + Clone {
    iter::successors((most > 0).then_some(most), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    })
}

/// Yields ranges of `size` items within `length`: side by side from the start, and one at the end.
pub fn stretches(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..length - size).step_by(size).chain([length - size]);
    starts.map(move |start| start..start + size)
}

/// Copies `grid` without some rows and columns.
pub fn without<T: Copy>(
    grid: &Grid<T>,
    is_cut_row: impl Fn(usize) -> bool,
    is_cut_col: impl Fn(usize) -> bool,
) -> Grid<T> {
    let kept_cols = (0..grid.width()).filter(|&col| !is_cut_col(col));
    let kept_rows = (0..grid.height()).filter(|&row| !is_cut_row(row));
    let rows = kept_rows.map(|row| kept_cols.clone().map(move |col| grid[(row, col)]));
    Grid::from_rows(rows).expect("a cut leaves some of each side")
}

/// Copies `grid` with each old value replaced by its new one.
pub fn renamed<T: Copy + Eq>(grid: &Grid<T>, changes: &[(T, T)]) -> Grid<T> {
    let change_of = |cell: T| changes.iter().find(|&&(old, _)| old == cell);
    grid.map(|&cell| change_of(cell).map_or(cell, |&(_, new)| new))
}
