//! A diagnostic shows a problem at its line and column in the user's own text.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::problem::{Cause, Problem};
use crate::text::printable;

/// Only this many characters are shown on each side of a problem, as a line may be megabytes long.
const CONTEXT: usize = 45;

#[derive(Debug)]
pub struct Diagnostic {
    pub cause: Cause,
    pub line: usize,
    pub column: usize,
    /// The parts are the text before the problem, the problem itself, and the text after it.
    excerpt: [String; 3],
}

impl Diagnostic {
    pub fn render(&self, file: &str) -> String {
        let level = if self.cause.is_warning() {
            Level::WARNING
        } else {
            Level::ERROR
        };
        let [before, marked, _] = &self.excerpt;
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let (file, line, column) = (printable(file), self.line, self.column);
        let title = level.primary_title(format!("{file}:{line}:{column}: {}", self.cause));
        let snippet = Snippet::source(self.excerpt.concat()).line_start(line);
        let help = self.cause.help().map(|help| Level::HELP.message(help));
        let group = title.element(snippet.annotation(mark)).elements(help);
        Renderer::styled().render(&[group])
    }
}

/// A locator counts lines and columns. It goes on from the last place, so many problems stay cheap.
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub const fn new(text: &'a str, first_line: usize) -> Self {
        Self {
            text,
            offset: 0,
            line: first_line,
            column: 1,
        }
    }

    pub fn describe(&mut self, Problem { cause, span }: Problem) -> Diagnostic {
        // A layer has spaces for the bytes that it hides, so a span may start inside a character.
        let [start, end] = [span.start(), span.end()].map(|at| self.text.floor_char_boundary(at));
        let from = start - bytes_shown(self.text[..start].chars().rev());
        let end = end.min(start + bytes_shown(self.text[start..].chars()));
        let to = end + bytes_shown(self.text[end..].chars());
        Diagnostic {
            cause,
            line: self.move_to(start),
            column: self.column,
            excerpt: [from..start, start..end, end..to].map(|part| printable(&self.text[part])),
        }
    }

    /// Moves to a byte of the text, and gives its line.
    pub fn move_to(&mut self, offset: usize) -> usize {
        let (offset, bytes) = (self.text.floor_char_boundary(offset), self.text.as_bytes());
        let ends_line = |at: usize| {
            bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')
        };
        let characters = |range: Range<usize>| self.text[range].chars().count();
        let is_back = offset < self.offset;
        let moved = |from: usize, by| if is_back { from - by } else { from + by };
        let passed = offset.min(self.offset)..offset.max(self.offset);
        let lines = passed.clone().filter(|&at| ends_line(at)).count();
        self.line = moved(self.line, lines);
        // A line may be megabytes long, so it is counted from its start only if it is another line.
        self.column = if lines == 0 {
            moved(self.column, characters(passed))
        } else {
            let line_end = (0..offset).rfind(|&at| ends_line(at));
            1 + characters(line_end.map_or(0, |at| at + 1)..offset)
        };
        self.offset = offset;
        self.line
    }
}

fn bytes_shown(chars: impl Iterator<Item = char>) -> usize {
    let in_line = chars.take_while(|c| !matches!(c, '\r' | '\n'));
    in_line.take(CONTEXT).map(char::len_utf8).sum()
}
