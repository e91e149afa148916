//! Conversions to and from `Grid` and `Places`, which can have any size.

use super::{BitGrid, BitPlaces, Size, Values};
use crate::{Error, Grid, Places, Pos, Rect};

impl<S: Size> BitPlaces<S> {
    /// The set of these `places`, which may be a [`Places`] or any list.
    ///
    /// # Errors
    /// [`Error::Outside`] if a place is off the board.
    #[inline]
    pub fn from_places(places: impl IntoIterator<Item: Into<Pos>>) -> Result<Self, Error> {
        let add = |set: Self, pos| Ok(set | Self::of_place(Self::inside(pos)?));
        places.into_iter().try_fold(Self::new(), add)
    }

    /// The same places, as a [`Places`], which does not belong to a board.
    #[must_use]
    pub fn to_places(self) -> Places {
        self.iter().collect()
    }
}

/// # Convert
impl<S: Size, V: Values> BitGrid<S, V> {
    /// The board that has the cells of `grid`.
    ///
    /// # Errors
    /// [`Error::WrongSize`] if the grid's size is not the board's size, or [`Error::BadValue`] for
    /// the first cell whose value is too large.
    pub fn from_grid(grid: &Grid<u8>) -> Result<Self, Error> {
        let (found, expected) = ((grid.rows, grid.cols), (S::ROWS, S::COLS));
        if found != expected {
            return Err(Error::WrongSize { expected, found });
        }
        let (mut cells, values) = (grid.cells(), V::COUNT);
        if let Some((pos, &value)) = cells.find(|&(_, &value)| usize::from(value) >= values) {
            return Err(Error::BadValue { pos, value, values });
        }
        let mut board = Self::new();
        for (bit, plane) in board.planes_mut().iter_mut().enumerate() {
            for (row, cells) in grid.rows().enumerate() {
                let bits = cells.iter().rev().map(|value| u64::from(value >> bit & 1));
                *plane |= BitPlaces::of_row(row, bits.fold(0, |bits, bit| bits << 1 | bit));
            }
        }
        Ok(board)
    }

    /// A grid that has the same cells.
    #[must_use]
    pub fn to_grid(&self) -> Grid<u8> {
        let (rows, cols) = (S::ROWS, S::COLS);
        let places = Rect::new((0, 0), rows, cols).positions();
        let cells = places.map(|pos| self[pos]).collect();
        Grid { rows, cols, cells }
    }
}

/// Does the same as [`BitGrid::from_grid`].
impl<S: Size, V: Values> TryFrom<&Grid<u8>> for BitGrid<S, V> {
    type Error = Error;

    fn try_from(grid: &Grid<u8>) -> Result<Self, Error> {
        Self::from_grid(grid)
    }
}
