//! What a fall does to tiles, act by act. An animation is worked out from a log of these.

use alloc::vec::Vec;

use crate::{Move, Pos};

#[derive(Debug)]
pub(crate) enum Act<T> {
    /// These tiles moved at once. One that is right behind another is listed right after it.
    Moved(Vec<Part<T>>),
    /// The refill dropped this tile in.
    Poured(Pos, T),
    Changed(Pos, Change<T>),
}

impl<T> Act<T> {
    pub(crate) const fn does_anything(&self) -> bool {
        !matches!(self, Self::Moved(parts) if parts.is_empty())
    }
}

/// The move of one tile, in a number of equal `steps`. Tiles of one `shape` are joined.
#[derive(Debug)]
pub(crate) struct Part<T> {
    pub(crate) shape: usize,
    pub(crate) way: Move,
    pub(crate) steps: usize,
    pub(crate) tile: T,
}

impl<T: Clone> Part<T> {
    /// A move that is made step by step.
    pub(super) fn new(shape: usize, way: Move, tile: &T) -> Self {
        let (steps, tile) = (way.distance(), tile.clone());
        Self {
            shape,
            way,
            steps,
            tile,
        }
    }
}

/// How a tile appears, changes or goes, with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Change<T> {
    /// The search found the tile, and it went at tick 0.
    Cleared(T),
    /// A match [left](crate::Cascade::leaving) the tile, at tick 0.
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
}

impl<T> Change<T> {
    /// The tile's value before and after. It has none where it is not there.
    pub(crate) const fn values(&self) -> (Option<&T>, Option<&T>) {
        match self {
            Self::Cleared(old) | Self::Broken(old) => (Some(old), None),
            Self::Left(new) | Self::Added(new) => (None, Some(new)),
            Self::Changed { old, new } => (Some(old), Some(new)),
        }
    }
}
