//! The two ways to start a cascade.

use alloc::vec::Vec;

use super::{Cascade, Found, rest::Rest};
use crate::{Direction, Grid, Kind, Pos};

/// # Match, clear, fall and repeat
impl<T: Clone> Grid<T> {
    /// Plays the grid in place, one round for each call of `next`.
    ///
    /// A round asks `find` for the places that go, sets them all to `empty`, and
    /// [settles](Self::settle) the grid towards `wall`. `find` gives a set of places, as
    /// [`matched`](Self::matched) does, or it keeps its [`matches`](Self::matches) apart, and then
    /// so does the round. What it gives may not borrow the grid, so if it filters by the cells, it
    /// has to collect the result.
    ///
    /// A place given twice goes once. Gaps, holes and places off the grid are passed over. The
    /// iterator ends when nothing goes, so it always ends if `kind` calls `empty` a gap and no new
    /// cells come in. Nothing settles before the first round. Later rounds settle only the lanes
    /// that lose a cell, so a cell must keep its kind unless it is changed by way of
    /// [`grid_mut`](Cascade::grid_mut).
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "bc.\n\
    ///                             aac".parse()?;
    /// let rounds = grid.cascade_matches(Down, '.', Kind::loose_unless('.'), |grid| {
    ///     grid.matched(Pattern::Run(2), |&cell| (cell != '.').then_some(cell))
    /// });
    /// let gone: Vec<String> = rounds.map(|round| round.values().iter().collect()).collect();
    /// assert_eq!(gone, ["aa", "cc"]);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               b..");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn cascade_matches<K, F, M>(
        &mut self,
        wall: Direction,
        empty: T,
        kind: K,
        find: F,
    ) -> Cascade<'_, T, K, F>
    where
        K: Fn(&T) -> Kind,
        F: FnMut(&Self) -> M,
        M: IntoIterator<Item: Found>,
    {
        Cascade::new(self, wall, empty, kind, find, Rest::Unknown)
    }

    /// [`cascade_matches`](Self::cascade_matches) for a `find` that gives a `Vec` of places.
    ///
    /// Here a `find` that ends in `collect()` need not name a type, and every round settles the
    /// whole grid. The rest is the same.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind};
    /// let mut grid: Grid<char> = "ax\n\
    ///                             xb".parse()?;
    /// let rounds = grid.cascade(Down, '.', Kind::loose_unless('.'), |grid| {
    ///     grid.positions().filter(|&pos| pos.row == 1 && grid[pos] == 'x').collect()
    /// });
    /// assert_eq!(rounds.count(), 1);
    /// assert_eq!(grid.to_string(), ".x\n\
    ///                               ab");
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
        Cascade::new(self, wall, empty, kind, find, Rest::NeverKnown)
    }
}
