//! A board of up to 32×32, which covers all that the judge sends. It needs no heap.

use std::array;

use super::{
    Tally,
    column::{self, Column, Fall, PLANES},
    patch::{Patch, Planes, SIDE},
};

#[inline(always)]
pub(super) fn play(patch: &Patch, letter_a: u8, fall: impl Fall) -> Tally {
    // An empty column on the right lets the last one be searched like the others.
    let mut planes = [[0; SIDE + 1]; PLANES];
    let loaded: Planes = patch.planes();
    for (plane, loaded) in planes.iter_mut().zip(&loaded) {
        plane[..SIDE].copy_from_slice(loaded);
    }
    let mut total = 0;
    loop {
        let cleared = tiles_in_squares(&planes);
        let mut changed = (0..SIDE).fold(0, |set, col| set | u32::from(cleared[col] != 0) << col);
        if changed == 0 {
            let letters = patch.letters(letter_a);
            return Tally {
                letters,
                cleared: total as usize,
            };
        }
        while changed != 0 {
            let col = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            total += cleared[col].count_ones();
            let fallen = fall(column_at(&planes, col), cleared[col]);
            for (plane, bits) in planes.iter_mut().zip(fallen) {
                plane[col] = bits;
            }
        }
    }
}

type PaddedPlanes = [[u32; SIDE + 1]; PLANES];

#[inline(always)]
fn tiles_in_squares(planes: &PaddedPlanes) -> [u32; SIDE] {
    // Entry `c` is for the squares that span columns `c - 1` and `c`.
    let mut between = [0; SIDE + 1];
    for col in 0..SIDE {
        let (left, right) = (column_at(planes, col), column_at(planes, col + 1));
        let above = |column: Column| column::above(column, [0; PLANES]);
        let bottoms = column::squares(left, [right, above(left), above(right)]);
        between[col + 1] = bottoms | bottoms << 1;
    }
    array::from_fn(|col| between[col] | between[col + 1])
}

#[inline(always)]
fn column_at(planes: &PaddedPlanes, col: usize) -> Column {
    array::from_fn(|plane| planes[plane][col])
}
