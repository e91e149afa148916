//! The record of a fall in which new cells may go on moving.
//!
//! A round lists its moves first and its arrivals last. So each arrival is kept up to date with
//! where its cell is now, and ends up as the place where the cell came to rest.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::{Arrival, Kind, Move, Pos};

#[derive(Debug)]
pub(in crate::cascade) struct Record<T> {
    /// This is `None` if the moves are not wanted.
    pub(in crate::cascade) moves: Option<Vec<Move>>,
    pub(in crate::cascade) arrivals: Vec<Arrival<T>>,
    /// Whether any cell has moved, or has been replaced by another. All gaps count as the same.
    pub(in crate::cascade) has_changed: bool,
    /// For each place that holds a new cell, the index of its arrival.
    new_at: BTreeMap<Pos, usize>,
}

impl<T> Record<T> {
    pub(in crate::cascade) fn new(lists_moves: bool) -> Self {
        Self {
            moves: lists_moves.then(Vec::new),
            arrivals: Vec::new(),
            has_changed: false,
            new_at: BTreeMap::new(),
        }
    }

    /// Notes that a cell has traded places with a gap. Either of them may be new.
    pub(super) fn moved(&mut self, step: Move) {
        self.has_changed = true;
        let (from, to) = (step.from(), step.to());
        let distance = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
        let traded = [
            (self.new_at.remove(&from), to),
            (self.new_at.remove(&to), from),
        ];
        for (index, pos) in traded {
            if let Some(index) = index {
                self.arrivals[index].to = pos;
                self.arrivals[index].distance += distance;
                self.new_at.insert(pos, index);
            }
        }
        if let Some(moves) = &mut self.moves {
            moves.push(step);
        }
    }

    /// Notes a cell of the refill, which is of this `kind`.
    pub(super) fn poured(&mut self, kind: Kind, arrival: Arrival<T>) {
        self.has_changed |= kind != Kind::Empty;
        self.arrived(arrival);
    }

    /// Notes a `cell` that the game has put in.
    pub(super) fn filled(&mut self, to: Pos, cell: T, is_change: bool) {
        self.has_changed |= is_change;
        let distance = 0;
        self.arrived(Arrival { to, distance, cell });
    }

    /// Notes a new cell. If it replaces another new one, that one is forgotten.
    fn arrived(&mut self, arrival: Arrival<T>) {
        let index = *self.new_at.entry(arrival.to).or_insert(self.arrivals.len());
        match self.arrivals.get_mut(index) {
            Some(replaced) => *replaced = arrival,
            None => self.arrivals.push(arrival),
        }
    }
}
