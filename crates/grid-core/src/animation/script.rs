//! When each cue of a scene is due.
//!
//! The order depends on the scene alone, so it is the same whatever the frame times are.

use alloc::vec::Vec;

use super::{Cause, Change, Cue, Scene, TileId, timing::Timing};
use crate::{Pos, Rect};

/// A cue that is still to come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    tick: usize,
    what: What,
    /// The index of its tile in the scene.
    pub(super) tile: usize,
    /// The index of its event in the tile's story, if it has one.
    event: usize,
}

/// What can happen at one tick, in the order in which it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum What {
    Lands,
    Event,
    IsGone,
    Enters,
}

/// All the lines of a `scene` that is shown on a grid with these `bounds`, in order.
pub(super) fn lines<T>(scene: &Scene<T>, timing: &Timing, bounds: Rect) -> Vec<Line> {
    let mut lines = Vec::with_capacity(2 * scene.tiles().len());
    for (index, tile) in scene.tiles().iter().enumerate() {
        let mut add = |tick: usize, what: What, event: usize| {
            lines.push(Line {
                tick,
                what,
                tile: index,
                event,
            });
        };
        let entry = tile.entry(bounds);
        if let Some(tick) = entry {
            add(tick, What::Enters, 0);
        }
        for leg in tile.legs() {
            // A tile stops at each beat, and at the end of a leg unless it turns straight on.
            let beats = timing.beats_in(leg.tick + 1, leg.end_tick() + 1);
            let end = leg.end_tick();
            let stops_anyway =
                timing.start_of(end) == timing.end_of(end) && tile.leg_after(end).is_none();
            for tick in beats.chain(stops_anyway.then_some(end)) {
                if entry < Some(tick) {
                    add(tick, What::Lands, 0);
                }
            }
        }
        for (number, event) in tile.events().iter().enumerate() {
            add(event.tick, What::Event, number);
            if event.change.values().1.is_none() {
                add(event.tick, What::IsGone, number);
            }
        }
    }
    // The tiles are in order already, and a stable sort is quick for the few ticks of a scene.
    lines.sort_by_key(|line| (line.tick, line.what));
    lines
}

impl Line {
    pub(super) fn moment(self, timing: &Timing) -> usize {
        match self.what {
            What::Lands | What::Event => timing.start_of(self.tick),
            What::IsGone | What::Enters => timing.end_of(self.tick),
        }
    }

    /// The cue, for the tile that has this `id`. Only a damaged scene has a line with no cue.
    pub(super) fn cue<T: Clone>(self, scene: &Scene<T>, id: TileId) -> Option<Cue<T>> {
        let tile = &scene.tiles()[self.tile];
        Some(match self.what {
            What::Lands => Cue::Landed {
                id,
                pos: tile.pos_at(self.tick)?,
                value: tile.value_at(self.tick - 1)?.clone(),
            },
            What::Event => {
                let event = &tile.events()[self.event];
                Cue::of_change(id, event.pos, event.change.values(), self.cause(scene))?
            }
            What::IsGone => Cue::Gone {
                id,
                cause: self.cause(scene),
            },
            What::Enters => Cue::Appeared {
                id,
                pos: tile.pos_at(self.tick + 1)?,
                value: tile.value().clone(),
                cause: Cause::Fall,
            },
        })
    }

    /// The cause of this line's event.
    fn cause<T>(self, scene: &Scene<T>) -> Cause {
        let event = &scene.tiles()[self.tile].events()[self.event];
        let is_first = (self.tick, self.event) == (0, 0);
        match event.change {
            Change::Cleared(_) | Change::Left(_) => Cause::Match,
            Change::Changed { .. } if is_first && is_spared(scene, event.pos) => Cause::Match,
            _ => Cause::Fall,
        }
    }
}

fn is_spared<T>(scene: &Scene<T>, pos: Pos) -> bool {
    let spared = scene.round().spared();
    spared.binary_search_by_key(&pos, |(pos, _)| *pos).is_ok()
}
