//! Why some rows are not a board.

use grid_core::{OutlineError, Pos};

use crate::MAX_SIDE;

/// Why some rows are not a board. Places count from 0.
///
/// If several errors apply, the variant that is listed first is reported. If that error applies at
/// several places, the first place in reading order is reported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are no cells at all.
    #[error("the board is empty: expected a number at row 0, column 0")]
    Empty,
    /// A side is longer than [`MAX_SIDE`].
    #[error("the board reaches {pos}: expected at most {MAX_SIDE} rows and {MAX_SIDE} columns")]
    #[non_exhaustive]
    TooLarge {
        /// The first place past the limit.
        pos: Pos,
    },
    /// The rows differ in length.
    #[error("row {row} has length {found}: expected {expected}, like row 0")]
    #[non_exhaustive]
    Ragged {
        /// The first row that differs from row 0.
        row: usize,
        /// The length of row 0.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// A cell in the text of a board is not a `u32`.
    #[error(
        "{found:?} at {pos} is not an id: expected a whole number from 0 to {}",
        u32::MAX
    )]
    #[non_exhaustive]
    BadTile {
        /// The place of the cell.
        pos: Pos,
        /// The text of the cell, cut short if it is long.
        found: String,
    },
    /// An id is on two separate groups of cells.
    #[error("id {id} is at {first} and again at {pos}: expected one piece for each id")]
    #[non_exhaustive]
    RepeatedId {
        /// The id.
        id: u32,
        /// Where its first group begins.
        first: Pos,
        /// Where its second group begins.
        pos: Pos,
    },
    /// The cells of an id are not one of the twelve shapes.
    #[error("id {id} at {pos} has the shape {found}: expected a J, L or T of four cells")]
    #[non_exhaustive]
    BadShape {
        /// The id.
        id: u32,
        /// The first cell that has this id.
        pos: Pos,
        /// A drawing of the id's cells on one line, such as `##/##`, or the number of cells if
        /// there are too many to draw.
        found: String,
    },
}

impl Error {
    /// The name of this kind of error, as it is written in fixtures.
    ///
    /// ```
    /// let error = block_game::solution(&[[0, 5, 5], [0, 5, 5]]).unwrap_err();
    /// assert_eq!(error.code(), "bad-shape");
    /// assert_eq!(error.pos(), block_game::Pos::new(0, 1));
    /// ```
    #[must_use]
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::TooLarge { .. } => "too-large",
            Self::Ragged { .. } => "ragged",
            Self::BadTile { .. } => "bad-tile",
            Self::RepeatedId { .. } => "repeated-id",
            Self::BadShape { .. } => "bad-shape",
        }
    }

    /// The place of the cell that caused the error. In a ragged row, this is the first cell that is
    /// missing or extra.
    #[must_use]
    pub fn pos(&self) -> Pos {
        match *self {
            Self::Empty => Pos::new(0, 0),
            Self::Ragged {
                row,
                expected,
                found,
            } => Pos::new(row, expected.min(found)),
            Self::TooLarge { pos }
            | Self::BadTile { pos, .. }
            | Self::RepeatedId { pos, .. }
            | Self::BadShape { pos, .. } => pos,
        }
    }

    pub(crate) const fn from_outline(error: OutlineError) -> Self {
        match error {
            OutlineError::Empty => Self::Empty,
            OutlineError::TooLarge { pos } => Self::TooLarge { pos },
            OutlineError::Ragged {
                row,
                expected,
                found,
            } => Self::Ragged {
                row,
                expected,
                found,
            },
        }
    }
}
