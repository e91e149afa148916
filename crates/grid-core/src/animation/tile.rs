//! The story of one tile in one scene.

use alloc::vec::Vec;

use super::Event;
use crate::{Offset, Pos, Rect};

/// One cell that moves, appears, changes or goes in a [`Scene`](super::Scene).
///
/// You can ask a tile about any tick. After the scene's last tick, it stays as it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile<T> {
    pub(super) value: T,
    pub(super) is_new: bool,
    /// Its latest leg, which has no steps if it never moves. Most tiles have no other, and keeping
    /// this one out of the list makes a scene twice as quick.
    pub(super) leg: Leg,
    pub(super) earlier_legs: Vec<Leg>,
    pub(super) events: Vec<Event<T>>,
}

/// A stretch of equal steps, one in each tick after `tick`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Leg {
    pub(super) tick: usize,
    /// A place is a step from the top left corner, since it may lie outside the grid.
    pub(super) from: Offset,
    pub(super) step: Offset,
    pub(super) steps: usize,
}

impl Leg {
    /// The tick of its last step.
    #[inline]
    pub(super) const fn end_tick(&self) -> usize {
        self.tick + self.steps
    }

    /// Where its last step leads.
    #[inline]
    pub(super) fn end(&self) -> Offset {
        self.at(usize::MAX)
    }

    /// Where it has led by `tick`.
    #[inline]
    fn at(&self, tick: usize) -> Offset {
        self.from + self.step * self.steps.min(tick.saturating_sub(self.tick)).cast_signed()
    }
}

impl<T> Tile<T> {
    /// A tile that has done nothing yet.
    #[inline]
    pub(super) const fn new(value: T, is_new: bool, from: Offset) -> Self {
        let (tick, step, steps) = (0, Offset::new(0, 0), 0);
        Self {
            value,
            is_new,
            leg: Leg {
                tick,
                from,
                step,
                steps,
            },
            earlier_legs: Vec::new(),
            events: Vec::new(),
        }
    }

    /// The first value that the tile has.
    #[must_use]
    pub const fn value(&self) -> &T {
        &self.value
    }

    /// Where it was before the scene, or `None` if it is new.
    ///
    /// A new tile of a refill or of a pushed line waits outside the grid, at `place_at(0)`. Any
    /// other new tile appears with the first of its [`events`](Self::events).
    #[must_use]
    pub fn began_at(&self) -> Option<Pos> {
        self.pos_at(0).filter(|_| !self.is_new)
    }

    /// Where it is after the scene, or `None` if it has gone.
    #[must_use]
    pub fn ended_at(&self) -> Option<Pos> {
        self.value_at(usize::MAX)?;
        self.pos_at(usize::MAX)
    }

    /// Its value at `tick`, or `None` if it has gone or has yet to appear.
    #[must_use]
    pub fn value_at(&self, tick: usize) -> Option<&T> {
        let past = self.events.partition_point(|event| event.tick <= tick);
        match (self.events[..past].last(), self.events.first()) {
            (Some(latest), _) => latest.change.values().1,
            (None, Some(first)) => first.change.values().0,
            (None, None) => Some(&self.value),
        }
    }

    /// Its row and column at `tick`, as [`Grid::get_signed`](crate::Grid::get_signed) takes them.
    /// A new tile may be outside the grid. A tile that has gone keeps its last place.
    #[must_use]
    pub fn place_at(&self, tick: usize) -> (isize, isize) {
        let ended = self
            .earlier_legs
            .partition_point(|leg| leg.end_tick() < tick);
        let place = self.earlier_legs.get(ended).unwrap_or(&self.leg).at(tick);
        (place.rows, place.cols)
    }

