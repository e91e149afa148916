//! One thing to draw in one frame.

use super::{Change, Tile};

/// A cell as a [`Stage`](super::Stage) shows it at one moment.
#[derive(Debug, PartialEq)]
pub struct Sprite<'a, T> {
    value: &'a T,
    point: (f32, f32),
    size: f32,
    change: Option<(&'a Change<T>, f32)>,
}

impl<'a, T> Sprite<'a, T> {
    /// What the cell is. While it changes, this is its new value.
    #[must_use]
    pub const fn value(&self) -> &'a T {
        self.value
    }

    /// Its row and column. A new tile may be partly outside the grid.
    #[must_use]
    pub const fn point(&self) -> (f32, f32) {
        self.point
    }

    /// How large or how solid to draw it, from 0 to 1. A tile grows as it appears, and shrinks as
    /// it goes. One that jumps shrinks where it was, and then grows where it lands.
    #[must_use]
    pub const fn size(&self) -> f32 {
        self.size
    }

    /// What is happening to it, and how far that has come, from 0 to 1: the cue for a burst.
    #[must_use]
    pub const fn change(&self) -> Option<(&'a Change<T>, f32)> {
        self.change
    }

    pub(super) const fn new(value: &'a T, point: (f32, f32), size: f32) -> Self {
        Self {
            value,
            point,
            size,
            change: None,
        }
    }

    /// A `tile` that is `part` of the way from `tick` to the next.
    pub(super) fn stepping(tile: &'a Tile<T>, tick: usize, part: f32) -> Option<Self> {
        let value = tile.value_at(tick)?;
        Some(if tile.jumps_after(tick) {
            let point = tile.point_between(tick + usize::from(part >= 0.5), 0.0);
            Self::new(value, point, (1.0 - 2.0 * part).abs())
        } else {
            Self::new(value, tile.point_between(tick, part), 1.0)
        })
    }

    /// A `tile` when `part` of the changes at `tick` is over.
    pub(super) fn changing(tile: &'a Tile<T>, tick: usize, part: f32) -> Option<Self> {
        let events = tile.events.iter().filter(|event| event.tick == tick);
        let (old, new) = (
            events.clone().next().map(|first| first.change.values().0),
            tile.value_at(tick),
        );
        let (value, size) = match (old, new) {
            (Some(None), new) => (new?, part),
            (old, None) => (old??, 1.0 - part),
            (_, Some(new)) => (new, 1.0),
        };
        let change = events.last().map(|last| (&last.change, part));
        Some(Self {
            change,
            ..Self::new(value, tile.point_between(tick, 0.0), size)
        })
    }
}
