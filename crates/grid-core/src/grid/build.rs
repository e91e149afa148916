//! The constructors. Each constructor checks the size before it allocates memory.

use alloc::vec::Vec;

use crate::{Error, Grid, MAX_CELLS, Pos, Rect};

/// # Build
impl<T> Grid<T> {
    /// Builds a grid from its rows, top first.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// assert_eq!(Grid::from_rows([[1, 2], [3, 4]])?.to_string(), "12\n\
    ///                                                             34");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Ragged`] if the rows differ in length, or [`Error::TooLarge`] as soon as the rows
    /// exceed [`MAX_CELLS`].
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, Error> {
        Self::try_from_rows(rows, |_, cell| Ok(cell))
    }

    /// Builds a grid from its cells in reading order.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// assert_eq!(Grid::from_vec(2, 2, vec![1, 2, 3, 4])?.to_string(), "12\n\
    ///                                                                  34");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`], or [`Error::WrongLength`] unless there are `rows × cols` cells.
    pub fn from_vec(rows: usize, cols: usize, cells: Vec<T>) -> Result<Self, Error> {
        let found = cells.len();
        if area(rows, cols)? != found {
            return Err(Error::WrongLength { rows, cols, found });
        }
        Ok(Self { rows, cols, cells })
    }

    /// Builds a grid by calling `cell` for each place, in reading order.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// assert_eq!(Grid::from_fn(2, 3, |pos| pos.row + pos.col)?.to_string(), "012\n\
    ///                                                                        123");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`] or [`Error::OutOfMemory`], before `cell` is called.
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Result<Self, Error> {
        let mut cells = room_for(rows, cols)?;
        cells.extend(Rect::new((0, 0), rows, cols).positions().map(cell));
        Ok(Self { rows, cols, cells })
    }

    /// Builds a grid with `value` in every cell.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// assert_eq!(Grid::filled(2, 3, '.')?.to_string(), "...\n\
    ///                                                   ...");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`] or [`Error::OutOfMemory`].
    pub fn filled(rows: usize, cols: usize, value: T) -> Result<Self, Error>
    where
        T: Clone,
    {
        let mut cells = room_for(rows, cols)?;
        cells.resize(rows * cols, value);
        Ok(Self { rows, cols, cells })
    }

    /// A grid of the same size with `convert` applied to each cell, in reading order.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let lit = Grid::from_rows([[true, false], [false, true]])?;
    /// assert_eq!(lit.map(|&on| if on { 'o' } else { '.' }).to_string(), "o.\n\
    ///                                                                    .o");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn map<'a, U>(&'a self, convert: impl FnMut(&'a T) -> U) -> Grid<U> {
        Grid {
            rows: self.rows,
            cols: self.cols,
            cells: self.cells.iter().map(convert).collect(),
        }
    }

    /// Gathers rows of unknown length, checking the limit before each cell is stored.
    pub(crate) fn try_from_rows<S>(
        source: impl IntoIterator<Item = impl IntoIterator<Item = S>>,
        mut convert: impl FnMut(Pos, S) -> Result<T, Error>,
    ) -> Result<Self, Error> {
        let (mut rows, mut cols, mut cells) = (0, 0, Vec::new());
        for items in source {
            let mut found = 0;
            for item in items {
                area(rows + 1, found + 1)?;
                cells.push(convert(Pos::new(rows, found), item)?);
                found += 1;
            }
            if rows > 0 && found != cols {
                let (row, expected) = (rows, cols);
                return Err(Error::Ragged {
                    row,
                    expected,
                    found,
                    can_pad: false,
                });
            }
            (rows, cols) = (rows + 1, found);
            area(rows, cols)?;
        }
        Ok(Self { rows, cols, cells })
    }
}

/// The number of cells of a grid of this size, if the size is allowed.
///
/// The sides are limited too. Otherwise a loop over the columns of a 0×2⁶⁴ grid would never end.
#[inline]
pub(crate) fn area(rows: usize, cols: usize) -> Result<usize, Error> {
    match rows.checked_mul(cols) {
        Some(area) if area.max(rows).max(cols) <= MAX_CELLS => Ok(area),
        _ => Err(Error::TooLarge { rows, cols }),
    }
}

/// An empty vector with room for all the cells of a grid of this size.
pub(crate) fn room_for<T>(rows: usize, cols: usize) -> Result<Vec<T>, Error> {
    let mut cells = Vec::new();
    cells
        .try_reserve_exact(area(rows, cols)?)
        .map_err(|_| Error::OutOfMemory { rows, cols })?;
    Ok(cells)
}
