//! Signs that a board is computed, so that what is written is not the board that is meant.

use super::term::{Kind, Term};
use crate::read::{problem::Flaw, span::Span};

/// The starts of the names of functions that change a board.
const TRANSFORMS: &str =
    "concat fill flip repeat replace rev rot slice sort tile toReversed transpos zip";

/// Whether a term among rows works something out.
pub fn computes(term: &Term, text: &str) -> bool {
    matches!(term.span.of(text), "*" | "+" | ";" | "for") || transforms(term, text)
}

/// Whether a term is a method that leaves a row as it is, such as `.to_string()`.
pub fn is_conversion(term: &Term, text: &str) -> bool {
    is_method(term, text) && term.inner.len() <= 1 && !transforms(term, text)
}

/// The function or method that changes whatever the term at `index` holds.
pub fn transform_of(terms: &[Term], index: usize, text: &str) -> Option<(Flaw, Span)> {
    let method = terms
        .get(index + 1)
        .filter(|next| next.name(text).starts_with('.'));
    let mut calls = [&terms[index]].into_iter().chain(method);
    let call = calls.find(|call| transforms(call, text))?;
    Some((Flaw::Expression, Span::locate(call.name(text), text)))
}

/// The operator or subscript beside the term at `index`. It works on a list that stands there, but
/// not on the argument of a call.
pub fn operator_beside(terms: &[Term], index: usize, text: &str) -> Option<(Flaw, Span)> {
    let is_operator = |term: &&Term| matches!(term.span.of(text), "*" | "+") && term.commas == 0;
    // A line of a diff starts with one of these too.
    let before = terms[..index]
        .last()
        .filter(|term| index > 1 && term.newlines == 0 && is_operator(term));
    let after = terms
        .get(index + 1)
        .filter(|term| term.kind == Kind::Subscript || is_operator(term));
    Some((Flaw::Expression, before.or(after)?.span))
}

fn is_method(term: &Term, text: &str) -> bool {
    term.kind == Kind::Round && matches!(term.name(text).as_bytes(), [b'.', _, ..])
}

fn transforms(term: &Term, text: &str) -> bool {
    let function = || term.name(text).rsplit('.').next().unwrap_or_default();
    let changes = || {
        TRANSFORMS
            .split(' ')
            .any(|start| function().starts_with(start))
    };
    term.kind == Kind::Round && changes() || term.span.of(text) == ".T"
}
