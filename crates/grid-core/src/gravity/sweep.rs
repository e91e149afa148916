//! The walk that `settle`, `merge` and `drain` share.
//!
//! A sweep visits the cells of each lane in turn, starting at the wall, and keeps a cursor for the
//! lane: the place where its next loose cell will rest. It changes no cell itself. Its caller moves
//! each cell that it is shown, and advances the cursor.

use alloc::vec::Vec;

use super::Kind;
use crate::{Direction, Grid};

/// Where a grid's lanes lie among its cells, for one wall.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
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
    pub(super) fn new<T>(grid: &Grid<T>, wall: Direction) -> Option<Self> {
        let (len, across, along) = if wall.is_vertical() {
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

    /// Takes the `lanes` one after another. `visit` gets the index of each cell, the cursor of its
    /// lane, and whatever else `visit` has to remember about that lane.
    #[inline]
    pub(super) fn lane_by_lane<Memory: Default>(
        self,
        lanes: impl Iterator<Item = usize>,
        mut visit: impl FnMut(usize, &mut usize, &mut Memory),
    ) {
        for lane in lanes {
            let (mut cursor, mut memory) = (self.index(lane, 0), Memory::default());
            for depth in 0..self.len {
                visit(self.index(lane, depth), &mut cursor, &mut memory);
            }
        }
    }

    /// Takes the first cell of each of the `lanes`, then the second of each, and so on.
    #[inline]
    pub(super) fn side_by_side(
        self,
        lanes: impl Iterator<Item = usize>,
        mut visit: impl FnMut(usize, &mut usize),
    ) {
        let mut cursors: Vec<(usize, usize)> =
            lanes.map(|lane| (lane, self.index(lane, 0))).collect();
        for depth in 0..self.len {
            for (lane, cursor) in &mut cursors {
                visit(self.index(*lane, depth), cursor);
            }
        }
    }

    /// The index of the cell of `lane` that has `depth` cells between it and the wall.
    #[inline]
    const fn index(self, lane: usize, depth: usize) -> usize {
        (self.first + lane * self.across).wrapping_add(depth.wrapping_mul(self.away))
    }
}
