//! The grid itself: one flat vector in reading order, and the ways to build and store it.
//!
//! Every grid has this same layout, so the derived `Eq` and `Hash` depend only on the size and the
//! cells.

mod build;
mod outline;
#[cfg(feature = "serde")]
mod prefix;
#[cfg(feature = "serde")]
mod serde_form;

use alloc::vec::Vec;
use core::mem;

pub(crate) use build::{area, room_for};
pub use outline::{OutlineError, measure};
#[cfg(feature = "serde")]
pub use prefix::Prefix;

/// A rectangle of cells. Either side may be 0.
///
/// A size or a place always gives the rows first, and then the columns. Grids sort by their height,
/// then by their width, and then by their cells in reading order.
///
/// ```
/// # use grid_core::Grid;
/// let mut grid = Grid::filled(2, 3, '.')?;
/// grid[(1, 2)] = 'o';
/// assert_eq!(grid.to_string(), "...\n\
///                               ..o");
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T> {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// The cells of a `row` that the grid has.
    #[inline]
    pub(crate) fn row_inside(&self, row: usize) -> &[T] {
        &self.cells[row * self.cols..][..self.cols]
    }
}

impl<T: Clone> Clone for Grid<T> {
    fn clone(&self) -> Self {
        let cells = self.cells.clone();
        Self { cells, ..*self }
    }

    /// Reuses the memory of `self`, so a search can try many moves on one spare grid.
    fn clone_from(&mut self, source: &Self) {
        // If cloning a cell panics, `self` is still a valid grid.
        let mut cells = mem::take(self).cells;
        cells.clone_from(&source.cells);
        *self = Self { cells, ..*source };
    }
}

/// The grid of 0×0.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self {
            rows: 0,
            cols: 0,
            cells: Vec::new(),
        }
    }
}
