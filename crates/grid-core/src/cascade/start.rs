//! The ways to start a cascade.

use super::{Cascade, Found, Kinds, grouping, kinds::LooseUnless};
use crate::{Direction, Grid, Kind, Matches, Pattern};

/// # Match, clear, fall and repeat
impl<T: Clone> Grid<T> {
    /// The common cascade: `empty` is the gap, every other cell falls towards `wall`, and equal
    /// cells that form the `pattern` go. Each call of `next` plays one round, in place.
    ///
    /// The grid [settles first](Cascade::settling_first), so a piece may be placed in the air. That
    /// fall is not a round, so `count` is the length of the chain.
    ///
    /// The options of [`Cascade`] add special tiles, a refill, another fall or a record to
    /// draw. For fixed cells, or another idea of a match, there is
    /// [`cascade_matches`](Self::cascade_matches).
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Pattern};
    /// let mut grid: Grid<char> = "bc.\n\
    ///                             aac".parse()?;
    /// let rounds = grid.cascade_pattern(Down, '.', Pattern::Run(2));
    /// let gone: Vec<String> = rounds.map(|round| round.values().iter().collect()).collect();
    /// assert_eq!(gone, ["aa", "cc"]);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               b..");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline]
    pub fn cascade_pattern(
        &mut self,
        wall: Direction,
        empty: T,
        pattern: Pattern,
    ) -> Cascade<'_, T, impl Kinds<T> + use<T>, impl FnMut(&Self) -> Matches + use<T>>
    where
        T: PartialEq,
    {
        let (kind, gap) = (LooseUnless(empty.clone()), empty.clone());
        let find = move |grid: &Self| grid.matches(pattern, |cell| tile(cell, &gap));
        let mut rounds = Cascade::new(self, wall, empty, kind, find);
        let matched =
            |grid: &Self, pattern, gap: &T| grid.matched_list(pattern, |cell| tile(cell, gap));
        rounds.rules.shortcut = Some((pattern, matched, grouping::by_value));
        rounds.settling_first()
    }

    /// The general cascade, with any kinds of cell and any search. Each call of `next` plays one
    /// round, in place.
    ///
    /// A round asks `find` for the places that go, sets them all to `empty`, and
    /// [settles](Self::settle) the grid towards `wall`. `find` may give either of these:
    ///
    /// - Whole matches, as [`matches`](Self::matches), [`regions`](Self::regions),
    ///   [`runs`](Self::runs) and [`squares`](Self::squares) do. The last three borrow the grid
    ///   that the round is about to change, so collect them into a `Vec`.
    /// - Single places, as [`matched`](Self::matched) and [`flood`](Self::flood) do. That is
    ///   quicker, but you then can't ask the rounds for their [`matches`](crate::Round::matches),
    ///   and they can't be [animated](Cascade::animated).
    ///
    /// A place that is given twice goes once. Gaps, holes and places off the grid are passed over.
    /// Nothing settles before the first search, unless you add
    /// [`settling_first`](Cascade::settling_first).
    ///
    /// The iterator ends when the search finds nothing. That is sure to happen only if each round
    /// takes more tiles away than it puts back. A refill, `leaving`, `sparing` and your own fall
    /// can each make matches without end, so use `take` to limit such a chain.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind};
    /// let mut grid: Grid<char> = "bcd\n\
    ///                             a=a\n\
    ///                             aaa".parse()?;
    /// let kind = |cell: &char| match cell {
    ///     '.' => Kind::Empty,
    ///     '=' => Kind::Fixed,
    ///     _ => Kind::Loose,
    /// };
    /// let rounds = grid.cascade_matches(Down, '.', kind, |grid| {
    ///     let regions = grid.regions(|&cell| cell.is_alphabetic().then_some(cell));
    ///     regions.filter(|region| region.len() % 5 == 0).collect::<Vec<_>>()
    /// });
    /// assert_eq!(rounds.count(), 1);
    /// assert_eq!(grid.to_string(), ".c.\n\
    ///                               .=.\n\
    ///                               b.d");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `kind` does not call `empty` a gap.
    #[track_caller]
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
        kind(&empty).must_be_gap();
        Cascade::new(self, wall, empty, kind, find)
    }
}

/// What a cell matches by in the common cascade: itself, unless it is a gap.
#[inline]
fn tile<'a, T: PartialEq>(cell: &'a T, gap: &T) -> Option<&'a T> {
    (cell != gap).then_some(cell)
}
