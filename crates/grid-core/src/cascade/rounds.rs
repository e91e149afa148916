//! The iterator that plays the rounds.

use alloc::vec::Vec;
use core::{fmt, mem};

use super::{Fall, Found, Round, fall::Record, found::sift, rest::Rest};
use crate::{Direction, Grid, Kind, Pattern, Places, Pos};

/// The rounds of [`Grid::cascade_pattern`] and [`Grid::cascade_matches`].
///
/// The parameters after `T` are its closures: the kind of a cell, the search, what a match leaves,
/// the refill, and the fall.
#[must_use = "a round is played only when it is asked for"]
pub struct Cascade<
    'a,
    T,
    K,
    F,
    L = fn(&Places, &Grid<T>) -> Option<(Pos, T)>,
    R = fn(Pos) -> T,
    G = fn(&mut Fall<'_, T>),
> {
    pub(super) rules: Rules<'a, T, K, F>,
    pub(super) leave: Option<L>,
    pub(super) new_cell: Option<R>,
    pub(super) fall: Option<G>,
}

/// Finds all that matches a pattern, in reading order, given the value of a gap.
type Matched<T> = fn(&Grid<T>, Pattern, &T) -> Vec<Pos>;

/// What every cascade has.
pub(super) struct Rules<'a, T, K, F> {
    grid: &'a mut Grid<T>,
    wall: Direction,
    empty: T,
    kind: K,
    find: F,
    /// A quicker way to the places that `find` gives, for as long as nobody needs its matches apart.
    pub(super) shortcut: Option<(Pattern, Matched<T>)>,
    pub(super) lists_moves: bool,
    /// Whether the grid has yet to have a fall of its own, before the first search.
    pub(super) falls_first: bool,
    rest: Rest,
}

impl<'a, T, K, F> Cascade<'a, T, K, F> {
    pub(super) const fn new(
        grid: &'a mut Grid<T>,
        wall: Direction,
        empty: T,
        kind: K,
        find: F,
        rest: Rest,
    ) -> Self {
        let rules = Rules {
            grid,
            wall,
            empty,
            kind,
            find,
            shortcut: None,
            lists_moves: false,
            falls_first: false,
            rest,
        };
        Self {
            rules,
            leave: None,
            new_cell: None,
            fall: None,
        }
    }
}

impl<T, K, F, L, R, G> Cascade<'_, T, K, F, L, R, G> {
    /// The grid as the last round left it.
    #[must_use]
    pub fn grid(&self) -> &Grid<T> {
        self.rules.grid
    }

    /// The grid, to change between rounds.
    #[must_use]
    pub fn grid_mut(&mut self) -> &mut Grid<T> {
        self.rules.rest.learn(false);
        self.rules.grid
    }
}

impl<T, K, F, M, L, R, G> Iterator for Cascade<'_, T, K, F, L, R, G>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: FnMut(&Places, &Grid<T>) -> Option<(Pos, T)>,
    R: FnMut(Pos) -> T,
    G: FnMut(&mut Fall<'_, T>),
{
    type Item = Round<T>;

    #[inline]
    fn next(&mut self) -> Option<Round<T>> {
        if mem::take(&mut self.rules.falls_first) {
            let mut opening = Round::nothing();
            self.rules.rest.learn(false);
            self.let_fall(&mut opening);
            if !opening.moves.is_empty() || !opening.arrivals.is_empty() {
                return Some(opening);
            }
        }
        let mut round = self.clear()?;
        self.let_fall(&mut round);
        Some(round)
    }
}

impl<T, K, F, M, L, R, G> Cascade<'_, T, K, F, L, R, G>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: FnMut(&Places, &Grid<T>) -> Option<(Pos, T)>,
    R: FnMut(Pos) -> T,
    G: FnMut(&mut Fall<'_, T>),
{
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
            left.extend(matches.iter().filter_map(|places| leave(places, grid)));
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

    /// The second half of a `round`: the fall and the refill.
    #[inline]
    fn let_fall(&mut self, round: &mut Round<T>) {
        let Rules {
            grid,
            wall,
            kind,
            lists_moves,
            rest,
            ..
        } = &mut self.rules;
        if let Some(own_fall) = &mut self.fall {
            let mut fall = Fall {
                grid,
                wall: *wall,
                kind,
                new_cell: self.new_cell.as_mut().map(|new_cell| new_cell as _),
                record: Record::new(*lists_moves),
            };
            own_fall(&mut fall);
            fall.pour();
            round.moves = fall.record.moves.unwrap_or_default();
            round.arrivals = fall.record.arrivals;
            return;
        }
        let lanes = match rest {
            Rest::Known => grid.lanes_of(*wall, &round.cleared),
            Rest::Unknown | Rest::NeverKnown => grid.restless_lanes(*wall, &*kind),
        };
        // A new cell may be of any kind, and so may leave the grid restless.
        rest.learn(self.new_cell.is_none());
        if *lists_moves {
            round.moves = grid.settle_lanes_with_moves(*wall, lanes, &*kind);
        } else {
            grid.settle_lanes(*wall, lanes, &*kind);
        }
        if let Some(new_cell) = &mut self.new_cell {
            round.arrivals = grid.pour(*wall, &*kind, new_cell);
        }
    }
}

impl<T: fmt::Debug, K, F, L, R, G> fmt::Debug for Cascade<'_, T, K, F, L, R, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cascade")
            .field("grid", self.grid())
            .finish_non_exhaustive()
    }
}
