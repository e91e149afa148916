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
    #[error("the board is empty: expected a tile at row 0, column 0")]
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
    /// The `m` and `n` given to [`solution`](crate::solution) are not the board's size.
    #[error("the board is {rows}x{cols}: expected {m}x{n}, since m is {m} and n is {n}")]
    #[non_exhaustive]
    SizeMismatch {
        /// The number of rows that was claimed.
        m: usize,
        /// The number of columns that was claimed.
        n: usize,
        /// The number of rows that the board has.
        rows: usize,
        /// The number of columns that the board has.
        cols: usize,
    },
    /// A cell is neither a letter nor `.`.
    #[error("{found:?} at {pos} is not a tile: expected a letter from A to Z, or '.'")]
    #[non_exhaustive]
    BadTile {
        /// The place of the cell.
        pos: Pos,
        /// The character.
        found: char,
    },
    /// The board has both upper-case and lower-case letters.
    #[error(
        "cannot tell whether {found:?} at {pos} is {expected:?}: \
         expected every letter in the case of the first"
    )]
    #[non_exhaustive]
    MixedCase {
        /// The first letter whose case differs from that of the board's first letter.
        pos: Pos,
        /// That letter.
        found: char,
        /// The same letter in the other case.
        expected: char,
    },
    /// A tile is directly above an empty cell.
    #[error("the tile {found:?} at {pos} floats over an empty cell: expected a tile below it")]
    #[non_exhaustive]
    FloatingTile {
        /// Where the tile is.
        pos: Pos,
        /// Its letter.
        found: char,
    },
}

impl Error {
    /// The name of this kind of error, as it is written in fixtures.
    ///
    /// ```
    /// let error = friends4::solution(2, 2, &["AB", "A"]).unwrap_err();
    /// assert_eq!(error.code(), "ragged");
    /// assert_eq!(error.pos(), friends4::Pos::new(1, 1));
    /// ```
    #[must_use]
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::TooLarge { .. } => "too-large",
            Self::Ragged { .. } => "ragged",
            Self::SizeMismatch { .. } => "size-mismatch",
            Self::BadTile { .. } => "bad-tile",
            Self::MixedCase { .. } => "mixed-case",
            Self::FloatingTile { .. } => "floating-tile",
        }
    }

    /// The place of the cell that caused the error. For a ragged row or a wrong size, this is the
    /// first cell that is missing or extra.
    #[must_use]
    pub fn pos(&self) -> Pos {
        match *self {
            Self::Empty => Pos::new(0, 0),
            Self::Ragged {
                row,
                expected,
                found,
            } => Pos::new(row, expected.min(found)),
            Self::SizeMismatch { n, cols, .. } if n != cols => Pos::new(0, n.min(cols)),
            Self::SizeMismatch { m, rows, .. } => Pos::new(m.min(rows), 0),
            Self::TooLarge { pos }
            | Self::BadTile { pos, .. }
            | Self::MixedCase { pos, .. }
            | Self::FloatingTile { pos, .. } => pos,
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
