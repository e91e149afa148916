//! Gravity on one rigid shape.

use tinyvec::TinyVec;

use crate::{Direction, Error, Grid, Offset, Places, Pos};

/// The most cells of a small shape, which is dropped without allocating.
const SMALL: usize = 6;

impl<T> Grid<T> {
    /// How far a rigid `shape` can fall towards `wall` before it touches something.
    ///
    /// What the shape's own places hold does not matter, so it need not be on the grid yet.
    /// Whether a new shape [`fits`](Self::fits) there at all is for the caller to check.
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
    #[inline]
    pub fn drop_distance(
        &self,
        wall: Direction,
        shape: impl IntoIterator<Item: Into<Pos>>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<usize, Error> {
        let shape: TinyVec<[Pos; SMALL]> = self.all_inside(shape)?;
        Ok(match &shape {
            TinyVec::Inline(small) => self.lower_step_by_step(wall, small, is_empty),
            TinyVec::Heap(large) => self.clearance(wall, &large.iter().collect(), is_empty),
        })
    }

    /// Moves the cells of `shape` towards `wall` as one, until it touches something.
    ///
    /// Returns how far it fell. Shapes that may hold each other up need
    /// [`drop_shapes`](Self::drop_shapes).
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
        let shape: TinyVec<[Pos; SMALL]> = self.all_inside(shape)?;
        let distance = self.drop_distance(wall, &shape, is_empty)?;
        self.shift_cells(
            &shape.iter().collect(),
            Offset::from(wall) * distance.cast_signed(),
        );
        Ok(distance)
    }

    /// Tries all of a small shape one step further each time, as a player would.
    #[inline]
    fn lower_step_by_step(
        &self,
        wall: Direction,
        shape: &[Pos],
        is_empty: impl Fn(&T) -> bool,
    ) -> usize {
        let to_wall = shape
            .iter()
            .map(|&pos| self.distance_to(wall, pos))
            .min()
            .unwrap_or(0);
        let mut own = [usize::MAX; SMALL];
        for (index, pos) in own.iter_mut().zip(shape) {
            *index = pos.index(self.cols);
        }
        let (own, Offset { rows, cols }) = (&own[..shape.len()], wall.into());
        let stride = rows * self.cols.cast_signed() + cols;
        let is_free = |index: usize| is_empty(&self.cells[index]) || own.contains(&index);
        let fits = |&steps: &usize| {
            let ahead = stride * (steps + 1).cast_signed();
            own.iter()
                .all(|index| is_free(index.wrapping_add_signed(ahead)))
        };
        (0..to_wall).take_while(fits).count()
    }

    /// Measures the room ahead of each cell of a large shape, and looks at no gap twice.
    fn clearance(&self, wall: Direction, shape: &Places, is_empty: impl Fn(&T) -> bool) -> usize {
        let room_ahead = |start: Pos| {
            let mut room = 0;
            for pos in self.ray(start, wall).skip(1) {
                if shape.contains(pos) {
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
