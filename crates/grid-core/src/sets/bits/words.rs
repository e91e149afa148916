//! Where the bits are kept, and how 64 of them are read from any index.

use tinyvec::TinyVec;

/// The number of bits in a word.
pub(crate) const WORD: usize = u64::BITS as usize;

/// The most cells of a grid whose sets fit in a [`Small`].
pub(crate) const SMALL_CELLS: usize = 2 * WORD;

/// Storage for a small grid. Its fixed length lets the compiler remove the loops over words, which
/// saves a ninth of the instructions in a match-3 of 9×9.
pub(crate) type Small = [u64; 2];

/// Storage for a grid of any size. It allocates only for more than 256 cells.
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

/// The 64 bits from index `start` on, which may straddle two words.
#[inline]
pub(super) fn word_from(words: &[u64], start: isize) -> u64 {
    let at = start.div_euclid(WORD.cast_signed()).cast_unsigned();
    let shift = start.cast_unsigned() % WORD;
    let low = word_or_zero(words, at);
    let high = word_or_zero(words, at.wrapping_add(1));
    // In two steps, since a shift by all 64 bits is not allowed.
    low >> shift | high << 1 << (WORD - 1 - shift)
}

#[inline]
pub(super) fn word_or_zero(words: &[u64], at: usize) -> u64 {
    words.get(at).copied().unwrap_or(0)
}
