//! Stepping from a place to its neighbours, or along a line.

use core::iter;

use crate::{Direction, Grid, Offset, Pos};

/// # Step from a place
impl<T> Grid<T> {
    /// The place one step from `pos`, or `None` if that place is off the grid.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Pos};
    /// let grid: Grid<char> = "abc\n\
    ///                         def".parse()?;
    /// assert_eq!(grid.step((0, 0), (1, 2)).map(|pos| grid[pos]), Some('f'));
    /// assert_eq!(grid.step((0, 2), Direction::Right), None);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn step(&self, pos: impl Into<Pos>, by: impl Into<Offset>) -> Option<Pos> {
        pos.into().step(by).filter(|&next| self.contains(next))
    }

    /// The place one step from `pos` on a grid whose edges wrap round, or `None` if `pos` itself is
    /// off the grid. The step may be of any length.
    ///
    /// ```
    /// # use grid_core::{Direction::Right, Grid};
    /// let grid: Grid<char> = "abc\n\
    ///                         def".parse()?;
    /// assert_eq!(grid.wrapping_step((0, 2), Right).map(|pos| grid[pos]), Some('a'));
    /// assert_eq!(grid.wrapping_step((0, 0), (-1, -4)).map(|pos| grid[pos]), Some('f'));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn wrapping_step(&self, pos: impl Into<Pos>, by: impl Into<Offset>) -> Option<Pos> {
        let (pos, by) = (pos.into(), by.into());
        let wrap = |at: usize, by: isize, side: usize| {
            (at + by.rem_euclid(side.cast_signed()).cast_unsigned()) % side
        };
        self.contains(pos).then(|| {
            Pos::new(
                wrap(pos.row, by.rows, self.rows),
                wrap(pos.col, by.cols, self.cols),
            )
        })
    }

    /// The places that share a side with `pos`, clockwise from the place above it.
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

    /// The places that share a side or a corner with `pos`, clockwise from the place above it.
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

    /// The places on a straight line from `start` to the edge of the grid. The first place is
    /// `start`, and each later place is one step `along` from the previous place.
    ///
    /// There are no places if `start` is off the grid, and a step of zero gives `start` once. The
    /// iterator does not borrow the grid.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "..c\n\
    ///                         .b.\n\
    ///                         a..".parse()?;
    /// assert_eq!(grid.ray((2, 0), (-1, 1)).map(|pos| grid[pos]).collect::<String>(), "abc");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline]
    pub fn ray<P: Into<Pos>, Step: Into<Offset>>(
        &self,
        start: P,
        along: Step,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, P, Step> {
        let (rows, cols, along) = (self.rows, self.cols, along.into());
        // To give `start` only once, a step of zero is replaced by a step that leads off the grid.
        let along = if along == Offset::default() {
            Offset::new(isize::MAX, 0)
        } else {
            along
        };
        let mut next = start.into();
        iter::from_fn(move || {
            let pos = Some(next).filter(|pos| pos.row < rows && pos.col < cols)?;
            // A coordinate that goes below 0 wraps to a value that is past the far edge.
            next.row = pos.row.wrapping_add_signed(along.rows);
            next.col = pos.col.wrapping_add_signed(along.cols);
            Some(pos)
        })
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
