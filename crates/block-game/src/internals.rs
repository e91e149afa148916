//! Each way to compute an answer, for this workspace's tests and benchmarks.
//!
//! This module is not part of the API, and may change in any release.

use fearless_simd::Level;

use crate::{Board, Error};

/// The fast solver with nothing to fall back on. It must give `None` for exactly the illegal
/// boards.
pub fn fast<R: AsRef<[u32]>>(board: &[R]) -> Option<usize> {
    crate::fast::answer(Level::new(), board)
}

/// The fast solver, with only the instructions that every CPU of its kind has.
pub fn portable<R: AsRef<[u32]>>(board: &[R]) -> Option<usize> {
    crate::fast::answer(Level::baseline(), board)
}

/// [`solution`](crate::solution) by the readable rules alone.
pub fn readable<R: AsRef<[u32]>>(board: &[R]) -> Result<usize, Error> {
    Ok(Board::from_rows(board)?.solve().removals().len())
}
