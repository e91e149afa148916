//! This judges what a string, a bracket group or a line would be as a row, taken by itself.

use std::ops::RangeInclusive;

use super::{
    block::Evidence,
    cells::{self, DELIMITERS, QUOTES},
    span::{is_hangul, is_space},
};

#[derive(Clone, Copy)]
pub struct Row {
    pub kind: Kind,
    pub width: u16,
    /// The cells run together, as in `AAB`.
    pub is_joined: bool,
    /// The row gives this much evidence that its block is a board.
    pub evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Capitals,
    Numbers,
    /// The text is a row in lower case, or a word.
    Lower,
    /// The text is one or two numbers: a size, an answer, or a row such as `1 0` or `100`.
    Size,
    /// The row has only empty cells, which suit either game.
    Empty,
    /// The line is an empty row of a spreadsheet, which counts as a blank line.
    Padding,
    /// The text has the form of a row, but a cell is bad.
    Damaged,
    /// The line holds several rows of capitals, such as `AAB / AAC`.
    Words,
    Text,
    /// The line belongs to a literal, or has nothing but a comment or a margin.
    Taken,
}

impl Row {
    pub fn of(row: &str) -> Self {
        let cells = cells::split(row);
        let kind = kind_of(row, &cells);
        let is_pair = cells.len() <= 2 && cells::is_bracketed(row) && !row.contains(QUOTES);
        let evidence = match kind {
            Kind::Numbers if is_pair => Evidence::Slight,
            _ if cells.len() < 2 => Evidence::None,
            Kind::Capitals | Kind::Numbers => Evidence::Clear,
            _ if is_pair => Evidence::None,
            Kind::Lower | Kind::Size | Kind::Damaged | Kind::Words => Evidence::Doubtful,
            _ => Evidence::None,
        };
        let touch =
            |left: &&str, right: &&str| left.as_bytes().as_ptr_range().end == right.as_ptr();
        Self {
            kind,
            width: u16::try_from(cells.len()).unwrap_or(u16::MAX),
            is_joined: cells.is_sorted_by(touch),
            evidence,
        }
    }

    pub const fn has_shape_of(self, other: Self) -> bool {
        self.width == other.width && self.is_joined == other.is_joined
    }

    pub const fn is_of_numbers(self) -> bool {
        matches!(self.kind, Kind::Numbers | Kind::Size)
    }
}

fn kind_of(row: &str, cells: &[&str]) -> Kind {
    let filled = || cells.iter().filter(|cell| !matches!(**cell, "" | "."));
    let are_all = |tiles: RangeInclusive<u8>| {
        filled().all(|cell| matches!(cell.as_bytes(), [only] if tiles.contains(only)))
    };
    if filled().next().is_none() {
        Kind::Empty
    } else if are_all(b'A'..=b'Z') {
        Kind::Capitals
    } else if is_item(row) || !row.contains(char::is_alphanumeric) {
        Kind::Text
    } else if are_all(b'a'..=b'z') {
        Kind::Lower
    } else if size_in(row).is_some() && (cells.len() <= 2 || !row.contains(DELIMITERS)) {
        Kind::Size
    } else if filled().all(|cell| cells::is_number(cell)) {
        Kind::Numbers
    } else if is_several_rows(row) {
        Kind::Words
    } else if are_mostly_cells(cells) && !row.ends_with(';') && !row.ends_with("++") {
        Kind::Damaged
    } else {
        Kind::Text
    }
}

/// `12,` and `board,` are items of a list, but `0120,` is a row.
fn is_item(row: &str) -> bool {
    let is_word = |word: &str| word == "0" || !word.starts_with('0') && !word.contains([',', ' ']);
    row.strip_suffix(',').is_some_and(is_word)
}

/// A row may have a few bad cells, but not the marks of code, nor Korean words.
fn are_mostly_cells(cells: &[&str]) -> bool {
    fn is_cell(cell: &str) -> bool {
        cell.chars().count() < 2 || cells::is_number(cell) || cells::NULLS.contains(&cell)
    }
    let count = |test: fn(&&&str) -> bool| cells.iter().filter(test).count();
    count(|cell| cell.contains(|c| "=()[]{}<>:;,\"'".contains(c))) == 0
        && count(|cell| cell.contains(is_hangul)) < 2
        && 2 * count(|cell| is_cell(cell)) > cells.len()
}

/// Reads the one or two sides in a line such as `5`, `4 5`, `4x5` or a spreadsheet's `4,5,,`.
pub fn size_in(line: &str) -> Option<(&str, Option<&str>)> {
    let is_wrapping = |c: char| is_space(c) || QUOTES.contains(&c);
    let line = line.trim_matches(|c| is_wrapping(c) || DELIMITERS.contains(&c));
    let is_side = |side: &str| !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit());
    let sides = line.split_once(['x', '×', ',', ';', '|']);
    let Some((m, n)) = sides.or_else(|| line.split_once(is_space)) else {
        return (is_side(line) && !line.starts_with('0')).then_some((line, None));
    };
    let [m, n] = [m, n].map(|side| side.trim_matches(is_wrapping));
    (is_side(m) && is_side(n)).then_some((m, Some(n)))
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| is_space(c) || c == '/' || DELIMITERS.contains(&c);
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// Tells whether one line holds several rows, perhaps after a size. Between slashes, one good row
/// is enough. Otherwise it takes two, and each word must have a capital, a digit or a dot.
fn is_several_rows(line: &str) -> bool {
    let rows = || words(line).skip_while(|word| cells::is_number(word));
    let good = rows().filter(|row| cells::is_capitals(row)).count();
    let is_like_row = |row: &str| row.contains(|c| matches!(c, 'A'..='Z' | '0'..='9' | '.'));
    // In code, one slash is a division.
    let least_slashes = if line.contains(['=', '(', ';']) { 2 } else { 1 };
    good > 1 && rows().all(is_like_row) || good > 0 && line.matches(" / ").count() >= least_slashes
}
