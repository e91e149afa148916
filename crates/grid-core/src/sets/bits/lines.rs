//! Lines of indices, in which each index is one stride after the previous index. Such a line is
//! part of a row, a column or a diagonal.

use core::iter;

use super::{Bits, WORD, Words, words::word_from};

impl<W: Words> Bits<W> {
    /// Takes out `first`, and every index a multiple of `stride` after it.
    #[inline]
    pub(crate) fn remove_line(&mut self, first: usize, stride: usize) {
        let (words, mut index) = (self.0.as_mut(), first);
        while let Some(word) = words.get_mut(index / WORD) {
            let end = (index / WORD + 1) * WORD;
            while index < end {
                *word &= !(1 << (index % WORD));
                index += stride;
            }
        }
    }

    /// Keeps each index that starts a line of `len` indices of the set, `stride` apart.
    #[inline]
    pub(crate) fn keep_starts(&mut self, stride: usize, len: usize) {
        let words = self.0.as_mut();
        for steps in doublings(len) {
            for at in 0..words.len() {
                words[at] &= word_from(words, (at * WORD + steps * stride).cast_signed());
            }
        }
    }

    /// Grows each index into a line of `len` indices, `stride` apart.
    #[inline]
    pub(crate) fn grow_lines(&mut self, stride: usize, len: usize) {
        let words = self.0.as_mut();
        for steps in doublings(len) {
            for at in (0..words.len()).rev() {
                let start = (at * WORD).cast_signed() - (steps * stride).cast_signed();
                words[at] |= word_from(words, start);
            }
        }
    }
}

/// The steps by which a line of 1 grows to `len`, if each step can at most double it.
#[inline]
fn doublings(len: usize) -> impl Iterator<Item = usize> {
    let mut reached = 1;
    iter::from_fn(move || {
        let step = (reached < len).then(|| reached.min(len - reached))?;
        reached += step;
        Some(step)
    })
}
