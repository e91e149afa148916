//! Falls in which tiles go: whole lines that close up, and tiles that merge.

use alloc::vec::Vec;

use super::Fall;
use crate::{Direction, Pos, Window, access::from_wall};

impl<T: Clone> Fall<'_, T> {
    /// Takes out each line that `goes`, and closes the others up towards `wall`, as
    /// [`Grid::collapse`](crate::Grid::collapse) does. That need not be the wall that tiles fall to.
    ///
    /// The tiles of those lines break, and the others move as one, with a [`wait`](Self::wait)
    /// before and after.
    ///
    /// ```
    /// # use grid_core::{Direction::{Down, Left}, Grid, Kind};
    /// let mut grid: Grid<char> = "abc\n\
    ///                             aad".parse()?;
    /// let mut click = grid.record(Down, '.', Kind::loose_unless('.'));
    /// click.fill([(0, 0), (1, 0), (1, 1)], '.')?;
    /// click.settle();
    /// assert_eq!(click.collapse(Left, |column| column.iter().all(|&cell| cell == '.')), [0]);
    /// assert_eq!(click.finish().ticks(), 2);
    /// assert_eq!(grid.to_string(), ".c.\n\
    ///                               bd.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn collapse(
        &mut self,
        wall: Direction,
        goes: impl FnMut(Window<'_, T>) -> bool,
    ) -> Vec<usize> {
        let gone = self.grid.clone().collapse(wall, self.empty.clone(), goes);
        let line = |pos: Pos| gone.binary_search(&wall.clockwise().lane_of(pos.row, pos.col));
        let tiles = self.grid.positions().filter(|&pos| !self.is_gap(pos));
        let tiles: Vec<Pos> = from_wall(wall, tiles).collect();
        self.wait();
        for &pos in tiles.iter().filter(|&&pos| line(pos).is_ok()) {
            self.put(pos, self.empty.clone());
        }
        for pos in tiles {
            let Err(before) = line(pos) else { continue };
            let closed = if wall.is_far_wall() {
                gone.len() - before
            } else {
                before
            };
            if let Some(to) = pos.step(wall * closed.cast_signed()).filter(|_| closed > 0) {
                self.make(pos, to);
            }
        }
        self.wait();
        gone
    }
}
