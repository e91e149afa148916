//! To and from pictures.

use alloc::string::String;
use core::fmt::{self, Debug, Display};
use core::str::FromStr;

use itertools::Itertools;

use super::{BitGrid, BitPlaces, Pinned, Size, Values, picture::LEVEL, storage::Planes};
use crate::{Error, Grid, Pos, text_rows};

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
        draw::<S, V>(f, |pos| self.get(pos))
    }
}

/// Draws the cells as a [`BitGrid`](struct@BitGrid) does, and the walls as `#`. A fixed cell looks
/// like a loose cell.
impl<S: Size, V: Values> Display for Pinned<BitGrid<S, V>> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw::<S, V>(f, |pos| self.get(pos))
    }
}

/// Draws a board whose `value` is `None` at a wall.
fn draw<S: Size, V: Values>(
    f: &mut fmt::Formatter<'_>,
    value: impl Fn(Pos) -> Option<u8> + Copy,
) -> fmt::Result {
    let digits = (V::COUNT - 1).ilog10() as usize + 1;
    let space = if digits > 1 { " " } else { "" };
    let row = |row| {
        (0..S::COLS).format_with(space, move |col, write| match value(Pos::new(row, col)) {
            None => write(&format_args!("{:>digits$}", '#')),
            Some(0) => write(&format_args!("{:>digits$}", '.')),
            Some(value) => write(&format_args!("{value:digits$}")),
        })
    };
    write!(f, "{}", (0..S::ROWS).map(row).format("\n"))
}

/// Reads what `Display` prints. A capital `X` also marks a place of the set. The rows may be
/// indented as in [`picture!`](super::picture), or have spaces between all their cells.
impl<S: Size> FromStr for BitPlaces<S> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let grid = read(text, false, |cell| match cell {
            "x" | "X" => Ok(1),
            "." => Ok(0),
            _ => Err("expected `x` or `.`"),
        })?;
        Ok(BitGrid::<S, Planes<2, 1>>::from_grid(&grid)?.occupied())
    }
}

/// Reads what `Display` prints. A `0` also marks a gap. Cells may always have spaces between them,
/// and must have them if a value can have two digits. Rows with no such spaces may be indented as
/// in [`picture!`](super::picture).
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
        Self::from_grid(&read(text, V::COUNT > 10, |cell| match cell {
            "." => Ok(0),
            _ => cell.parse().or(Err("expected `.` or a value")),
        })?)
    }
}

/// Reads rows of single characters, or of cells with spaces between them if any row has such a
/// space or `is_wide` says that a cell can have several digits.
fn read(text: &str, is_wide: bool, value: fn(&str) -> Result<u8, &str>) -> Result<Grid<u8>, Error> {
    if is_wide || text_rows(text).any(|row| row.trim().contains([' ', '\t'])) {
        return Grid::parse_tokens(text, value);
    }
    let value = |cell: char| value(cell.encode_utf8(&mut [0; 4])).map_err(String::from);
    Grid::parse_chars(&trimmed(text), value)
}

/// Removes the indent that the rows share. Any deeper indent remains, and is then refused as a bad
/// cell.
fn trimmed(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace('\t', LEVEL);
    let indent = |row: &str| row.len() - row.trim_start_matches(' ').len();
    // A row that follows a string's opening quote has no indent to share.
    let is_bare = !text.starts_with(char::is_whitespace);
    let shared = text_rows(&text).skip(is_bare.into()).map(indent).min();
    let shared = shared.filter(|&width| !is_bare || width >= LEVEL.len());
    let rows = text_rows(&text).map(|row| &row[indent(row).min(shared.unwrap_or(0))..]);
    rows.map(str::trim_end).join("\n")
}

/// Lists the places as `(row, col)` pairs.
impl<S: Size> Debug for BitPlaces<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.iter().map(<(usize, usize)>::from);
        f.debug_set().entries(pairs).finish()
    }
}

/// Shows the picture, on lines of its own.
impl<S: Size, V: Values> Debug for BitGrid<S, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid(\n{self}\n)")
    }
}
