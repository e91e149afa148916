//! A row of text is split into cells here, and a cell is read. Every cell is a slice of its row.

use super::{limits::MOST_KEPT, span::is_space};

pub const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// People write these for an empty cell in place of `.`, but they also start comments and bullets.
pub const GAP_MARKS: [char; 2] = ['#', '-'];
pub const COMMAS: [char; 2] = [',', '，'];
/// A language's null is a bad cell, and must not pass for prose.
pub const NULLS: [&str; 6] = ["null", "None", "nil", "undefined", "nan", "NaN"];

/// Splits a row into cells, whether they are in brackets, delimited, spaced, or run together.
pub fn split(row: &str) -> Vec<&str> {
    // The commonest row needs none of the searches below.
    if row.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return characters(row);
    }
    if is_bracketed(row) {
        return elements(row[1..row.len() - 1].trim_matches(is_space));
    }
    let is_one_string = row.ends_with(QUOTES) && !unquoted(row).contains(QUOTES);
    let fields = fields(if is_one_string { unquoted(row) } else { row });
    let mut filled = fields.iter().filter(|field| !field.is_empty());
    match (filled.next(), filled.next()) {
        _ if fields.len() > MOST_KEPT => fields,
        // If only one field is filled, it may hold the whole row.
        (Some(only), None) if only.contains(is_space) => words(only),
        // Among blank cells, `12` is one id, but `0120` is a row.
        (Some(only), None)
            if only.len() > 3 && !only.contains('.')
                || only.len() > 1 && (fields.len() == 1 || !is_number(only)) =>
        {
            characters(only)
        }
        _ => fields,
    }
}

pub fn is_bracketed(row: &str) -> bool {
    let ends = (row.chars().next(), row.chars().next_back());
    matches!(ends, (Some('[' | '{' | '('), Some(']' | '}' | ')')))
}

/// Tells whether a row is like a spreadsheet's: it has delimiters, and no brackets around it.
pub fn has_fields(row: &str) -> bool {
    row.contains(DELIMITERS) && !is_bracketed(row)
}

/// Tells whether these cells have a piece's four ids and no 0, so that a blank cell must stand for
/// 0.
pub fn are_zeros_blank<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = cells.filter(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    numbers.try_fold(0, |ids, cell| (!cell.starts_with('0')).then_some(ids + 1)) >= Some(4)
}

/// Splits the inside of brackets. If a cell is left out there, its comma is kept as a bad cell.
fn elements(inside: &str) -> Vec<&str> {
    if !inside.contains(COMMAS) {
        return words(inside);
    }
    let element = |with_comma| match str::trim_end_matches(with_comma, COMMAS).trim() {
        "" => unquoted(with_comma),
        value => unquoted(value),
    };
    let elements = inside.split_inclusive(COMMAS);
    elements.take(MOST_KEPT).map(element).collect()
}

fn fields(row: &str) -> Vec<&str> {
    let is_spaced = |field: &str| field.trim_matches(is_space).contains(is_space);
    let in_table = || row.trim().strip_prefix('|')?.strip_suffix('|');
    let fields = match DELIMITERS.into_iter().find(|&mark| row.contains(mark)) {
        None => return words(row),
        Some('\t') if row.split('\t').any(is_spaced) => return words(row),
        Some('|') => in_table().unwrap_or(row).split('|'),
        Some(delimiter) => row.split(delimiter),
    };
    fields.take(MOST_KEPT + 1).map(unquoted).collect()
}

fn words(row: &str) -> Vec<&str> {
    let words = row.split(is_space).filter(|word| !word.is_empty());
    words.take(MOST_KEPT).map(unquoted).collect()
}

fn characters(word: &str) -> Vec<&str> {
    word.matches(|_| true).take(MOST_KEPT).collect()
}

/// Strips the quotes around a text, if it has any, and the spaces on either side of them.
pub fn unquoted(text: &str) -> &str {
    let whole = text.trim_matches(is_space);
    let string = whole.strip_prefix(['b', 'r', 'u']).unwrap_or(whole);
    let inside = || string.strip_prefix(QUOTES)?.strip_suffix(QUOTES);
    inside().map_or(whole, |inside| inside.trim_matches(is_space))
}

/// Tells whether a word is like `KK.P`.
pub fn is_capitals(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'.'))
}

/// Tells whether a cell was meant as a number, though perhaps not one that can be an id.
pub fn is_number(cell: &str) -> bool {
    let digits = cell.strip_prefix(['-', '+']).unwrap_or(cell);
    let is_written_out =
        || digits.len() == 1 || digits.parse::<f64>().is_ok() || without_suffix(digits).is_some();
    digits.starts_with(|c: char| c.is_ascii_digit()) && is_written_out()
}

/// Reads `12`, and the ways that spreadsheets and languages write it: `12.0`, `1.2E+01`, `12u32`.
pub fn whole_number(cell: &str) -> Option<u32> {
    if let Some(number) = cell.parse().ok().or_else(|| without_suffix(cell)) {
        return Some(number);
    }
    // In much of the world, `1.000` is a thousand.
    let is_ambiguous = cell.ends_with(".000") && !cell.starts_with('0');
    let number = cell.parse::<f64>().ok().filter(|_| !is_ambiguous)?;
    // A whole number is shown with no point, so only those parse again.
    number.to_string().parse().ok()
}

fn without_suffix(cell: &str) -> Option<u32> {
    const SUFFIXES: [&str; 8] = ["u8", "u16", "u32", "i32", "usize", "u", "U", "L"];
    let digits = SUFFIXES.iter().find_map(|end| cell.strip_suffix(end))?;
    digits.trim_end_matches('_').parse().ok()
}
