//! A board of up to 32×32, which covers every board that the judge sends. It needs no heap.

use std::array;

use fearless_simd::{prelude::*, u32x8};

use super::{
    Tally,
    column::{self, Fall, PLANES},
    patch::{LANES, Patch, Planes, SIDE},
};

#[inline(always)]
pub(super) fn play(simd: impl Simd, patch: &Patch, letter_a: u8, fall: impl Fall) -> Tally {
    let letters = patch.letters(simd, letter_a);
    let mut planes = patch.planes(simd);
    let mut total = 0;
    loop {
        let (marks, mut changed) = mark_squares(simd, &planes);
        if changed == 0 {
            return Tally {
                letters,
                cleared: total as usize,
            };
        }
        while changed != 0 {
            let col = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            total += marks[col].count_ones();
            let fallen = fall(array::from_fn(|p| planes[p][col]), marks[col]);
            for (plane, bits) in planes.iter_mut().zip(fallen) {
                plane[col] = bits;
            }
        }
    }
}

/// The tiles of each column that are in a square, and a bit for each column that has any.
#[inline(always)]
#[expect(
    clippy::cast_possible_truncation,
    reason = "a mask has a bit for each of eight lanes"
)]
fn mark_squares<S: Simd>(simd: S, planes: &Planes) -> ([u32; SIDE], u32) {
    let (mut marks, mut changed) = ([0; SIDE], 0);
    let mut before = u32x8::splat(simd, 0);
    for (group, marks) in marks.as_chunks_mut().0.iter_mut().enumerate() {
        let first = group * LANES;
        let [left, right] = [
            columns(simd, planes, first, 0),
            columns(simd, planes, first + 1, 0),
        ];
        let over = [
            columns(simd, planes, first, 1),
            columns(simd, planes, first + 1, 1),
        ];
        let bottoms = column::squares(left, [right, over[0], over[1]]);
        let left_halves = bottoms | bottoms << 1;
        let right_halves = before.slide::<{ LANES - 1 }>(left_halves);
        let tiles = left_halves | right_halves;
        tiles.store_array(marks);
        changed |= (tiles.simd_ne(0).to_bitmask() as u32) << first;
        before = left_halves;
    }
    (marks, changed)
}

/// Eight columns from `first` on, each lowered by some rows.
#[inline(always)]
fn columns<S: Simd>(simd: S, planes: &Planes, first: usize, lowered: u32) -> [u32x8<S>; PLANES] {
    let mut words = [u32x8::splat(simd, 0); PLANES];
    for (words, plane) in words.iter_mut().zip(planes) {
        *words = u32x8::from_slice(simd, &plane[first..][..LANES]) >> lowered;
    }
    words
}
