//! Bytes that are not UTF-8 have been replaced, and what they stood for is not known. In CP949 or
//! Latin-1 they may have been the curled quotes, wide commas or spaces between a board's cells.

use super::span::Span;

/// The decoder puts this in place of such bytes.
pub const MARK: char = char::REPLACEMENT_CHARACTER;

/// Finds the first mark of each line in which the marks may hide a row. That takes two characters
/// that could be cells, so a title with nothing but Korean and a digit is not among them.
pub fn marks_beside_cells(text: &str) -> impl Iterator<Item = Span> {
    // One quick search saves most texts from being split.
    let text = if text.contains(MARK) { text } else { "" };
    text.split(['\r', '\n']).filter_map(move |line| {
        let mark = line.matches(MARK).next()?;
        let mut cells = line.chars().filter(char::is_ascii_alphanumeric);
        cells.nth(1).map(|_| Span::locate(mark, text))
    })
}
