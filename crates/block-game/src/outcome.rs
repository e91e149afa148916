//! The proof of an answer: how to remove each piece that can be removed, and why the other pieces
//! are stuck.

use std::{fmt, sync::Arc};

use grid_core::Pos;

use crate::Piece;

/// What happens to every piece of a board. It comes from [`Board::solve`](crate::Board::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Outcome {
    pub(crate) removals: Vec<Removal>,
    pub(crate) stuck: Vec<Stuck>,
}

impl Outcome {
    /// The pieces that are removed, in an order that can be played. Their number is the answer.
    #[must_use]
    pub fn removals(&self) -> &[Removal] {
        &self.removals
    }

    /// The pieces that can never be removed, in the order of
    /// [`Board::pieces`](crate::Board::pieces).
    #[must_use]
    pub fn stuck(&self) -> &[Stuck] {
        &self.stuck
    }
}

/// A piece that is removed, and the two black blocks that remove it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    pub(crate) piece: Piece,
}

impl Removal {
    /// The piece.
    #[must_use]
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// The places where the two black blocks land. Drop the blocks into the columns of these
    /// places, in this order.
    #[must_use]
    pub fn drops(self) -> [Pos; 2] {
        let [first, second] = self.piece.holes();
        if second.row > first.row {
            [second, first]
        } else {
            [first, second]
        }
    }
}

/// A piece that can never be removed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Stuck {
    pub(crate) piece: Piece,
    pub(crate) reason: Reason,
}

impl Stuck {
    /// The piece.
    #[must_use]
    pub const fn piece(&self) -> Piece {
        self.piece
    }

    /// Why the piece can never be removed.
    #[must_use]
    pub const fn reason(&self) -> &Reason {
        &self.reason
    }
}

/// Why a piece can never be removed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Reason {
    /// One of the piece's own cells is above one of its holes.
    Shape,
    /// Other stuck pieces stop black blocks from reaching one or both of the piece's holes.
    Covered(Vec<Cover>),
}

/// A hole that no black block can reach.
#[derive(Clone)]
pub struct Cover {
    pub(crate) hole: Pos,
    /// All the stuck pieces of the hole's column. The list is shared, since a list for each hole
    /// would take memory in proportion to the cube of the side.
    pub(crate) column: Arc<[u32]>,
    pub(crate) count: usize,
}

impl Cover {
    /// The hole.
    #[must_use]
    pub const fn hole(&self) -> Pos {
        self.hole
    }

    /// The ids of the stuck pieces above the hole or in it, from the top down.
    #[must_use]
    pub fn by(&self) -> &[u32] {
        &self.column[..self.count]
    }
}

impl PartialEq for Cover {
    fn eq(&self, other: &Self) -> bool {
        (self.hole, self.by()) == (other.hole, other.by())
    }
}

impl Eq for Cover {}

impl fmt::Debug for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cover")
            .field("hole", &self.hole)
            .field("by", &self.by())
            .finish_non_exhaustive()
    }
}
