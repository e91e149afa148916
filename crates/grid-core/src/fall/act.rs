//! What a fall does to tiles, act by act. An animation is worked out from a log of these.

use alloc::vec::Vec;

use crate::{Direction, Grid, Move, Pos};

#[derive(Debug)]
pub(crate) enum Act<T> {
    /// These tiles went straight, or slid by one step, one after another.
    Travelled(Vec<Trip<T>>),
    /// These tiles all moved in one tick, however far.
    Stepped(Vec<Trip<T>>),
    Changed(Pos, Change<T>),
    Waited,
}

/// One move of one tile.
#[derive(Debug)]
pub(crate) struct Trip<T> {
    pub(crate) way: Move,
    pub(crate) tile: T,
    pub(crate) role: Role,
}

impl<T: Clone> Trip<T> {
    /// The trip of a tile that has come to the end of its `way` on `grid`.
    pub(super) fn plain(way: Move, grid: &Grid<T>) -> Self {
        let (tile, role) = (grid[way.to()].clone(), Role::Plain);
        Self { way, tile, role }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// The tile is new, and its way begins where it enters the grid.
    Poured,
    /// The tile is new, and enters through this wall at the start of its way.
    Pushed(Direction),
    /// The tile goes into the one at the end of its way.
    Merged,
}

/// How a tile appears, changes or goes, with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Change<T> {
    /// The search found the tile, and it went at tick 0.
    Cleared(T),
    /// A match [made](crate::Cascade::leaving) the tile, at tick 0.
    Left(T),
    /// The fall [put](crate::Fall::fill) the tile in a gap.
    Added(T),
    /// The fall gave the tile another value, as when a pill is split or a crate is hit.
    Changed {
        /// The value before.
        old: T,
        /// The value after.
        new: T,
    },
    /// The fall put a gap in the tile's place.
    Broken(T),
    /// The tile [merged](crate::Fall::merge) into the tile that it met. That tile changes.
    Merged(T),
    /// The fall [placed](crate::Fall::place) the tile, which the game was drawing already.
    Placed(T),
}

impl<T> Change<T> {
    /// The tile's value before and after. It is `None` while the tile is not on the grid.
    pub(crate) const fn values(&self) -> (Option<&T>, Option<&T>) {
        match self {
            Self::Cleared(old) | Self::Broken(old) | Self::Merged(old) => (Some(old), None),
            Self::Left(new) | Self::Added(new) | Self::Placed(new) => (None, Some(new)),
            Self::Changed { old, new } => (Some(old), Some(new)),
        }
    }
}
