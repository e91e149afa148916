//! Each way to an answer, for this workspace's tests and benchmarks.
//!
//! This is no part of the API, and may change in any release.

use crate::{Board, Error, fast};

/// [`solution`](crate::solution) as it runs on a CPU with no fast `PEXT`.
pub fn portable<S: AsRef<str>>(m: usize, n: usize, board: &[S]) -> Result<usize, Error> {
    fast::solution(fast::Engine::Portable, m, n, board)
}

/// [`solution`](crate::solution) by the readable rules alone.
pub fn readable<S: AsRef<str>>(m: usize, n: usize, board: &[S]) -> Result<usize, Error> {
    let mut board = Board::check(board.iter().map(S::as_ref), Some((m, n)))?;
    Ok(std::iter::from_fn(|| board.step())
        .map(|cleared| cleared.len())
        .sum())
}
