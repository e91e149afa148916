//! Which bit stands for which place.
//!
//! The rows are dealt to the words like cards: of three words, the first has rows 0, 3, 6 and so
//! on, side by side from its lowest bit. No row is split between words, so a step sideways shifts
//! each word by itself. A step down only changes the order of the words, and shifts one of them.
//!
//! A bit that stands for no place is always 0.

use core::{hint::select_unpredictable, num::NonZero};

use super::{BitPlaces, Size};
use crate::{Offset, Pos, sets::bits::WORD};

impl<S: Size> BitPlaces<S> {
    /// The bits of a word's first row.
    const ROW: u64 = u64::MAX >> (WORD - S::COLS);

    /// The first bit of each row that a word has room for.
    pub(super) const FIRST_COLUMN: u64 = (u64::MAX >> (WORD % S::COLS)) / Self::ROW;

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut words = S::NONE;
        for (index, slot) in words.as_mut().iter_mut().enumerate() {
            *slot = word(index);
        }
        Self(words)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.0.as_ref()[index]
    }

    /// The bits of one row, with column 0 in the lowest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn row_bits(&self, row: usize) -> u64 {
        self.word(row % S::LEN) >> (row / S::LEN * S::COLS) & Self::ROW
    }

    /// Removes some rows from the set, including the first row that has any places. Returns the
    /// number of the top removed row, and the bits of all the removed rows in reading order.
    ///
    /// It takes one row from every word, which is a whole turn of the deal, if those rows fit in
    /// one word. A walk then mispredicts fewer branches, and listing Tetris moves is 1.4 times as
    /// fast as with single rows.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn take_first_rows(&mut self) -> Option<(usize, u64)> {
        // The lowest bit of all the words tells in which turn that row came.
        let any = self.0.as_ref().iter().fold(0, |any, word| any | word);
        let turn = NonZero::new(any)?.trailing_zeros() as usize / S::COLS;
        let (mask, whole) = (Self::ROW << (turn * S::COLS), S::LEN * S::COLS <= WORD);
        let earlier = |later, at| select_unpredictable(self.word(at) & mask != 0, at, later);
        let top = (0..S::LEN).rfold(0, earlier);
        let (taken, mut bits) = (if whole { 0..S::LEN } else { top..top + 1 }, 0);
        for (nth, word) in self.0.as_mut()[taken.clone()].iter_mut().enumerate() {
            bits |= (*word & mask) >> (turn * S::COLS) << (nth * S::COLS);
            *word &= !mask;
        }
        Some((turn * S::LEN + taken.start, bits))
    }

    /// The set that has these `bits` in one row, and nothing else.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of_row(row: usize, bits: u64) -> Self {
        let word = (bits & Self::ROW) << (row / S::LEN * S::COLS);
        Self::from_words(|index| if index == row % S::LEN { word } else { 0 })
    }

    /// All the places of one column.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of_column(col: usize) -> Self {
        Self::from_words(|_| Self::FIRST_COLUMN << col) & Self::ALL
    }

    /// The place of the bit that `pick` takes from each word that has any.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn one_of_each_word(self, pick: impl Fn(u64) -> u32) -> impl Iterator<Item = Pos> {
        let indices = (0..S::LEN).filter(move |&index| self.word(index) != 0);
        indices.map(move |index| {
            let Pos { row, col } = Pos::at_index(pick(self.word(index)) as usize, S::COLS);
            Pos::new(row * S::LEN + index, col)
        })
    }

    /// Moves every place by a step that is shorter than the sides, and drops the places that move
    /// off the board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[expect(clippy::cast_possible_truncation, reason = "a shift is at most 64")]
    pub(super) fn short_step(self, Offset { rows, cols }: Offset) -> Self {
        // Before a step right, and after a step left, only these columns may hold a place.
        let columns = Self::FIRST_COLUMN * (Self::ROW >> cols.unsigned_abs());
        Self::from_words(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |index| {
                let (source, len) = (index.cast_signed() - rows, S::LEN.cast_signed());
                let word = self.word(source.rem_euclid(len).cast_unsigned());
                let word = if cols >= 0 {
                    (word & columns) << cols
                } else {
                    word >> -cols & columns
                };
                // For each time that a row goes round the words, it moves on by one row in its
                // word.
                let shift = (source.div_euclid(len).unsigned_abs() * S::COLS) as u32;
                if rows > 0 {
                    word.unbounded_shl(shift) & Self::ALL.word(index)
                } else {
                    word.unbounded_shr(shift)
                }
            },
        )
    }
}
