//! An extent is the lines of one board: a run of like rows, each line beside it that may be a row
//! too, and the size above them. Any other line that touches them is passed over.

use itertools::Itertools;

use super::{
    line::Line,
    neighbour::{Role, Sample},
    run,
};
use crate::read::{
    block::StatedSize,
    cells,
    row::{Kind, size_in},
    span::Span,
};

pub struct Extent<'a> {
    pub rows: &'a [Line],
    pub sample: Sample<'a>,
    /// This many blank lines follow each row.
    pub spacing: u8,
    pub size: Option<StatedSize>,
    pub passed_over: Vec<Span>,
}

/// Finds the first extent that starts at `*from` or later, and moves `from` past it.
pub fn next<'a>(lines: &'a [Line], from: &mut usize, text: &'a str) -> Option<Extent<'a>> {
    let (run, mut spacing) = run::first(lines, *from, text)?;
    let (mut start, mut end, sample) = (run.start, run.end, Sample::new(&lines[run], text));
    // After one blank line, more rows of the same form may be the rest of this board.
    let goes_on = |line: &Line| line.blanks_above == 1 && sample.is_like(line.row);
    while let Some(line) = lines.get(end)
        && (line.blanks_above <= spacing || goes_on(line))
        && sample.role_of(line) != Role::Other
    {
        spacing = spacing.min(line.blanks_above);
        end += 1;
    }
    let touching = |index: usize| lines.get(index).filter(|line| line.blanks_above <= spacing);
    let above = |index: usize| touching(index).and(lines[..index].last());
    while start > *from && above(start).is_some_and(|line| sample.role_of(line) != Role::Other) {
        start -= 1;
    }
    let before = &lines[*from..start];
    // A lone number that stands apart between two boards is an answer, unless it fits as a side.
    let ends_at = |row: usize| row == end || row < end && touching(row).is_none();
    let is_answer = |side: usize| side != usize::from(sample.first.width) || !ends_at(start + side);
    let is_apart = above(start).is_none() && *from > 0 && before.len() == 1;
    let answer = (before.last().filter(|_| is_apart))
        .filter(|line| line.span.of(text).parse().is_ok_and(is_answer));
    let case_number = answer.or(before.last().filter(|line| is_padded_number(line, text)));
    let size = size_above(before, sample.first.is_of_numbers(), text)
        .filter(|_| answer.is_none())
        .or_else(|| named_size_above(before, text));
    // A number right below is this board's answer, unless it is the size of the next.
    let is_number = touching(end).is_some_and(|line| line.row.kind == Kind::Size);
    let heads_rows = |line: &Line| !matches!(line.row.kind, Kind::Size | Kind::Text | Kind::Taken);
    let is_next_size = is_number && touching(end + 1).is_some_and(heads_rows);
    *from = end + usize::from(is_number && !is_next_size);
    let neighbours = [
        above(start).or(case_number).filter(|_| size.is_none()),
        touching(end).filter(|_| !is_next_size),
    ];
    Some(Extent {
        rows: &lines[start..end],
        sample,
        spacing,
        size,
        passed_over: neighbours.iter().flatten().map(|line| line.span).collect(),
    })
}

/// Reads a size from the last one or two of the lines `above`.
fn size_above(above: &[Line], is_square: bool, text: &str) -> Option<StatedSize> {
    let is_size = |line: &&Line| line.row.kind == Kind::Size;
    let numbers = above.iter().rev().take_while(is_size);
    // A count of cases or an answer may come first, but more than that are line numbers.
    if numbers.clone().nth(3).is_some() {
        return None;
    }
    let mut stated = numbers.filter_map(|line| size_in(line.span.of(text)));
    let sides = match (stated.next()?, stated.next()) {
        // Block Game is square, so there a number above the side is a count of cases.
        ((n, None), Some((m, None))) if !is_square => [m, n],
        _ if is_padded_number(above.last()?, text) => return None,
        ((m, n), _) => [m, n.unwrap_or(m)],
    };
    Some(sides.map(|side| Some(Span::locate(side, text))))
}

/// Tells whether a line is like `1,,`. A spreadsheet numbers its boards that way.
fn is_padded_number(line: &Line, text: &str) -> bool {
    let written = line.span.of(text).trim_start();
    let is_padded = line.row.kind == Kind::Size && cells::has_fields(written);
    is_padded && matches!(size_in(written), Some((_, None)))
}

/// Reads `m = 4` and `n = 5` from the last one or two of the lines `above`, if they hold no more.
fn named_size_above(above: &[Line], text: &str) -> Option<StatedSize> {
    (1..=above.len().min(2)).find_map(|count| {
        let lines = above[above.len() - count..].iter();
        let words = lines.flat_map(|line| line.span.of(text).split(['=', ':', ',', ';', ' ']));
        let sides = match words.filter(|word| !word.is_empty()).collect_array()? {
            ["m" | "M", "n" | "N", m, n]
            | ["m" | "M", m, "n" | "N", n]
            | ["n" | "N", n, "m" | "M", m] => [m, n],
            _ => return None,
        };
        let are_numbers = sides.iter().all(|side| cells::is_number(side));
        are_numbers.then(|| sides.map(|side| Some(Span::locate(side, text))))
    })
}
