//! This finds the rows in which `#` or `-` stands for an empty cell, and not for a comment or
//! bullet.
//!
//! The marks of comments and bullets are in the same column on every line. Empty cells are not.

use std::borrow::Cow;

use itertools::Itertools;

use super::{
    cells::{self, GAP_MARKS},
    limits::MOST_KEPT,
    row::{Kind, Row},
    span::Span,
};

/// Gives the text with `?` for the marks in such rows, so that they start no comment or bullet.
pub fn mask(text: &str) -> Cow<'_, str> {
    if !text.contains(GAP_MARKS) {
        return text.into();
    }
    let with_dots = |line| (line, Row::of(&str::replace(line, GAP_MARKS, ".")));
    let lines = text.lines().map(with_dots);
    let mut masked = text.to_owned();
    for (_, run) in &lines.chunk_by(|(_, row)| (row.width, row.is_joined)) {
        let run = run.take(MOST_KEPT).collect_vec();
        if has_gaps(&run) {
            for (line, _) in run {
                let span = Span::locate(line, text);
                masked.replace_range(span.start()..span.end(), &line.replace(GAP_MARKS, "?"));
            }
        }
    }
    masked.into()
}

/// Tells whether two rows of one game have their marks in different columns.
fn has_gaps(run: &[(&str, Row)]) -> bool {
    let marks =
        |line| (cells::split(line).into_iter()).positions(|cell| cell.starts_with(GAP_MARKS));
    let rows = run.iter().filter_map(|&(line, row)| match row.kind {
        Kind::Capitals | Kind::Lower => Some((line, row.kind)),
        // Two numbers are more often a size, under a title such as `# 1`.
        Kind::Numbers | Kind::Size if row.width > 2 => Some((line, Kind::Numbers)),
        _ => None,
    });
    rows.tuple_windows()
        .any(|((above, kind), (line, other))| kind == other && marks(above).ne(marks(line)))
}
