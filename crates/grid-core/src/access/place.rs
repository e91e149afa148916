//! Reaching cells by place.
//!
//! Row and column are checked separately, so a column past the edge never spills into the next row.

use core::{
    hint::black_box,
    ops::{Index, IndexMut},
};

use tinyvec::TinyVec;

use crate::{Error, Grid, Pos, Rect};

/// # Get and set cells
impl<T> Grid<T> {
    /// The number of rows.
    #[must_use]
    pub const fn height(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(&self) -> usize {
        self.cols
    }

    /// The rectangle of all the grid's places.
    #[must_use]
    pub fn bounds(&self) -> Rect {
        Rect::new((0, 0), self.rows, self.cols)
    }

    /// Whether `pos` is on the grid.
    #[must_use]
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        let pos = pos.into();
        pos.row < self.rows && pos.col < self.cols
    }

    /// The cell at `pos`, or `None` outside the grid. Outside the grid, `grid[pos]` panics, as
    /// indexing a slice does.
    ///
    /// ```
    /// # use grid_core::{Grid, Pos};
    /// let grid: Grid<char> = "ab\n\
    ///                         cd".parse()?;
    /// assert_eq!(grid.get(Pos::new(1, 0)), Some(&'c'));
    /// assert_eq!(grid.get((0, 2)), None);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn get(&self, pos: impl Into<Pos>) -> Option<&T> {
        let pos = pos.into();
        self.row(pos.row)?.get(pos.col)
    }

    /// A mutable reference to the cell at `pos`, or `None` outside the grid.
    #[must_use]
    pub fn get_mut(&mut self, pos: impl Into<Pos>) -> Option<&mut T> {
        let pos = pos.into();
        self.row_mut(pos.row)?.get_mut(pos.col)
    }

    /// The cell at a `row` and `col` of any integer type, or `None` outside the grid.
    ///
    /// A negative number is outside the grid. It does not count from the end.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "ab\n\
    ///                         cd".parse()?;
    /// let (row, col) = (1_i32, 0_i32);
    /// assert_eq!(grid.get_signed((row - 1, col)), Some(&'a'));
    /// assert_eq!(grid.get_signed((row, col - 1)), None);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn get_signed<N: TryInto<usize>>(&self, (row, col): (N, N)) -> Option<&T> {
        self.get((row.try_into().ok()?, col.try_into().ok()?))
    }

    /// Like [`get_signed`](Self::get_signed), but returns a mutable reference.
    #[must_use]
    pub fn get_signed_mut<N: TryInto<usize>>(&mut self, (row, col): (N, N)) -> Option<&mut T> {
        self.get_mut((row.try_into().ok()?, col.try_into().ok()?))
    }

    /// Exchanges two cells.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "ab\n\
    ///                             cd".parse()?;
    /// grid.swap((0, 0), (1, 1))?;
    /// assert_eq!(grid.to_string(), "db\n\
    ///                               ca");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if either place is off the grid. Then nothing has changed.
    pub fn swap(&mut self, a: impl Into<Pos>, b: impl Into<Pos>) -> Result<(), Error> {
        self.swap_inside(self.inside(a)?, self.inside(b)?);
        Ok(())
    }

    /// Puts `value` in each of the `places`.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid = Grid::filled(2, 2, '.')?;
    /// grid.fill([(0, 1), (1, 0)], 'x')?;
    /// assert_eq!(grid.to_string(), ".x\n\
    ///                               x.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if a place is off the grid. Then nothing has changed.
    pub fn fill(
        &mut self,
        places: impl IntoIterator<Item: Into<Pos>>,
        value: T,
    ) -> Result<(), Error>
    where
        T: Clone,
    {
        let mut indices = TinyVec::<[usize; 12]>::new();
        for pos in places {
            indices.push(self.inside(pos)?.index(self.cols));
        }
        for &index in &indices {
            self.cells[index].clone_from(&value);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn inside(&self, pos: impl Into<Pos>) -> Result<Pos, Error> {
        let pos = pos.into();
        if self.contains(pos) {
            Ok(pos)
        } else {
            Err(self.outside(pos))
        }
    }

    pub(crate) const fn outside(&self, pos: Pos) -> Error {
        let (rows, cols) = (self.rows, self.cols);
        Error::Outside { pos, rows, cols }
    }

    pub(crate) fn swap_inside(&mut self, a: Pos, b: Pos) {
        self.cells.swap(a.index(self.cols), b.index(self.cols));
    }
}

/// Reads the cell at a place.
///
/// # Panics
/// If the place is outside the grid. [`Grid::get`] returns `None` instead.
impl<T, P: Into<Pos>> Index<P> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, pos: P) -> &T {
        let (pos, rows, cols) = (pos.into(), self.rows, self.cols);
        let Some(row) = self.row(pos.row) else {
            row_outside(pos.row, rows, cols)
        };
        if pos.col >= row.len() {
            column_outside(row, pos, rows)
        }
        &row[pos.col]
    }
}

/// Changes the cell at a place.
///
/// # Panics
/// If the place is outside the grid. [`Grid::get_mut`] returns `None` instead.
impl<T, P: Into<Pos>> IndexMut<P> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: P) -> &mut T {
        let (pos, rows, cols) = (pos.into(), self.rows, self.cols);
        let Some(row) = self.row_mut(pos.row) else {
            row_outside(pos.row, rows, cols)
        };
        if pos.col >= row.len() {
            column_outside(row, pos, rows)
        }
        &mut row[pos.col]
    }
}

// A bad row and a bad column panic in separate functions, so that a loop over columns checks its
// row only once, and can be vectorised. That makes a sum by index five times as fast.

#[cold]
#[track_caller]
fn row_outside(row: usize, rows: usize, cols: usize) -> ! {
    panic!("row {row} is outside a grid of {rows}x{cols}")
}

#[cold]
#[track_caller]
fn column_outside<T>(row: &[T], pos: Pos, rows: usize) -> ! {
    // This makes the panic need the row's address too. The compiler then works that address out
    // once, before a loop over the columns, and not again for each cell.
    let cols = black_box(row).len();
    panic!("{}", Error::Outside { pos, rows, cols })
}
