//! A board of any size. A column is a stack of words, and a round looks only at the columns that
//! the round before it changed, from the lowest change up to the top tile.

use std::{array, mem};

use fearless_simd::Simd;

use super::{
    Tally,
    column::{self, Column, Fall, PLANES},
    patch::{Patch, SIDE},
};

const NO_TILES: Column = [0; PLANES];

/// Plays one or more equally long rows, given from the bottom up.
#[inline(always)]
pub(super) fn play(simd: impl Simd, rows: &[&[u8]], letter_a: u8, fall: impl Fall) -> Tally {
    let width = rows[0].len();
    let (mut stacks, letters) = Stacks::load(simd, rows, letter_a);
    let mut cleared = 0;
    // A pair of neighbouring columns is listed as its left column. Both lists stay sorted, with no
    // repeats.
    let mut pairs: Vec<usize> = (0..width - 1).collect();
    let mut changed = Vec::new();
    let mut floor = 0;
    while !pairs.is_empty() {
        let mut lowest = usize::MAX;
        for left in pairs.drain(..) {
            if let Some(level) = stacks.mark_squares(left, floor) {
                lowest = lowest.min(level);
                changed.extend([left, left + 1]);
            }
        }
        changed.dedup();
        for col in changed.drain(..) {
            cleared += stacks.clear_marked(col, lowest, fall);
            pairs.extend(col.saturating_sub(1)..(col + 1).min(width - 1));
        }
        pairs.dedup();
        // A new square may stand on the top row of the word below.
        floor = lowest.saturating_sub(1);
    }
    Tally { letters, cleared }
}

/// The columns, one after another. Each ends in an empty word, so that every cell has a cell above
/// it.
struct Stacks {
    depth: usize,
    words: Vec<Column>,
    marks: Vec<u32>,
}

impl Stacks {
    /// Builds the columns from `rows`, and counts the letters in them.
    #[inline(always)]
    fn load(simd: impl Simd, rows: &[&[u8]], letter_a: u8) -> (Self, usize) {
        let (width, depth) = (rows[0].len(), rows.len().div_ceil(SIDE) + 1);
        let mut words = vec![NO_TILES; width * depth];
        let mut letters = 0;
        for (level, band) in rows.chunks(SIDE).enumerate() {
            for left in (0..width).step_by(SIDE) {
                let right = width.min(left + SIDE);
                let mut patch = Patch::BLANK;
                patch.write(band.iter().map(|row| &row[left..right]));
                letters += patch.letters(simd, letter_a);
                let planes = patch.planes(simd);
                for col in left..right {
                    words[col * depth + level] = array::from_fn(|p| planes[p][col - left]);
                }
            }
        }
        let marks = vec![0; words.len()];
        (
            Self {
                depth,
                words,
                marks,
            },
            letters,
        )
    }

    /// Marks the squares that span columns `left` and `left + 1`, from the word `floor` up.
    /// Returns the lowest word that has one.
    #[inline(always)]
    fn mark_squares(&mut self, left: usize, floor: usize) -> Option<usize> {
        let Self {
            depth,
            words,
            marks,
        } = self;
        let mut lowest = None;
        for level in floor.. {
            let a = left * *depth + level;
            let b = a + *depth;
            if words[a] == NO_TILES || words[b] == NO_TILES {
                break;
            }
            let above = |at: usize| array::from_fn(|p| words[at][p] >> 1 | words[at + 1][p] << 31);
            let bottoms = column::squares(words[a], [words[b], above(a), above(b)]);
            if bottoms != 0 {
                lowest.get_or_insert(level);
                for at in [a, b] {
                    marks[at] |= bottoms | bottoms << 1;
                    marks[at + 1] |= bottoms >> 31;
                }
            }
        }
        lowest
    }

    /// Clears the marked tiles of a column from the word `floor` up, and lets the rest fall.
    /// Returns how many tiles were cleared.
    #[inline(always)]
    fn clear_marked(&mut self, col: usize, floor: usize, fall: impl Fall) -> usize {
        let words = &mut self.words[col * self.depth..][..self.depth];
        let marks = &mut self.marks[col * self.depth..][..self.depth];
        let mut gone = 0;
        for level in floor.. {
            let word = mem::take(&mut words[level]);
            if word == NO_TILES {
                break;
            }
            let cleared = mem::take(&mut marks[level]);
            let bottom = level * SIDE - gone;
            let (to, shift) = (bottom / SIDE, bottom % SIDE);
            for (p, bits) in fall(word, cleared).into_iter().enumerate() {
                words[to][p] |= bits << shift;
                // In two steps, since a shift by all 32 bits would overflow.
                words[to + 1][p] |= bits >> 1 >> (SIDE - 1 - shift);
            }
            gone += cleared.count_ones() as usize;
        }
        gone
    }
}
