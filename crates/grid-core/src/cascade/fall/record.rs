//! The record of a fall in which new cells may go on moving.
//!
//! A round lists its moves first and its arrivals last. So each arrival is kept up to date with
//! where its cell is now, and ends up as the place where the cell came to rest.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::{Act, Change, Part};
use crate::{Arrival, Move, Pos};

#[derive(Debug)]
pub(in crate::cascade) struct Record<T> {
    arrivals: Vec<Arrival<T>>,
    /// For each place that holds a new cell, the index of its arrival.
    new_at: BTreeMap<Pos, usize>,
    /// Whether the refill has come in since anything else was done.
    pub(super) is_refilled: bool,
    /// Whether the `moves` and the `acts` are kept. Only a scene needs them.
    is_logged: bool,
    moves: Vec<Move>,
    acts: Vec<Act<T>>,
}

impl<T: Clone> Record<T> {
    pub(in crate::cascade) const fn new(is_logged: bool) -> Self {
        Self {
            arrivals: Vec::new(),
            new_at: BTreeMap::new(),
            is_refilled: false,
            is_logged,
            moves: Vec::new(),
            acts: Vec::new(),
        }
    }

    pub(in crate::cascade) fn into_parts(
        self,
    ) -> (Option<Vec<Move>>, Vec<Arrival<T>>, Vec<Act<T>>) {
        (
            self.is_logged.then_some(self.moves),
            self.arrivals,
            self.acts,
        )
    }

    pub(super) const fn is_logged(&self) -> bool {
        self.is_logged
    }

    pub(super) fn log(&mut self, act: impl FnOnce() -> Act<T>) {
        if self.is_logged {
            self.acts.push(act());
        }
    }

    /// Notes that a single `tile` has fallen straight, or has slid one step.
    pub(super) fn fell(&mut self, step: Move, tile: &T) {
        self.moved(step);
        self.log(|| Act::Moved(vec![Part::new(0, step, tile)]));
    }

    /// Notes that a cell has traded places with a gap. Either of them may be new.
    pub(super) fn moved(&mut self, step: Move) {
        self.is_refilled = false;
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
        if self.is_logged {
            self.moves.push(step);
        }
    }

    /// Notes a cell of the refill.
    pub(super) fn poured(&mut self, arrival: Arrival<T>) {
        self.log(|| Act::Poured(arrival.to, arrival.cell.clone()));
        self.arrived(arrival);
    }

    /// Notes a `cell` that the game has put in, and the `change` to a tile that this is, if any.
    pub(super) fn filled(&mut self, to: Pos, cell: T, change: Option<Change<T>>) {
        if let Some(change) = change {
            self.log(|| Act::Changed(to, change));
        }
        self.is_refilled = false;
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
