//! The record of one cell's move.

use crate::Pos;

/// The move of one cell, such as a fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    from: Pos,
    to: Pos,
}

impl Move {
    /// Where the cell was.
    #[must_use]
    pub const fn from(self) -> Pos {
        self.from
    }

    /// Where the cell moved to.
    #[must_use]
    pub const fn to(self) -> Pos {
        self.to
    }

    pub(crate) const fn new(from: Pos, to: Pos) -> Self {
        Self { from, to }
    }

    /// How many single steps the move takes, if steps may be diagonal.
    #[inline]
    pub(crate) fn distance(self) -> usize {
        let (from, to) = (self.from, self.to);
        from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))
    }

    /// The move between two indices of a grid that is `cols` wide, unless they are the same.
    #[inline]
    pub(super) fn between(from: usize, to: usize, cols: usize) -> Option<Self> {
        (from != to).then(|| Self {
            from: Pos::at_index(from, cols),
            to: Pos::at_index(to, cols),
        })
    }
}
