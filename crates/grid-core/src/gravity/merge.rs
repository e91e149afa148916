//! Gravity in which two cells that meet can become one.

use alloc::vec::Vec;

use super::{Kind, Move, sweep::Sweep};
use crate::{Direction, Grid};

/// # Let cells merge, as in 2048
impl<T: Clone> Grid<T> {
    /// [Settles](Self::settle) the grid, and lets a loose cell merge with the loose cell that it
    /// lands on.
    ///
    /// `combine` gets the cell nearer the wall and the cell that lands on it. It returns the cell
    /// that they become, or `None` if they do not merge. Pairs nearest the wall merge first, and a
    /// merged cell does not merge again. Each merge turns two cells into one, and so adds one
    /// `empty` cell to the grid. The lanes are processed in order. Returns whether the grid
    /// changed.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid = Grid::from_rows([[2, 0, 2, 4],
    ///                                 [2, 2, 2, 0]])?;
    /// let sum = |a: &u32, b: &u32| (a == b).then(|| a + b);
    /// assert!(grid.merge(Direction::Left, 0, Kind::loose_unless(0), sum));
    /// assert_eq!(grid.to_string(), "4400\n\
    ///                               4200");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `kind` does not return [`Kind::Empty`] for `empty`.
    #[track_caller]
    #[inline]
    pub fn merge(
        &mut self,
        wall: Direction,
        empty: T,
        kind: impl Fn(&T) -> Kind,
        combine: impl FnMut(&T, &T) -> Option<T>,
    ) -> bool {
        let mut changed = false;
        self.merge_and_report(wall, empty, kind, combine, |from, to| {
            changed |= from != to;
        });
        changed
    }

    /// Like [`merge`](Self::merge), but returns the list of moves.
    ///
    /// The moves can be replayed one by one. A move that ends on a loose cell is a merge.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid = Grid::from_rows([[0, 2, 0, 2]])?;
    /// let sum = |a: &u32, b: &u32| (a == b).then(|| a + b);
    /// let moves = grid.merge_with_moves(Direction::Left, 0, Kind::loose_unless(0), sum);
    /// assert!(moves.iter().map(|slide| (slide.from().col, slide.to().col)).eq([(1, 0), (3, 0)]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `kind` does not return [`Kind::Empty`] for `empty`.
    #[track_caller]
    pub fn merge_with_moves(
        &mut self,
        wall: Direction,
        empty: T,
        kind: impl Fn(&T) -> Kind,
        combine: impl FnMut(&T, &T) -> Option<T>,
    ) -> Vec<Move> {
        let (mut moves, cols) = (Vec::new(), self.cols);
        let report = |from, to| moves.extend(Move::between(from, to, cols));
        self.merge_and_report(wall, empty, kind, combine, report);
        moves
    }

    /// Calls `report` for each loose cell, with the cell's index before and after its move.
    #[inline]
    #[track_caller]
    fn merge_and_report(
        &mut self,
        wall: Direction,
        empty: T,
        kind: impl Fn(&T) -> Kind,
        mut combine: impl FnMut(&T, &T) -> Option<T>,
        mut report: impl FnMut(usize, usize),
    ) {
        kind(&empty).must_be_gap();
        let Some(sweep) = Sweep::new(self, wall) else {
            return;
        };
        let (lanes, cells) = (0..self.lane_count(wall), self.cells.as_mut_slice());
        // `top` is the cell that the next loose cell will land on, if `top` can still merge.
        sweep.lane_by_lane(lanes, |index, cursor, top: &mut Option<usize>| {
            match kind(&cells[index]) {
                Kind::Empty | Kind::Hole => {}
                Kind::Fixed => (*cursor, *top) = (sweep.behind(index), None),
                Kind::Loose => {
                    if let Some(ahead) = top.take()
                        && let Some(merged) = combine(&cells[ahead], &cells[index])
                    {
                        cells[ahead] = merged;
                        cells[index].clone_from(&empty);
                        report(index, ahead);
                    } else {
                        sweep.skip_holes(cursor, index, cells, &kind);
                        cells.swap(index, *cursor);
                        report(index, *cursor);
                        (*cursor, *top) = (sweep.behind(*cursor), Some(*cursor));
                    }
                }
            }
        });
    }
}
