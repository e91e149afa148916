//! Falls in which tiles go: whole lines that close up, and tiles that merge.

use alloc::vec::Vec;
use core::{iter, mem};

use super::{Fall, Role, Trip};
use crate::{Direction, Pos, Window, access::from_wall};

impl<T: Clone> Fall<'_, T> {
    /// Lets tiles fall and merge, as [`Grid::merge`](crate::Grid::merge) does, and returns whether
    /// the grid changed. It begins after a [`wait`](Self::wait).
    ///
    /// Two tiles that merge meet in one place. When all have landed, the one that came last is
    /// [merged](crate::animation::Change::Merged), and the other changes.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Kind};
    /// let mut grid = Grid::from_rows([[0, 2, 0, 2]])?;
    /// let mut slide = grid.record(Left, 0, Kind::loose_unless(0));
    /// assert!(slide.merge(|a, b| (a == b).then(|| a + b)));
    /// let scene = slide.finish();
    /// assert!(scene.tiles().iter().map(|tile| tile.value_at(2)).eq([Some(&2), Some(&2)]));
    /// assert!(scene.tiles().iter().map(|tile| tile.value_at(3)).eq([Some(&4), None]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn merge(&mut self, combine: impl FnMut(&T, &T) -> Option<T>) -> bool {
        let (mut after, mut met) = (self.grid.clone(), Vec::new());
        let moves = after.merge_with_moves(self.wall, self.empty.clone(), &*self.kind, combine);
        self.wait();
        for &way in &moves {
            if self.is_gap(way.to()) {
                self.make(way.from(), way.to());
            } else {
                let tile = mem::replace(&mut self.grid[way.from()], self.empty.clone());
                let role = Role::Merged;
                self.record.travelled(iter::once(Trip { way, tile, role }));
                self.record.traded(&[way]);
                self.record.filled(way.from(), self.empty.clone());
                met.push(way.to());
            }
        }
        for pos in met {
            self.put(pos, after[pos].clone());
        }
        !moves.is_empty()
    }

    /// Takes out each line that `goes`, and closes the others up towards `wall`, as
    /// [`Grid::collapse`](crate::Grid::collapse) does. That need not be the wall that tiles fall
    /// to.
    ///
    /// The tiles of those lines break, and the others move as one, with a [`wait`](Self::wait)
    /// before and after. Their fixed cells and holes go along.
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
