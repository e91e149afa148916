//! Settling: every loose cell falls as far as it can.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::{Kind, Move, sweep::Sweep};
use crate::{Direction, Grid, sets::bits::Bits};

/// Up to this size, a grid's columns are quickest to sweep one by one. On a larger grid, sweeping a
/// row at a time is quicker, because it reads memory in order.
const CACHE_BYTES: usize = 32 * 1024;

/// # Let cells fall
impl<T> Grid<T> {
    /// Lets every loose cell fall until it meets `wall`, a fixed cell or another loose cell.
    ///
    /// Loose cells keep their order, and trade places with the gaps.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let kind = |cell: &char| match cell {
    ///     '.' => Kind::Empty,
    ///     '=' => Kind::Fixed,
    ///     _ => Kind::Loose,
    /// };
    /// let mut grid: Grid<char> = "a.c\n\
    ///                             .b=\n\
    ///                             ...".parse()?;
    /// grid.settle(Direction::Down, kind);
    /// assert_eq!(grid.to_string(), "..c\n\
    ///                               ..=\n\
    ///                               ab.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn settle(&mut self, wall: Direction, kind: impl Fn(&T) -> Kind) {
        self.settle_lanes(wall, self.restless_lanes(wall, &kind), kind);
    }

    /// Like [`settle`](Self::settle), but also returns the list of moves.
    ///
    /// The moves are safe to replay one by one, in order: when a move's turn comes, its path and
    /// its destination are free.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid: Grid<char> = "ab.c".parse()?;
    /// let mut replay = grid.clone();
    /// let mut frames = Vec::new();
    /// for fall in grid.settle_with_moves(Direction::Right, Kind::loose_unless('.')) {
    ///     replay.swap(fall.from(), fall.to())?;
    ///     frames.push(replay.to_string());
    /// }
    /// assert_eq!(frames, ["a.bc", ".abc"]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn settle_with_moves(&mut self, wall: Direction, kind: impl Fn(&T) -> Kind) -> Vec<Move> {
        let (mut moves, cols) = (Vec::new(), self.cols);
        let lanes = self.restless_lanes(wall, &kind);
        self.settle_and_report(wall, lanes, true, kind, |from, to| {
            moves.extend(Move::between(from, to, cols));
        });
        moves
    }

    /// Settles only the given `lanes`.
    #[inline]
    pub(crate) fn settle_lanes(&mut self, wall: Direction, lanes: Bits, kind: impl Fn(&T) -> Kind) {
        let by_rows = size_of_val(self.as_slice()) > CACHE_BYTES;
        self.settle_and_report(wall, lanes, by_rows, kind, |_, _| {});
    }

    /// Calls `report` for each cell that it looks at, with the cell's index before and after its
    /// move. With `by_rows`, columns are swept a row at a time, so that the cells nearest the wall
    /// come first.
    #[inline]
    fn settle_and_report(
        &mut self,
        wall: Direction,
        lanes: Bits,
        by_rows: bool,
        kind: impl Fn(&T) -> Kind,
        mut report: impl FnMut(usize, usize),
    ) {
        let Some(sweep) = Sweep::new(self, wall) else {
            return;
        };
        let cells = self.cells.as_mut_slice();
        // A gap does not change the cursor. A loose cell moves to the cursor, and a fixed cell
        // stays where it is; the cursor then moves behind that cell. The kinds of the cells are
        // unpredictable, so this code has no branch.
        let mut visit = |index: usize, cursor: &mut usize| {
            sweep.skip_holes(cursor, index, cells, &kind);
            let kind = kind(&cells[index]);
            let rest = select_unpredictable(kind == Kind::Loose, *cursor, index);
            cells.swap(index, rest);
            *cursor = select_unpredictable(kind.is_open(), *cursor, sweep.behind(rest));
            report(index, rest);
        };
        if by_rows && wall.is_vertical() {
            sweep.side_by_side(lanes.into_indices(), visit);
        } else {
            sweep.lane_by_lane(lanes.into_indices(), |index, cursor, (): &mut ()| {
                visit(index, cursor);
            });
        }
    }
}
