//! These signs show that a board is computed, so that what is written is not what is meant.

use super::{
    item::is_call,
    term::{Kind, Term},
};
use crate::read::{cells::QUOTES, problem::Flaw, span::Span};

/// A function whose name starts with one of these changes a board.
const TRANSFORMS: [&str; 13] = [
    "concat",
    "fill",
    "flip",
    "repeat",
    "replace",
    "rev",
    "rot",
    "slice",
    "sort",
    "tile",
    "toReversed",
    "transpos",
    "zip",
];

/// Tells whether a term among rows works something out.
pub fn computes(term: &Term, text: &str) -> bool {
    matches!(term.span.of(text), "*" | "+" | ";" | "for") || transforms(term, text)
}

/// Tells whether a term is a method that leaves a row as it is, such as `.to_string()`.
pub fn is_conversion(term: &Term, text: &str) -> bool {
    let name = term.name(text);
    let is_method = term.kind == Kind::Round && name.starts_with('.') && name != ".";
    is_method && term.inner.len() <= 1 && !transforms(term, text)
}

/// Tells whether these terms are a comprehension that keeps every item, as in `list(r) for r in
/// rows`.
fn is_copy(terms: &[Term], text: &str) -> bool {
    let [item, keyword, variable, source @ ..] = terms else {
        return false;
    };
    let is_variable = |term: &Term| term.span.of(text) == variable.span.of(text);
    let is_clause = |term: &Term| matches!(term.span.of(text), "for" | "if");
    let holds_variable = matches!(&*item.inner, [only] if is_variable(only));
    keyword.span.of(text) == "for"
        && !source.iter().any(is_clause)
        && (is_variable(item) || holds_variable || is_copy(&item.inner, text))
}

/// Finds a function or method that changes whatever the term at `index` holds.
pub fn transform_of(terms: &[Term], index: usize, text: &str) -> Option<(Flaw, Span)> {
    let call = match &terms[index..] {
        [function, ..] if transforms(function, text) => function,
        [_, method, ..] if method.name(text).starts_with('.') && transforms(method, text) => method,
        _ => return None,
    };
    Some((Flaw::Expression, Span::locate(call.name(text), text)))
}

/// Finds an operator or subscript beside the term at `index`, which would change a list there.
pub fn operator_beside(terms: &[Term], index: usize, text: &str) -> Option<(Flaw, Span)> {
    let is_operator = |term: &Term| matches!(term.span.of(text), "*" | "+") && term.commas == 0;
    // At the start of a line, `+` or `*` is the mark of a diff or a bullet.
    if let [_, .., before] = &terms[..index]
        && before.newlines == 0
        && is_operator(before)
    {
        return Some((Flaw::Expression, before.span));
    }
    let after = terms.get(index + 1)?;
    let changes_it = after.kind == Kind::Subscript || is_operator(after);
    changes_it.then_some((Flaw::Expression, after.span))
}

/// Tells whether the term at `index` is letters or ids that are made into rows. A table that a
/// solution sets up for its own use, like `[[0] * n]`, is not.
pub fn makes_rows(terms: &[Term], index: usize, text: &str) -> bool {
    let content = terms[index].span.of(text).trim_start_matches('[');
    match content.strip_prefix(QUOTES) {
        Some(string) => {
            string.starts_with(char::is_alphabetic) && makes_rows_of_letters(terms, index, text)
        }
        None => content.starts_with(char::is_numeric) && makes_rows_of_ids(terms, index, text),
    }
}

/// Accepts the letters of `"AB" * n`, of `fill("AB")` and of `string(9, 'A')`.
fn makes_rows_of_letters(terms: &[Term], index: usize, text: &str) -> bool {
    let term = &terms[index];
    let follows_count = terms.len() == 2 && is_count(name_in_line(terms, 0, text));
    let follows_fill = text[..term.span.start()].ends_with("fill(");
    let is_filler = term.kind == Kind::Text && (follows_count || follows_fill);
    is_filler || is_repeated(terms, index, text)
}

/// Accepts the ids of `[[0] * 4]` and of `[[1, 0, 0]] * n`, where a row's length is written out.
fn makes_rows_of_ids(terms: &[Term], index: usize, text: &str) -> bool {
    let span = terms[index].span;
    let (before, written) = (&text[..span.start()], span.of(text));
    let is_nested = before.ends_with('[') || written.starts_with("[[");
    let has_size = written.contains(',') || is_count(name_in_line(terms, index + 2, text));
    is_nested && has_size && is_repeated(terms, index, text)
}

fn is_repeated(terms: &[Term], index: usize, text: &str) -> bool {
    let follows_times = index > 0 && name_in_line(terms, index - 1, text) == "*";
    let next = name_in_line(terms, index + 1, text);
    follows_times || matches!(next, "*" | "for" | ".repeat" | ".split")
}

/// Gives the name of the term at `index`. It is empty if there is none, or if it starts a new line.
fn name_in_line<'a>(terms: &[Term], index: usize, text: &'a str) -> &'a str {
    match terms.get(index) {
        Some(term) if term.newlines == 0 => term.name(text),
        _ => "",
    }
}

fn is_count(word: &str) -> bool {
    word.parse::<u16>().is_ok_and(|count| count > 1)
}

/// Tells whether a term is a call, a comprehension or numpy's `.T` that changes a board.
fn transforms(term: &Term, text: &str) -> bool {
    match (term.kind, &*term.inner) {
        (Kind::Round, _) => {
            let function = term.name(text).rsplit('.').next().unwrap_or_default();
            TRANSFORMS.iter().any(|start| function.starts_with(start))
        }
        (Kind::Square, inner @ [item, ..]) => {
            let is_comprehension = inner.iter().any(|term| term.span.of(text) == "for");
            // A comprehension that calls a function, such as `solution`, takes each item as it is.
            is_comprehension && !is_call(item, text) && !is_copy(inner, text)
        }
        _ => term.span.of(text) == ".T",
    }
}
