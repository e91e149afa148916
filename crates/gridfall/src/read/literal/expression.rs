//! These signs show that a board is computed, so that what is written is not what is meant.

use super::{
    item::is_call,
    term::{Kind, Term},
};
use crate::read::{cells::QUOTES, problem::Flaw, span::Span};

/// A function whose name starts with one of these changes a board.
const TRANSFORMS: &str =
    "concat fill flip repeat replace rev rot slice sort tile toReversed transpos zip";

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

/// Tells whether the term at `index` is letters or ids that are made into rows, as in `"AB" * n`,
/// `fill("AB")`, `string(9, 'A')` or `[[0] * 4]`. Room for a solution's work, like
/// `[[0] * n]`, is not.
pub fn makes_rows(terms: &[Term], index: usize, text: &str) -> bool {
    let on_line = |at: usize| terms.get(at).filter(|term| term.newlines == 0);
    let name = |at: usize| on_line(at).map_or("", |term| term.name(text));
    let is_count = |at: usize| name(at).parse::<u16>().is_ok_and(|count| count > 1);
    let beside = (name(index.wrapping_sub(1)), name(index + 1));
    let is_repeated = matches!(beside, ("*", _) | (_, "*" | "for" | ".repeat" | ".split"));
    let (span, is_string) = (terms[index].span, terms[index].kind == Kind::Text);
    let (before, seed) = (&text[..span.start()], span.of(text).trim_start_matches('['));
    if let Some(string) = seed.strip_prefix(QUOTES) {
        let is_filler = terms.len() == 2 && is_count(0) || before.ends_with("fill(");
        return string.starts_with(char::is_alphabetic) && (is_repeated || is_string && is_filler);
    }
    let is_row = before.ends_with('[') || span.of(text).starts_with("[[");
    let has_size = is_count(index + 2) || seed.contains(',');
    is_row && is_repeated && has_size && seed.starts_with(char::is_numeric)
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
