//! Stepping from a place to those near it.

use crate::{Direction, Grid, Offset, Pos};

impl<T> Grid<T> {
    /// The place one step from `pos`, or `None` if that is off the grid.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Pos};
    /// let grid: Grid<char> = "abc\n\
    ///                         def".parse()?;
    /// assert_eq!(grid.step((0, 0), (1, 2)).map(|pos| grid[pos]), Some('f'));
    /// assert_eq!(grid.step((0, 2), Direction::Right), None);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn step(&self, pos: impl Into<Pos>, by: impl Into<Offset>) -> Option<Pos> {
        pos.into().step(by).filter(|&next| self.contains(next))
    }

    /// The places that share a side with `pos`, clockwise from the one above.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "abc\n\
    ///                         def".parse()?;
    /// assert_eq!(grid.neighbours4((1, 1)).map(|pos| grid[pos]).collect::<String>(), "bfd");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn neighbours4<P: Into<Pos>>(&self, pos: P) -> impl Iterator<Item = Pos> + use<T, P> {
        self.steps_from(pos.into(), Direction::ALL.map(Offset::from))
    }

    /// The places that share a side or a corner with `pos`, clockwise from the one above.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "abc\n\
    ///                         def\n\
    ///                         ghi".parse()?;
    /// assert_eq!(grid.neighbours8((1, 1)).map(|pos| grid[pos]).collect::<String>(), "bcfihgda");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn neighbours8<P: Into<Pos>>(&self, pos: P) -> impl Iterator<Item = Pos> + use<T, P> {
        let around = [
            (-1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
            (1, 0),
            (1, -1),
            (0, -1),
            (-1, -1),
        ];
        self.steps_from(pos.into(), around.map(Offset::from))
    }

    fn steps_from<const N: usize>(
        &self,
        pos: Pos,
        steps: [Offset; N],
    ) -> impl Iterator<Item = Pos> + use<T, N> {
        let bounds = self.bounds();
        let reached = steps.into_iter().filter_map(move |by| pos.step(by));
        reached.filter(move |&next| bounds.contains(next))
    }
}
