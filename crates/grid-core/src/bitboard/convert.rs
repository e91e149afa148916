//! To and from grids and sets of any size, and to pictures.

use core::fmt::{self, Debug, Display};

use itertools::Itertools;

use super::{BitGrid, BitPlaces, Size, Values};
use crate::{Error, Grid, Places, Pos, Rect};

impl<S: Size> BitPlaces<S> {
    /// The set of these `places`, which may be a [`Places`] or any list.
    ///
    /// # Errors
    /// [`Error::Outside`] if one is off the board.
    #[inline]
    pub fn from_places(places: impl IntoIterator<Item: Into<Pos>>) -> Result<Self, Error> {
        let add = |set: Self, pos| Ok(set | Self::of_place(Self::inside(pos)?));
        places.into_iter().try_fold(Self::new(), add)
    }

    /// The same places, as a set that belongs to no board.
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
    /// [`Error::WrongSize`], or [`Error::BadValue`] for the first cell that is too large.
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

/// Draws the set's places as `x`, and the others as `.`.
impl<S: Size> Display for BitPlaces<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |pos| if self.contains(pos) { 'x' } else { '.' };
        let row = |row| (0..S::COLS).map(move |col| mark((row, col))).format("");
        write!(f, "{}", (0..S::ROWS).map(row).format("\n"))
    }
}

/// Draws the values as numbers, and the gaps as `.`. If a value can have two digits, the cells are
/// lined up with spaces between them.
impl<S: Size, V: Values> Display for BitGrid<S, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (V::COUNT - 1).ilog10() as usize + 1;
        let space = if digits > 1 { " " } else { "" };
        let row = |row| {
            (0..S::COLS).format_with(space, move |col, write| match self[(row, col)] {
                0 => write(&format_args!("{:>digits$}", '.')),
                value => write(&format_args!("{value:digits$}")),
            })
        };
        write!(f, "{}", (0..S::ROWS).map(row).format("\n"))
    }
}

/// Lists the places as `(row, col)` pairs.
impl<S: Size> Debug for BitPlaces<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set()
            .entries(self.iter().map(<(usize, usize)>::from))
            .finish()
    }
}

/// Shows the picture, on lines of its own.
impl<S: Size, V: Values> Debug for BitGrid<S, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid(\n{self}\n)")
    }
}
