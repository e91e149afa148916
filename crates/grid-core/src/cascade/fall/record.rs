//! The record of a fall in which new cells may go on moving.
//!
//! A round lists its moves first and its arrivals last. So each arrival is kept up to date with
//! where its cell is now, and ends up as the place where the cell came to rest.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::{Act, Change, Part};
use crate::{Arrival, Kind, Move, Pos};

#[derive(Debug)]
pub(in crate::cascade) struct Record<'a, T> {
    /// This is `None` if the moves are not wanted.
    pub(in crate::cascade) moves: Option<Vec<Move>>,
    pub(in crate::cascade) arrivals: Vec<Arrival<T>>,
    /// Whether any cell has moved, or has been replaced by another. All gaps count as the same.
    pub(in crate::cascade) has_changed: bool,
    /// Only an animation has a log.
    acts: Option<&'a mut Vec<Act<T>>>,
    /// For each place that holds a new cell, the index of its arrival.
    new_at: BTreeMap<Pos, usize>,
}

impl<'a, T: Clone> Record<'a, T> {
    pub(in crate::cascade) fn new(lists_moves: bool, acts: Option<&'a mut Vec<Act<T>>>) -> Self {
        Self {
            moves: lists_moves.then(Vec::new),
            arrivals: Vec::new(),
            has_changed: false,
            acts,
            new_at: BTreeMap::new(),
        }
    }

    pub(super) const fn is_logged(&self) -> bool {
        self.acts.is_some()
    }

    /// Adds to the log, if there is one.
    pub(super) fn log(&mut self, act: impl FnOnce() -> Act<T>) {
        if let Some(acts) = &mut self.acts {
            acts.push(act());
        }
    }

    /// Notes that a single `tile` has fallen straight, or has slid one step.
    pub(super) fn fell(&mut self, step: Move, tile: &T) {
        self.moved(step);
        self.log(|| Act::Moved(vec![Part::new(0, step, tile)]));
    }

    /// Notes that a cell has traded places with a gap. Either of them may be new.
    pub(super) fn moved(&mut self, step: Move) {
        self.has_changed = true;
        let (from, to) = (step.from(), step.to());
        let traded = [
            (self.new_at.remove(&from), to),
            (self.new_at.remove(&to), from),
        ];
        for (index, pos) in traded {
            if let Some(index) = index {
                self.arrivals[index].to = pos;
                self.arrivals[index].distance += step.distance();
                self.new_at.insert(pos, index);
            }
        }
        if let Some(moves) = &mut self.moves {
            moves.push(step);
        }
    }

    /// Notes a cell of the refill, which is of this `kind`.
    pub(super) fn poured(&mut self, kind: Kind, arrival: Arrival<T>) {
        if kind != Kind::Empty {
            self.has_changed = true;
            self.log(|| Act::Poured(arrival.to, arrival.cell.clone()));
        }
        self.arrived(arrival);
    }

    /// Notes a `cell` that the game has put in, and the `change` to a tile that this is, if any.
    pub(super) fn filled(&mut self, to: Pos, cell: T, change: Option<Change<T>>) {
        if let Some(change) = change {
            self.has_changed = true;
            self.log(|| Act::Changed(to, change));
        }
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
