//! A board that is known to be legal: it is checked once, when it is built.

use std::{fmt, str::FromStr};

use grid_core::{Direction, Grid, measure, text_rows};

use crate::Error;

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: usize = 1024;

/// The mark of a cell that holds no tile.
pub const EMPTY: char = '.';

/// A rectangle of letters, all of one case, with [`EMPTY`] cells only at the top of a column.
///
/// ```
/// let board: friends4::Board = "..B\n\
///                               AAB".parse()?;
/// assert_eq!(board.grid()[(0, 2)], 'B');
/// assert_eq!(board.to_string(), "..B\nAAB");
/// # Ok::<(), friends4::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) grid: Grid<char>,
}

impl Board {
    /// Builds a board from rows in the judge's format, top row first, and checks it.
    ///
    /// # Errors
    ///
    /// Any [`Error`] except `SizeMismatch`. The size is checked before anything is copied.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, Error> {
        Self::check(rows.iter().map(S::as_ref), None)
    }

    /// Checks a grid of letters, and makes it a board without copying it.
    ///
    /// ```
    /// use friends4::{Board, grid_core::Grid};
    ///
    /// let board = Board::from_grid(Grid::filled(2, 3, 'A')?)?;
    /// assert_eq!(board.answer(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Any [`Error`] except `Ragged` and `SizeMismatch`.
    pub fn from_grid(grid: Grid<char>) -> Result<Self, Error> {
        measure(grid.rows().map(<[char]>::len), MAX_SIDE).map_err(Error::from_outline)?;
        Self::check_tiles(grid)
    }

    /// The cells.
    #[must_use]
    pub const fn grid(&self) -> &Grid<char> {
        &self.grid
    }

    /// The rows, in the judge's format.
    #[must_use]
    pub fn to_rows(&self) -> Vec<String> {
        self.grid.rows().map(String::from_iter).collect()
    }

    pub(crate) fn check<'a>(
        rows: impl Iterator<Item = &'a str> + Clone,
        claimed_size: Option<(usize, usize)>,
    ) -> Result<Self, Error> {
        let lengths = rows.clone().map(char_count);
        let size = measure(lengths, MAX_SIDE).map_err(Error::from_outline)?;
        if let Some((m, n)) = claimed_size.filter(|&claimed| claimed != size) {
            let (rows, cols) = size;
            return Err(Error::SizeMismatch { m, n, rows, cols });
        }
        let mut text = String::with_capacity(size.0 * size.1);
        text.extend(rows);
        let cells = if text.is_ascii() {
            text.bytes().map(char::from).collect()
        } else {
            text.chars().collect()
        };
        Self::check_tiles(Grid::from_vec(size.0, size.1, cells).expect("the rows were measured"))
    }

    fn check_tiles(grid: Grid<char>) -> Result<Self, Error> {
        if is_full_of_capitals(&grid) {
            return Ok(Self { grid });
        }
        let fault = bad_tile(&grid)
            .or_else(|| mixed_case(&grid))
            .or_else(|| floating_tile(&grid));
        fault.map_or(Ok(Self { grid }), Err)
    }
}

/// Reads one row from each line. CRLF, a byte-order mark and blank lines at either end are
/// accepted.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::check(text_rows(text), None)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}

/// The number of characters in a row. Every legal row is ASCII, which needs no decoding.
fn char_count(row: &str) -> usize {
    if row.is_ascii() {
        row.len()
    } else {
        row.chars().count()
    }
}

/// Whether every cell is a capital letter, as on all the judge's boards. Such a board has no fault,
/// and this test is ten times as quick as looking for each fault and its place.
fn is_full_of_capitals(grid: &Grid<char>) -> bool {
    // Not `all`: a loop that can stop early is not vectorised.
    grid.iter()
        .fold(true, |all, cell| all & cell.is_ascii_uppercase())
}

fn bad_tile(grid: &Grid<char>) -> Option<Error> {
    let (pos, &found) = grid
        .cells()
        .find(|&(_, &cell)| !cell.is_ascii_alphabetic() && cell != EMPTY)?;
    Some(Error::BadTile { pos, found })
}

fn mixed_case(grid: &Grid<char>) -> Option<Error> {
    let mut tiles = grid.cells().filter(|&(_, &cell)| cell != EMPTY);
    let is_upper = tiles.next()?.1.is_ascii_uppercase();
    let (pos, &found) = tiles.find(|(_, tile)| tile.is_ascii_uppercase() != is_upper)?;
    let expected = if is_upper {
        found.to_ascii_uppercase()
    } else {
        found.to_ascii_lowercase()
    };
    Some(Error::MixedCase {
        pos,
        found,
        expected,
    })
}

fn floating_tile(grid: &Grid<char>) -> Option<Error> {
    let (pos, &found) = grid.cells().find(|&(pos, &cell)| {
        let below = grid.step(pos, Direction::Down);
        cell != EMPTY && below.is_some_and(|below| grid[below] == EMPTY)
    })?;
    Some(Error::FloatingTile { pos, found })
}
