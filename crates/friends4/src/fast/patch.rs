//! Turning a 32×32 patch of text into bit planes.

use std::array;

use super::column::PLANES;
use crate::EMPTY;

pub(super) const SIDE: usize = 32;

/// Word `c` of plane `p` holds bit `p` of every letter in column `c`.
pub(super) type Planes = [[u32; SIDE]; PLANES];

/// Rows from the bottom up, padded with zeros.
#[repr(align(32))]
pub(super) struct Patch([[u8; SIDE]; SIDE]);

impl Patch {
    pub(super) const BLANK: Self = Self([[0; SIDE]; SIDE]);

    /// Copies in rows of at most [`SIDE`] bytes.
    #[inline(always)]
    pub(super) fn write<'a>(&mut self, rows: impl Iterator<Item = &'a [u8]>) {
        for (line, row) in self.0.iter_mut().zip(rows) {
            // Two copies of a fixed size, which may overlap, are far quicker than one `memcpy`.
            match row.len() {
                16.. => copy_both_ends::<16>(line, row),
                8.. => copy_both_ends::<8>(line, row),
                4.. => copy_both_ends::<4>(line, row),
                2.. => copy_both_ends::<2>(line, row),
                length => line[..length].copy_from_slice(row),
            }
        }
    }

    /// Counts the bytes that are among the 26 from `letter_a` on.
    #[inline(always)]
    pub(super) fn letters(&self, letter_a: u8) -> usize {
        let mut in_column = [0_u8; SIDE];
        for line in &self.0 {
            for (count, byte) in in_column.iter_mut().zip(line) {
                *count += u8::from(byte.wrapping_sub(letter_a) < 26);
            }
        }
        usize::from(in_column.into_iter().map(u16::from).sum::<u16>())
    }

    #[inline(always)]
    pub(super) fn planes(&self) -> Planes {
        // Four neighbouring columns are 32 rows of 32 bits: a square that can be transposed.
        // The eight such squares lie side by side, so one vector instruction serves them all.
        let mut words = [[0; SIDE / 4]; SIDE];
        for (words, line) in words.iter_mut().zip(&self.0) {
            let mut line = *line;
            for byte in &mut line {
                *byte = if *byte == EMPTY as u8 { 0 } else { *byte };
            }
            *words = array::from_fn(|square| u32::from_le_bytes(line.as_chunks().0[square]));
        }
        swap_corners::<16>(&mut words);
        swap_corners::<8>(&mut words);
        swap_corners::<4>(&mut words);
        swap_corners::<2>(&mut words);
        swap_corners::<1>(&mut words);
        let mut planes = [[0; SIDE]; PLANES];
        for (bit, plane) in planes.iter_mut().enumerate() {
            for (col, word) in plane.iter_mut().enumerate() {
                *word = words[col % 4 * 8 + bit][col / 4];
            }
        }
        planes
    }
}

#[inline(always)]
fn copy_both_ends<const HALF: usize>(line: &mut [u8; SIDE], row: &[u8]) {
    let tail = row.len() - HALF;
    line[..HALF].copy_from_slice(&row[..HALF]);
    line[tail..row.len()].copy_from_slice(&row[tail..]);
}

/// One stage of a transpose: in each block of `2 * HALF` rows and bits, two corners change places.
#[inline(always)]
fn swap_corners<const HALF: usize>(words: &mut [[u32; SIDE / 4]; SIDE]) {
    // `HALF` ones, then `HALF` zeros, and so on.
    let low_bits = u32::MAX / ((1 << HALF) + 1);
    for block in words.chunks_exact_mut(2 * HALF) {
        let (lower, upper) = block.split_at_mut(HALF);
        for (lower, upper) in lower.iter_mut().zip(upper) {
            let (a, b) = (*lower, *upper);
            let change: [u32; SIDE / 4] = array::from_fn(|i| (a[i] >> HALF ^ b[i]) & low_bits);
            *lower = array::from_fn(|i| a[i] ^ change[i] << HALF);
            *upper = array::from_fn(|i| b[i] ^ change[i]);
        }
    }
}

#[cfg(test)]
#[test]
fn every_bit_of_every_cell_reaches_its_plane() {
    for (row, col, bit) in (0..SIDE * SIDE * PLANES).map(|i| (i % 32, i / 32 % 32, i / 1024)) {
        let mut patch = Patch::BLANK;
        patch.0[row][col] = 0x40 | 1 << bit;
        let mut expected = [[0; SIDE]; PLANES];
        expected[bit][col] = 1 << row;
        assert_eq!(patch.planes(), expected);
    }
}
