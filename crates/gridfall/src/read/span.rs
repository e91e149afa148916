//! A span is a stretch of a document.

use std::ops::Range;

/// A span holds byte offsets. A document may have millions of spans, so they are kept small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(range: Range<usize>) -> Self {
        let narrow = |at: usize| u32::try_from(at).expect("a document is far smaller than 4 GiB");
        let (start, end) = (narrow(range.start), narrow(range.end));
        Self { start, end }
    }

    /// Finds the place of `part`, which must be a slice of `text`.
    pub fn locate(part: &str, text: &str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Self::new(start..start + part.len())
    }

    pub const fn start(self) -> usize {
        self.start as usize
    }

    pub const fn end(self) -> usize {
        self.end as usize
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start()..self.end()]
    }

    /// Reaches from the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self::new(self.start()..last.end())
    }

    /// Gives the empty span at the start of the line below.
    pub fn next_line(self, text: &str) -> Self {
        let start = self.end() + text[self.end()..].find('\n').map_or(0, |at| at + 1);
        Self::new(start..start)
    }
}

/// Accepts white space, and the invisible characters that come along when a web page is copied.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// Accepts the syllables of Korean words, and the marks that replace them in a text that was saved
/// as CP949, but not the single letters that Hangul mode may type.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | char::REPLACEMENT_CHARACTER)
}
