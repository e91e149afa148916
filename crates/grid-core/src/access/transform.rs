//! Turning and mirroring, at any size. Cells are moved, never cloned.

use alloc::vec::Vec;
use core::mem;

use crate::Grid;

/// # Turn and mirror
impl<T> Grid<T> {
    /// Rotates the grid a quarter turn clockwise.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "abc\n\
    ///                             def".parse()?;
    /// grid.rotate_clockwise();
    /// assert_eq!(grid.to_string(), "da\n\
    ///                               eb\n\
    ///                               fc");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn rotate_clockwise(&mut self) {
        self.transpose();
        self.flip_left_right();
    }

    /// Rotates the grid a quarter turn counterclockwise.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "abc\n\
    ///                             def".parse()?;
    /// grid.rotate_counterclockwise();
    /// assert_eq!(grid.to_string(), "cf\n\
    ///                               be\n\
    ///                               ad");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn rotate_counterclockwise(&mut self) {
        self.flip_left_right();
        self.transpose();
    }

    /// Turns the grid upside down, by a half turn.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "abc\n\
    ///                             def".parse()?;
    /// grid.rotate_half();
    /// assert_eq!(grid.to_string(), "fed\n\
    ///                               cba");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn rotate_half(&mut self) {
        self.cells.reverse();
    }

    /// Mirrors the grid, so that left becomes right.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "abc\n\
    ///                             def".parse()?;
    /// grid.flip_left_right();
    /// assert_eq!(grid.to_string(), "cba\n\
    ///                               fed");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn flip_left_right(&mut self) {
        self.rows_mut().for_each(<[T]>::reverse);
    }

    /// Mirrors the grid, so that top becomes bottom.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "abc\n\
    ///                             def".parse()?;
    /// grid.flip_top_bottom();
    /// assert_eq!(grid.to_string(), "def\n\
    ///                               abc");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn flip_top_bottom(&mut self) {
        self.rotate_half();
        self.flip_left_right();
    }

    /// Turns each row into a column: row `i` becomes column `i`.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "abc\n\
    ///                             def".parse()?;
    /// grid.transpose();
    /// assert_eq!(grid.to_string(), "ad\n\
    ///                               be\n\
    ///                               cf");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn transpose(&mut self) {
        let mut waiting: Vec<Option<T>> = self.cells.drain(..).map(Some).collect();
        mem::swap(&mut self.rows, &mut self.cols);
        let sources = self.positions().map(|pos| pos.col * self.rows + pos.row);
        self.cells
            .extend(sources.filter_map(|index| waiting[index].take()));
    }
}
