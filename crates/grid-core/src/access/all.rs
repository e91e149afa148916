//! Iterating over all the cells, in reading order.

use alloc::vec::Vec;
use core::slice;

use crate::{Grid, Pos};

/// # Go over all cells
impl<T> Grid<T> {
    /// The cells in reading order.
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Mutable references to the cells, in reading order.
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// Every place, in reading order. The iterator does not borrow the grid.
    #[must_use]
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Pos> + Clone + use<T> {
        self.bounds().positions()
    }

    /// Every cell with its place, in reading order.
    ///
    /// ```
    /// # use grid_core::{Grid, Pos};
    /// let grid: Grid<char> = "..\n\
    ///                         .o".parse()?;
    /// assert_eq!(grid.cells().find(|&(_, &c)| c == 'o'), Some((Pos::new(1, 1), &'o')));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = (Pos, &T)> + Clone {
        self.rows().enumerate().flat_map(|(row, cells)| {
            let cells = cells.iter().enumerate();
            cells.map(move |(col, cell)| (Pos::new(row, col), cell))
        })
    }

    /// A mutable reference to every cell, with its place, in reading order.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "ab\n\
    ///                             cd".parse()?;
    /// grid.cells_mut().filter(|(pos, _)| pos.row == pos.col).for_each(|(_, cell)| *cell = '.');
    /// assert_eq!(grid.to_string(), ".b\n\
    ///                               c.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn cells_mut(&mut self) -> impl DoubleEndedIterator<Item = (Pos, &mut T)> {
        self.rows_mut().enumerate().flat_map(|(row, cells)| {
            let cells = cells.iter_mut().enumerate();
            cells.map(move |(col, cell)| (Pos::new(row, col), cell))
        })
    }

    /// The cells as one slice, in reading order.
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// The cells as one mutable slice, in reading order.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "dc\n\
    ///                             ba".parse()?;
    /// grid.as_mut_slice().sort();
    /// assert_eq!(grid.to_string(), "ab\n\
    ///                               cd");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Consumes the grid and returns its cells, in reading order.
    #[must_use]
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = alloc::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
