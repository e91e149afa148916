//! One bit for each cell of a grid, in reading order, so that a step works on 64 cells at once.
//!
//! A cell's bit has the cell's index. The cell to its right is 1 further on, and the cell below it
//! is a row's width further on; such a distance is a *stride*. Only `to_list` knows where rows end.

mod lines;
mod pack;
mod words;

use alloc::vec::Vec;
use core::iter;

pub(crate) use words::{Any, SMALL_CELLS, Small, WORD, Words};
use words::{word_from, word_or_zero};

use crate::Pos;

/// A set of indices.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bits<W = Any>(W);

impl<W: Words> Bits<W> {
    /// The empty set, with room for the indices below `len`.
    #[inline]
    pub(crate) fn none(len: usize) -> Self {
        Self(W::zeros(len.div_ceil(WORD)))
    }

    /// Builds a set of indices below `len`. `word` gets the first index of each word, and returns
    /// the bits of that word.
    #[inline]
    pub(crate) fn from_words(len: usize, word: impl Fn(isize) -> u64) -> Self {
        let mut bits = Self::none(len);
        bits.update(|start, _| word(start));
        bits
    }

    /// Whether `index` is in the set. An index past the last word is never in the set.
    #[inline]
    pub(crate) fn contains(&self, index: usize) -> bool {
        word_or_zero(self.0.as_ref(), index / WORD) >> (index % WORD) & 1 != 0
    }

    /// Returns whether the index is new.
    #[inline]
    pub(crate) fn insert(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.0.as_mut()[index / WORD], 1 << (index % WORD));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Returns whether the index was there.
    #[inline]
    pub(crate) fn remove(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.0.as_mut()[index / WORD], 1 << (index % WORD));
        let was_there = *word & bit != 0;
        *word &= !bit;
        was_there
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.as_ref().iter().all(|&word| word == 0)
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        let words = self.0.as_ref().iter();
        words.map(|word| word.count_ones() as usize).sum()
    }

    /// The least index in the set that is `start` or more.
    #[inline]
    pub(crate) fn first_from(&self, start: usize) -> Option<usize> {
        let (mut at, words) = (start / WORD, self.0.as_ref());
        let mut word = words.get(at)? & u64::MAX << (start % WORD);
        while word == 0 {
            at += 1;
            word = *words.get(at)?;
        }
        Some(at * WORD + word.trailing_zeros() as usize)
    }

    /// The indices, in ascending order.
    #[inline]
    pub(crate) fn into_indices(self) -> impl Iterator<Item = usize> {
        let mut start = 0;
        iter::from_fn(move || self.first_from(start).inspect(|index| start = index + 1))
    }

    /// The places of the indices, in reading order, on a grid that is `cols` wide.
    #[inline]
    #[expect(
        clippy::cast_possible_truncation,
        reason = "a row is at most its index"
    )]
    pub(crate) fn to_list(&self, cols: usize) -> Vec<Pos> {
        // Multiplying by this number divides by `cols`. The result is exact for every index of a
        // grid, and is faster than a division.
        let reciprocal = u128::from(u64::MAX / cols.max(1) as u64);
        let mut places = Vec::with_capacity(self.len());
        for (at, &(mut word)) in self.0.as_ref().iter().enumerate() {
            while word != 0 {
                let index = at * WORD + word.trailing_zeros() as usize;
                let row = (((index as u128 + 1) * reciprocal) >> u64::BITS) as usize;
                places.push(Pos::new(row, index - row * cols));
                word &= word - 1;
            }
        }
        places
    }

    /// The 64 bits from index `start` on. Those before the first word or after the last are 0.
    #[inline]
    pub(crate) fn word(&self, start: isize) -> u64 {
        word_from(self.0.as_ref(), start)
    }

    /// Replaces each word by what `change` gives for its first index and its bits.
    #[inline]
    pub(crate) fn update(&mut self, change: impl Fn(isize, u64) -> u64) {
        for (at, word) in self.0.as_mut().iter_mut().enumerate() {
            *word = change((at * WORD).cast_signed(), *word);
        }
    }
}
