//! A board of any size. A column is a stack of words, and a round looks only at the columns that
//! the round before it changed.

use std::{array, mem};

use fearless_simd::Simd;

use super::{
    Tally,
    column::{self, Column, Fall, PLANES},
    patch::{Patch, SIDE},
};

/// Plays one or more equally long rows, given from the bottom up.
#[inline(always)]
pub(super) fn play(simd: impl Simd, rows: &[&[u8]], letter_a: u8, fall: impl Fall) -> Tally {
    let width = rows[0].len();
    let (mut stacks, letters) = Stacks::load(simd, rows, letter_a);
    let mut total = 0;
    // A pair of neighbouring columns goes by its left one. Both lists stay sorted and unique.
    let mut pairs: Vec<usize> = (0..width - 1).collect();
    let mut changed = Vec::new();
    while !pairs.is_empty() {
        for left in pairs.drain(..) {
            if stacks.mark_squares(left) {
                changed.extend([left, left + 1]);
            }
        }
        changed.dedup();
        for col in changed.drain(..) {
            total += stacks.clear_marked(col, fall);
            pairs.extend(col.saturating_sub(1)..(col + 1).min(width - 1));
        }
        pairs.dedup();
    }
    Tally {
        letters,
        cleared: total,
    }
}

/// The columns, one after another. Each ends in an empty word, so that every cell has one above.
struct Stacks {
    depth: usize,
    words: Vec<Column>,
    marked: Vec<u32>,
}

impl Stacks {
    /// Also counts the letters.
    #[inline(always)]
    fn load(simd: impl Simd, rows: &[&[u8]], letter_a: u8) -> (Self, usize) {
        let (width, depth) = (rows[0].len(), rows.len().div_ceil(SIDE) + 1);
        let mut words = vec![[0; PLANES]; width * depth];
        let mut letters = 0;
        for (level, band) in rows.chunks(SIDE).enumerate() {
            for left in (0..width).step_by(SIDE) {
                let right = width.min(left + SIDE);
                let mut patch = Patch::BLANK;
                patch.write(band.iter().map(|row| &row[left..right]));
                letters += patch.letters(simd, letter_a);
                let planes = patch.planes(simd);
                for col in left..right {
                    words[col * depth + level] = array::from_fn(|plane| planes[plane][col - left]);
                }
            }
        }
        let marked = vec![0; words.len()];
        (
            Self {
                depth,
                words,
                marked,
            },
            letters,
        )
    }

    /// Marks the squares that span columns `left` and `left + 1`, and says whether there are any.
    #[inline(always)]
    fn mark_squares(&mut self, left: usize) -> bool {
        let Self {
            depth,
            words,
            marked,
        } = self;
        let mut found = false;
        for a in (left * *depth..).take(*depth - 1) {
            let b = a + *depth;
            let above = |at: usize| array::from_fn(|p| words[at][p] >> 1 | words[at + 1][p] << 31);
            let bottoms = column::squares(words[a], [words[b], above(a), above(b)]);
            if bottoms != 0 {
                found = true;
                for at in [a, b] {
                    marked[at] |= bottoms | bottoms << 1;
                    marked[at + 1] |= bottoms >> 31;
                }
            }
        }
        found
    }

    /// Clears the marked tiles of a column, lets the rest fall, and says how many went.
    #[inline(always)]
    fn clear_marked(&mut self, col: usize, fall: impl Fall) -> usize {
        let words = &mut self.words[col * self.depth..][..self.depth];
        let marked = &mut self.marked[col * self.depth..][..self.depth - 1];
        let mut gone = 0;
        for (level, marks) in marked
            .iter_mut()
            .enumerate()
            .skip_while(|(_, marks)| **marks == 0)
        {
            let kept = fall(mem::take(&mut words[level]), *marks);
            let bottom = level * SIDE - gone;
            let (to, shift) = (bottom / SIDE, bottom % SIDE);
            for (plane, bits) in kept.into_iter().enumerate() {
                words[to][plane] |= bits << shift;
                // In two steps, since a shift by all 32 bits would overflow.
                words[to + 1][plane] |= bits >> 1 >> (SIDE - 1 - shift);
            }
            gone += mem::take(marks).count_ones() as usize;
        }
        gone
    }
}
