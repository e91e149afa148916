//! The record of a fall in which new cells may go on moving.
//!
//! A round lists its moves first and its arrivals last. So each arrival is kept up to date with
//! where its cell is now, and ends up as the place where the cell came to rest.

use alloc::{collections::BTreeMap, vec::Vec};
use core::iter;

use super::{Act, Role, Trip};
use crate::{Arrival, Grid, Move, Pos};

#[derive(Debug)]
pub(crate) struct Record<T> {
    /// The moves are listed only if the fall is logged.
    pub(crate) moves: Option<Vec<Move>>,
    pub(crate) arrivals: Vec<Arrival<T>>,
    /// Only a scene needs a log.
    pub(crate) acts: Vec<Act<T>>,
    /// Whether the refill has come in since anything else was done.
    pub(super) is_refilled: bool,
    /// For each place that holds a new cell, the index of its arrival. Most falls end with their
    /// refill, so its arrivals are added only when something follows them.
    new_at: BTreeMap<Pos, usize>,
}

impl<T: Clone> Record<T> {
    pub(super) fn new(is_logged: bool) -> Self {
        Self {
            moves: is_logged.then(Vec::new),
            arrivals: Vec::new(),
            acts: Vec::new(),
            is_refilled: false,
            new_at: BTreeMap::new(),
        }
    }

    pub(super) fn log(&mut self, act: impl FnOnce() -> Act<T>) {
        if self.moves.is_some() {
            self.acts.push(act());
        }
    }

    /// Notes that tiles have fallen straight or slid one step, and are at the ends of their `ways`.
    pub(super) fn fell(&mut self, ways: &[Move], grid: &Grid<T>) {
        self.traded(ways);
        self.travelled(ways.iter().map(|&way| Trip::plain(way, grid)));
    }

    /// Like [`fell`](Self::fell), for a fall of the whole grid.
    pub(crate) fn settled(&mut self, ways: Vec<Move>, grid: &Grid<T>) {
        let is_first = self.acts.is_empty() && self.arrivals.is_empty();
        if !is_first || ways.is_empty() || self.moves.is_none() {
            return self.fell(&ways, grid);
        }
        // Leaving room for the refill, and not copying the moves, saves a third of a large scene.
        let mut trips = Vec::with_capacity(ways.len() * 5 / 4);
        trips.extend(ways.iter().map(|&way| Trip::plain(way, grid)));
        self.acts.push(Act::Travelled(trips));
        (self.moves, self.is_refilled) = (Some(ways), false);
    }

    /// Notes a cell of the refill, which came in by the place `entry`.
    pub(super) fn poured(&mut self, entry: Pos, new: Arrival<T>) {
        let (way, tile, role) = (Move::new(entry, new.to), new.cell.clone(), Role::Poured);
        self.travelled(iter::once(Trip { way, tile, role }));
        self.arrived(new);
    }

    pub(super) fn travelled(&mut self, trips: impl ExactSizeIterator<Item = Trip<T>>) {
        match self.acts.last_mut() {
            Some(Act::Travelled(earlier)) => earlier.extend(trips),
            _ if trips.len() > 0 => self.log(|| Act::Travelled(trips.collect())),
            _ => {}
        }
    }

    /// Notes that cells have traded places, pair by pair. Any of them may be new.
    pub(super) fn traded(&mut self, ways: &[Move]) {
        self.is_refilled &= ways.is_empty();
        if let Some(moves) = &mut self.moves {
            moves.extend(ways);
        }
        self.index_arrivals();
        let arrivals = &mut self.arrivals;
        for way in if arrivals.is_empty() { &[] } else { ways } {
            let traded = [way.from(), way.to()].map(|pos| self.new_at.remove(&pos));
            for (index, pos) in traded.into_iter().zip([way.to(), way.from()]) {
                if let Some(index) = index {
                    arrivals[index].to = pos;
                    arrivals[index].distance += way.distance();
                    self.new_at.insert(pos, index);
                }
            }
        }
    }

    /// Notes a `cell` that the game has put in.
    pub(super) fn filled(&mut self, to: Pos, cell: T) {
        self.brought(to, 0, cell);
    }

    /// Notes a `cell` that the game has brought in over a `distance`.
    pub(super) fn brought(&mut self, to: Pos, distance: usize, cell: T) {
        self.is_refilled = false;
        self.index_arrivals();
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
        let latest = latest.map(|(index, new)| (new.to, index));
        self.new_at.extend(latest);
    }
}
