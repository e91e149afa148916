//! Which lines of a text are rows, and whether their white space is meant as cells.

use itertools::Itertools;

use crate::{Error, Pos};

/// The lines of `text` that are rows: all except the blank lines at either end. A byte-order mark
/// is dropped.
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

/// The lines of `text`, without the blank lines at either end that are not `width` characters wide.
/// There is no `width` if all lines are blank. Then each line that has a space is a row.
pub(super) fn rows_of_width(
    text: &str,
    width: Option<usize>,
) -> impl Iterator<Item = &str> + Clone {
    lines_between(text, move |line| match width {
        Some(width) => is_blank(line) && width_of(line) != width,
        None => line.is_empty(),
    })
}

pub(super) fn lines_between(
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

/// Refuses `rows` whose only white space is a margin: an indent that they all share, or spaces at
/// their ends. An editor may have put that there, but a space is also a common cell.
pub(super) fn check_margins<'a>(
    rows: &(impl Iterator<Item = &'a str> + Clone),
) -> Result<(), Error> {
    let is_one_word = |row: &str| row.split_whitespace().count() == 1;
    let indent = |row: &str| width_of(row) - width_of(row.trim_start());
    let tail = |row: &str| width_of(row) - width_of(row.trim_end());
    let are_alike = |measure: &dyn Fn(&str) -> usize| rows.clone().map(measure).all_equal();
    let first_space = rows.clone().enumerate().find_map(|(row, text)| {
        let col = text.chars().position(char::is_whitespace)?;
        Some(Pos::new(row, col))
    });
    if let Some(pos) = first_space
        && rows.clone().all(is_one_word)
        && are_alike(&indent)
        && (are_alike(&tail) || are_alike(&|row| width_of(row.trim())))
    {
        return Err(Error::Margin { pos });
    }
    Ok(())
}

pub(super) fn width_of(line: &str) -> usize {
    line.chars().count()
}

pub(super) fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}
