//! Finding every straight bar of three equal ids, in one sweep, many cells at a time.

#![expect(
    clippy::cast_possible_truncation,
    reason = "a side is at most `MAX_SIDE`"
)]

use std::hint::select_unpredictable;

use fearless_simd::{prelude::*, u32x4, u32x16};

use crate::EMPTY;

/// The cells that the sweep takes at a time: one for each bit of a word.
const CHUNK: usize = u64::BITS as usize;

/// A bar, and the 3×3 window around its middle. Places count in the padded board.
#[derive(Clone, Copy, Default)]
pub(super) struct Bar {
    pub(super) id: u32,
    pub(super) top: u16,
    pub(super) left: u16,
    /// A bit for each place of the window that holds the id, in reading order.
    pub(super) window: u16,
}

/// The cells in one vector, with empty cells all around the board, so that no edge is a special
/// case. There are two rows above, a column on the left, and a row and a chunk below.
pub(super) struct Padded {
    cells: Vec<u32>,
    stride: usize,
}

impl Padded {
    pub(super) fn new<'a>(width: usize, rows: impl ExactSizeIterator<Item = &'a [u32]>) -> Self {
        let stride = width + 1;
        let length = (rows.len() + 3) * stride + CHUNK + 1;
        let mut cells = Vec::with_capacity(length);
        cells.resize(2 * stride, EMPTY);
        for row in rows {
            cells.push(EMPTY);
            cells.extend_from_slice(row);
        }
        cells.resize(length, EMPTY);
        Self { cells, stride }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// The bars, in the reading order of their last cells. It is `None` unless there is exactly one
    /// bar for every four filled cells, as on a legal board.
    #[inline(always)]
    pub(super) fn bars(&self, simd: impl Simd) -> Option<Vec<Bar>> {
        // A legal board has at most one bar for four cells. The spare room is for the junk that
        // `list_bits` writes.
        let mut ends = vec![0; self.len() / 4 + CHUNK];
        let (mut count, mut filled) = (0, 0);
        for start in (2 * self.stride..self.len() - self.stride - CHUNK).step_by(CHUNK) {
            let (bits, ids) = self.ends_in_chunk(simd, start);
            list_bits(bits, start, ends.get_mut(count..count + CHUNK)?);
            count += bits.count_ones() as usize;
            filled += ids.count_ones() as usize;
        }
        if filled != 4 * count {
            return None;
        }
        let mut bars = vec![Bar::default(); count];
        for (bar, &end) in bars.iter_mut().zip(&ends) {
            *bar = self.bar(simd, end as usize);
        }
        Some(bars)
    }

    /// A bit for each cell of a chunk that ends a bar, and one for each that is filled.
    #[inline(always)]
    fn ends_in_chunk(&self, simd: impl Simd, start: usize) -> (u64, u64) {
        let behind = |by: usize| self.cells[start - by..][..CHUNK].as_chunks().0;
        let (here, left, far_left) = (behind(0), behind(1), behind(2));
        let (up, far_up) = (behind(self.stride), behind(2 * self.stride));
        let (mut ends, mut filled) = (0, 0);
        for part in 0..CHUNK / 16 {
            let ids = u32x16::load_array(simd, here[part]);
            let across = ids.simd_eq(left[part]) & ids.simd_eq(far_left[part]);
            let down = ids.simd_eq(up[part]) & ids.simd_eq(far_up[part]);
            ends |= (across | down).to_bitmask() << (16 * part);
            filled |= ids.simd_ne(EMPTY).to_bitmask() << (16 * part);
        }
        (ends & filled, filled)
    }

    #[inline(always)]
    fn bar(&self, simd: impl Simd, end: usize) -> Bar {
        let stride = self.stride;
        let [far_left, left, id] = self.cells[end - 2..][..3].as_chunks().0[0];
        let is_across = (far_left ^ id) | (left ^ id) == 0;
        let corner = end - select_unpredictable(is_across, 1, stride) - stride - 1;
        let cells = &self.cells[corner..][..2 * stride + 4];
        let mut window = 0;
        for row in 0..3 {
            let four = u32x4::from_slice(simd, &cells[row * stride..][..4]);
            window |= (four.simd_eq(id).to_bitmask() as u16 & 0b111) << (3 * row);
        }
        let (corner, stride) = (corner as u32, stride as u32);
        Bar {
            id,
            top: (corner / stride) as u16,
            left: (corner % stride) as u16,
            window,
        }
    }
}

/// Writes `start` plus the index of each set bit to the front of `list`, and junk after those.
/// It writes eight at a time, since a loop that stops at the last bit is mispredicted.
#[inline(always)]
fn list_bits(mut bits: u64, start: usize, list: &mut [u32]) {
    for eight in list.as_chunks_mut::<8>().0 {
        for slot in eight {
            *slot = start as u32 + bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
}
