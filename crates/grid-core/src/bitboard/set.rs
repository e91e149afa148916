//! A set of places on a board of a fixed size.

use super::{Size, storage::Blank};
use crate::{Direction, Error, Pos};

/// A set of places on a bitboard: a piece, a match, or all the cells of one colour. The macro
/// [`BitPlaces!`](macro@super::BitPlaces) writes out its type for you.
///
/// `|`, `&`, `^` and `-` combine two sets, and `!` gives the rest of the board. Sets sort in an
/// order that agrees with `==`. That order, and their hashes, may change from one version to the
/// next.
///
/// ```
/// # use grid_core::{Direction::Down, bitboard::BitPlaces};
/// let roof = <BitPlaces![rows: 3, cols: 4]>::from_places([(0, 1), (1, 2)])?;
/// assert_eq!((roof.ray(Down) - roof).to_string(), "....\n\
///                                                  .x..\n\
///                                                  .xx.");
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[must_use = "this gives a new set, and changes nothing"]
pub struct BitPlaces<S: Size>(pub(super) S::Array);

impl<S: Size> BitPlaces<S> {
    /// Every place of the board.
    pub const ALL: Self = Self(S::ALL);

    /// The empty set.
    pub const fn new() -> Self {
        Self(S::NONE)
    }

    /// The number of places.
    #[inline]
    #[must_use]
    pub fn len(self) -> usize {
        let words = self.0.as_ref().iter();
        words.map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no places.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.0.as_ref().iter().fold(0, |any, word| any | word) == 0
    }

    /// The first place in reading order.
    #[inline]
    #[must_use]
    pub fn first(self) -> Option<Pos> {
        self.one_of_each_word(u64::trailing_zeros).min()
    }

    /// The last place in reading order.
    #[inline]
    #[must_use]
    pub fn last(self) -> Option<Pos> {
        self.one_of_each_word(u64::ilog2).max()
    }

    /// Adds `pos`, and returns whether it is new.
    ///
    /// # Errors
    /// [`Error::Outside`] if `pos` is off the board. Then nothing has changed.
    #[inline]
    pub fn insert(&mut self, pos: impl Into<Pos>) -> Result<bool, Error> {
        let new = Self::of_place(Self::inside(pos)?) - *self;
        *self |= new;
        Ok(!new.is_empty())
    }

    /// Takes out `pos`, and returns whether it was there.
    #[inline]
    pub fn remove(&mut self, pos: impl Into<Pos>) -> bool {
        let old = self.only(pos);
        *self -= old;
        !old.is_empty()
    }

    /// Whether `pos` is in the set.
    #[inline]
    #[must_use]
    pub fn contains(self, pos: impl Into<Pos>) -> bool {
        Self::inside(pos).is_ok_and(|pos| self.row_bits(pos.row) >> pos.col & 1 != 0)
    }

    /// The places of the set that lie in one row. The result is empty if the row is off the board.
    #[inline]
    pub fn row(self, row: usize) -> Self {
        if row < S::ROWS {
            self & Self::of_row(row, u64::MAX)
        } else {
            Self::new()
        }
    }

    /// The places of the set that lie in one column. The result is empty if the column is off the
    /// board.
    #[inline]
    pub fn column(self, col: usize) -> Self {
        if col < S::COLS {
            self & Self::of_column(col)
        } else {
            Self::new()
        }
    }

    /// A copy of the set without any place except `pos`. The result is empty if `pos` is not in the
    /// set. So `ALL.only(pos)` contains just `pos`, or is empty if `pos` is off the board.
    #[inline]
    pub fn only(self, pos: impl Into<Pos>) -> Self {
        Self::inside(pos).map_or(Self::new(), |pos| self & Self::of_place(pos))
    }

    /// The set if `condition` holds, and otherwise the empty set. This takes no branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn when(self, condition: bool) -> Self {
        let mask = u64::from(condition).wrapping_neg();
        Self::from_words(|index| self.word(index) & mask)
    }

    /// The places of the set that lie in one of the lanes that meet `wall`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lane(self, wall: Direction, lane: usize) -> Self {
        if wall.is_vertical() {
            self.column(lane)
        } else {
            self.row(lane)
        }
    }

    /// The set of one place that is on the board.
    #[inline]
    pub(super) fn of_place(pos: Pos) -> Self {
        Self::of_row(pos.row, 1 << pos.col)
    }

    #[inline]
    pub(super) fn inside(pos: impl Into<Pos>) -> Result<Pos, Error> {
        let (pos, rows, cols) = (pos.into(), S::ROWS, S::COLS);
        if pos.row < rows && pos.col < cols {
            Ok(pos)
        } else {
            Err(Error::Outside { pos, rows, cols })
        }
    }
}

/// The empty set.
impl<S: Size> Default for BitPlaces<S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Size> Blank for BitPlaces<S> {
    const BLANK: Self = Self::new();
}
