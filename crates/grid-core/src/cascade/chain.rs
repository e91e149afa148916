//! What a game keeps of a cascade that it plays a round at a time.

use super::Kinds;
use crate::{Grid, Kind};

/// How far a chain has come, for a game that [continues](crate::Cascade::continuing) it from frame
/// to frame. The default is a chain that has not begun.
///
/// Store it with the board, so that a game which is saved during a chain goes on as it would have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chain {
    pub(super) links: usize,
    /// The grid after the chain's last fall, if the chain has begun.
    pub(super) layout: Option<Layout>,
}

impl Chain {
    /// How many rounds the chain has had so far.
    #[must_use]
    pub const fn links(self) -> usize {
        self.links
    }
}

/// A checksum of the kinds of a grid's cells. It shows whether the game has added, taken or moved a
/// tile since the last fall. To simply fall again would run a game's own fall, such as a belt,
/// twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub(super) struct Layout(u32);

impl Layout {
    /// This is the hash FNV-1a, in which a change to one cell always changes the sum.
    pub(super) fn of<T>(grid: &Grid<T>, kinds: &impl Kinds<T>) -> Self {
        const BASIS: u32 = 0x811c_9dc5;
        const PRIME: u32 = 0x0100_0193;
        let add = |sum: u32, kind: Kind| (sum ^ kind as u32).wrapping_mul(PRIME);
        Self(grid.iter().map(|cell| kinds.of(cell)).fold(BASIS, add))
    }
}
