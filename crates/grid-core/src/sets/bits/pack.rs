//! From cells to bits.

use super::{Bits, WORD, Words};

impl<W: Words> Bits<W> {
    /// The indices of the `cells` that pass the `test`.
    #[inline]
    pub(crate) fn of_cells<'a, T>(cells: &'a [T], test: impl Fn(&'a T) -> bool) -> Self {
        Self::of_pairs(cells, 0, |cell, _| test(cell))
    }

    /// The indices of the `cells` that pass the `test` together with the cell that is `stride`
    /// indices later.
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

    /// Keeps the indices that [`of_pairs`](Self::of_pairs) would give. An empty word costs no
    /// tests.
    #[inline]
    pub(crate) fn retain_pairs<'a, T>(
        &mut self,
        cells: &'a [T],
        stride: usize,
        test: impl Fn(&'a T, &'a T) -> bool,
    ) {
        self.test_pairs(cells, stride, test, |word| word);
    }

    /// In each word that has pairs, keeps those of the word's `candidates` that pass the `test`.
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
