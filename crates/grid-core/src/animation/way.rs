//! The stretch that a sprite is moving along.

/// A straight stretch that a [`Sprite`](super::Sprite) moves along without a stop.
///
/// A stage moves its sprites at an even speed. To ease a move, draw the sprite at another point of
/// its way. This one starts slowly and gets faster, as a real fall does:
///
/// ```
/// # use grid_core::animation::Sprite;
/// fn eased(sprite: Sprite<'_, char>) -> (f32, f32) {
///     match sprite.way() {
///         Some(way) => way.point_at(way.progress() * way.progress()),
///         None => sprite.point(),
///     }
/// }
/// ```
///
/// In a slide, each tile has many short ways. Eased tiles can then overlap for a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    pub(super) start: (f32, f32),
    pub(super) end: (f32, f32),
    pub(super) progress: f32,
}

impl Way {
    /// The row and column at which it starts. For a new tile, that is outside the grid.
    #[must_use]
    pub const fn start(self) -> (f32, f32) {
        self.start
    }

    /// The row and column at which the tile stops or turns.
    #[must_use]
    pub const fn end(self) -> (f32, f32) {
        self.end
    }

    /// How far the tile has come, from 0 at the start to 1 at the end.
    #[must_use]
    pub const fn progress(self) -> f32 {
        self.progress
    }

    /// The row and column that a tile has at any `progress`.
    #[must_use]
    pub fn point_at(self, progress: f32) -> (f32, f32) {
        let between = |start: f32, end: f32| start + (end - start) * progress;
        (
            between(self.start.0, self.end.0),
            between(self.start.1, self.end.1),
        )
    }
}
