//! Grids from text: a line is a row, and the caller says what a cell is.

use alloc::string::{String, ToString};
use core::{convert::Infallible, fmt::Display, str::FromStr};

use itertools::Itertools;

use crate::{Error, Grid, Pos, grid::area};

/// # Read text
impl<T> Grid<T> {
    /// Reads a grid with one character a cell.
    ///
    /// A line ends with LF, CRLF or CR. A byte-order mark is dropped, and so are blank lines before
    /// the first row and after the last. A line of spaces that is as wide as the other rows is a
    /// row, so this reads back what `to_string` wrote.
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
        let width = text_rows(text).next().map(width_of);
        let mut grid = Self::parse_rows(rows_of_width(text, width).map(str::chars), cell);
        if let Err(Error::Ragged { can_pad, .. }) = &mut grid {
            *can_pad = true;
        }
        grid
    }

    /// Like [`parse_chars`](Self::parse_chars), but fills up short rows with `pad` on the right, to
    /// the width of the longest.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let level = Grid::parse_padded(" ==\n\
    ///                                 =@$=\n\
    ///                                 ==", '_', char::try_from)?;
    /// assert_eq!(level.to_string(), " ==_\n\
    ///                                =@$=\n\
    ///                                ==__");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooLarge`], before any cell is read, or [`Error::BadCell`].
    pub fn parse_padded<E: Display>(
        text: &str,
        pad: T,
        mut cell: impl FnMut(char) -> Result<T, E>,
    ) -> Result<Self, Error>
    where
        T: Clone,
    {
        let written = text_rows(text).filter(|row| !is_blank(row));
        let rows = rows_of_width(text, written.map(width_of).max());
        let width = rows.clone().map(width_of).max().unwrap_or(0);
        area(rows.clone().count(), width)?;
        let rows = rows.map(|row| row.chars().map(Some).pad_using(width, |_| None));
        Self::try_from_rows(rows, |pos, sign| match sign {
            Some(sign) => cell(sign).map_err(|reason| bad_cell(pos, sign, reason)),
            None => Ok(pad.clone()),
        })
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
    /// Each row but the last may end with the separator, as in a map that Tiled has saved.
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
        let cells = |row: &'a str| row.split(separator).map(str::trim);
        let (first, last) = (rows.clone().next(), rows.clone().next_back());
        let runs_on = first.map(|row| cells(row).count()) > last.map(|row| cells(row).count())
            && rows
                .clone()
                .dropping_back(1)
                .all(|row| cells(row).next_back() == Some(""));
        let inner = if runs_on { rows.clone().count() - 1 } else { 0 };
        let rows = rows
            .enumerate()
            .map(|(number, row)| cells(row).dropping_back((number < inner).into()));
        Self::parse_rows(rows, cell)
    }

    fn parse_rows<S: Copy + Display, E: Display>(
        rows: impl Iterator<Item = impl Iterator<Item = S>>,
        mut cell: impl FnMut(S) -> Result<T, E>,
    ) -> Result<Self, Error> {
        Self::try_from_rows(rows, |pos, text| {
            cell(text).map_err(|reason| bad_cell(pos, text, reason))
        })
    }
}

/// Each character is a cell, and the rows are those of [`Grid::parse_chars`].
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

/// The lines of `text`, less the blank ones at either end that are not `width` characters wide.
/// There is no `width` if all lines are blank, and then any that has a space is a row.
fn rows_of_width(text: &str, width: Option<usize>) -> impl Iterator<Item = &str> + Clone {
    lines_between(text, move |line| match width {
        Some(width) => is_blank(line) && width_of(line) != width,
        None => line.is_empty(),
    })
}

fn lines_between(
    text: &str,
    is_margin: impl Fn(&str) -> bool,
) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut lines = text.lines().flat_map(|line| line.split('\r'));
    while lines.clone().next().is_some_and(&is_margin) {
        lines.next();
    }
    while lines.clone().next_back().is_some_and(&is_margin) {
        lines.next_back();
    }
    lines
}

fn width_of(line: &str) -> usize {
    line.chars().count()
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn bad_cell(pos: Pos, text: impl Display, reason: impl Display) -> Error {
    Error::BadCell {
        pos,
        text: excerpt(&text.to_string()),
        reason: reason.to_string(),
    }
}

fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.into(),
    }
}
