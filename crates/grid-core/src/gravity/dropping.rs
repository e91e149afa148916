//! Gravity on one thing at a time: a cell dropped from outside, or a rigid shape.

use crate::{Direction, Error, Grid, Pos, lanes::from_wall, pos::sorted_set};

/// Why a dropped cell has nowhere to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DropError {
    /// The lane's way in is taken.
    #[error("lane {lane} is full")]
    #[non_exhaustive]
    Full {
        /// The lane asked for.
        lane: usize,
    },
    /// The grid has no such lane.
    #[error("there is no lane {lane}: the grid has {lanes}")]
    #[non_exhaustive]
    NoSuchLane {
        /// The lane asked for.
        lane: usize,
        /// How many lanes the grid has.
        lanes: usize,
    },
}

impl<T> Grid<T> {
    /// Where a cell stops that enters `lane` from outside and falls towards `wall`.
    ///
    /// It rests on the first thing that it meets, even if there are gaps beyond.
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
    /// [`DropError::Full`] or [`DropError::NoSuchLane`].
    pub fn landing(
        &self,
        wall: Direction,
        lane: usize,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<Pos, DropError> {
        let lanes = self.lane_count(wall);
        self.lane_positions(wall.opposite(), lane)
            .ok_or(DropError::NoSuchLane { lane, lanes })?
            .take_while(|&pos| is_empty(&self[pos]))
            .last()
            .ok_or(DropError::Full { lane })
    }

    /// How far a rigid `shape` can fall towards `wall` before it touches something.
    ///
    /// What the shape's own places hold does not matter, so it need not be on the grid yet.
    /// Whether a new shape fits there at all is for the caller to check.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid};
    /// let grid: Grid<char> = "..\n\
    ///                         ..\n\
    ///                         .x".parse()?;
    /// let bar = [(0, 0), (0, 1)];
    /// assert_eq!(grid.drop_distance(Down, bar, |&cell| cell == '.')?, 1);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if part of the shape is not on the grid.
    pub fn drop_distance(
        &self,
        wall: Direction,
        shape: impl IntoIterator<Item: Into<Pos>>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<usize, Error> {
        let shape = sorted_set(self.all_inside(shape)?);
        Ok(self.clearance(wall, &shape, is_empty))
    }

    /// Moves the cells of `shape` towards `wall` as one, until it touches something.
    ///
    /// Returns how far it fell.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid};
    /// let mut grid: Grid<char> = "oo.\n\
    ///                             o..\n\
    ///                             ...\n\
    ///                             .xx".parse()?;
    /// let shape = grid.flood((0, 0), |&cell| Some(cell));
    /// assert_eq!(grid.drop_shape(Down, &shape, |&cell| cell == '.')?, 2);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               ...\n\
    ///                               oo.\n\
    ///                               oxx");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if part of the shape is not on the grid, and then nothing has changed.
    pub fn drop_shape(
        &mut self,
        wall: Direction,
        shape: impl IntoIterator<Item: Into<Pos>>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<usize, Error> {
        let shape = sorted_set(self.all_inside(shape)?);
        let distance = self.clearance(wall, &shape, is_empty);
        // The cells nearest the wall go first, and make room for those behind.
        for &from in from_wall(wall, shape.iter()) {
            let to = match wall {
                Direction::Up => Pos::new(from.row - distance, from.col),
                Direction::Right => Pos::new(from.row, from.col + distance),
                Direction::Down => Pos::new(from.row + distance, from.col),
                Direction::Left => Pos::new(from.row, from.col - distance),
            };
            self.swap_inside(from, to);
        }
        Ok(distance)
    }

    fn clearance(&self, wall: Direction, shape: &[Pos], is_empty: impl Fn(&T) -> bool) -> usize {
        let room_ahead = |&start: &Pos| {
            let mut room = 0;
            for pos in self.ray(start, wall).skip(1) {
                if shape.binary_search(&pos).is_ok() {
                    // That part of the shape is ahead of this one, and will touch first.
                    return None;
                }
                if !is_empty(&self[pos]) {
                    break;
                }
                room += 1;
            }
            Some(room)
        };
        shape.iter().filter_map(room_ahead).min().unwrap_or(0)
    }
}
