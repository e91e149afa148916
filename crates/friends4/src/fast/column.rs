//! The two steps of a round, on up to 32 cells of a column.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// How many of a letter's low bits it takes to distinguish it from the other letters.
pub(super) const PLANES: usize = 5;

/// A column as bit planes: bit `r` of word `p` is bit `p` of the letter in row `r` from the bottom.
/// Only an empty cell is 0 in every plane.
pub(super) type Column = [u32; PLANES];

/// Takes the `cleared` rows out of a column, and closes the gaps.
pub(super) trait Fall: Fn(Column, u32) -> Column + Copy {}

impl<F: Fn(Column, u32) -> Column + Copy> Fall for F {}

/// The rows in which all four corners hold one letter. A word is a `u32`, or a vector of them.
#[inline(always)]
pub(super) fn squares<W>(corner: [W; PLANES], others: [[W; PLANES]; 3]) -> W
where
    W: Copy + BitAnd<Output = W> + BitOr<Output = W> + BitXor<Output = W> + Not<Output = W>,
{
    let [b, c, d] = others;
    let mut filled = corner[0];
    for plane in &corner[1..] {
        filled = filled | *plane;
    }
    let mut same = filled;
    for (p, plane) in corner.into_iter().enumerate() {
        same = same & !((plane ^ b[p]) | (plane ^ c[p]) | (plane ^ d[p]));
    }
    same
}

/// A [`Fall`] for any CPU. It closes one gap at a time, from the top down.
#[inline(always)]
pub(super) fn fall_by_shifts(mut column: Column, mut cleared: u32) -> Column {
    while cleared != 0 {
        let over_gap = cleared.leading_zeros();
        let gap = (cleared << over_gap).leading_ones();
        let under_gap = !(u32::MAX << (u32::BITS - over_gap - gap));
        for bits in &mut column {
            *bits = *bits & under_gap | bits.unbounded_shr(gap) & !under_gap;
        }
        cleared &= under_gap;
    }
    column
}

#[cfg(test)]
#[rstest::rstest]
#[case::nothing(0b1011, 0, 0b1011)]
#[case::the_bottom(0b1011, 0b0011, 0b10)]
#[case::two_gaps(0b1_11_0_11_1, 0b0_11_0_11_0, 0b101)]
#[case::the_top(u32::MAX, 0b11 << 30, u32::MAX >> 2)]
#[case::everything(u32::MAX, u32::MAX, 0)]
#[allow(clippy::unusual_byte_groupings, reason = "the groups are the gaps")]
fn shifts_close_gaps(#[case] bits: u32, #[case] cleared: u32, #[case] after: u32) {
    assert_eq!(fall_by_shifts([bits; PLANES], cleared), [after; PLANES]);
}
