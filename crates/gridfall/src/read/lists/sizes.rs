//! The `m` and `n` that are written near a board, which must agree with it.

use itertools::Itertools;

use super::item::Item;
use crate::{
    puzzle::Game,
    read::{
        cells::whole_number,
        draft::{Claim, Finding},
        span::Span,
    },
};

/// Checks numbers that come right before a board of letters, as in `solution(4, 5, [...])`.
pub fn check_leading(before: &[Item], finding: &mut Finding) {
    let Some(puzzle) = finding
        .result
        .as_ref()
        .ok()
        .filter(|puzzle| puzzle.game() == Game::Friends4)
    else {
        return;
    };
    let mut found: Vec<(usize, Span)> = Vec::new();
    for item in before.iter().rev().take(8) {
        if item.is_numbers() {
            found.splice(..0, numbers(item).map(|number| (number, item.span())));
        } else if !item.is("|") {
            break;
        }
        if item.gap().newlines > 0 && item.gap().commas == 0 {
            break;
        }
    }
    // An expected answer may stand before the size, or after it.
    let mut claims = found.array_windows().map(|[m, n]| Claim {
        size: (m.0, n.0),
        span: m.1.to(n.1),
    });
    let agreeing = claims.clone().find(|claim| claim.size == puzzle.size());
    if let Some(claim) = agreeing.or_else(|| claims.next_back()) {
        finding.hold_to(claim);
    }
}

/// Checks `m = 4` and `"n": 5` against the boards of the same sequence. They go with the next board,
/// or with the one before if the first board has none before it.
pub fn check_named(items: &[Item], findings: &mut [Finding], is_one_enough: bool) {
    // In a program, `n = 0` starts a counter.
    let mut named = named_sizes(items)
        .filter(|&(_, size, _)| is_one_enough || size > 0)
        .peekable();
    let mut boards = findings
        .iter_mut()
        .filter(|finding| finding.is_board())
        .peekable();
    let Some(((_, _, first), board)) = named.peek().zip(boards.peek()) else {
        return;
    };
    let sizes_follow = is_one_enough || first.start() > board.span.start();
    while let Some(board) = boards.next() {
        let end = if sizes_follow {
            boards.peek().map_or(usize::MAX, |next| next.span.start())
        } else {
            board.span.start()
        };
        let (mut size, mut span) = ([None; 2], None::<Span>);
        for (side, value, at) in named.peeking_take_while(|(_, _, at)| at.start() < end) {
            size[side] = Some(value);
            span = Some(span.map_or(at, |span| span.to(at)));
        }
        if let (Ok(puzzle), Some(span)) = (&board.result, span)
            && (is_one_enough || size.iter().all(Option::is_some))
        {
            let (rows, cols) = puzzle.size();
            board.hold_to(Claim {
                size: (size[0].unwrap_or(rows), size[1].unwrap_or(cols)),
                span,
            });
        }
    }
}

/// For each size: 0 for `m` or 1 for `n`, its value, and its place.
fn named_sizes<'a>(items: &'a [Item]) -> impl Iterator<Item = (usize, usize, Span)> + 'a {
    items
        .array_windows()
        .enumerate()
        .flat_map(move |(index, [key, sign, value])| {
            let side = ["m", "n"]
                .iter()
                .position(|name| key.name().eq_ignore_ascii_case(name));
            let side = side.filter(|_| sign.is("=") || sign.is(":"));
            let values = side
                .map(|_| numbers(value).collect_vec())
                .unwrap_or_default();
            // Python's `m, n = 4, 5`.
            let follows_m = index > 0 && items[index - 1].name() == "m";
            let sides = match (side, values.len()) {
                (Some(1), 2) if follows_m => 0..2,
                (Some(side), 1) => side..side + 1,
                _ => 0..0,
            };
            sides
                .zip(values)
                .map(move |(side, size)| (side, size, key.span().to(value.span())))
        })
}

fn numbers<'a>(item: &Item<'a>) -> impl Iterator<Item = usize> + use<'a> {
    item.name()
        .split(',')
        .take(8)
        .filter_map(|number| Some(whole_number(number.trim())? as usize))
}
