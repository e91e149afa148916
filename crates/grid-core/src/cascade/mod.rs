//! The loop at the heart of most gravity puzzles: match, clear, settle, repeat.

use alloc::vec::Vec;
use core::{fmt, mem};

use crate::{Direction, Grid, Kind, Move, Pos, pos::sorted_set};

impl<T: Clone> Grid<T> {
    /// Plays the grid in place, one round for each call of `next`.
    ///
    /// A round asks `find` for the places that go, sets them all to `empty`, and
    /// [settles](Self::settle) the grid towards `wall`. A place listed twice goes once, and gaps
    /// and places off the grid are passed over. The iterator ends when nothing goes, so it
    /// always ends if `kind` calls `empty` a gap. Nothing settles before the first round.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid: Grid<char> = "bc.\n\
    ///                             aac".parse()?;
    /// let rounds = grid.cascade(Direction::Down, '.', Kind::loose_unless('.'), |grid| {
    ///     let tile = |&cell: &char| (cell != '.').then_some(cell);
    ///     grid.runs(Direction::Right, 2, tile).flatten().collect()
    /// });
    /// let gone: Vec<String> = rounds.map(|round| round.values().iter().collect()).collect();
    /// assert_eq!(gone, ["aa", "cc"]);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               b..");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn cascade<K, F>(
        &mut self,
        wall: Direction,
        empty: T,
        kind: K,
        find: F,
    ) -> Cascade<'_, T, K, F>
    where
        K: Fn(&T) -> Kind,
        F: FnMut(&Self) -> Vec<Pos>,
    {
        Cascade {
            grid: self,
            wall,
            empty,
            kind,
            find,
            lists_moves: false,
        }
    }
}

/// The rounds of [`Grid::cascade`].
#[must_use = "a round is played only when it is asked for"]
pub struct Cascade<'a, T, K, F> {
    grid: &'a mut Grid<T>,
    wall: Direction,
    empty: T,
    kind: K,
    find: F,
    lists_moves: bool,
}

impl<T, K, F> Cascade<'_, T, K, F> {
    /// Makes each round list its [`moves`](Round::moves).
    pub fn with_moves(self) -> Self {
        Self {
            lists_moves: true,
            ..self
        }
    }

    /// The grid as the last round left it.
    pub fn grid(&self) -> &Grid<T> {
        self.grid
    }

    /// The grid, to change between rounds.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid: Grid<char> = "aab".parse()?;
    /// let mut supply = "ccde".chars();
    /// let mut rounds = grid.cascade(Direction::Left, '.', Kind::loose_unless('.'), |grid| {
    ///     grid.runs(Direction::Right, 2, |&cell| Some(cell)).flatten().collect()
    /// });
    /// while rounds.next().is_some() {
    ///     rounds.grid_mut().refill(|&cell| cell == '.', |_| supply.next().unwrap());
    /// }
    /// assert_eq!(rounds.grid().to_string(), "bde");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn grid_mut(&mut self) -> &mut Grid<T> {
        self.grid
    }
}

impl<T, K, F> Iterator for Cascade<'_, T, K, F>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> Vec<Pos>,
{
    type Item = Round<T>;

    fn next(&mut self) -> Option<Round<T>> {
        let Self {
            grid,
            wall,
            empty,
            kind,
            find,
            lists_moves,
        } = self;
        let mut cleared = sorted_set(find(grid));
        cleared.retain(|&pos| grid.get(pos).is_some_and(|cell| !kind(cell).is_open()));
        if cleared.is_empty() {
            return None;
        }
        let take = |&pos: &Pos| mem::replace(&mut grid[pos], empty.clone());
        let values = cleared.iter().map(take).collect();
        let moves = if *lists_moves {
            grid.settle_with_moves(*wall, &*kind)
        } else {
            grid.settle(*wall, &*kind);
            Vec::new()
        };
        Some(Round {
            cleared,
            values,
            moves,
        })
    }
}

impl<T: fmt::Debug, K, F> fmt::Debug for Cascade<'_, T, K, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cascade")
            .field("grid", &self.grid)
            .finish_non_exhaustive()
    }
}

/// What happened in one round of a [`Cascade`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round<T> {
    cleared: Vec<Pos>,
    values: Vec<T>,
    moves: Vec<Move>,
}

impl<T> Round<T> {
    /// The places that were cleared, in reading order, as they were before the fall.
    pub fn cleared(&self) -> &[Pos] {
        &self.cleared
    }

    /// What those places held, in the same order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The falls that followed. Empty unless [`Cascade::with_moves`] asked for them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}
