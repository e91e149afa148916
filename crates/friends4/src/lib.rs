#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod error;
mod fast;
#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod judge;
mod rounds;
#[cfg(feature = "serde")]
mod serde_form;

pub use board::{Board, EMPTY, MAX_SIDE};
pub use error::Error;
pub use grid_core::{self, Move, Pos};
pub use judge::{JUDGE_SIDES, Objection};
pub use rounds::{Round, Rounds};

/// Counts the tiles that are cleared from a board of `m` rows of `n` letters.
///
/// ```
/// let board = ["CCBDE",
///              "AAADE",
///              "AAABF",
///              "CCBBF"];
/// assert_eq!(friends4::solution(4, 5, &board), Ok(14));
/// ```
///
/// # Errors
///
/// The errors of [`Board::from_rows`], and [`Error::SizeMismatch`] if the board is not `m` by `n`.
pub fn solution<S: AsRef<str>>(m: usize, n: usize, board: &[S]) -> Result<usize, Error> {
    fast::solution(fast::Engine::fastest(), m, n, board)
}
