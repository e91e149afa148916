//! A single cell, dropped in from outside.

use crate::{Direction, Grid, Pos};

/// Why a dropped cell has nowhere to land.
///
/// A full lane is a normal outcome of play, so this type is separate from [`Error`](crate::Error).
/// A function that uses `?` on both types can return `Box<dyn Error>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DropError {
    /// The place where a cell would enter the lane is occupied.
    #[error("lane {lane} is full")]
    #[non_exhaustive]
    Full {
        /// The lane that was asked for.
        lane: usize,
    },
    /// The grid has no such lane.
    #[error("there is no lane {lane}: the grid has {lanes}")]
    #[non_exhaustive]
    NoSuchLane {
        /// The lane that was asked for.
        lane: usize,
        /// How many lanes the grid has.
        lanes: usize,
    },
}

/// # Drop one cell in
impl<T> Grid<T> {
    /// The place where a cell stops if it enters `lane` from outside the grid and falls towards
    /// `wall`.
    ///
    /// The cell rests on the first thing that it meets, even if there are gaps beyond that thing.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, DropError, Grid, Pos};
    /// let grid: Grid<char> = "..x\n\
    ///                         .x.\n\
    ///                         ...".parse()?;
    /// let is_empty = |&cell: &char| cell == '.';
    /// assert_eq!(grid.landing(Down, 0, is_empty), Ok(Pos::new(2, 0)));
    /// assert_eq!(grid.landing(Down, 1, is_empty), Ok(Pos::new(0, 1)));
    /// assert!(matches!(grid.landing(Down, 2, is_empty), Err(DropError::Full { .. })));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`DropError::Full`] if the cell can't enter the lane, or [`DropError::NoSuchLane`] if the
    /// grid has no such lane.
    #[inline]
    pub fn landing(
        &self,
        wall: Direction,
        lane: usize,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<Pos, DropError> {
        let (lanes, len) = (self.lane_count(wall), self.lane_count(wall.clockwise()));
        if lane >= lanes {
            return Err(DropError::NoSuchLane { lane, lanes });
        }
        let place = |depth: usize| self.place_at_depth(wall, lane, depth);
        let is_gap = |&depth: &usize| is_empty(&self.cells[place(depth).index(self.cols)]);
        let deepest = (0..len).take_while(is_gap).count().checked_sub(1);
        deepest.map(place).ok_or(DropError::Full { lane })
    }
}
