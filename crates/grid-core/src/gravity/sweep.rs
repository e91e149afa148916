//! The walk that all gravity on single cells shares.
//!
//! Each lane has a cursor: the place where its next loose cell will rest. One sweep away from the
//! wall takes every loose cell to its lane's cursor. The columns of a large grid are swept a row at
//! a time, which follows memory.

use tinyvec::TinyVec;

use super::Kind;
use crate::{Direction, Grid};

/// Up to this size, a grid's columns are as quick to walk as its rows.
const CACHE_BYTES: usize = 32 * 1024;

/// The order in which a sweep of columns has to visit their cells. Rows are swept one by one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// Row by row from the wall, as lists of moves have it.
    NearestFirst,
    /// Each column from the wall, and otherwise whatever is fastest.
    Any,
}

/// Where a grid's lanes lie among its cells, for one wall.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    /// Whether to take one cell of each lane in turn, and not one whole lane after another.
    by_rows: bool,
    /// The number of cells in a lane.
    len: usize,
    /// The index of the cell of lane 0 that touches the wall.
    first: usize,
    /// What to add to an index for the next lane.
    across: usize,
    /// What to add to an index, with wrapping, for the next cell away from the wall.
    away: usize,
}

impl Sweep {
    /// There is no sweep for a grid with no cells.
    #[inline]
    pub(super) fn new<T>(grid: &Grid<T>, wall: Direction, order: Order) -> Option<Self> {
        let fits_cache = size_of_val(grid.as_slice()) <= CACHE_BYTES;
        let is_vertical = wall.is_vertical();
        let (len, across, along) = if is_vertical {
            (grid.rows, 1, grid.cols)
        } else {
            (grid.cols, grid.cols, 1)
        };
        let (first, away) = if wall.is_far_wall() {
            (len.saturating_sub(1) * along, along.wrapping_neg())
        } else {
            (0, along)
        };
        (!grid.cells.is_empty()).then_some(Self {
            by_rows: is_vertical && (order == Order::NearestFirst || !fits_cache),
            len,
            first,
            across,
            away,
        })
    }

    /// The index of the cell behind the one at `index`, as seen from the wall.
    #[inline]
    pub(super) const fn behind(self, index: usize) -> usize {
        index.wrapping_add(self.away)
    }

    /// Moves a `cursor` off any holes, but never past the `index` that the sweep has reached.
    #[inline]
    pub(super) fn skip_holes<T>(
        self,
        cursor: &mut usize,
        index: usize,
        cells: &[T],
        kind: impl Fn(&T) -> Kind,
    ) {
        // `get` can't panic, so for a puzzle with no holes the compiler drops the whole loop.
        while cells.get(*cursor).map(&kind) == Some(Kind::Hole) && *cursor != index {
            *cursor = self.behind(*cursor);
        }
    }

    /// Calls `visit` with the index of each cell of the `lanes`, the cursor of its lane, and
    /// whatever else the caller has to remember about that lane.
    #[inline]
    pub(super) fn run<Memory: Copy + Default>(
        self,
        lanes: impl Iterator<Item = usize>,
        mut visit: impl FnMut(usize, &mut usize, &mut Memory),
    ) {
        let starts = lanes.map(|lane| self.first + lane * self.across);
        let lanes = starts.map(|start| (start, start, Memory::default()));
        let index = |start: usize, depth: usize| start.wrapping_add(depth.wrapping_mul(self.away));
        if self.by_rows {
            let mut lanes: TinyVec<[_; 8]> = lanes.collect();
            let lanes = lanes.as_mut_slice();
            for depth in 0..self.len {
                for (start, cursor, memory) in &mut *lanes {
                    visit(index(*start, depth), cursor, memory);
                }
            }
        } else {
            for (start, mut cursor, mut memory) in lanes {
                for depth in 0..self.len {
                    visit(index(start, depth), &mut cursor, &mut memory);
                }
            }
        }
    }
}
