//! Inserting and removing whole rows and columns. Cells are moved, never cloned.

use alloc::vec::Vec;
use core::mem;

use crate::{
    Error, Grid, MAX_CELLS, Pos,
    grid::{area, room_for},
};

/// # Grow and shrink
impl<T> Grid<T> {
    /// Inserts `cells` as row number `row`. The row that had this number, and all the rows below
    /// it, move down by one.
    ///
    /// A grid of 0×0 takes its width from the new row.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "ab\n\
    ///                             cd".parse()?;
    /// grid.insert_row(1, "xy".chars())?;
    /// assert_eq!(grid.to_string(), "ab\n\
    ///                               xy\n\
    ///                               cd");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if `row` is more than the height, [`Error::WrongLength`] if the cells do
    /// not fill exactly one row, [`Error::TooLarge`] or [`Error::OutOfMemory`]. Then nothing has
    /// changed.
    pub fn insert_row(
        &mut self,
        row: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), Error> {
        if row > self.rows {
            return Err(self.outside(Pos::new(row, 0)));
        }
        let new = self.new_line(cells, self.cols, |cols| [(1, cols), (self.rows + 1, cols)])?;
        let (rows, cols) = (self.rows + 1, new.len());
        (self.cells.try_reserve(cols)).map_err(|_| Error::OutOfMemory { rows, cols })?;
        self.cells.splice(row * cols..row * cols, new);
        (self.rows, self.cols) = (rows, cols);
        Ok(())
    }

    /// Inserts `cells`, top first, as column number `col`. The column that had this number, and all
    /// the columns after it, move to the right by one.
    ///
    /// A grid of 0×0 takes its height from the new column.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "ab\n\
    ///                             cd".parse()?;
    /// grid.insert_column(1, "xy".chars())?;
    /// assert_eq!(grid.to_string(), "axb\n\
    ///                               cyd");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The same errors as [`insert_row`](Self::insert_row), with columns in place of rows.
    pub fn insert_column(
        &mut self,
        col: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), Error> {
        if col > self.cols {
            return Err(self.outside(Pos::new(0, col)));
        }
        let new = self.new_line(cells, self.rows, |rows| [(rows, 1), (rows, self.cols + 1)])?;
        let (rows, cols) = (new.len(), self.cols + 1);
        let mut merged = room_for(rows, cols)?;
        let mut old = mem::take(self).into_iter();
        for cell in new {
            merged.extend(old.by_ref().take(col));
            merged.push(cell);
            merged.extend(old.by_ref().take(cols - 1 - col));
        }
        *self = Self {
            rows,
            cols,
            cells: merged,
        };
        Ok(())
    }

    /// Takes out one row and returns its cells, or `None` if there is no such row.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "ab\n\
    ///                             cd".parse()?;
    /// assert_eq!(grid.remove_row(0), Some(vec!['a', 'b']));
    /// assert_eq!(grid.to_string(), "cd");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn remove_row(&mut self, row: usize) -> Option<Vec<T>> {
        (row < self.rows).then(|| {
            self.rows -= 1;
            self.cells
                .drain(row * self.cols..(row + 1) * self.cols)
                .collect()
        })
    }

    /// Takes out one column and returns its cells, top first, or `None` if there is no such column.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "ab\n\
    ///                             cd".parse()?;
    /// assert_eq!(grid.remove_column(0), Some(vec!['a', 'c']));
    /// assert_eq!(grid.to_string(), "b\n\
    ///                               d");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn remove_column(&mut self, col: usize) -> Option<Vec<T>> {
        (col < self.cols).then(|| {
            let mut columns = (0..self.cols).cycle();
            self.cols -= 1;
            self.cells
                .extract_if(.., |_| columns.next() == Some(col))
                .collect()
        })
    }

    /// Collects the `cells` of a new line, which should be `len` long, and stops as soon as there
    /// is one cell too many. Given a line's length, `sizes` returns the size of the line and the
    /// size of the grown grid.
    fn new_line(
        &self,
        cells: impl IntoIterator<Item = T>,
        len: usize,
        sizes: impl Fn(usize) -> [(usize, usize); 2],
    ) -> Result<Vec<T>, Error> {
        let [(rows, cols), grown] = sizes(len);
        area(grown.0, grown.1)?;
        let takes_any_length = self.rows == 0 && self.cols == 0;
        let most = if takes_any_length { MAX_CELLS } else { len };
        let line: Vec<T> = cells.into_iter().take(most + 1).collect();
        let found = line.len();
        if found != len && !takes_any_length {
            return Err(Error::WrongLength { rows, cols, found });
        }
        let [_, grown] = sizes(found);
        area(grown.0, grown.1).map(|_| line)
    }
}
