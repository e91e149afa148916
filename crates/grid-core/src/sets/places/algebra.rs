//! Making one set of places from others: union, intersection, difference and shift.

use core::{
    borrow::Borrow,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign},
};

use itertools::{EitherOrBoth, Itertools};

use super::{Places, Strip};
use crate::Offset;

/// Searching for, inserting or removing one strip costs about as much as iterating over this many
/// strips.
const FEW: usize = 16;

impl Places {
    /// The same shape, one step away, or `None` if a place would move above row 0 or to the left of
    /// column 0.
    ///
    /// A set does not know the size of any grid, so it can be shifted past a grid's bottom and
    /// right edges. [`Grid::fits`](crate::Grid::fits) checks those edges too.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Places};
    /// // o .      . .
    /// // . o  ->  o .
    /// // . .      . o
    /// let shape = Places::from_iter([(0, 0), (1, 1)]);
    /// assert_eq!(shape.shifted((1, 0)), Some(Places::from_iter([(1, 0), (2, 1)])));
    /// assert_eq!(shape.shifted(Left), None);
    /// ```
    #[must_use]
    pub fn shifted(&self, by: impl Into<Offset>) -> Option<Self> {
        let by = by.into();
        self.iter().map(|pos| pos.step(by)).collect()
    }

    fn union(&self, other: &Self) -> Self {
        self.merged(other, |a, b| a | b)
    }

    fn intersection(&self, other: &Self) -> Self {
        if self.strips.len() <= other.strips.len() {
            self.filtered(other, |a, b| a & b)
        } else {
            other.filtered(self, |a, b| a & b)
        }
    }

    fn difference(&self, other: &Self) -> Self {
        self.filtered(other, |a, b| a & !b)
    }

    /// Like [`merged`](Self::merged), for a `keep` that gives only places of `self`. If `other` is
    /// much larger, it is searched and not walked.
    fn filtered(&self, other: &Self, keep: fn(u64, u64) -> u64) -> Self {
        if self.strips.len() * FEW > other.strips.len() {
            return self.merged(other, keep);
        }
        let strips = self.strips.iter().map(|&strip| Strip {
            bits: keep(strip.bits, other.bits_beside(strip)),
            ..strip
        });
        Self::from_strips(strips.filter(|strip| strip.bits != 0).collect())
    }

    /// Walks both sets side by side, and keeps the bits that `keep` gives for each strip.
    fn merged(&self, other: &Self, keep: fn(u64, u64) -> u64) -> Self {
        let pairs = (self.strips.iter()).merge_join_by(&other.strips, |a, b| a.start.cmp(&b.start));
        let strips = pairs.map(|pair| {
            let (start, bits) = match pair {
                EitherOrBoth::Both(a, b) => (a.start, keep(a.bits, b.bits)),
                EitherOrBoth::Left(a) => (a.start, keep(a.bits, 0)),
                EitherOrBoth::Right(b) => (b.start, keep(0, b.bits)),
            };
            Strip { start, bits }
        });
        Self::from_strips(strips.filter(|strip| strip.bits != 0).collect())
    }
}

/// Implements an operator for sets that are owned or borrowed, on either side.
macro_rules! operator {
    ($Trait:ident, $method:ident, $doc:literal, $operation:ident) => {
        #[doc = $doc]
        impl<Other: Borrow<Places>> $Trait<Other> for &Places {
            type Output = Places;

            fn $method(self, other: Other) -> Places {
                self.$operation(other.borrow())
            }
        }

        #[doc = $doc]
        impl<Other: Borrow<Places>> $Trait<Other> for Places {
            type Output = Places;

            fn $method(self, other: Other) -> Places {
                (&self).$method(other)
            }
        }
    };
}

operator!(BitOr, bitor, "The places in either set.", union);
operator!(BitAnd, bitand, "The places in both sets.", intersection);
operator!(Sub, sub, "The places only in the first.", difference);

impl<Other: Borrow<Self>> BitOrAssign<Other> for Places {
    fn bitor_assign(&mut self, other: Other) {
        let other = other.borrow();
        if other.strips.len() <= FEW {
            for &strip in &other.strips {
                self.add(strip);
            }
        } else {
            *self = self.union(other);
        }
    }
}

impl<Other: Borrow<Self>> BitAndAssign<Other> for Places {
    fn bitand_assign(&mut self, other: Other) {
        *self = self.intersection(other.borrow());
    }
}

impl<Other: Borrow<Self>> SubAssign<Other> for Places {
    fn sub_assign(&mut self, other: Other) {
        let other = other.borrow();
        if other.strips.len() <= FEW {
            for &strip in &other.strips {
                self.take_out(strip);
            }
        } else {
            *self = self.difference(other);
        }
    }
}
