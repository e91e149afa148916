//! Grids from text: a line is a row, and the caller says what a cell is.

use alloc::string::{String, ToString};
use core::{convert::Infallible, fmt::Display, str::FromStr};

use crate::{Error, Grid};

/// # Read text
impl<T> Grid<T> {
    /// Reads a grid with one character a cell.
    ///
    /// Blank lines before the first row and after the last are dropped, as by [`text_rows`]. There
    /// is one exception, for grids that use spaces as cells: if some row has a space in it, a line
    /// of only spaces is kept when it is as wide as that row. For such a grid,
    /// [`parse_chars_exact`](Self::parse_chars_exact) is safer, since it keeps every line.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let digit = |c: char| c.to_digit(10).ok_or("expected a digit");
    /// assert_eq!(Grid::parse_chars("12\n34", digit)?[(1, 0)], 3);
    /// assert_eq!(
    ///     Grid::parse_chars("12\n3x", digit).unwrap_err().to_string(),
    ///     r#"cannot read "x" at row 1, column 1: expected a digit"#,
    /// );
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadCell`], [`Error::Ragged`] or [`Error::TooLarge`], whichever is met first.
    pub fn parse_chars<E: Display>(
        text: &str,
        cell: impl FnMut(char) -> Result<T, E>,
    ) -> Result<Self, Error> {
        let spaced_row = text_rows(text).find(|row| row.contains(' '));
        let width = spaced_row.map(|row| row.chars().count());
        let rows = lines_between(text, |line| is_blank(line) && Some(line.len()) != width);
        Self::parse_rows(rows.map(str::chars), cell)
    }

    /// Reads a grid with one character a cell, and takes every line as a row, blank or not.
    ///
    /// A line ends with LF, CRLF or CR, which the last one may lack. Only a byte-order mark is left
    /// out.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let is_full = |c: char| "o ".contains(c).then_some(c == 'o').ok_or("expected o or a space");
    /// let grid = Grid::parse_chars_exact("  \noo\n", is_full)?;
    /// assert_eq!(grid.into_vec(), [false, false, true, true]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`parse_chars`](Self::parse_chars).
    pub fn parse_chars_exact<E: Display>(
        text: &str,
        cell: impl FnMut(char) -> Result<T, E>,
    ) -> Result<Self, Error> {
        let mut rows = lines(text);
        if text.ends_with('\r') {
            rows.next_back();
        }
        Self::parse_rows(rows.map(str::chars), cell)
    }

    /// Reads a grid whose cells are separated by white space.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<u32> = Grid::parse_tokens("2 1024\n\
    ///                                           0    8", str::parse)?;
    /// assert_eq!(grid.into_vec(), [2, 1024, 0, 8]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`parse_chars`](Self::parse_chars).
    pub fn parse_tokens<'a, E: Display>(
        text: &'a str,
        cell: impl FnMut(&'a str) -> Result<T, E>,
    ) -> Result<Self, Error> {
        Self::parse_rows(text_rows(text).map(str::split_whitespace), cell)
    }

    /// Reads a grid with `separator` between its cells. Each is trimmed, and may be empty.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<i8> = Grid::parse_separated("1, -2\n\
    ///                                             3,  4", ',', str::parse)?;
    /// assert_eq!(grid.into_vec(), [1, -2, 3, 4]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`parse_chars`](Self::parse_chars).
    pub fn parse_separated<'a, E: Display>(
        text: &'a str,
        separator: char,
        cell: impl FnMut(&'a str) -> Result<T, E>,
    ) -> Result<Self, Error> {
        // A line of tabs is a row of empty cells when tabs separate them.
        let rows = lines_between(text, |line| is_blank(line) && !line.contains(separator));
        Self::parse_rows(rows.map(|row| row.split(separator).map(str::trim)), cell)
    }

    fn parse_rows<S: Copy + Display, E: Display>(
        rows: impl Iterator<Item = impl Iterator<Item = S>>,
        mut cell: impl FnMut(S) -> Result<T, E>,
    ) -> Result<Self, Error> {
        Self::try_from_rows(rows, |pos, text| {
            cell(text).map_err(|reason| Error::BadCell {
                pos,
                text: excerpt(&text.to_string()),
                reason: reason.to_string(),
            })
        })
    }
}

/// # Read back what was written
impl Grid<char> {
    /// Reads what `to_string` wrote: each character is a cell, and every line is a row.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid = Grid::from_rows([[' ', ' '],
    ///                             ['o', 'o']])?;
    /// assert_eq!(Grid::parse_exact(&grid.to_string())?, grid);
    /// assert_eq!(grid.to_string().parse::<Grid<char>>()?.height(), 1);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Ragged`] or [`Error::TooLarge`].
    pub fn parse_exact(text: &str) -> Result<Self, Error> {
        Self::parse_chars_exact(text, Ok::<char, Infallible>)
    }
}

/// Each character is a cell. Blank lines at either end are dropped, as by [`Grid::parse_chars`], so
/// a grid with spaces for gaps needs [`Grid::parse_exact`].
impl FromStr for Grid<char> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_chars(text, Ok::<char, Infallible>)
    }
}

/// The lines of `text` that are rows: all but a byte-order mark and the blank lines at either end.
///
/// A line ends with LF, CRLF or CR. Spaces within a row are kept, since they may be cells.
///
/// ```
/// let rows: Vec<&str> = grid_core::text_rows("\u{feff}\r\nab\r\n c\r\n \r\n").collect();
/// assert_eq!(rows, ["ab", " c"]);
/// ```
pub fn text_rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines_between(text, is_blank)
}

fn lines_between(
    text: &str,
    is_margin: impl Fn(&str) -> bool,
) -> impl Iterator<Item = &str> + Clone {
    let mut lines = lines(text);
    while lines.clone().next().is_some_and(&is_margin) {
        lines.next();
    }
    while lines.clone().next_back().is_some_and(&is_margin) {
        lines.next_back();
    }
    lines
}

/// The lines of `text`, less a byte-order mark. After a CR at the very end there is one more line,
/// which is empty.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.lines().flat_map(|line| line.split('\r'))
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.into(),
    }
}
