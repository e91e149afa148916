//! One bit for each cell of a grid, in reading order, so that a step works on 64 cells at once.
//!
//! A cell's bit has the cell's index. The cell to its right is 1 further on, and the cell below it
//! is a row's width further on; such a distance is a *stride*. Nothing here knows where rows end.

use core::iter;

use tinyvec::TinyVec;

/// The number of bits in a word.
pub(crate) const WORD: usize = u64::BITS as usize;

/// The most cells of a grid whose sets fit in a [`Small`].
pub(crate) const SMALL_CELLS: usize = 2 * WORD;

/// Storage for a small grid. Its fixed length lets the compiler do away with the loops over words.
pub(crate) type Small = [u64; 2];

/// Storage for any grid. One of up to 256 cells needs no allocation.
pub(crate) type Any = TinyVec<[u64; 4]>;

/// Where a set keeps its words.
pub(crate) trait Words: AsRef<[u64]> + AsMut<[u64]> + Clone {
    /// At least `count` words, all 0.
    fn zeros(count: usize) -> Self;
}

impl Words for Small {
    #[inline]
    fn zeros(count: usize) -> Self {
        debug_assert!(count <= 2);
        [0; 2]
    }
}

impl Words for Any {
    #[inline]
    fn zeros(count: usize) -> Self {
        Self::with_initial_len(count)
    }
}

/// A set of indices.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bits<W = Any>(W);

impl<W: Words> Bits<W> {
    /// The empty set, with room for the indices below `len`.
    #[inline]
    pub(crate) fn none(len: usize) -> Self {
        Self(W::zeros(len.div_ceil(WORD)))
    }

    /// The set of indices below `len` whose words are what `word` gives for their first indices.
    #[inline]
    pub(crate) fn from_words(len: usize, word: impl Fn(isize) -> u64) -> Self {
        let mut bits = Self::none(len);
        bits.update(|start, _| word(start));
        bits
    }

    /// The indices of the `cells` that pass the `test`.
    #[inline]
    pub(crate) fn of_cells<'a, T>(cells: &'a [T], test: impl Fn(&'a T) -> bool) -> Self {
        Self::of_pairs(cells, 0, |cell, _| test(cell))
    }

    /// The indices of the `cells` that pass the `test` together with the cell a `stride` on.
    #[inline]
    pub(crate) fn of_pairs<'a, T>(
        cells: &'a [T],
        stride: usize,
        test: impl Fn(&'a T, &'a T) -> bool,
    ) -> Self {
        let mut bits = Self::none(cells.len());
        bits.test_pairs(cells, stride, test, |_| u64::MAX);
        bits
    }

    /// Keeps the indices that [`of_pairs`](Self::of_pairs) would give. An empty word costs no tests.
    #[inline]
    pub(crate) fn retain_pairs<'a, T>(
        &mut self,
        cells: &'a [T],
        stride: usize,
        test: impl Fn(&'a T, &'a T) -> bool,
    ) {
        self.test_pairs(cells, stride, test, |word| word);
    }

    /// Sets each word that has pairs to those of its `candidates` that pass the `test`.
    #[inline]
    fn test_pairs<'a, T>(
        &mut self,
        cells: &'a [T],
        stride: usize,
        test: impl Fn(&'a T, &'a T) -> bool,
        candidates: impl Fn(u64) -> u64,
    ) {
        let (words, partners) = (self.0.as_mut(), cells.get(stride..).unwrap_or_default());
        let Some(last_start) = partners.len().checked_sub(WORD) else {
            if let Some(word) = words.first_mut() {
                *word = candidates(*word) & pack(cells, partners, &test);
            }
            return;
        };
        for (word, wanted) in words.iter_mut().zip((0..partners.len()).step_by(WORD)) {
            *word = candidates(*word);
            if *word != 0 {
                // The last word overlaps the one before, so that every loop has the same length.
                let start = wanted.min(last_start);
                let packed = pack(&cells[start..][..WORD], &partners[start..][..WORD], &test);
                *word &= packed >> (wanted - start);
            }
        }
    }

    /// An index with no room is not in the set.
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

    /// Takes out `first`, and every index a multiple of `stride` after it.
    #[inline]
    pub(crate) fn remove_line(&mut self, first: usize, stride: usize) {
        let mut bit = first;
        for word in self.0.as_mut() {
            while bit < WORD {
                *word &= !(1 << bit);
                bit += stride;
            }
            bit -= WORD;
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.as_ref().iter().all(|&word| word == 0)
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0
            .as_ref()
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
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

    /// Keeps the indices that start a line of `len` in the set, each a `stride` after the last.
    #[inline]
    pub(crate) fn keep_starts(&mut self, stride: usize, len: usize) {
        let words = self.0.as_mut();
        for steps in doublings(len) {
            for at in 0..words.len() {
                words[at] &= word_from(words, (at * WORD + steps * stride).cast_signed());
            }
        }
    }

    /// Grows each index into a line of `len`, each a `stride` after the last.
    #[inline]
    pub(crate) fn grow_lines(&mut self, stride: usize, len: usize) {
        let words = self.0.as_mut();
        for steps in doublings(len) {
            for at in (0..words.len()).rev() {
                words[at] |= word_from(
                    words,
                    (at * WORD).wrapping_sub(steps * stride).cast_signed(),
                );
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

#[inline]
fn word_from(words: &[u64], start: isize) -> u64 {
    let at = start.div_euclid(WORD.cast_signed()).cast_unsigned();
    let shift = start.cast_unsigned() % WORD;
    let (low, high) = (
        word_or_zero(words, at),
        word_or_zero(words, at.wrapping_add(1)),
    );
    // In two steps, since a shift by all 64 bits is not allowed.
    low >> shift | high << 1 << (WORD - 1 - shift)
}

#[inline]
fn word_or_zero(words: &[u64], at: usize) -> u64 {
    words.get(at).copied().unwrap_or(0)
}

/// Tests up to 64 pairs, and packs the results into a word.
///
/// The compiler turns the loop over bytes into vector instructions, which it does not do for a loop
/// that sets bits. For `u8` cells, the whole word takes fewer instructions than it has bits.
#[inline]
fn pack<'a, T>(cells: &'a [T], partners: &'a [T], test: &impl Fn(&'a T, &'a T) -> bool) -> u64 {
    /// Multiplying by this moves the lowest bit of each of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut results = [0_u8; WORD];
    for ((result, cell), partner) in results.iter_mut().zip(cells).zip(partners) {
        *result = u8::from(test(cell, partner));
    }
    let eights = results.as_chunks().0.iter().rev();
    eights.fold(0, |word, &eight| {
        word << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56
    })
}
