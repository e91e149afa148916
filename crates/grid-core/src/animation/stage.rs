//! Playing scenes back in a game's own time.

use alloc::collections::{BTreeSet, VecDeque};
use core::time::Duration;

use super::{Scene, Sprite, Tile};
use crate::{Error, Grid};

/// The changes of one tick are shown for as long as this many steps take.
const BEAT: u32 = 2;

/// The grid that a game shows, which follows the one that it plays on. It takes scenes and elapsed
/// time, and gives every sprite to draw. The [module](super) has an example.
///
/// Where a scene has changes, its tiles stand still for the time of two ticks, so that a tile can
/// be seen to go or to appear.
#[derive(Clone, Debug)]
pub struct Stage<T> {
    /// The grid after all the scenes.
    grid: Grid<T>,
    empty: T,
    tick: Duration,
    queue: VecDeque<Queued<T>>,
    /// How long the first phase of the first scene has been shown.
    elapsed: Duration,
}

#[derive(Clone, Debug)]
struct Queued<T> {
    scene: Scene<T>,
    /// The cells that take no part in the scene.
    still: Grid<T>,
    /// What is still to be shown, in order: each has a tick, and is its changes or the step after
    /// it.
    phases: BTreeSet<(usize, Phase)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Changes,
    Step,
}

impl<T: Clone + PartialEq> Stage<T> {
    /// Shows `grid`, in which `empty` is the gap. A tile will take the time `tick` for each step.
    #[must_use]
    pub const fn new(grid: Grid<T>, empty: T, tick: Duration) -> Self {
        Self {
            grid,
            empty,
            tick,
            queue: VecDeque::new(),
            elapsed: Duration::ZERO,
        }
    }

    /// Adds `scenes`, to be shown after those that it has.
    ///
    /// # Errors
    /// Those of [`Scene::replay`], if a scene's tiles are not where the ones before it left them.
    /// Then only those before it have been added.
    pub fn queue(&mut self, scenes: impl IntoIterator<Item = Scene<T>>) -> Result<(), Error> {
        for scene in scenes {
            let (mut still, tiles) = (self.grid.clone(), scene.tiles().iter());
            scene.replay(&mut self.grid, self.empty.clone())?;
            still.fill(tiles.clone().filter_map(Tile::began_at), self.empty.clone())?;
            let changes = tiles
                .flat_map(Tile::events)
                .map(|event| (event.tick, Phase::Changes));
            let steps = (0..scene.ticks()).map(|tick| (tick, Phase::Step));
            let phases: BTreeSet<_> = changes.chain(steps).collect();
            if !phases.is_empty() {
                self.queue.push_back(Queued {
                    scene,
                    still,
                    phases,
                });
            }
        }
        Ok(())
    }

    /// Lets time pass. `Duration::MAX` skips to the end of the last scene.
    pub fn advance(&mut self, elapsed: Duration) {
        self.elapsed = self.elapsed.saturating_add(elapsed);
        while let Some(rest) = self
            .phase()
            .and_then(|(.., length)| self.elapsed.checked_sub(length))
        {
            self.elapsed = rest;
            self.queue[0].phases.pop_first();
            if self.queue[0].phases.is_empty() {
                self.queue.pop_front();
            }
        }
        if self.queue.is_empty() {
            self.elapsed = Duration::ZERO;
        }
    }

    /// The grid as its last scene leaves it. A game that has recorded every move has an equal one.
    #[must_use]
    pub const fn grid(&self) -> &Grid<T> {
        &self.grid
    }

    /// The scene that is being shown, or `None` if all is at rest.
    #[must_use]
    pub fn scene(&self) -> Option<&Scene<T>> {
        self.queue.front().map(|first| &first.scene)
    }

    /// All that is to be seen now, back to front: the cells that stand still, and then the tiles of
    /// the scene. Gaps are left out, and so are new tiles that are still wholly outside.
    #[expect(clippy::cast_precision_loss, reason = "a screen has few cells")]
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<'_, T>> {
        let still = self.queue.front().map_or(&self.grid, |first| &first.still);
        let still = still.cells().filter(|(_, cell)| **cell != self.empty);
        let still =
            still.map(|(pos, cell)| Sprite::new(cell, (pos.row as f32, pos.col as f32), 1.0));
        let now = self.phase();
        let tiles = self
            .scene()
            .into_iter()
            .flat_map(Scene::tiles)
            .filter_map(move |tile| {
                let (tick, phase, length) = now?;
                let part = self.elapsed.div_duration_f32(length).max(0.0);
                match phase {
                    Phase::Changes => Sprite::changing(tile, tick, part),
                    Phase::Step => Sprite::stepping(tile, tick, part),
                }
            });
        let is_within = |at: f32, side: usize| -1.0 < at && at < side as f32;
        still.chain(tiles.filter(move |sprite| {
            is_within(sprite.point().0, self.grid.rows)
                && is_within(sprite.point().1, self.grid.cols)
        }))
    }

    /// The tick and the phase that are being shown, and for how long.
    fn phase(&self) -> Option<(usize, Phase, Duration)> {
        let &(tick, phase) = self.queue.front()?.phases.first()?;
        let steps = if phase == Phase::Step { 1 } else { BEAT };
        Some((tick, phase, self.tick.saturating_mul(steps)))
    }
}
