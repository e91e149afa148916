//! What a stage tells a game, at the moment when the screen shows it.

use alloc::vec::Vec;

use crate::{Places, Pos};

/// Names one tile of a [`Stage`](super::Stage), from the cue [`Appeared`](Cue::Appeared) to the cue
/// [`Gone`](Cue::Gone). It stays the same from scene to scene, and the stage never gives it to
/// another tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(pub(super) u64);

/// For an engine that names its entities by numbers.
impl From<TileId> for u64 {
    fn from(id: TileId) -> Self {
        id.0
    }
}

/// Something that the screen shows now. [`Stage::advance`](super::Stage::advance) gives each cue
/// exactly once, and in the order of time.
///
/// The stage has a [`Sprite`](super::Sprite) for exactly those tiles that have appeared and are not
/// gone. The cues alone are enough to follow the board: each tile is where it last appeared or
/// landed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue<T> {
    /// A scene begins. The cues of its tiles follow.
    #[non_exhaustive]
    Began {
        /// Its [link](super::Scene::link) in the chain, if it is a round.
        link: Option<usize>,
        /// Its [matches](super::Scene::matches).
        matches: Vec<Places>,
    },
    /// A tile begins to be seen.
    #[non_exhaustive]
    Appeared {
        /// The tile's new id.
        id: TileId,
        /// Where it appears, or the place by which it enters the grid.
        pos: Pos,
        /// What the tile is.
        value: T,
        /// What brought it.
        cause: Cause,
    },
    /// A tile that was moving stops, after a fall or any other move.
    #[non_exhaustive]
    Landed {
        /// Which tile it is.
        id: TileId,
        /// Where it stops.
        pos: Pos,
        /// What the tile is.
        value: T,
    },
    /// A tile gets another value, as when a crate is hit or two numbers merge.
    #[non_exhaustive]
    Changed {
        /// Which tile it is.
        id: TileId,
        /// Where it is.
        pos: Pos,
        /// Its value before.
        old: T,
        /// Its value from now on.
        new: T,
        /// What changed it.
        cause: Cause,
    },
    /// A scene takes a tile, which begins to shrink. This is the moment for a sound or a score.
    #[non_exhaustive]
    Going {
        /// Which tile it is.
        id: TileId,
        /// Where it is.
        pos: Pos,
        /// What the tile is.
        value: T,
        /// What takes it.
        cause: Cause,
    },
    /// A tile has no sprite any more. This is the moment to delete its entity.
    ///
    /// A tile that the game took with no scene is gone at once. It has no [`Going`](Self::Going),
    /// so an undo does not score.
    #[non_exhaustive]
    Gone {
        /// Which tile it was.
        id: TileId,
        /// What took it.
        cause: Cause,
    },
}

impl<T: Clone> Cue<T> {
    /// The cue of a tile that has these values before and after. A tile with neither has no cue.
    pub(super) fn of_change(
        id: TileId,
        pos: Pos,
        (old, new): (Option<&T>, Option<&T>),
        cause: Cause,
    ) -> Option<Self> {
        Some(match (old.cloned(), new.cloned()) {
            (None, Some(value)) => Self::Appeared {
                id,
                pos,
                value,
                cause,
            },
            (Some(old), Some(new)) => Self::Changed {
                id,
                pos,
                old,
                new,
                cause,
            },
            (Some(value), None) => Self::Going {
                id,
                pos,
                value,
                cause,
            },
            (None, None) => return None,
        })
    }
}

/// Why a tile appears, changes or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The tile was on the grid that the stage began with.
    Start,
    /// A match cleared the tile, spared it, or [made](crate::Cascade::leaving) it.
    Match,
    /// A refill or an operation of a [`Fall`](crate::Fall) did it, such as a blast or a merge.
    Fall,
    /// The game changed its board with no scene, as in an undo. The stage shows that at once.
    Unrecorded,
}
