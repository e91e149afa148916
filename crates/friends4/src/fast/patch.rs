//! Turning a 32×32 patch of text into bit planes.

use fearless_simd::{prelude::*, u8x32, u32x8};

use super::column::PLANES;
use crate::EMPTY;

pub(super) const SIDE: usize = 32;

/// The columns that one vector holds.
pub(super) const LANES: usize = 8;

/// Word `c` of plane `p` holds bit `p` of every letter in column `c`. Empty columns on the right
/// let the last one be searched like the others.
pub(super) type Planes = [[u32; SIDE + LANES]; PLANES];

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
    pub(super) fn letters<S: Simd>(&self, simd: S, letter_a: u8) -> usize {
        let mut in_column = u8x32::splat(simd, 0);
        for line in &self.0 {
            let is_letter = (u8x32::load_array_ref(simd, line) - letter_a).simd_le(25);
            // A comparison gives -1 for true, so subtracting it counts.
            in_column -= is_letter.to_vector().cast_unsigned();
        }
        usize::from(in_column.pairwise_widening_add().reduce_sum())
    }

    #[inline(always)]
    pub(super) fn planes<S: Simd>(&self, simd: S) -> Planes {
        let bands = self.0.as_chunks().0;
        let [a, b] = [band_planes(simd, &bands[0]), band_planes(simd, &bands[1])];
        let [c, d] = [band_planes(simd, &bands[2]), band_planes(simd, &bands[3])];
        let mut planes = [[0; SIDE + LANES]; PLANES];
        for (p, plane) in planes.iter_mut().enumerate() {
            // Two rounds of interleaving bring the four bytes of each column together.
            let (ac, bd) = (a[p].interleave(c[p]), b[p].interleave(d[p]));
            let (left, right) = (ac.0.interleave(bd.0), ac.1.interleave(bd.1));
            let words = plane.as_chunks_mut().0;
            for (words, bytes) in words.iter_mut().zip([left.0, left.1, right.0, right.1]) {
                bytes.bitcast::<u32x8<S>>().store_array(words);
            }
            for word in plane {
                *word = u32::from_le(*word);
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

/// In eight rows, each column is 8×8 bits. This transposes them all, side by side, so that byte `c`
/// of vector `p` holds bit `p` of the eight letters in column `c`.
#[inline(always)]
fn band_planes<S: Simd>(simd: S, band: &[[u8; SIDE]; 8]) -> [u8x32<S>; 8] {
    let mut rows = [u8x32::splat(simd, 0); 8];
    for (row, line) in rows.iter_mut().zip(band) {
        let bytes = u8x32::load_array_ref(simd, line);
        *row = bytes.simd_eq(EMPTY as u8).select(*row, bytes);
    }
    swap_corners(&mut rows, 4, 0x0F0F_0F0F, [0, 1, 2, 3]);
    swap_corners(&mut rows, 2, 0x3333_3333, [0, 1, 4, 5]);
    swap_corners(&mut rows, 1, 0x5555_5555, [0, 2, 4, 6]);
    rows
}

/// One stage of a transpose: each of the `lower` rows trades its high bits for the `low_bits` of
/// the row `half` above it.
#[inline(always)]
fn swap_corners<S: Simd>(rows: &mut [u8x32<S>; 8], half: u32, low_bits: u32, lower: [usize; 4]) {
    for low in lower {
        let high = low + half as usize;
        let (a, b): (u32x8<S>, u32x8<S>) = (rows[low].bitcast(), rows[high].bitcast());
        let change = (a >> half ^ b) & low_bits;
        (rows[low], rows[high]) = ((a ^ change << half).bitcast(), (b ^ change).bitcast());
    }
}

#[cfg(test)]
#[test]
fn every_bit_of_every_cell_reaches_its_plane() {
    for (row, col, bit) in (0..SIDE * SIDE * PLANES).map(|i| (i % 32, i / 32 % 32, i / 1024)) {
        let mut patch = Patch::BLANK;
        patch.0[row][col] = 0x40 | 1 << bit;
        let mut expected = [[0; SIDE + LANES]; PLANES];
        expected[bit][col] = 1 << row;
        let planes =
            fearless_simd::dispatch!(fearless_simd::Level::new(), simd => patch.planes(simd));
        assert_eq!(planes, expected);
    }
}
