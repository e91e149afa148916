//! These signs show that a board is computed, so that what is written is not what is meant.

use super::{
    item::is_call,
    term::{Kind, Term},
};
use crate::read::{cells::QUOTES, problem::Flaw, span::Span};

/// A function whose name starts with one of these changes a board.
const TRANSFORMS: &str =
    "concat fill flip repeat replace rev rot slice sort tile toReversed transpos zip";

/// One of these follows a row that is repeated, or a string that is split into rows.
const REPEATS: [&str; 4] = ["*", "for ", ".repeat(", ".split("];

/// Tells whether a term among rows works something out.
pub fn computes(term: &Term, text: &str) -> bool {
    matches!(term.span.of(text), "*" | "+" | ";" | "for") || transforms(term, text)
}

/// Tells whether a term is a method that leaves a row as it is, such as `.to_string()`.
pub fn is_conversion(term: &Term, text: &str) -> bool {
    let is_method = term.kind == Kind::Round && matches!(term.name(text).as_bytes(), [b'.', _, ..]);
    is_method && term.inner.len() <= 1 && !transforms(term, text)
}

/// Tells whether these terms are a comprehension that keeps every item, as in `list(r) for r in
/// rows`.
pub fn is_copy(terms: &[Term], text: &str) -> bool {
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
    let is_method = |next: &&Term| next.name(text).starts_with('.');
    let method = terms.get(index + 1).filter(is_method);
    let mut calls = [&terms[index]].into_iter().chain(method);
    let call = calls.find(|call| transforms(call, text))?;
    Some((Flaw::Expression, Span::locate(call.name(text), text)))
}

/// Finds an operator or subscript beside the term at `index`, which would change a list there.
pub fn operator_beside(terms: &[Term], index: usize, text: &str) -> Option<(Flaw, Span)> {
    let is_operator = |term: &&Term| matches!(term.span.of(text), "*" | "+") && term.commas == 0;
    // At the start of a line, `+` or `*` is the mark of a diff or a bullet.
    let is_infix = |term: &&Term| index > 1 && term.newlines == 0 && is_operator(term);
    let is_suffix = |term: &&Term| term.kind == Kind::Subscript || is_operator(term);
    let before = terms[..index].last().filter(is_infix);
    let after = terms.get(index + 1).filter(is_suffix);
    Some((Flaw::Expression, before.or(after)?.span))
}

/// Tells whether a term is letters or ids that are made into rows, as in `"AB" * n`, `fill("AB")`,
/// `string(9, 'A')` or `[[0] * 4]`. Code that makes room for its work, as in `[[0] * n]`, is not.
pub fn makes_rows(term: &Term, text: &str) -> bool {
    let (before, written) = (&text[..term.span.start()], term.span.of(text));
    let after = text[term.span.end()..].trim_start_matches(' ');
    let seed = written.trim_start_matches('[');
    let is_repeated = REPEATS.iter().any(|sign| after.starts_with(sign));
    if let Some(string) = seed.strip_prefix(QUOTES) {
        let is_counted = before
            .trim_end_matches([' ', ','])
            .ends_with(char::is_numeric);
        let is_filler = term.kind == Kind::Text
            && after.starts_with(')')
            && (is_counted || before.ends_with("fill("));
        return string.starts_with(char::is_alphabetic) && (is_repeated || is_filler);
    }
    let is_row = before.ends_with('[') && term.is_group() || written.starts_with("[[");
    let has_size = after
        .trim_start_matches(['*', ';', ' '])
        .starts_with(char::is_numeric);
    is_row && seed.starts_with(char::is_numeric) && (has_size || is_repeated && seed.contains(','))
}

fn transforms(term: &Term, text: &str) -> bool {
    let function = term.name(text).rsplit('.').next().unwrap_or_default();
    let is_loop = |term: &Term| term.span.of(text) == "for";
    match (term.kind, &*term.inner) {
        (Kind::Round, _) => TRANSFORMS.split(' ').any(|it| function.starts_with(it)),
        // A comprehension that calls a function, such as `solution`, takes each item as it is.
        (Kind::Square, all @ [item, ..]) => {
            all.iter().any(is_loop) && !is_call(item, text) && !is_copy(all, text)
        }
        _ => term.span.of(text) == ".T",
    }
}
