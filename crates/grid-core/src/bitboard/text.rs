//! To and from pictures.

use core::fmt::{self, Debug, Display};

use itertools::Itertools;

use super::{BitGrid, BitPlaces, Size, Values};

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
