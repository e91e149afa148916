//! Finding every straight bar of three equal ids, in one sweep that the compiler vectorises.

use std::hint::select_unpredictable;

use super::pattern::AROUND;
use crate::EMPTY;

/// The cells that the sweep takes at a time: one for each bit of a word.
const CHUNK: usize = u32::BITS as usize;

/// A bar, and the 3×3 window around its middle. Places count in the padded board.
#[derive(Clone, Copy)]
pub(super) struct Bar {
    pub(super) id: u32,
    pub(super) top: u16,
    pub(super) left: u16,
    /// Which of the places [`AROUND`] the middle hold the same id.
    pub(super) around: u8,
}

/// The cells in one run, with empty ones all around the board, so that no edge is a special case.
/// There are two rows above, a column on the left, and a row and a chunk below.
pub(super) struct Padded {
    cells: Vec<u32>,
    stride: usize,
}

impl Padded {
    pub(super) fn new<'a>(width: usize, rows: impl ExactSizeIterator<Item = &'a [u32]>) -> Self {
        let stride = width + 1;
        let mut cells = vec![EMPTY; (rows.len() + 3) * stride + CHUNK + 1];
        for (line, row) in cells.chunks_exact_mut(stride).skip(2).zip(rows) {
            line[1..].copy_from_slice(row);
        }
        Self { cells, stride }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// The bars, in the reading order of their last cells, if there is one to every four ids.
    pub(super) fn bars(&self) -> Option<Vec<Bar>> {
        let mut ends = Vec::with_capacity(self.len() / 4);
        let mut filled = 0;
        for start in (2 * self.stride..self.len() - self.stride - CHUNK).step_by(CHUNK) {
            let (mut bits, ids) = self.ends_in_chunk(start);
            filled += ids as usize;
            ends.extend((0..bits.count_ones()).map(|_| {
                let end = start + bits.trailing_zeros() as usize;
                bits &= bits.wrapping_sub(1);
                end
            }));
        }
        (filled == 4 * ends.len()).then(|| ends.iter().map(|&end| self.bar(end)).collect())
    }

    /// A bit for each cell of a chunk that ends a bar, and the number of its cells that are filled.
    fn ends_in_chunk(&self, start: usize) -> (u32, u32) {
        let behind = |by: usize| &self.cells[start - by..][..CHUNK];
        let [here, left, far_left] = [0, 1, 2].map(behind);
        let [up, far_up] = [self.stride, 2 * self.stride].map(behind);
        let (mut ends, mut filled) = (0, 0);
        for i in 0..CHUNK {
            let id = here[i];
            let across = left[i] == id && far_left[i] == id;
            let down = up[i] == id && far_up[i] == id;
            ends |= u32::from(id != EMPTY && (across || down)) << i;
            filled += u32::from(id != EMPTY);
        }
        (ends, filled)
    }

    #[expect(
        clippy::cast_possible_truncation,
        reason = "a side is at most `MAX_SIDE`"
    )]
    fn bar(&self, end: usize) -> Bar {
        let stride = self.stride;
        let [far_left, left, id] = self.cells[end - 2..][..3].as_chunks().0[0];
        let middle = end - select_unpredictable(far_left == id && left == id, 1, stride);
        let corner = middle - stride - 1;
        let window = [0, 1, 2].map(|row| &self.cells[corner + row * stride..][..3]);
        let holds_id = AROUND.map(|(row, col)| u8::from(window[row][col] == id));
        Bar {
            id,
            top: (corner as u32 / stride as u32) as u16,
            left: (corner as u32 % stride as u32) as u16,
            around: holds_id
                .into_iter()
                .rev()
                .fold(0, |key, bit| key << 1 | bit),
        }
    }
}
