//! Showing a problem at its line and column in the user's own text.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{
    problem::{Cause, Problem},
    span::Span,
};
use crate::text::printable;

/// The characters shown on each side of a problem. A line may be megabytes long.
const CONTEXT: usize = 45;

#[derive(Debug)]
pub struct Diagnostic {
    pub cause: Cause,
    pub line: usize,
    pub column: usize,
    /// The text before the problem, of it, and after it.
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

/// Counts lines and columns. It carries on from the last place, so that many problems stay cheap.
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

    pub fn line_of(&mut self, span: Span) -> usize {
        self.move_to(span.start());
        self.line
    }

    pub fn describe(&mut self, Problem { cause, span }: Problem) -> Diagnostic {
        // A layer has spaces for the bytes that it hides, so a span may start inside a character.
        let boundary = |at: usize| (0..=at).rfind(|&at| self.text.is_char_boundary(at));
        let [start, end] = [span.start(), span.end()].map(|at| boundary(at).unwrap_or(0));
        self.move_to(start);
        let from = start - bytes_shown(self.text[..start].chars().rev());
        let end = end.min(start + bytes_shown(self.text[start..].chars()));
        let to = end + bytes_shown(self.text[end..].chars());
        Diagnostic {
            cause,
            line: self.line,
            column: self.column,
            excerpt: [from..start, start..end, end..to].map(|part| printable(&self.text[part])),
        }
    }

    fn move_to(&mut self, offset: usize) {
        let bytes = self.text.as_bytes();
        let ends_line = |at: usize| {
            bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')
        };
        if offset < self.offset {
            let lines_up = (offset..self.offset).filter(|&at| ends_line(at)).count();
            // A line may be megabytes long, so it is counted again only if it is another line.
            if lines_up == 0 {
                let is_character = |&at: &usize| self.text.is_char_boundary(at);
                self.column -= (offset..self.offset).filter(is_character).count();
                self.offset = offset;
            } else {
                let line_end = (0..offset).rfind(|&at| ends_line(at));
                self.offset = line_end.map_or(0, |at| at + 1);
                (self.line, self.column) = (self.line - lines_up, 1);
            }
        }
        for at in self.offset..offset {
            if ends_line(at) {
                (self.line, self.column) = (self.line + 1, 1);
            } else if self.text.is_char_boundary(at) {
                self.column += 1;
            }
        }
        self.offset = offset;
    }
}

fn bytes_shown(chars: impl Iterator<Item = char>) -> usize {
    let in_line = chars.take_while(|c| !matches!(c, '\r' | '\n'));
    in_line.take(CONTEXT).map(char::len_utf8).sum()
}
