//! Walking a set of places from either end.

use alloc::borrow::Cow;
use core::{iter::FusedIterator, ops::Range};

use super::{Places, Strip};
use crate::Pos;

impl Places {
    /// The places, in reading order.
    #[inline]
    #[must_use]
    pub fn iter(&self) -> PlacesIter<'_> {
        PlacesIter::new(Cow::Borrowed(self))
    }
}

impl<'a> IntoIterator for &'a Places {
    type Item = Pos;
    type IntoIter = PlacesIter<'a>;

    #[inline]
    fn into_iter(self) -> PlacesIter<'a> {
        self.iter()
    }
}

impl IntoIterator for Places {
    type Item = Pos;
    type IntoIter = PlacesIter<'static>;

    #[inline]
    fn into_iter(self) -> PlacesIter<'static> {
        PlacesIter::new(Cow::Owned(self))
    }
}

/// The places of a [`Places`], in reading order.
#[derive(Clone, Debug)]
pub struct PlacesIter<'a> {
    places: Cow<'a, Places>,
    /// The strips that have not been started from either end.
    waiting: Range<usize>,
    front: Strip,
    back: Strip,
    /// The two ends may meet inside a strip. This count stops them there.
    left: usize,
}

impl<'a> PlacesIter<'a> {
    #[inline]
    fn new(places: Cow<'a, Places>) -> Self {
        Self {
            waiting: 0..places.strips.len(),
            front: Strip::default(),
            back: Strip::default(),
            left: places.len(),
            places,
        }
    }
}

impl Iterator for PlacesIter<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.left = self.left.checked_sub(1)?;
        if self.front.bits == 0 {
            self.front = (self.waiting.next()).map_or(self.back, |at| self.places.strips[at]);
        }
        let pos = self.front.first();
        self.front.bits &= self.front.bits - 1;
        Some(pos)
    }

    /// This uses two nested loops, which take half the instructions of calling `next` for each
    /// place.
    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(mut self, mut result: B, mut visit: F) -> B {
        while self.front.bits != 0 || self.back.bits != 0 {
            let Some(pos) = self.next() else {
                return result;
            };
            result = visit(result, pos);
        }
        for &(mut strip) in &self.places.strips[self.waiting] {
            while strip.bits != 0 {
                result = visit(result, strip.first());
                strip.bits &= strip.bits - 1;
            }
        }
        result
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl DoubleEndedIterator for PlacesIter<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.left = self.left.checked_sub(1)?;
        if self.back.bits == 0 {
            self.back = (self.waiting.next_back()).map_or(self.front, |at| self.places.strips[at]);
        }
        let highest = self.back.bits.ilog2();
        self.back.bits ^= 1 << highest;
        Some(self.back.place(highest))
    }
}

impl ExactSizeIterator for PlacesIter<'_> {}

impl FusedIterator for PlacesIter<'_> {}
