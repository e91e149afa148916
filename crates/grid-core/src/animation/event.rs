//! Something that happens to a tile, apart from moving.

use crate::{Pos, fall::Change};

/// A [`Change`] to a tile, with its time and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Event<T> {
    pub(super) tick: usize,
    pub(super) pos: Pos,
    pub(super) change: Change<T>,
}

impl<T> Event<T> {
    /// The first tick that shows the change. The tile's step of that tick, if any, comes before it.
    #[must_use]
    pub const fn tick(&self) -> usize {
        self.tick
    }

    /// Where the tile is then.
    #[must_use]
    pub const fn pos(&self) -> Pos {
        self.pos
    }

    /// What happens.
    #[must_use]
    pub const fn change(&self) -> &Change<T> {
        &self.change
    }
}
