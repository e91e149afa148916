//! Ways to cut a part out of a board, for both games.

use std::{iter, ops::Range};

/// `most`, half of that, and so on down to 1.
pub fn halves(most: usize) -> impl Iterator<Item = usize> + Clone {
    iter::successors((most > 0).then_some(most), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    })
}

/// Stretches of `size` items to cut from `length`: side by side from the start, and one at the end.
pub fn stretches(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..length - size).step_by(size).chain([length - size]);
    starts.map(move |start| start..start + size)
}

/// The rows of `grid` without some rows and columns.
pub fn without<T: Copy, R: FromIterator<T>>(
    grid: &grid_core::Grid<T>,
    is_cut_row: impl Fn(usize) -> bool,
    is_cut_col: impl Fn(usize) -> bool,
) -> Vec<R> {
    let kept_cols = (0..grid.width()).filter(|&col| !is_cut_col(col));
    let kept_rows = (0..grid.height()).filter(|&row| !is_cut_row(row));
    kept_rows
        .map(|row| kept_cols.clone().map(|col| grid[(row, col)]).collect())
        .collect()
}
