//! Splitting one row of text into cells, and reading a cell.

use super::span::{Span, is_space};

/// One more than a board may have, which is enough to refuse it.
pub const MOST_KEPT: usize = friends4::MAX_SIDE + 1;

pub const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The cells of a row, whether they are delimited, spaced, or letters that run together.
pub fn split(row: Span, text: &str) -> Vec<Span> {
    let fields = fields(row, text);
    let mut filled = fields.iter().filter(|field| !field.is_empty());
    match (filled.next(), filled.next()) {
        _ if fields.len() > MOST_KEPT => fields,
        // A spreadsheet's only column holds whole rows.
        (Some(&only), None) if only != row && only.of(text).contains(is_space) => {
            fields_between_spaces(only, text)
        }
        (Some(&only), None) if !is_number(only.of(text)) && only.of(text).len() > 1 => {
            characters(only, text)
        }
        _ => fields,
    }
}

pub fn fields(row: Span, text: &str) -> Vec<Span> {
    let line = row.of(text);
    let is_spaced_too = || {
        line.split('\t')
            .any(|field| field.trim_matches(is_space).contains(is_space))
    };
    let (line, delimiter) = match DELIMITERS.into_iter().find(|&mark| line.contains(mark)) {
        None => return fields_between_spaces(row, text),
        Some('\t') if is_spaced_too() => return fields_between_spaces(row, text),
        Some('|') => (inside_table(line), '|'),
        Some(delimiter) => (line, delimiter),
    };
    let field = |field: &str| unquoted(Span::locate(field, text), text);
    line.split(delimiter)
        .take(MOST_KEPT + 1)
        .map(field)
        .collect()
}

fn fields_between_spaces(row: Span, text: &str) -> Vec<Span> {
    let whole = unquoted(row, text);
    let row = if whole.of(text).contains(QUOTES) {
        row
    } else {
        whole
    };
    let words = row.of(text).split(is_space).filter(|word| !word.is_empty());
    words
        .take(MOST_KEPT)
        .map(|word| unquoted(Span::locate(word, text), text))
        .collect()
}

fn inside_table(line: &str) -> &str {
    let inside = line
        .trim()
        .strip_prefix('|')
        .and_then(|line| line.strip_suffix('|'));
    inside.unwrap_or(line)
}

pub fn characters(word: Span, text: &str) -> Vec<Span> {
    let place =
        |(at, c): (usize, char)| Span::new(word.start() + at..word.start() + at + c.len_utf8());
    word.of(text)
        .char_indices()
        .take(MOST_KEPT)
        .map(place)
        .collect()
}

/// Without the quotes around it, if any, and without spaces on either side of those.
pub fn unquoted(span: Span, text: &str) -> Span {
    let span = span.trim(text);
    let whole = span.of(text);
    let opened = whole
        .strip_prefix(['b', 'r', 'u'])
        .unwrap_or(whole)
        .strip_prefix(QUOTES);
    match opened.and_then(|rest| rest.strip_suffix(QUOTES)) {
        Some(inside) => Span::locate(inside, text).trim(text),
        None => span,
    }
}

pub fn is_tile(cell: &str) -> bool {
    matches!(cell.as_bytes(), [tile] if tile.is_ascii_alphabetic() || *tile == b'.')
}

/// Whether a word is like `KK.P`.
pub fn is_capitals(word: &str) -> bool {
    word.bytes()
        .all(|byte| byte.is_ascii_uppercase() || byte == b'.')
}

/// Whether a cell was meant as a number, though perhaps not one that can be an id.
pub fn is_number(cell: &str) -> bool {
    let digits = cell.strip_prefix(['-', '+']).unwrap_or(cell);
    let is_dotted = || {
        digits.contains(|c: char| c.is_ascii_digit())
            && digits
                .bytes()
                .all(|byte| byte == b'.' || byte.is_ascii_digit())
    };
    is_dotted() || digits.starts_with(|c: char| c.is_ascii_digit()) && digits.parse::<f64>().is_ok()
}

/// Reads `12`, and the ways that spreadsheets and languages write it: `12.0`, `1.2E+01`, `12u32`.
pub fn whole_number(cell: &str) -> Option<u32> {
    const SUFFIXES: [&str; 8] = ["u8", "u16", "u32", "i32", "usize", "u", "U", "L"];
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    if let Some(digits) = SUFFIXES.iter().find_map(|suffix| cell.strip_suffix(suffix)) {
        return digits.trim_end_matches('_').parse().ok();
    }
    // In much of the world, `1.000` is a thousand.
    let is_ambiguous = cell.ends_with(".000") && !cell.starts_with('0');
    let number: f64 = cell
        .parse()
        .ok()
        .filter(|_| is_number(cell) && !is_ambiguous)?;
    // A whole number is shown with no point, so only those parse again.
    number.to_string().parse().ok()
}
