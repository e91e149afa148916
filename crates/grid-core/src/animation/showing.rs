//! The scene that a stage is showing: its tiles' ids, the cues that are still to come, and its
//! sprites.

use alloc::{collections::VecDeque, vec::Vec};

use super::script::{self, Line};
use super::timing::{Phase, Timing};
use super::{Scene, Sprite, Tile, TileId, Way, cast::Cast};
use crate::Rect;

#[derive(Clone, Debug)]
pub(super) struct Showing<T> {
    pub(super) scene: Scene<T>,
    pub(super) timing: Timing,
    /// One for each of the scene's tiles.
    ids: Vec<TileId>,
    lines: VecDeque<Line>,
    bounds: Rect,
}

impl<T: Clone + PartialEq> Showing<T> {
    /// Takes the tiles of a `scene` from the `cast`, which must be large enough for it.
    ///
    /// The game may have changed its board with no record before it made the scene. So each place
    /// that the scene uses is first made to hold what the scene found there.
    pub(super) fn begin(scene: Scene<T>, timing: Timing, cast: &mut Cast<T>) -> Self {
        let take = |tile: &Tile<T>| match tile.began_at() {
            Some(pos) => cast.lift(pos, tile.value()),
            None => cast.new_id(),
        };
        let ids = scene.tiles().iter().map(take).collect();
        for pos in scene.tiles().iter().flat_map(Tile::places_taken) {
            cast.clear(pos);
        }
        let bounds = cast.grid.bounds();
        let lines = script::lines(&scene, &timing, bounds).into();
        Self {
            scene,
            timing,
            ids,
            lines,
            bounds,
        }
    }

    /// Gives the cues that are due by `moment` to the `cast`.
    pub(super) fn cue_until(&mut self, moment: usize, cast: &mut Cast<T>) {
        let due = self
            .lines
            .partition_point(|line| line.moment(&self.timing) <= moment);
        cast.cues.reserve(due);
        for line in self.lines.drain(..due) {
            cast.cues.extend(line.cue(&self.scene, self.ids[line.tile]));
        }
    }

    /// Gives the rest of the cues, and the tiles that have stayed, to the `cast`.
    pub(super) fn end(mut self, cast: &mut Cast<T>) {
        self.cue_until(usize::MAX, cast);
        for (tile, &id) in self.scene.tiles().iter().zip(&self.ids) {
            if let Some((pos, value)) = tile.ended_at().zip(tile.value_at(usize::MAX)) {
                cast.grid[pos] = Some((id, value.clone()));
            }
        }
    }

    pub(super) fn sprites(&self, phase: Phase) -> impl Iterator<Item = Sprite<'_, T>> {
        let tiles = self.scene.tiles().iter().zip(&self.ids);
        tiles.filter_map(move |(tile, &id)| {
            let entry = tile.entry(self.bounds);
            match phase {
                Phase::Changes { tick, part } if entry < Some(tick) => {
                    Sprite::changing(id, tile, tick, part)
                }
                Phase::Step { tick, part } if entry <= Some(tick) => {
                    Sprite::stepping(id, tile, tick, part, self.way(tile, tick, part))
                }
                _ => None,
            }
        })
    }

    /// The stretch between two stops or turns that a `tile` is on, after `part` of a step.
    #[expect(clippy::cast_precision_loss, reason = "a screen has few cells")]
    fn way(&self, tile: &Tile<T>, tick: usize, part: f32) -> Option<Way> {
        let leg = tile.leg_after(tick)?;
        let first = self.timing.beats_in(leg.tick, tick + 1).next_back();
        let last = self.timing.beats_in(tick + 1, leg.end_tick()).next();
        let (first, last) = (first.unwrap_or(leg.tick), last.unwrap_or(leg.end_tick()));
        Some(Way {
            start: tile.point_between(first, 0.0),
            end: tile.point_between(last, 0.0),
            progress: ((tick - first) as f32 + part) / (last - first) as f32,
        })
    }
}
