//! Mirror images.

use super::{BitGrid, BitPlaces, Size, Values};

/// # Mirror
impl<S: Size> BitPlaces<S> {
    /// The mirror image of the set, in which left and right are exchanged.
    ///
    /// ```
    /// # use grid_core::bitboard::BitPlaces;
    /// let set: BitPlaces![rows: 2, cols: 3] = "xx.\n\
    ///                                          x..".parse()?;
    /// assert_eq!(set.flip_left_right().to_string(), ".xx\n\
    ///                                                ..x");
    /// assert_eq!(set.flip_top_bottom().to_string(), "x..\n\
    ///                                                xx.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline]
    pub fn flip_left_right(self) -> Self {
        Self::from_words(|index| reversed(self.word(index), Self::FIRST_COLUMN, S::COLS, 1))
    }

    /// The mirror image of the set, in which top and bottom are exchanged.
    #[inline]
    pub fn flip_top_bottom(self) -> Self {
        // The mirror images of one word's rows all lie in one word, in reverse order.
        let mirrored = |index: usize| self.word((S::ROWS - 1 - index) % S::LEN);
        let rows = |index: usize| (S::ROWS - index).div_ceil(S::LEN);
        Self::from_words(|index| reversed(mirrored(index), 1, rows(index), S::COLS))
    }
}

/// # Mirror
impl<S: Size, V: Values> BitGrid<S, V> {
    /// Mirrors the board, so that left becomes right.
    #[inline]
    pub fn flip_left_right(&mut self) {
        self.change_planes(BitPlaces::flip_left_right);
    }

    /// Mirrors the board, so that top becomes bottom.
    #[inline]
    pub fn flip_top_bottom(&mut self) {
        self.change_planes(BitPlaces::flip_top_bottom);
    }
}

/// Reverses the lists that begin at the bits of `starts`, each of `len` items of `width` bits.
///
/// It swaps the halves of every list, then the halves of those halves, and so on. An item in the
/// very middle stays where it is.
#[cfg_attr(not(debug_assertions), inline(always))]
fn reversed(mut word: u64, mut starts: u64, len: usize, width: usize) -> u64 {
    for level in 0..len.ilog2() {
        let (whole, half) = (len >> level, len >> level >> 1);
        let (lower_halves, apart) = (starts * ((1 << (half * width)) - 1), (whole - half) * width);
        let differ = (word ^ word >> apart) & lower_halves;
        word ^= differ | differ << apart;
        starts |= starts << apart;
    }
    word
}
