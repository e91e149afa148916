//! One thing to draw in one frame.

use super::{Change, Tile, TileId, Way};

/// A tile as a [`Stage`](super::Stage) shows it at one moment.
#[derive(Debug, PartialEq)]
pub struct Sprite<'a, T> {
    id: TileId,
    value: &'a T,
    point: (f32, f32),
    size: f32,
    way: Option<Way>,
    change: Option<(&'a Change<T>, f32)>,
}

impl<'a, T> Sprite<'a, T> {
    /// Which tile it is. The tile has the same id in every frame, and in its [cues](super::Cue).
    #[must_use]
    pub const fn id(&self) -> TileId {
        self.id
    }

    /// What the tile is. While the tile changes, this is its new value.
    #[must_use]
    pub const fn value(&self) -> &'a T {
        self.value
    }

    /// Its row and column. A tile that is entering the grid is still partly outside.
    #[must_use]
    pub const fn point(&self) -> (f32, f32) {
        self.point
    }

    /// How large or how solid to draw it, from 0 to 1. A tile grows as it appears, and shrinks as
    /// it goes.
    #[must_use]
    pub const fn size(&self) -> f32 {
        self.size
    }

    /// The stretch that it is moving along, or `None` while it stands still.
    #[must_use]
    pub const fn way(&self) -> Option<Way> {
        self.way
    }

    /// What is happening to it, and how far that has come, from 0 to 1. Use this to draw a burst.
    /// For a sound or a score, which must come exactly once, use the [cues](super::Cue).
    #[must_use]
    pub const fn change(&self) -> Option<(&'a Change<T>, f32)> {
        self.change
    }

    pub(super) const fn still(id: TileId, value: &'a T, point: (f32, f32)) -> Self {
        Self {
            id,
            value,
            point,
            size: 1.0,
            way: None,
            change: None,
        }
    }

    /// A `tile` when `part` of the step after `tick` is over.
    pub(super) fn stepping(
        id: TileId,
        tile: &'a Tile<T>,
        tick: usize,
        part: f32,
        way: Option<Way>,
    ) -> Option<Self> {
        let still = Self::still(id, tile.value_at(tick)?, tile.point_between(tick, part));
        Some(Self { way, ..still })
    }

    /// A `tile` when `part` of the changes at `tick` is over.
    pub(super) fn changing(id: TileId, tile: &'a Tile<T>, tick: usize, part: f32) -> Option<Self> {
        let point = tile.point_between(tick, 0.0);
        let events = tile.events.iter().filter(|event| event.tick == tick);
        let mut changes = events.map(|event| &event.change);
        let Some(first) = changes.next() else {
            return Some(Self::still(id, tile.value_at(tick)?, point));
        };
        let last = changes.next_back().unwrap_or(first);
        let (old, new) = last.values();
        let grows = matches!(first, Change::Left(_) | Change::Added(_));
        let size = match (grows, new) {
            (true, Some(_)) => part,
            (true, None) => 0.0,
            (false, Some(_)) => 1.0,
            (false, None) => 1.0 - part,
        };
        Some(Self {
            size,
            change: Some((last, part)),
            ..Self::still(id, new.or(old)?, point)
        })
    }
}

// A derive would ask for cells that are `Copy`, though a sprite only borrows one.
impl<T> Clone for Sprite<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Sprite<'_, T> {}
