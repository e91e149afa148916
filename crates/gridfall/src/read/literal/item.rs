//! An item is one term of a list, with the row that it may be.

use super::term::{Kind, Term};
use crate::read::{
    block::Evidence,
    cells,
    limits::MOST_KEPT,
    row::{self, Row},
};

/// A call with one of these in its name only builds a list, as `listOf` and `String::from` do.
const CONSTRUCTORS: [&str; 6] = ["list", "array", "vec", "str", "tuple", "of"];

pub struct Item<'a> {
    pub term: &'a Term,
    pub written: &'a str,
    pub row: Option<&'a str>,
    pub evidence: Evidence,
}

impl<'a> Item<'a> {
    pub fn of(term: &'a Term, text: &'a str) -> Self {
        let (written, row) = (term.span.of(text), row_of(term, text));
        let evidence = match (term.kind, &*term.inner, row) {
            // A bare word is a variable, unless it is in capitals.
            (Kind::Word, ..) if !cells::is_capitals(written) => Evidence::None,
            (_, [only], Some(_)) if only.kind == Kind::Text => Self::of(only, text).evidence,
            _ => row.map_or(Evidence::None, |row| Row::of(row).evidence),
        };
        Self {
            term,
            written,
            row,
            evidence,
        }
    }

    pub const fn is_bare(&self) -> bool {
        !matches!(self.term.kind, Kind::Text) && !self.term.is_group()
    }
}

/// Gives a term's text if it may be a row: a string of one line, a bare word or a group of cells.
fn row_of<'a>(term: &Term, text: &'a str) -> Option<&'a str> {
    let written = term.span.of(text);
    match (term.kind, &*term.inner) {
        (Kind::Word, _) => Some(written),
        (Kind::Text, _) => match lines_of(written)[..] {
            [line] if line.contains(['[', '{']) && line.contains(',') => None,
            [line] if written.contains('\\') => Some(line),
            [_] => Some(written),
            _ => None,
        },
        (_, []) => None,
        _ if term.is_unclosed || term.kind == Kind::Subscript || is_call(term, text) => None,
        // `[["AB"], ["CD"]]` may be one board or two, so each string is taken as a bad cell.
        (Kind::Square, [only]) if only.kind == Kind::Text => row_of(only, text).and(Some(written)),
        (_, [only]) if only.kind == Kind::Text => row_of(only, text),
        (_, cells) if cells.iter().any(Term::is_group) => None,
        _ if matches!(Row::of(written).kind, row::Kind::Text | row::Kind::Words) => None,
        _ => Some(written),
    }
}

/// Splits a string at each written `\n`.
pub fn lines_of(string: &str) -> Vec<&str> {
    let inside = cells::unquoted(string).trim_start_matches(r"\n");
    let lines = inside.trim_end_matches(r"\n").split(r"\n").take(MOST_KEPT);
    lines.map(|line| line.trim_end_matches(r"\r")).collect()
}

/// Tells whether a group is the arguments of a function that may do more than build a list.
pub fn is_call(group: &Term, text: &str) -> bool {
    let name = || group.name(text).to_ascii_lowercase();
    group.kind == Kind::Round
        && !name().is_empty()
        && !CONSTRUCTORS.iter().any(|part| name().contains(part))
}
