//! Match, clear, settle, repeat.

use core::iter;

use super::{BitGrid, BitPlaces, Size, Values};
use crate::{Direction, Pattern};

/// # Match, clear, fall and repeat
impl<S: Size, V: Values> BitGrid<S, V> {
    /// The common cascade: equal cells that form the `pattern` are cleared, and the other cells
    /// fall towards `wall`. Each call of `next` plays one round, and changes the board in place.
    ///
    /// This call settles the board first, so you may place a piece in the air before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cascade_pattern(
        &mut self,
        wall: Direction,
        pattern: Pattern,
    ) -> impl Iterator<Item = BitRound<S, V>> {
        self.settle(wall);
        self.cascade_matches(wall, move |board| board.matched(pattern))
    }

    /// The general cascade: the places that `find` returns are cleared, and the other cells fall
    /// towards `wall`.
    ///
    /// Gaps among those places are skipped, and the iterator ends when a round would clear nothing.
    /// The board is not settled before the first search.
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

    /// Clears the `found` places, unless they are all gaps.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn take(&mut self, found: BitPlaces<S>) -> Option<BitRound<S, V>> {
        let mut values = *self;
        values.clear(!found);
        self.clear(found);
        (!values.occupied().is_empty()).then_some(BitRound { values })
    }
}

/// The cells that were cleared in one round of a cascade on a [`BitGrid`](struct@BitGrid).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitRound<S: Size, V: Values> {
    values: BitGrid<S, V>,
}

impl<S: Size, V: Values> BitRound<S, V> {
    /// The places that were cleared, as they were before the fall.
    pub fn cleared(&self) -> BitPlaces<S> {
        self.values.occupied()
    }

    /// A board that holds only the cells that were cleared. Use it to compute a score by colours or
    /// by groups.
    #[must_use]
    pub const fn values(&self) -> BitGrid<S, V> {
        self.values
    }
}
