//! Match, clear, settle, repeat.

use core::iter;

use super::{BitGrid, BitPlaces, Size, Values};
use crate::{Direction, Pattern};

/// # Match, clear, fall and repeat
impl<S: Size, V: Values> BitGrid<S, V> {
    /// The common cascade: equal cells that form the `pattern` go, and the rest fall towards
    /// `wall`. Each call of `next` plays one round, in place.
    ///
    /// This call settles the board, so a piece may be placed in the air.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cascade_pattern(
        &mut self,
        wall: Direction,
        pattern: Pattern,
    ) -> impl Iterator<Item = BitRound<S, V>> {
        self.settle(wall);
        self.cascade_matches(wall, move |board| board.matched(pattern))
    }

    /// The general cascade: the places that `find` gives go, and the rest fall towards `wall`.
    ///
    /// Gaps among those places are passed over, and the iterator ends when nothing goes. Nothing
    /// settles before the first search.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Pattern, bitboard::BitGrid};
    /// type Row = BitGrid![rows: 1, cols: 6, values: 4];
    /// let mut row: Row = "231132".parse()?;
    /// // A pair takes its neighbours with it.
    /// let rounds = row.cascade_matches(Left, |row| row.matched(Pattern::Run(2)).neighbours4());
    /// let gone: Vec<String> = rounds.map(|round| round.values().to_string()).collect();
    /// assert_eq!(gone, [".3113.", "22...."]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cascade_matches(
        &mut self,
        wall: Direction,
        mut find: impl FnMut(&Self) -> BitPlaces<S>,
    ) -> impl Iterator<Item = BitRound<S, V>> {
        iter::from_fn(move || self.take(find(self)).inspect(|_| self.settle(wall)))
    }

    /// Like [`cascade_matches`](Self::cascade_matches), but the rest falls as in
    /// [`settle_around`](Self::settle_around).
    ///
    /// `fixed` is asked after each clearing, since a fixed cell may go too.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Pattern, bitboard::BitGrid};
    /// type Row = BitGrid![rows: 1, cols: 8, values: 4];
    /// let mut row: Row = "1132.332".parse()?;
    /// // A 3 is a virus, which never falls, but goes with its like.
    /// let viruses = |row: &Row| row.places_of(3);
    /// let rounds = row.cascade_around(Left, viruses, |row| row.matched(Pattern::Run(2)));
    /// assert_eq!(rounds.count(), 2);
    /// assert_eq!(row.to_string(), "..3.....");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cascade_around(
        &mut self,
        wall: Direction,
        fixed: impl Fn(&Self) -> BitPlaces<S>,
        mut find: impl FnMut(&Self) -> BitPlaces<S>,
    ) -> impl Iterator<Item = BitRound<S, V>> {
        iter::from_fn(move || {
            let round = self.take(find(self));
            round.inspect(|_| self.settle_around(wall, fixed(self)))
        })
    }

    /// Clears the `found` places, unless they are all gaps.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take(&mut self, found: BitPlaces<S>) -> Option<BitRound<S, V>> {
        let mut values = *self;
        values.clear(!found);
        self.clear(found);
        (!values.occupied().is_empty()).then_some(BitRound { values })
    }
}

/// What went in one round of a cascade on a [`BitGrid`](struct@BitGrid).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitRound<S: Size, V: Values> {
    values: BitGrid<S, V>,
}

impl<S: Size, V: Values> BitRound<S, V> {
    /// The places that were cleared, as they were before the fall.
    #[inline]
    pub fn cleared(&self) -> BitPlaces<S> {
        self.values.occupied()
    }

    /// A board that holds only the cells that were cleared, for a score by colours or by groups.
    #[inline]
    #[must_use]
    pub const fn values(&self) -> BitGrid<S, V> {
        self.values
    }
}
