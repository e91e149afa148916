//! Grids from text: a line is a row, and the caller says what a cell is.

use alloc::format;
use alloc::string::{String, ToString};
use core::{convert::Infallible, fmt::Display, str::FromStr};

use itertools::Itertools;

use super::lines::{check_margins, is_blank, lines_between, rows_of_width, text_rows, width_of};
use crate::{Error, Grid, Pos, grid::area};

const TAB: &str = "a tab may stand for any number of cells, so write spaces in its place";

/// # Read text
impl<T> Grid<T> {
    /// Reads a grid with one character for each cell.
    ///
    /// A line ends with LF, CRLF or CR. A byte-order mark is dropped, and so are blank lines before
    /// the first row and after the last. A line of spaces that is as wide as the other rows is a
    /// row.
    ///
    /// A space is a cell like any other. But if a text has white space only before or after all its
    /// rows, that may be a margin and not cells. The error then says how to read the text either
    /// way.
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
    /// [`Error::Margin`], or else the first of [`Error::BadCell`], [`Error::Ragged`] and
    /// [`Error::TooLarge`] that is met.
    pub fn parse_chars<E: Display>(
        text: &str,
        cell: impl FnMut(char) -> Result<T, E>,
    ) -> Result<Self, Error> {
        let width = text_rows(text).next().map(width_of);
        let rows = rows_of_width(text, width);
        check_margins(&rows)?;
        let mut grid = Self::parse_rows(rows.map(str::chars), cell);
        if let Err(Error::Ragged { can_pad, .. }) = &mut grid {
            *can_pad = true;
        }
        grid
    }

    /// Reads one level whose rows differ in length. It works like
    /// [`parse_chars`](Self::parse_chars), and fills up each short row with `pad` on the right, to
    /// the width of the longest row.
    ///
    /// Any line would fit as a row, so let `cell` check each character. Then a title is refused
    /// too.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let cell = |sign: char| " =@$.".contains(sign).then_some(sign).ok_or("not a Sokoban cell");
    /// let level = Grid::parse_padded(" ==\n\
    ///                                 =@$=\n\
    ///                                 ==", '_', cell)?;
    /// assert_eq!(level.to_string(), " ==_\n\
    ///                                =@$=\n\
    ///                                ==__");
    /// assert!(Grid::parse_padded("Level 1\n=@$.=", '_', cell).is_err());
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Before any cell is read, [`Error::TooLarge`], [`Error::BlankRow`] or [`Error::Margin`]. Then
    /// [`Error::BadCell`], for a tab or for a character that `cell` refuses.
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
        let is_parting = |row: &str| is_blank(row) && width_of(row) != width;
        if let Some(row) = rows.clone().position(is_parting) {
            return Err(Error::BlankRow { row });
        }
        check_margins(&rows)?;
        let rows = rows.map(|row| row.chars().map(Some).pad_using(width, |_| None));
        Self::try_from_rows(rows, |pos, sign| match sign {
            Some('\t') => Err(bad_cell(pos, '\t', TAB)),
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
    /// [`Error::BadCell`], [`Error::Ragged`] or [`Error::TooLarge`], whichever is met first.
    pub fn parse_tokens<'a, E: Display>(
        text: &'a str,
        cell: impl FnMut(&'a str) -> Result<T, E>,
    ) -> Result<Self, Error> {
        Self::parse_rows(text_rows(text).map(str::split_whitespace), cell)
    }

    /// Reads a grid with `separator` between its cells. Each cell is trimmed, and may be empty.
    ///
    /// If all rows except the last end with the separator, as in a map that Tiled has saved, those
    /// separators are dropped. If the last row ends with it too, the last column is empty.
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
    /// [`Error::BadCell`], [`Error::Ragged`] or [`Error::TooLarge`], whichever is met first.
    /// [`Error::BlankRow`] if `cell` refuses a blank line between the rows.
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
        let numbered = rows.clone().enumerate();
        let kept = numbered.map(|(number, row)| cells(row).dropping_back((number < inner).into()));
        let mut grid = Self::parse_rows(kept, cell);
        // An empty cell that was refused may not have been meant as a cell at all.
        if let Err(Error::BadCell { pos, text, reason }) = &mut grid
            && text.is_empty()
            && let Some(row) = rows.clone().nth(pos.row)
            && cells(row).count() == pos.col + 1
        {
            if pos.col == 0 {
                return Err(Error::BlankRow { row: pos.row });
            }
            *reason =
                format!("the row ends with {separator:?}, so its last cell is empty ({reason})");
        }
        grid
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
