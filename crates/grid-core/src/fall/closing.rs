//! Falls in which tiles go: whole lines that close up, and tiles that merge.

use alloc::{collections::VecDeque, vec::Vec};
use core::{iter, mem};

use super::{Fall, Role, Trip};
use crate::{Direction, Kind, Pos, Window};

impl<T: Clone> Fall<'_, T> {
    /// Lets tiles fall and merge, as [`Grid::merge`](crate::Grid::merge) does, and returns whether
    /// the grid changed. The merge begins after a [`wait`](Self::wait).
    ///
    /// Two tiles that merge meet in one place. When all tiles have landed, the tile that came last
    /// is [merged](crate::animation::Change::Merged), and the other tile gets the new value.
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

    /// Takes out each line that `goes`, and closes the other lines up towards `wall`, as
    /// [`Grid::collapse`](crate::Grid::collapse) does. This wall need not be the one that tiles
    /// fall to.
    ///
    /// The loose tiles of those lines break. The other tiles then move together, with a
    /// [`wait`](Self::wait) before and after. As in any fall, they stop at a fixed cell and pass
    /// over a hole.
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
        let line_of = |pos: Pos| wall.clockwise().lane_of(pos.row, pos.col);
        let is_gone = |pos: Pos| gone.binary_search(&line_of(pos)).is_ok();
        self.wait();
        for pos in self.grid.positions().filter(|&pos| is_gone(pos)) {
            if self.kind_at(pos) == Kind::Loose {
                self.put(pos, self.empty.clone());
            }
        }
        for lane in self.lanes(wall) {
            self.close_lane(wall, lane, is_gone);
        }
        self.wait();
        gone
    }

    /// Moves each tile of a `lane` towards `wall`, by one place for each that `is_gone` ahead of
    /// it.
    fn close_lane(&mut self, wall: Direction, lane: usize, is_gone: impl Fn(Pos) -> bool) {
        // The places that the next cells of the lane will take, nearest to the wall first.
        let mut open = VecDeque::new();
        for pos in self.grid.lane_inside(wall, lane) {
            match self.kind_at(pos) {
                Kind::Hole => {}
                Kind::Fixed => open.clear(),
                _ if is_gone(pos) => open.push_back(pos),
                kind => {
                    let Some(to) = open.pop_front() else { continue };
                    open.push_back(pos);
                    if kind == Kind::Loose {
                        self.make(pos, to);
                    }
                }
            }
        }
    }
}
