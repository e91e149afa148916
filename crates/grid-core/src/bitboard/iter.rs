//! Walking a set in reading order, by way of the rows that are not empty.

use core::iter::FusedIterator;

use super::{BitPlaces, Size};
use crate::Pos;

impl<S: Size> BitPlaces<S> {
    /// The places, in reading order.
    pub const fn iter(self) -> BitPlacesIter<S> {
        let (rest, row, bits) = (self, 0, 0);
        BitPlacesIter { rest, row, bits }
    }
}

impl<S: Size> IntoIterator for BitPlaces<S> {
    type Item = Pos;
    type IntoIter = BitPlacesIter<S>;

    fn into_iter(self) -> BitPlacesIter<S> {
        self.iter()
    }
}

/// The places of a [`BitPlaces`](struct@BitPlaces), in reading order.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is asked"]
pub struct BitPlacesIter<S: Size> {
    /// The places after those of `bits`.
    rest: BitPlaces<S>,
    row: usize,
    /// The next places, in reading order from the start of `row`.
    bits: u64,
}

impl<S: Size> Iterator for BitPlacesIter<S> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        if self.bits == 0 {
            (self.row, self.bits) = self.rest.take_first_rows()?;
        }
        let Pos { row, col } = Pos::at_index(self.bits.trailing_zeros() as usize, S::COLS);
        self.bits &= self.bits - 1;
        Some(Pos::new(self.row + row, col))
    }

    #[inline]
    fn nth(&mut self, mut skipped: usize) -> Option<Pos> {
        while let Some(further) = skipped.checked_sub(self.bits.count_ones() as usize) {
            (skipped, self.bits) = (further, 0);
            (self.row, self.bits) = self.rest.take_first_rows()?;
        }
        self.bits = (0..skipped).fold(self.bits, |bits, _| bits & (bits - 1));
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rest.len() + self.bits.count_ones() as usize;
        (len, Some(len))
    }
}

impl<S: Size> ExactSizeIterator for BitPlacesIter<S> {}

impl<S: Size> FusedIterator for BitPlacesIter<S> {}
