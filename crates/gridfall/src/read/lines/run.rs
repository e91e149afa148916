//! The search for a board starts from a run of like lines, which are most surely its rows.

use std::ops::Range;

use super::line::Line;
use crate::read::{cells, row::Kind};

/// Finds the first run from `start` on that is no title or size of what follows it. Also gives its
/// spacing, since some blogs put a blank line or two after every line.
pub fn first(lines: &[Line], mut start: usize, text: &str) -> Option<(Range<usize>, u8)> {
    loop {
        let (first, rest) = lines.get(start..)?.split_first()?;
        let blanks_below = rest.first().map_or(u8::MAX, |line| line.blanks_above);
        let spacing = match first.blanks_above.min(blanks_below) {
            blanks @ ..=2 => blanks,
            _ => 0,
        };
        let is_like = |line: &&Line| line.blanks_above == spacing && are_alike(first, line, text);
        let length = 1 + rest.iter().take_while(is_like).count();
        let next = rest.get(length - 1);
        let is_row = |line: &Line| matches!(line.row.kind, Kind::Capitals | Kind::Numbers);
        let is_above_rows = next.is_some_and(|next| is_row(next) && next.blanks_above <= spacing);
        // The smallest board with a piece has six cells.
        let is_small = length == 1 || length * usize::from(first.row.width) < 6;
        let is_sample = match first.row.kind {
            Kind::Capitals | Kind::Numbers => true,
            Kind::Size if is_small && next.is_some() => false,
            Kind::Size | Kind::Lower => !is_above_rows || length > 2,
            Kind::Damaged | Kind::Words => !is_above_rows,
            Kind::Text => length > 1,
            Kind::Empty => next.is_none() && first.span.of(text).contains('.'),
            Kind::Padding | Kind::Taken => false,
        };
        if is_sample {
            return Some((start..start + length, spacing));
        }
        start += length;
    }
}

fn are_alike(first: &Line, other: &Line, text: &str) -> bool {
    let label = |line: &Line| label_of_row(line.span.of(text));
    match first.row.kind {
        kind if kind != other.row.kind => false,
        Kind::Size | Kind::Damaged => first.row.has_shape_of(other.row),
        Kind::Text => label(other).is_some_and(|same| label(first) == Some(same)),
        _ => true,
    }
}

/// Gives the label before the row in a line such as `2: AAB` or `rows.add("AAB")`, without its
/// digits, and the row's number of cells.
fn label_of_row(line: &str) -> Option<(String, usize)> {
    let line = line.trim_end_matches([';', ',', ')', ']', '}', '"', '\'']);
    let label = line.trim_end_matches(|c| matches!(c, 'A'..='Z' | '0'..='9' | '.' | ',' | ' '));
    let row = line[label.len()..].trim();
    let numbers = row.split([',', ' ']).filter(|cell| cells::is_number(cell));
    let capitals = cells::is_capitals(row).then_some(row.len());
    let width = capitals.unwrap_or_else(|| numbers.count());
    // A constant, or the arguments of a call.
    let is_code = label.ends_with(|c| matches!(c, 'a'..='z' | '(' | '=' | '_'));
    (width > 2 && !is_code).then(|| (label.replace(|c: char| c.is_ascii_digit(), ""), width))
}
