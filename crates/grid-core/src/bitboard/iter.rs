//! Walking a set in reading order.

use core::iter::FusedIterator;

use super::{BitPlaces, Size};
use crate::Pos;

impl<S: Size> BitPlaces<S> {
    /// The places, in reading order.
    #[inline]
    pub const fn iter(self) -> BitPlacesIter<S> {
        BitPlacesIter { rest: self, row: 0 }
    }
}

impl<S: Size> IntoIterator for BitPlaces<S> {
    type Item = Pos;
    type IntoIter = BitPlacesIter<S>;

    #[inline]
    fn into_iter(self) -> BitPlacesIter<S> {
        self.iter()
    }
}

/// The places of a [`BitPlaces`](struct@BitPlaces), in reading order.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is asked"]
pub struct BitPlacesIter<S: Size> {
    /// The places that are still to come.
    rest: BitPlaces<S>,
    /// None of them lies above this row.
    row: usize,
}

impl<S: Size> Iterator for BitPlacesIter<S> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, mut skipped: usize) -> Option<Pos> {
        while self.row < S::ROWS {
            let mut bits = self.rest.row_bits(self.row);
            if skipped > 0 && skipped >= bits.count_ones() as usize {
                (bits, skipped) = (0, skipped - bits.count_ones() as usize);
            } else {
                bits = (0..skipped).fold(bits, |bits, _| bits & (bits - 1));
            }
            // This takes out the row as far as the lowest of the `bits`, or all of it if there is
            // none.
            self.rest -= BitPlaces::of_row(self.row, bits ^ bits.wrapping_sub(1));
            if bits != 0 {
                return Some(Pos::new(self.row, bits.trailing_zeros() as usize));
            }
            self.row += 1;
        }
        None
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl<S: Size> ExactSizeIterator for BitPlacesIter<S> {}

impl<S: Size> FusedIterator for BitPlacesIter<S> {}
