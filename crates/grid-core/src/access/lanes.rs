//! Rows, columns and lanes.
//!
//! A lane is a row or a column as gravity sees it: it starts at the wall that gravity pulls
//! towards. A rule written for one lane then serves all four directions.

use alloc::vec::Vec;
use core::{iter, mem};

use itertools::Either;

use crate::{Direction, Grid, Pos};

/// The traits that every iterator in this file implements, written once.
macro_rules! line_of {
    ($item:ty $(, $($more:tt)+)?) => {
        impl DoubleEndedIterator<Item = $item> + ExactSizeIterator $(+ $($more)+)?
    };
}

/// # Go by rows, columns and lanes
impl<T> Grid<T> {
    /// One row, or `None` if there is no such row.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "ab\n\
    ///                         cd".parse()?;
    /// assert_eq!(grid.row(1), Some(&['c', 'd'][..]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn row(&self, row: usize) -> Option<&[T]> {
        (row < self.rows).then(|| self.row_inside(row))
    }

    /// One row as a mutable slice, or `None` if there is no such row.
    #[must_use]
    pub fn row_mut(&mut self, row: usize) -> Option<&mut [T]> {
        (row < self.rows).then(|| &mut self.cells[row * self.cols..][..self.cols])
    }

    /// The rows, top first.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "ab\n\
    ///                         cd".parse()?;
    /// assert_eq!(grid.rows().next_back(), Some(&['c', 'd'][..]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn rows(&self) -> line_of!(&[T], Clone) {
        (0..self.rows).map(|row| self.row_inside(row))
    }

    /// The rows as mutable slices, top first.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "ab\n\
    ///                             cd".parse()?;
    /// grid.rows_mut().for_each(|row| row.rotate_left(1));
    /// assert_eq!(grid.to_string(), "ba\n\
    ///                               dc");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn rows_mut(&mut self) -> line_of!(&mut [T]) {
        match self.cols {
            0 => Either::Left((0..self.rows).map(|_| <&mut [T]>::default())),
            cols => Either::Right(self.cells.chunks_exact_mut(cols)),
        }
    }

    /// One column from the top, or `None` if there is no such column.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "ab\n\
    ///                         cd".parse()?;
    /// assert_eq!(grid.column(1).map(String::from_iter).unwrap(), "bd");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn column(&self, col: usize) -> Option<line_of!(&T, Clone)> {
        (col < self.cols).then(|| self.column_inside(col))
    }

    /// Mutable references to the cells of one column, top first, or `None` if there is no such
    /// column.
    #[must_use]
    pub fn column_mut(&mut self, col: usize) -> Option<line_of!(&mut T)> {
        (col < self.cols).then(|| self.rows_mut().map(move |row| &mut row[col]))
    }

    /// The columns from left to right. Each column is read from the top.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "ab\n\
    ///                         cd".parse()?;
    /// assert_eq!(grid.columns().map(String::from_iter).collect::<Vec<_>>(), ["ac", "bd"]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn columns(&self) -> line_of!(line_of!(&T, Clone), Clone) {
        (0..self.cols).map(|col| self.column_inside(col))
    }

    /// The columns, with mutable references to their cells. Like [`lanes_mut`](Self::lanes_mut),
    /// this method allocates.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "ab\n\
    ///                             cd".parse()?;
    /// grid.columns_mut().next_back().unwrap().for_each(|cell| *cell = '.');
    /// assert_eq!(grid.to_string(), "a.\n\
    ///                               c.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn columns_mut(&mut self) -> line_of!(line_of!(&mut T)) {
        self.lanes_mut(Direction::Up)
    }

    /// The lanes that meet `wall`. A lane is a row or a column, read from the wall outwards.
    ///
    /// Lane `i` is column `i` for `Up` and `Down`, and row `i` for `Left` and `Right`.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid};
    /// let grid: Grid<char> = "abc\n\
    ///                         def".parse()?;
    /// let read = |wall| grid.lanes(wall).map(String::from_iter).collect::<Vec<_>>();
    /// assert_eq!(read(Direction::Down), ["da", "eb", "fc"]);
    /// assert_eq!(read(Direction::Right), ["cba", "fed"]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn lanes(&self, wall: Direction) -> line_of!(line_of!(&T, Clone), Clone) {
        let lanes = 0..self.lane_count(wall);
        lanes.map(move |lane| self.lane_inside(wall, lane).map(|pos| &self[pos]))
    }

    /// The [`lanes`](Self::lanes), with mutable references to their cells.
    ///
    /// Columns are interleaved in memory. So to lend all the columns at once, this method allocates
    /// one reference for each cell.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid};
    /// let mut grid = Grid::filled(2, 3, 0)?;
    /// for lane in grid.lanes_mut(Direction::Down) {
    ///     lane.zip(1..).for_each(|(cell, height)| *cell = height);
    /// }
    /// assert_eq!(grid.to_string(), "222\n\
    ///                               111");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn lanes_mut(&mut self, wall: Direction) -> line_of!(line_of!(&mut T)) {
        let lanes = if wall.is_vertical() {
            let columns = self.deal_columns();
            Either::Left(columns.map(|column| Either::Left(column.into_iter())))
        } else {
            Either::Right(self.rows_mut().map(|row| Either::Right(row.iter_mut())))
        };
        lanes.map(move |lane| from_wall(wall, lane))
    }

    /// The places of one lane, starting at `wall`, or `None` if there is no such lane.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Pos};
    /// let grid: Grid<char> = "....\n\
    ///                         xx..".parse()?;
    /// let mut from_the_right = grid.lane_positions(Direction::Right, 1).unwrap();
    /// assert_eq!(from_the_right.find(|&pos| grid[pos] == 'x'), Some(Pos::new(1, 1)));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn lane_positions(
        &self,
        wall: Direction,
        lane: usize,
    ) -> Option<line_of!(Pos, Clone + use<T>)> {
        (lane < self.lane_count(wall)).then(|| self.lane_inside(wall, lane))
    }

    pub(crate) const fn lane_count(&self, wall: Direction) -> usize {
        if wall.is_vertical() {
            self.cols
        } else {
            self.rows
        }
    }

    /// How many cells lie between `pos` and `wall`.
    #[inline]
    pub(crate) const fn distance_to(&self, wall: Direction, pos: Pos) -> usize {
        match wall {
            Direction::Up => pos.row,
            Direction::Right => self.cols - 1 - pos.col,
            Direction::Down => self.rows - 1 - pos.row,
            Direction::Left => pos.col,
        }
    }

    /// The place of `lane` that is `depth` steps in from the side opposite `wall`.
    #[inline]
    pub(crate) const fn place_at_depth(&self, wall: Direction, lane: usize, depth: usize) -> Pos {
        let last = self.lane_count(wall.clockwise()) - 1;
        wall.place_in_lane(
            lane,
            if wall.is_far_wall() {
                depth
            } else {
                last - depth
            },
        )
    }

    pub(crate) fn lane_inside(
        &self,
        wall: Direction,
        lane: usize,
    ) -> line_of!(Pos, Clone + use<T>) {
        let along = from_wall(wall, 0..self.lane_count(wall.clockwise()));
        along.map(move |at| wall.place_in_lane(lane, at))
    }

    fn column_inside(&self, col: usize) -> line_of!(&T, Clone) {
        // The zip tells the compiler how many steps there are, so that it can unroll them.
        let rows = self.cells.chunks_exact(self.cols).zip(0..self.rows);
        rows.map(move |(row, _)| &row[col])
    }

    fn deal_columns(&mut self) -> line_of!(Vec<&mut T>) {
        let (rows, cols) = (self.rows, self.cols);
        // A grid with no rows takes no memory, however wide it is.
        let mut columns: Vec<Vec<&mut T>> = Vec::new();
        columns.resize_with(cols.min(self.cells.len()), || Vec::with_capacity(rows));
        for (pos, cell) in self.cells_mut() {
            columns[pos.col].push(cell);
        }
        (0..cols).map(move |col| columns.get_mut(col).map(mem::take).unwrap_or_default())
    }
}

/// Turns a line in reading order into one that starts at `wall`.
pub(crate) fn from_wall<I: DoubleEndedIterator>(
    wall: Direction,
    line: I,
) -> Either<I, iter::Rev<I>> {
    if wall.is_far_wall() {
        Either::Right(line.rev())
    } else {
        Either::Left(line)
    }
}
