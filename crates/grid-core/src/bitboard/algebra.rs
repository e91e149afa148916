//! Making one set from others: by the operators, and by steps.

use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::{BitPlaces, Size, unroll};
use crate::Direction::{Down, Left, Right, Up};
use crate::Offset;

impl<S: Size> BitPlaces<S> {
    /// Moves every place of the set by one step, as [`Grid::step`](crate::Grid::step) does, and
    /// returns the new set. A place that would move off the board is dropped.
    ///
    /// ```
    /// # use grid_core::{Direction::Right, bitboard::BitPlaces};
    /// let pair = <BitPlaces![rows: 2, cols: 3]>::from_places([(0, 2), (1, 0)])?;
    /// assert_eq!(pair.step(Right).to_string(), "...\n\
    ///                                           .x.");
    /// assert_eq!(pair.shifted(Right), None);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn step(self, by: impl Into<Offset>) -> Self {
        let by = by.into();
        if by.rows.unsigned_abs() < S::ROWS && by.cols.unsigned_abs() < S::COLS {
            self.short_step(by)
        } else {
            Self::new()
        }
    }

    /// The same shape one step away, or `None` if a place would move off the board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn shifted(self, by: impl Into<Offset>) -> Option<Self> {
        let by = by.into();
        let leaving = self - Self::ALL.step(-by);
        leaving.is_empty().then_some(self.step(by))
    }

    /// The places that share a side with a place of the set. The result may include places of the
    /// set itself.
    #[inline]
    pub fn neighbours4(self) -> Self {
        self.step(Up) | self.step(Right) | self.step(Down) | self.step(Left)
    }

    /// The places that share a side or a corner with a place of the set. The result may include
    /// places of the set itself.
    #[inline]
    pub fn neighbours8(self) -> Self {
        let beside = self.step(Left) | self.step(Right);
        beside | (self | beside).step(Up) | (self | beside).step(Down)
    }

    /// The places of the set, and every place that repeated steps `along` reach from them, up to
    /// the edge of the board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn ray(mut self, along: impl Into<Offset>) -> Self {
        let along = along.into();
        // Each iteration doubles the length of the rays. A step past the edge compiles to nothing.
        unroll!(for length in [1, 2, 4, 8, 16, 32] {
            self |= self.step(along * length);
        });
        self
    }

    /// Like [`ray`](Self::ray), but each ray ends before the first of the `obstacles` that it
    /// meets. A ray may start on an obstacle.
    ///
    /// ```
    /// # use grid_core::{Direction::Right, bitboard::BitPlaces};
    /// let pieces: BitPlaces![rows: 1, cols: 6] = ".x..x.".parse()?;
    /// assert_eq!(pieces.only((0, 1)).ray_until(Right, pieces).to_string(), ".xxx..");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn ray_until(mut self, along: impl Into<Offset>, obstacles: Self) -> Self {
        // `open` has the places that end a stretch of `length` with no obstacle on it.
        let (along, mut open) = (along.into(), !obstacles);
        unroll!(for length in [1, 2, 4, 8, 16, 32] {
            self |= self.step(along * length) & open;
            open &= open.step(along * length);
        });
        self
    }

    /// The places of `within` that can be reached from this set. The search starts at the places
    /// that are in both sets, and spreads through `within` across shared sides.
    ///
    /// ```
    /// # use grid_core::bitboard::BitPlaces;
    /// let rock: BitPlaces![rows: 2, cols: 4] = "xx.x\n\
    ///                                           .x..".parse()?;
    /// let on_floor = rock.row(1).flood(rock);
    /// assert_eq!((rock - on_floor).to_string(), "...x\n\
    ///                                            ....");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline]
    pub fn flood(self, within: Self) -> Self {
        let (mut reached, mut before) = (self & within, Self::new());
        while !(reached - before).is_empty() {
            before = reached;
            unroll!(for way in [Down, Right, Up, Left] {
                reached = reached.ray_until(way, !within);
            });
        }
        reached
    }
}

/// Implements an operator, and its form that works in place, word by word.
macro_rules! operator {
    ($Trait:ident::$method:ident, $Assign:ident::$assign:ident, $combine:expr) => {
        impl<S: Size> $Trait for BitPlaces<S> {
            type Output = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, other: Self) -> Self {
                Self::from_words(|index| $combine(self.word(index), other.word(index)))
            }
        }

        impl<S: Size> $Assign for BitPlaces<S> {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b: u64| a & !b);

/// The places of the board that are not in the set.
impl<S: Size> Not for BitPlaces<S> {
    type Output = Self;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}
