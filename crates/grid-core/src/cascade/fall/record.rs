//! The record of a fall in which new cells may go on moving.
//!
//! A round lists its moves first and its arrivals last. So each arrival is kept up to date with
//! where its cell is now, and ends up as the place where the cell came to rest.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::{Act, Role, Trip};
use crate::{Arrival, Move, Pos, Round};

#[derive(Debug)]
pub(super) struct Record<T> {
    arrivals: Vec<Arrival<T>>,
    /// For each place that holds a new cell, the index of its arrival. Most falls end with their
    /// refill, so the latest arrivals are added only when something follows them.
    new_at: BTreeMap<Pos, usize>,
    /// Whether the refill has come in since anything else was done.
    pub(super) is_refilled: bool,
    /// Whether the `moves` and the `acts` are kept. Only a scene needs them.
    is_logged: bool,
    moves: Vec<Move>,
    acts: Vec<Act<T>>,
}

impl<T: Clone> Record<T> {
    pub(super) const fn new(is_logged: bool) -> Self {
        Self {
            arrivals: Vec::new(),
            new_at: BTreeMap::new(),
            is_refilled: false,
            is_logged,
            moves: Vec::new(),
            acts: Vec::new(),
        }
    }

    pub(super) fn close(self) -> (Round<T>, Vec<Act<T>>) {
        let round = Round {
            moves: self.is_logged.then_some(self.moves),
            arrivals: self.arrivals,
            ..Round::nothing()
        };
        (round, self.acts)
    }

    pub(super) fn log(&mut self, act: impl FnOnce() -> Act<T>) {
        if self.is_logged {
            self.acts.push(act());
        }
    }

    /// Makes room for this many falls, and for the refill that may follow them.
    pub(super) fn reserve(&mut self, falls: usize) {
        if self.is_logged && falls > 0 && self.acts.is_empty() {
            self.moves.reserve(falls);
            self.acts
                .push(Act::Travelled(Vec::with_capacity(2 * falls)));
        }
    }

    /// Notes that a `tile` has fallen straight, or has slid one step.
    #[inline]
    pub(super) fn fell(&mut self, way: Move, tile: &T) {
        self.traded(way);
        self.travelled(way, tile, Role::Plain);
    }

    /// Notes a cell of the refill, which came in by the place `entry`.
    pub(super) fn poured(&mut self, entry: Pos, arrival: Arrival<T>) {
        self.travelled(Move::new(entry, arrival.to), &arrival.cell, Role::Poured);
        self.arrived(arrival);
    }

    #[inline]
    pub(super) fn travelled(&mut self, way: Move, tile: &T, role: Role) {
        let trip = || Trip {
            way,
            tile: tile.clone(),
            role,
        };
        match self.acts.last_mut() {
            Some(Act::Travelled(trips)) => trips.push(trip()),
            _ => self.log(|| Act::Travelled(vec![trip()])),
        }
    }

    /// Notes that two cells have traded places. Either of them may be new.
    #[inline]
    pub(super) fn traded(&mut self, way: Move) {
        self.is_refilled = false;
        if self.is_logged {
            self.moves.push(way);
        }
        if self.arrivals.is_empty() {
            return;
        }
        self.index_arrivals();
        let (from, to) = (way.from(), way.to());
        let traded = [
            (self.new_at.remove(&from), to),
            (self.new_at.remove(&to), from),
        ];
        for (index, pos) in traded {
            if let Some(index) = index {
                self.arrivals[index].to = pos;
                self.arrivals[index].distance += way.distance();
                self.new_at.insert(pos, index);
            }
        }
    }

    /// Notes a `cell` that the game has put in.
    pub(super) fn filled(&mut self, to: Pos, cell: T) {
        self.is_refilled = false;
        self.index_arrivals();
        let distance = 0;
        self.arrived(Arrival { to, distance, cell });
        // It may be a gap, which the refill then replaces.
        self.index_arrivals();
    }

    /// Notes a new cell. If it replaces another new one, that one is forgotten.
    fn arrived(&mut self, arrival: Arrival<T>) {
        match self.new_at.get(&arrival.to) {
            Some(&index) => self.arrivals[index] = arrival,
            None => self.arrivals.push(arrival),
        }
    }

    fn index_arrivals(&mut self) {
        let latest = self.arrivals.iter().enumerate().skip(self.new_at.len());
        self.new_at
            .extend(latest.map(|(index, new)| (new.to, index)));
    }
}
