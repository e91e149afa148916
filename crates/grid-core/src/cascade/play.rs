//! Playing one round: search, clear, fall, refill.

use alloc::vec::Vec;
use core::mem;

use super::{
    Act, Cascade, Change, Fall, Found, Leave, OwnFall, Refill, Round, fall::Record, found::sift,
    rounds::Rules,
};
use crate::{Arrival, Grid, Kind, Pos};

type Log<'a, T> = Option<&'a mut Vec<Act<T>>>;

impl<T, K, F, M, L, R, G> Iterator for Cascade<'_, T, K, F, L, R, G>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: Leave<T>,
    R: Refill<T>,
    G: OwnFall<T>,
{
    type Item = Round<T>;

    #[inline]
    fn next(&mut self) -> Option<Round<T>> {
        self.play(None)
    }
}

impl<T, K, F, M, L, R, G> Cascade<'_, T, K, F, L, R, G>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: Leave<T>,
    R: Refill<T>,
    G: OwnFall<T>,
{
    /// Plays the next round, and adds what its fall does to the `log`, if there is one.
    #[inline]
    pub(crate) fn play(&mut self, mut log: Log<'_, T>) -> Option<Round<T>> {
        if mem::take(&mut self.rules.falls_first)
            && let Some(opening) = self.fall_first(log.as_deref_mut())
        {
            return Some(opening);
        }
        let mut round = self.clear()?;
        self.rules.links += 1;
        if let Some(log) = &mut log {
            let Rules { grid, kind, .. } = &self.rules;
            let left = round
                .cleared
                .iter()
                .filter(|&pos| kind(&grid[pos]) != Kind::Empty);
            log.extend(left.map(|&pos| Act::Changed(pos, Change::Left(grid[pos].clone()))));
        }
        self.let_fall(&mut round, self.rules.lists_moves, log);
        Some(round)
    }

    /// The fall before the first search. It is a round if it changes something, and has a record.
    #[inline]
    fn fall_first(&mut self, log: Log<'_, T>) -> Option<Round<T>> {
        let (mut opening, lists_moves) = (Round::nothing(), self.rules.lists_moves);
        // If a refill brings only gaps, a plain fall can tell a change only by its moves.
        let needs_moves = self.new_cell.is_some() && self.fall.is_none();
        let has_changed = self.let_fall(&mut opening, lists_moves || needs_moves, log);
        if !lists_moves {
            opening.moves.clear();
        }
        let has_record = !opening.moves.is_empty() || !opening.arrivals.is_empty();
        (has_changed && has_record).then_some(opening)
    }

    /// The first half of a round: takes out what the search finds, and puts in what that leaves.
    #[inline]
    fn clear(&mut self) -> Option<Round<T>> {
        let Rules {
            grid,
            empty,
            kind,
            find,
            shortcut,
            ..
        } = &mut self.rules;
        let can_go = |pos: Pos| !kind(&grid.cells[pos.index(grid.cols)]).is_open();
        let (cleared, matches) = match *shortcut {
            Some((pattern, matched)) if self.leave.is_none() => {
                let cleared = matched(grid, pattern, empty);
                (!cleared.is_empty()).then_some((cleared, Vec::new()))?
            }
            _ => sift(find(grid), grid.bounds(), can_go)?,
        };
        let mut left = Vec::new();
        if let Some(leave) = &mut self.leave {
            left.extend(matches.iter().filter_map(|places| leave.ask(places, grid)));
            left.retain(|(pos, _)| cleared.binary_search(pos).is_ok());
        }
        let (cols, cells) = (grid.cols, grid.as_mut_slice());
        let take = |&pos: &Pos| mem::replace(&mut cells[pos.index(cols)], empty.clone());
        let values = cleared.iter().map(take).collect();
        for (pos, cell) in &left {
            grid[pos].clone_from(cell);
        }
        Some(Round {
            cleared,
            values,
            matches,
            left,
            ..Round::nothing()
        })
    }

    /// The second half of a `round`: the fall and the refill. Returns whether they are known to
    /// have changed the grid.
    #[inline]
    fn let_fall(&mut self, round: &mut Round<T>, lists_moves: bool, log: Log<'_, T>) -> bool {
        let Rules {
            grid,
            wall,
            kind,
            are_equal,
            is_at_rest,
            ..
        } = &mut self.rules;
        let mut new_cell = self.new_cell.as_mut().map(|refill| |pos| refill.ask(pos));
        if self.fall.is_some() || log.is_some() {
            let mut fall = Fall {
                grid,
                wall: *wall,
                kind,
                are_equal: *are_equal,
                new_cell: new_cell.as_mut().map(|new_cell| new_cell as _),
                cleared: &round.cleared,
                values: &round.values,
                record: Record::new(lists_moves, log),
            };
            match &mut self.fall {
                Some(own_fall) => own_fall.ask(&mut fall),
                None => fall.settle(),
            }
            fall.pour();
            round.moves = fall.record.moves.unwrap_or_default();
            round.arrivals = fall.record.arrivals;
            return fall.record.has_changed;
        }
        let lanes = if *is_at_rest {
            grid.lanes_of(*wall, &round.cleared)
        } else {
            grid.restless_lanes(*wall, &*kind)
        };
        // A new cell may be of any kind, and so may leave the grid restless.
        *is_at_rest = new_cell.is_none();
        if lists_moves {
            round.moves = grid.settle_lanes_with_moves(*wall, lanes, &*kind);
        } else {
            grid.settle_lanes(*wall, lanes, &*kind);
        }
        if let Some(new_cell) = new_cell {
            round.arrivals = grid.pour(*wall, &*kind, new_cell);
        }
        let is_tile = |new: &Arrival<T>| kind(&new.cell) != Kind::Empty;
        !round.moves.is_empty() || round.arrivals.iter().any(is_tile)
    }
}
