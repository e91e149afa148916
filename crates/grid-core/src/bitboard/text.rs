//! To and from pictures.

use core::fmt::{self, Debug, Display};
use core::str::FromStr;

use itertools::Itertools;

use super::{BitGrid, BitPlaces, Size, Values, storage::Planes};
use crate::{Error, Grid, text_rows};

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

/// Reads what `Display` prints. An `X` is a place too, and spaces don't count.
impl<S: Size> FromStr for BitPlaces<S> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let grid = Grid::parse_chars(&text.replace([' ', '\t'], ""), |mark| match mark {
            'x' | 'X' => Ok(1),
            '.' => Ok(0),
            _ => Err("expected `x` or `.`"),
        })?;
        Ok(BitGrid::<S, Planes<2, 1>>::from_grid(&grid)?.occupied())
    }
}

/// Reads what `Display` prints. A `0` is a gap too. Cells may always have spaces between them, and
/// must have them if a value can have two digits.
///
/// ```
/// # use grid_core::bitboard::BitGrid;
/// type Board = BitGrid![rows: 2, cols: 2, values: 3];
/// assert_eq!(".1\n22".parse::<Board>()?, "0 1\n2 2".parse()?);
/// let error = ".1\n23".parse::<Board>().unwrap_err();
/// assert_eq!(error.pos(), Some((1, 1).into()));
/// # Ok::<(), grid_core::Error>(())
/// ```
impl<S: Size, V: Values> FromStr for BitGrid<S, V> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let value = |cell: &str| match cell {
            "." => Ok(0),
            _ => cell.parse().or(Err("expected `.` or a value")),
        };
        let is_spaced = text_rows(text).any(|row| row.split_whitespace().nth(1).is_some());
        Self::from_grid(&if is_spaced || V::COUNT > 10 {
            Grid::parse_tokens(text, value)?
        } else {
            let rows = text.replace([' ', '\t'], "");
            Grid::parse_chars(&rows, |cell| value(cell.encode_utf8(&mut [0; 4])))?
        })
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
