//! A diagnostic shows a problem at its line and column in the user's own text.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{place::Place, problem::Problem, undecoded};
use crate::text::printable;

/// Only this many characters are shown on each side of a problem, as a line may be megabytes long.
const CONTEXT: usize = 45;

const SAVE_AS_UTF8: &str =
    "`\u{fffd}` stands for bytes in another encoding: save the text as UTF-8";

/// Lays out a problem that starts at this place of the text.
pub fn render(problem: &Problem, text: &str, file: &str, place: Place) -> String {
    let Place { line, column } = place;
    let Problem { cause, span } = problem;
    // A layer has spaces for the bytes that it hides, so a span may start inside a character.
    let [start, end] = [span.start(), span.end()].map(|at| text.floor_char_boundary(at));
    let from = start - bytes_shown(text[..start].chars().rev());
    let end = end.min(start + bytes_shown(text[start..].chars()));
    let to = end + bytes_shown(text[end..].chars());
    let excerpt = [from..start, start..end, end..to].map(|part| printable(&text[part]));
    let [before, marked, _] = &excerpt;
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
    let level = if cause.is_warning() {
        Level::WARNING
    } else {
        Level::ERROR
    };
    let title = level.primary_title(format!("{}:{line}:{column}: {cause}", printable(file)));
    let snippet = Snippet::source(excerpt.concat()).line_start(line);
    let is_undecoded = text[from..to].contains(undecoded::MARK);
    let helps = [cause.help(), is_undecoded.then_some(SAVE_AS_UTF8)];
    let help = helps
        .into_iter()
        .flatten()
        .map(|help| Level::HELP.message(help));
    Renderer::styled().render(&[title.element(snippet.annotation(mark)).elements(help)])
}

fn bytes_shown(chars: impl Iterator<Item = char>) -> usize {
    let in_line = chars.take_while(|c| !matches!(c, '\r' | '\n'));
    in_line.take(CONTEXT).map(char::len_utf8).sum()
}
