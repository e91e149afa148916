#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod error;
mod fast;
mod game;
#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod judge;
mod outcome;
mod piece;
#[cfg(feature = "serde")]
mod serde_form;
mod shape;
mod solve;

pub use board::{Board, EMPTY, MAX_SIDE};
pub use error::Error;
pub use game::{Cell, Game, Landing};
pub use grid_core::{self, DropError, Pos, Rect};
pub use judge::{JUDGE_IDS, JUDGE_SIDES, Objection};
pub use outcome::{Cover, Outcome, Reason, Removal, Stuck};
pub use piece::Piece;
pub use shape::Shape;

/// Returns the largest number of pieces that can be removed from a board.
///
/// ```
/// let board = [[0, 0, 0, 0],
///              [0, 2, 2, 2],
///              [1, 0, 0, 2],
///              [1, 1, 1, 0]];
/// assert_eq!(block_game::solution(&board), Ok(0));
/// assert_eq!(block_game::solution(&[[1, 0, 0], [1, 1, 1]]), Ok(1));
/// ```
///
/// # Errors
///
/// The same errors as [`Board::from_rows`].
pub fn solution<R: AsRef<[u32]>>(board: &[R]) -> Result<usize, Error> {
    match fast::answer(fearless_simd::Level::new(), board) {
        Some(answer) => Ok(answer),
        None => Ok(Board::from_rows(board)?.answer()),
    }
}
