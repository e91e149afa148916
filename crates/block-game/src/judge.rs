//! The limits of the boards that the judge sends. This crate also solves boards beyond those
//! limits.

use std::ops::RangeInclusive;

use crate::Board;

/// The sides of the square boards that the judge sends.
pub const JUDGE_SIDES: RangeInclusive<usize> = 4..=50;

/// The ids that the judge sends.
pub const JUDGE_IDS: RangeInclusive<u32> = 1..=200;

/// Why the judge would not send a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Objection {
    /// The height and the width differ.
    #[error("it must be square")]
    NotSquare,
    /// The side is outside [`JUDGE_SIDES`].
    #[error("its side must be from {} to {}", JUDGE_SIDES.start(), JUDGE_SIDES.end())]
    Size,
    /// Some id is outside [`JUDGE_IDS`].
    #[error("its ids must be from {} to {}", JUDGE_IDS.start(), JUDGE_IDS.end())]
    Id,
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
    /// use block_game::{Board, Objection};
    ///
    /// assert_eq!(Board::from_rows(&[[0; 4]; 4])?.judge_objection(), None);
    /// assert_eq!(Board::from_rows(&[[0; 4]; 5])?.judge_objection(), Some(Objection::NotSquare));
    /// # Ok::<(), block_game::Error>(())
    /// ```
    #[must_use]
    pub fn judge_objection(&self) -> Option<Objection> {
        let side = self.grid().height();
        if side != self.grid().width() {
            Some(Objection::NotSquare)
        } else if !JUDGE_SIDES.contains(&side) {
            Some(Objection::Size)
        } else if self
            .pieces()
            .iter()
            .any(|piece| !JUDGE_IDS.contains(&piece.id()))
        {
            Some(Objection::Id)
        } else {
            None
        }
    }
}
