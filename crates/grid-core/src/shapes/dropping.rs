//! Gravity on one rigid shape.

use core::array;

use tinyvec::TinyVec;

use crate::{Direction, Error, Grid, Offset, Places, Pos};

/// A shape of up to this many cells is small: [`Grid::drop_distance`] measures its fall without
/// allocating.
const SMALL: usize = 8;

/// # Drop a rigid shape
impl<T> Grid<T> {
    /// How far a rigid `shape` can fall towards `wall` before it touches something.
    ///
    /// The cells at the shape's own places are ignored, so the shape does not have to be on the
    /// grid yet. This method does not check that a new shape [`fits`](Self::fits) at its starting
    /// places. The caller must check that.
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
        let (mut indices, mut to_wall) = (TinyVec::<[usize; SMALL]>::new(), None);
        for pos in shape {
            let pos = self.inside(pos)?;
            indices.push(pos.index(self.cols));
            to_wall = Some(
                to_wall
                    .unwrap_or(usize::MAX)
                    .min(self.distance_to(wall, pos)),
            );
        }
        Ok(match &indices {
            TinyVec::Inline(small) => self.lower_small(wall, small, to_wall.unwrap_or(0), is_empty),
            TinyVec::Heap(large) => self.lower_large(wall, large, is_empty),
        })
    }

    /// Moves the cells of `shape` towards `wall` as one piece, until the shape touches something.
    ///
    /// Returns how far the shape fell. The caller's list of places is not updated. For shapes that
    /// may hold each other up, use [`drop_shapes`](Self::drop_shapes).
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid};
    /// let mut grid: Grid<char> = "oo.\n\
    ///                             o..\n\
    ///                             ...\n\
    ///                             .xx".parse()?;
    /// let shape = grid.flood((0, 0), |&cell| (cell != '.').then_some(cell));
    /// assert_eq!(grid.drop_shape(Down, &shape, |&cell| cell == '.')?, 2);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               ...\n\
    ///                               oo.\n\
    ///                               oxx");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::NotDrawn`] if a place of the shape is off the grid or is a
    /// gap. Then nothing has changed.
    pub fn drop_shape(
        &mut self,
        wall: Direction,
        shape: impl IntoIterator<Item: Into<Pos>>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<usize, Error> {
        let shape: Places = shape
            .into_iter()
            .map(|pos| self.drawn(pos, &is_empty))
            .collect::<Result<_, _>>()?;
        let distance = self.drop_distance(wall, &shape, is_empty)?;
        self.shift_cells(&shape, wall * distance.cast_signed());
        Ok(distance)
    }

    /// Lowers a small shape one step at a time, as a player would, for up to `most` steps. Returns
    /// how many steps it can fall.
    #[inline]
    fn lower_small(
        &self,
        wall: Direction,
        shape: &[usize],
        mut most: usize,
        is_empty: impl Fn(&T) -> bool,
    ) -> usize {
        let Offset { rows, cols } = wall.into();
        let stride = rows * self.cols.cast_signed() + cols;
        let cells = self.as_slice();
        let is_free = |index: usize| is_empty(&cells[index]) || shape.contains(&index);
        // The compiler unrolls a loop over exactly four cells. A shorter group repeats its last
        // cell.
        for group in shape.chunks(4) {
            let four: [usize; 4] = array::from_fn(|at| group[at.min(group.len() - 1)]);
            let has_room = |&fallen: &usize| {
                let ahead = stride * (fallen + 1).cast_signed();
                four.iter()
                    .all(|index| is_free(index.wrapping_add_signed(ahead)))
            };
            most = (0..most).take_while(has_room).count();
        }
        most
    }

    /// Measures the room ahead of each cell of a large shape, and looks at no gap twice.
    fn lower_large(
        &self,
        wall: Direction,
        shape: &[usize],
        is_empty: impl Fn(&T) -> bool,
    ) -> usize {
        let shape: Places = shape
            .iter()
            .map(|&index| Pos::at_index(index, self.cols))
            .collect();
        let room_ahead = |start: Pos| {
            let mut room = 0;
            for pos in self.ray(start, wall).skip(1) {
                if shape.contains(pos) {
                    // That part of the shape is ahead of this cell, and will touch first.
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
