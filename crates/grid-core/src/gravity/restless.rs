//! Which lanes need settling. After a match, most are still at rest.

use super::Kind;
use crate::{
    Direction, Grid, Pos,
    sets::bits::{Any, Bits, SMALL_CELLS, Small, WORD, Words},
};

impl<T> Grid<T> {
    /// The lanes that hold any of the `places`.
    #[inline]
    pub(crate) fn lanes_of(&self, wall: Direction, places: &[Pos]) -> Bits {
        let (count, lanes) = (
            self.lane_count(wall),
            places.iter().map(|pos| wall.lane_of(pos.row, pos.col)),
        );
        if count <= WORD {
            // One word stays in a register, which saves a twentieth of a round.
            let word = lanes.fold(0, |word, lane| word | 1 << lane);
            return Bits::from_words(count, |_| word);
        }
        let mut bits = Bits::none(count);
        for lane in lanes {
            bits.insert(lane);
        }
        bits
    }

    /// The lanes in which a loose cell has a gap or a hole ahead of it.
    #[inline]
    pub(crate) fn restless_lanes(&self, wall: Direction, kind: impl Fn(&T) -> Kind) -> Bits {
        match self.cells.len() {
            0 => Bits::default(),
            1..=SMALL_CELLS => self.restless_lanes_in::<Small>(wall, kind),
            _ => self.restless_lanes_in::<Any>(wall, kind),
        }
    }

    #[inline]
    fn restless_lanes_in<W: Words>(&self, wall: Direction, kind: impl Fn(&T) -> Kind) -> Bits {
        let (rows, cols) = (self.rows, self.cols);
        let falls = |cell, ahead| (kind(cell) == Kind::Loose) & kind(ahead).is_open();
        let stride = if wall.is_vertical() { cols } else { 1 };
        let pairs: Bits<W> = if wall.is_far_wall() {
            Bits::of_pairs(&self.cells, stride, falls)
        } else {
            Bits::of_pairs(&self.cells, stride, |earlier, later| falls(later, earlier))
        };
        if pairs.is_empty() {
            return Bits::default();
        }
        // Up to 64 pairs of one row, from `col` on. A whole row has `len` pairs.
        let in_row = |row: usize, col: usize, len: usize| {
            pairs.word((row * cols + col).cast_signed())
                & u64::MAX >> WORD.saturating_sub(len - col)
        };
        if wall.is_vertical() {
            Bits::from_words(cols, |col| {
                (0..rows).fold(0, |any, row| any | in_row(row, col.cast_unsigned(), cols))
            })
        } else {
            let mut lanes = Bits::none(rows);
            for row in 0..rows {
                if (0..cols - 1)
                    .step_by(WORD)
                    .any(|col| in_row(row, col, cols - 1) != 0)
                {
                    lanes.insert(row);
                }
            }
            lanes
        }
    }
}
