//! Each way to compute an answer, for this workspace's tests and benchmarks.
//!
//! This module is not part of the API, and may change in any release.

use std::iter;

use fearless_simd::Level;

use crate::{
    Board, Error,
    fast::{self, Engine},
};

/// [`solution`](crate::solution) with only the instructions that every CPU of its kind has.
pub fn portable<S: AsRef<str>>(m: usize, n: usize, board: &[S]) -> Result<usize, Error> {
    fast::solution(Engine::Portable(Level::baseline()), m, n, board)
}

/// [`solution`](crate::solution) as this CPU would run it if its `PEXT` were slow.
pub fn without_pext<S: AsRef<str>>(m: usize, n: usize, board: &[S]) -> Result<usize, Error> {
    fast::solution(Engine::Portable(Level::new()), m, n, board)
}

/// [`solution`](crate::solution) by the readable rules alone.
pub fn readable<S: AsRef<str>>(m: usize, n: usize, board: &[S]) -> Result<usize, Error> {
    let mut board = Board::check(board.iter().map(S::as_ref), Some((m, n)))?;
    Ok(iter::from_fn(|| board.step())
        .map(|cleared| cleared.len())
        .sum())
}
