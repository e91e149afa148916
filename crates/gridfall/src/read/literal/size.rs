//! This finds the `m` and `n` that are written near a literal. Each size belongs to one block.

use std::iter;

use itertools::Itertools;

use super::term::{Kind, Term};
use crate::read::{
    block::{Block, Evidence},
    row::Row,
    span::Span,
};

/// Takes the numbers right before a board of letters, as in `solution(4, 5, [...])` or a table.
pub fn state_leading(before: &[Term], block: &mut Block, text: &str) {
    let is_field = |term: &&Term| term.kind == Kind::Numbers || term.span.of(text) == "|";
    let fields = before.iter().rev().take(8).take_while(is_field);
    let fields = fields
        .take_while_inclusive(|term| !term.starts_statement())
        .collect_vec();
    let numbers = fields.iter().rev().flat_map(|term| numbers(term, text));
    let sizes = numbers.tuple_windows().map(|(m, n)| [m, n]).collect_vec();
    let Some((last, &row)) = sizes.last().zip(block.rows.first()) else {
        return;
    };
    let row = Row::of(row.of(text));
    // An expected answer may stand before the size, or after it.
    let outline = [block.rows.len(), row.width.into()].map(Ok);
    let agrees = |size: &&[Span; 2]| size.map(|side| side.of(text).parse()) == outline;
    let agreeing = sizes.iter().find(agrees);
    if !row.is_of_numbers() {
        block.size = Some(agreeing.unwrap_or(last).map(Some));
    }
    if agreeing.is_some() && row.width > 1 {
        block.evidence = Evidence::Clear;
    }
}

/// Takes `m = 4` and `"n": 5`. Each goes with the next block, or with the one before if no side is
/// named before the first block. Only in a record is one of the two enough.
pub fn state_named(terms: &[Term], blocks: &mut [Block], is_record: bool, text: &str) {
    let is_board = |block: &&mut Block| block.evidence >= Evidence::Names;
    let mut blocks = blocks.iter_mut().filter(is_board).peekable();
    let sides = (0..terms.len()).flat_map(|index| named_sides(&terms[index..], text));
    // In a program, `n = 0` starts a counter.
    let mut sides = sides
        .filter(|(_, value)| is_record || value.of(text) != "0")
        .peekable();
    let first = blocks.peek().map(|block| block.span.start());
    let sizes_follow =
        is_record || first.is_some() && first < sides.peek().map(|(_, value)| value.start());
    while let Some(block) = blocks.next() {
        let start = block.span.start();
        let next = blocks.peek().map_or(usize::MAX, |next| next.span.start());
        let end = if sizes_follow { next } else { start };
        let mut size = [None; 2];
        for (side, value) in sides.peeking_take_while(|(_, value)| value.start() < end) {
            size[side] = Some(value);
        }
        // A size that is already stated is nearer to the board.
        if is_record || size.iter().all(Option::is_some) {
            block.size.get_or_insert(size);
        }
    }
}

/// Gives each side that is named at the start of these terms, as 0 for `m` or 1 for `n`, with the
/// place of its value.
fn named_sides(terms: &[Term], text: &str) -> Vec<(usize, Span)> {
    let name = |index: usize| terms.get(index).map_or("", |term| term.name(text));
    let (sides, value): (&[usize], _) = match (name(0), name(1)) {
        ("m" | "M", "=" | ":") => (&[0], terms.get(2)),
        ("n" | "N", "=" | ":") => (&[1], terms.get(2)),
        // Python's `m, n = 4, 5`.
        ("m" | "M", "n" | "N") if name(2) == "=" => (&[0, 1], terms.get(3)),
        _ => return Vec::new(),
    };
    let values = value.map(|value| numbers(value, text).collect_vec());
    let values = values.filter(|values| values.len() == sides.len());
    iter::zip(sides.to_vec(), values.unwrap_or_default()).collect()
}

fn numbers(term: &Term, text: &str) -> impl Iterator<Item = Span> {
    let most = if term.kind == Kind::Numbers { 8 } else { 0 };
    let numbers = term.span.of(text).split(',').take(most);
    numbers.map(|number| Span::locate(number.trim(), text))
}
