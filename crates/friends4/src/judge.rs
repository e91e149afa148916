//! The limits of the boards that the judge sends. This crate also solves boards beyond those
//! limits.

use std::ops::RangeInclusive;

use crate::{Board, EMPTY};

/// The numbers of rows, and of columns, that the judge sends.
pub const JUDGE_SIDES: RangeInclusive<usize> = 2..=30;

/// Why the judge would not send a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Objection {
    /// A side is outside [`JUDGE_SIDES`].
    #[error("its sides must be from {} to {}", JUDGE_SIDES.start(), JUDGE_SIDES.end())]
    Size,
    /// Some cell is empty.
    #[error("it must have no empty cells")]
    EmptyCell,
    /// The letters are in lower case.
    #[error("its letters must be in upper case")]
    LowerCase,
}

impl Board {
    /// Whether the judge could send this board.
    #[must_use]
    pub fn is_within_judge_limits(&self) -> bool {
        self.judge_objection().is_none()
    }

    /// The first reason why the judge would not send this board, if there is one.
    ///
    /// ```
    /// use friends4::{Board, Objection};
    ///
    /// assert_eq!(Board::from_rows(&["AB", "CD"])?.judge_objection(), None);
    /// assert_eq!(Board::from_rows(&["ABCD"])?.judge_objection(), Some(Objection::Size));
    /// # Ok::<(), friends4::Error>(())
    /// ```
    #[must_use]
    pub fn judge_objection(&self) -> Option<Objection> {
        let grid = &self.grid;
        if !JUDGE_SIDES.contains(&grid.height()) || !JUDGE_SIDES.contains(&grid.width()) {
            Some(Objection::Size)
        } else if grid.as_slice().contains(&EMPTY) {
            Some(Objection::EmptyCell)
        } else if grid.iter().any(char::is_ascii_lowercase) {
            Some(Objection::LowerCase)
        } else {
            None
        }
    }
}
