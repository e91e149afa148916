//! Falls in which tiles keep in step: a rigid shape, or cells that hold on to their neighbours.

use alloc::vec::Vec;
use core::mem;

use itertools::Itertools;

use super::Fall;
use crate::{Direction, Error, Grid, Kind, Move, Pos, access::from_wall, walk::groups};

impl<T: Clone> Fall<'_, T> {
    /// Lets a rigid `shape` fall, as [`Grid::drop_shape`] does, and returns how far it fell. The
    /// drop begins after a [`wait`](Self::wait). [`move_shape`](Self::move_shape) has an
    /// example.
    ///
    /// # Errors
    /// [`Error::Outside`], [`Error::Fixed`] or [`Error::NotDrawn`], and then nothing has changed.
    pub fn drop_shape(
        &mut self,
        shape: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<usize, Error> {
        let shape: Vec<Pos> = shape
            .into_iter()
            .map(|pos| self.movable(pos))
            .try_collect()?;
        // Tiles that all set off at once keep in step.
        self.wait();
        Ok(self.drop_shapes([shape])?[0])
    }

    /// Lets every loose cell fall. Cells that are `joined` fall together, as one rigid shape.
    ///
    /// `joined` gets a loose cell, a direction, and the loose cell that lies next to it in that
    /// direction. Two cells are joined if it returns `true` for either of them. A shape comes to
    /// rest as soon as any of its cells does. A shape does not pass a hole, but a cell that is
    /// joined to nothing does. The fall begins after a [`wait`](Self::wait).
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "GGGG\n\
    ///                             aaab\n\
    ///                             cdcd".parse()?;
    /// let rounds = grid.cascade_matches(Down, '.', Kind::loose_unless('.'), |grid| {
    ///     grid.matched(Pattern::Run(3), |&cell| cell.is_lowercase().then_some(cell))
    /// });
    /// let rounds = rounds.falling(|fall| fall.settle_joined(|&a, _, &b| a == 'G' && b == 'G'));
    /// assert_eq!(rounds.count(), 1);
    /// assert_eq!(grid.to_string(), "GGGG\n\
    ///                               ...b\n\
    ///                               cdcd");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[expect(clippy::missing_panics_doc, reason = "it can't: see the message")]
    pub fn settle_joined(&mut self, joined: impl Fn(&T, Direction, &T) -> bool) {
        let (wall, mut shapes) = (self.wall, self.shapes(joined));
        self.wait();
        // A cell that passes a hole may have held up a shape, so this repeats.
        let mut has_passed = true;
        while mem::take(&mut has_passed) {
            let falls = self
                .drop_shapes(&shapes)
                .expect("they are drawn, and apart");
            for (shape, fall) in from_wall(wall, shapes.iter_mut().zip(falls)) {
                for pos in &mut *shape {
                    *pos = pos.step(wall * fall.cast_signed()).unwrap_or(*pos);
                }
                if let [single] = &mut shape[..] {
                    let rest = self.drop_tile(*single);
                    has_passed |= mem::replace(single, rest) != rest;
                }
            }
        }
    }

    fn drop_shapes(
        &mut self,
        shapes: impl IntoIterator<Item: IntoIterator<Item: Into<Pos>>>,
    ) -> Result<Vec<usize>, Error> {
        let is_empty = |cell: &T| (self.kind)(cell) == Kind::Empty;
        let report = |way: Move, grid: &Grid<T>| self.record.fell(&[way], grid);
        self.grid
            .drop_shapes_and_report(self.wall, shapes, is_empty, report)
    }

    /// All the loose cells, in the groups that are `joined`.
    fn shapes(&self, joined: impl Fn(&T, Direction, &T) -> bool) -> Vec<Vec<Pos>> {
        let grid = self.grid();
        let is_loose = |&pos: &Pos| self.kind_at(pos) == Kind::Loose;
        let partner = |pos: Pos, way: Direction| {
            let next = grid.step(pos, way).filter(is_loose)?;
            let (cell, other) = (&grid[pos], &grid[next]);
            (joined(cell, way, other) || joined(other, way.opposite(), cell)).then_some(next)
        };
        let partners = |pos| {
            Direction::ALL
                .map(|way| partner(pos, way))
                .into_iter()
                .flatten()
        };
        let loose = grid.positions().filter(is_loose);
        groups(loose, partners, grid.bounds()).collect()
    }
}
