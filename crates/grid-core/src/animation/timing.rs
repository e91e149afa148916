//! How long a stage shows each part of a scene.
//!
//! A stage counts time in *moments*, each as long as one step. At a tick that has changes, all
//! tiles stand still for a *beat* of a few moments. So the moments run ahead of the scene's ticks.

use alloc::vec::Vec;

use itertools::Itertools;

use super::{Change, Scene, Tile};

/// How many moments a beat lasts.
const BEAT: u8 = 2;

#[derive(Clone, Debug)]
pub(super) struct Timing {
    /// In the order of their ticks.
    beats: Vec<Beat>,
    /// How many moments the whole scene lasts.
    pub(super) length: usize,
}

#[derive(Clone, Copy, Debug)]
struct Beat {
    tick: usize,
    first_moment: usize,
}

/// What is being shown, and how much of it is over, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    Changes {
        tick: usize,
        part: f32,
    },
    /// The step from `tick` to the next.
    Step {
        tick: usize,
        part: f32,
    },
}

impl Timing {
    pub(super) fn of<T>(scene: &Scene<T>) -> Self {
        let events = scene.tiles().iter().flat_map(Tile::events);
        // A piece that is placed has been on the screen already, and needs no time to be seen.
        let slow = events.filter(|event| !matches!(event.change, Change::Placed(_)));
        let ticks = slow
            .map(|event| event.tick)
            .dedup()
            .sorted_unstable()
            .dedup();
        let beat = |(earlier, tick): (usize, usize)| Beat {
            tick,
            first_moment: moment(tick, earlier),
        };
        let beats: Vec<Beat> = ticks.enumerate().map(beat).collect();
        let length = moment(scene.ticks(), beats.len());
        Self { beats, length }
    }

    /// The moment at which the tiles get to `tick`, and its changes begin.
    pub(super) fn start_of(&self, tick: usize) -> usize {
        moment(tick, self.count_before(tick))
    }

    /// The moment at which the changes of `tick` are over, and the next step begins.
    pub(super) fn end_of(&self, tick: usize) -> usize {
        moment(tick, self.beats.partition_point(|beat| beat.tick <= tick))
    }

    /// What is shown when `part` of a `moment` is over.
    #[expect(clippy::cast_precision_loss, reason = "a beat has few moments")]
    pub(super) fn phase(&self, moment: usize, part: f32) -> Phase {
        let begun = self
            .beats
            .partition_point(|beat| beat.first_moment <= moment);
        match self.beats[..begun].last() {
            Some(beat) if moment - beat.first_moment < BEAT.into() => Phase::Changes {
                tick: beat.tick,
                part: ((moment - beat.first_moment) as f32 + part) / f32::from(BEAT),
            },
            _ => Phase::Step {
                tick: moment - begun * usize::from(BEAT),
                part,
            },
        }
    }

    /// The ticks that have a beat, from `first` up to but not including `end`.
    pub(super) fn beats_in(
        &self,
        first: usize,
        end: usize,
    ) -> impl DoubleEndedIterator<Item = usize> {
        let beats = &self.beats[self.count_before(first)..self.count_before(end.max(first))];
        beats.iter().map(|beat| beat.tick)
    }

    /// How many beats come before `tick`.
    fn count_before(&self, tick: usize) -> usize {
        self.beats.partition_point(|beat| beat.tick < tick)
    }
}

/// The moment of a `tick` that comes after this many `beats`.
fn moment(tick: usize, beats: usize) -> usize {
    tick.saturating_add(beats * usize::from(BEAT))
}
