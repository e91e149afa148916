//! The record of one round.

use alloc::vec::Vec;

use crate::{Arrival, Move, Places, Pos};

/// What happened in one round of a [`Cascade`](crate::Cascade).
///
/// To replay it, empty the [`cleared`](Self::cleared) places, put in what was [`left`](Self::left),
/// and then make the [`moves`](Self::moves) and add the [`arrivals`](Self::arrivals).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Round<T> {
    pub(super) cleared: Vec<Pos>,
    pub(super) values: Vec<T>,
    pub(super) matches: Vec<Places>,
    pub(super) left: Vec<(Pos, T)>,
    pub(super) moves: Vec<Move>,
    pub(super) arrivals: Vec<Arrival<T>>,
}

impl<T> Round<T> {
    /// The places that were cleared, in reading order, as they were before the fall.
    #[must_use]
    pub fn cleared(&self) -> &[Pos] {
        &self.cleared
    }

    /// What those places held, in the same order.
    #[must_use]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// What `pos` held, if it was cleared. This gives the colour of a match.
    #[must_use]
    pub fn value_at(&self, pos: impl Into<Pos>) -> Option<&T> {
        self.values
            .get(self.cleared.binary_search(&pos.into()).ok()?)
    }

    /// The cleared places, match by match. Empty unless the search kept its matches apart.
    #[must_use]
    pub fn matches(&self) -> &[Places] {
        &self.matches
    }

    /// The cells that the matches [left](crate::Cascade::leaving), each at its place before the
    /// fall.
    #[must_use]
    pub fn left(&self) -> &[(Pos, T)] {
        &self.left
    }

    /// The falls that followed. Empty unless [`with_moves`](crate::Cascade::with_moves) asked for
    /// them.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The new cells that [came in](crate::Cascade::pouring) after the fall.
    #[must_use]
    pub fn arrivals(&self) -> &[Arrival<T>] {
        &self.arrivals
    }
}