    /// Its row and column at a `time` that may lie between two ticks, such as 1.5.
    ///
    /// Each step is made at an even speed, however long it is.
    #[must_use]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it rounds down"
    )]
    pub fn point_at(&self, time: f32) -> (f32, f32) {
        let tick = time as usize;
        let glides = time.is_finite() && time > 0.0;
        self.point_between(tick, if glides { time % 1.0 } else { 0.0 })
    }

    /// All that happens to it apart from moving, in order.
    #[must_use]
    pub fn events(&self) -> &[Event<T>] {
        &self.events
    }

    /// Its place at `tick`, unless that is above the grid or to its left.
    pub(super) fn pos_at(&self, tick: usize) -> Option<Pos> {
        Pos::default().step(self.place_at(tick))
    }

    /// The point that is `part` of the way from its place at `tick` to the next.
    #[expect(clippy::cast_precision_loss, reason = "a screen has few cells")]
    pub(super) fn point_between(&self, tick: usize, part: f32) -> (f32, f32) {
        let (from, to) = (self.place_at(tick), self.place_at(tick.saturating_add(1)));
        let between = |from: isize, to: isize| from as f32 + (to as f32 - from as f32) * part;
        (between(from.0, to.0), between(from.1, to.1))
    }

    /// The places that it needs to be free: those of its events, and the one where it ends.
    pub(super) fn places_taken(&self) -> impl Iterator<Item = Pos> {
        self.events.iter().map(Event::pos).chain(self.ended_at())
    }

    /// Whether its first event brings it onto the grid.
    pub(super) fn appears(&self) -> bool {
        let first = self.events.first();
        first.is_some_and(|event| event.change.values().0.is_none())
    }

    /// The tick after which it steps into the `bounds`, if it is a new tile that starts outside.
    pub(super) fn entry(&self, bounds: Rect) -> Option<usize> {
        if !self.is_new || self.appears() {
            return None;
        }
        let steps_outside = |place: Offset| {
            let beyond = |at: isize, side: usize| {
                at.saturating_neg()
                    .max(at.saturating_sub(side.cast_signed() - 1))
                    .max(0)
            };
            let (rows, cols) = (
                beyond(place.rows, bounds.height()),
                beyond(place.cols, bounds.width()),
            );
            rows.max(cols).cast_unsigned()
        };
        let leg = self.legs().find(|leg| steps_outside(leg.end()) == 0)?;
        Some(leg.tick + steps_outside(leg.from).clamp(1, leg.steps) - 1)
    }

    /// The leg that has its step after `tick`, if it moves then.
    pub(super) fn leg_after(&self, tick: usize) -> Option<&Leg> {
        let ended = self
            .earlier_legs
            .partition_point(|leg| leg.end_tick() <= tick);
        let leg = self.earlier_legs.get(ended).unwrap_or(&self.leg);
        (leg.tick..leg.end_tick()).contains(&tick).then_some(leg)
    }

    /// The legs of its way, in order. A tile that never moves has none.
    pub(super) fn legs(&self) -> impl Iterator<Item = &Leg> {
        let legs = self.earlier_legs.iter().chain([&self.leg]);
        legs.filter(|leg| leg.steps > 0)
    }

    /// The tick of its last step or event.
    pub(super) fn last_tick(&self) -> usize {
        let moved = self.leg.end_tick();
        moved.max(self.events.last().map_or(0, Event::tick))
    }

    /// Lets it go on straight, step by step, so that it gets to `place` at `tick`.
    #[inline]
    pub(super) fn walk(&mut self, place: Offset, tick: usize) {
        let way = place - self.end();
        self.go(tick - way.length(), way.unit(), way.length());
    }

    /// Adds `steps` equal steps to its way, one in each tick after `tick`.
    #[inline]
    pub(super) fn go(&mut self, tick: usize, step: Offset, steps: usize) {
        if (self.leg.end_tick(), self.leg.step) != (tick, step) {
            let from = self.end();
            if self.leg.steps > 0 {
                self.earlier_legs.push(self.leg);
            }
            self.leg = Leg {
                tick,
                from,
                step,
                steps: 0,
            };
        }
        self.leg.steps += steps;
    }

    /// Where its last step leads.
    #[inline]
    pub(super) fn end(&self) -> Offset {
        self.leg.end()
    }
}
