//! The record of a fall in which new cells may go on moving.
//!
//! A round lists its moves first and its arrivals last. So each arrival is kept up to date with
//! where its cell is now, and ends up as the place where the cell came to rest.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::{Act, Role, Trip};
use crate::{Arrival, Move, Pos, Round};

#[derive(Debug)]
pub(super) struct Record<T> {
    /// It has the arrivals, and the moves if the fall is logged.
    pub(super) round: Round<T>,
    /// Only a scene needs a log.
    pub(super) acts: Vec<Act<T>>,
    /// Whether the refill has come in since anything else was done.
    pub(super) is_refilled: bool,
    /// For each place that holds a new cell, the index of its arrival. Most falls end with their
    /// refill, so its arrivals are added only when something follows them.
    new_at: BTreeMap<Pos, usize>,
}

impl<T: Clone> Record<T> {
    pub(super) fn new(is_logged: bool) -> Self {
        let mut round = Round::nothing();
        round.moves = is_logged.then(Vec::new);
        Self {
            round,
            acts: Vec::new(),
            is_refilled: false,
            new_at: BTreeMap::new(),
        }
    }

    pub(super) fn log(&mut self, act: impl FnOnce() -> Act<T>) {
        if self.round.moves.is_some() {
            self.acts.push(act());
        }
    }

    /// Makes room for this many falls, and for the refill that may follow them.
    pub(super) fn reserve(&mut self, falls: usize) {
        if falls > 0 && self.acts.is_empty() {
            self.log(|| Act::Travelled(Vec::with_capacity(2 * falls)));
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
        if let Some(moves) = &mut self.round.moves {
            moves.push(way);
        }
        if self.round.arrivals.is_empty() {
            return;
        }
        self.index_arrivals();
        let (from, to) = (way.from(), way.to());
        let traded = [from, to].map(|pos| self.new_at.remove(&pos));
        for (index, pos) in traded.into_iter().zip([to, from]) {
            if let Some(index) = index {
                self.round.arrivals[index].to = pos;
                self.round.arrivals[index].distance += way.distance();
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
            Some(&index) => self.round.arrivals[index] = arrival,
            None => self.round.arrivals.push(arrival),
        }
    }

    fn index_arrivals(&mut self) {
        let latest = self
            .round
            .arrivals
            .iter()
            .enumerate()
            .skip(self.new_at.len());
        let latest = latest.map(|(index, new)| (new.to, index));
        self.new_at.extend(latest);
    }
}
