//! This cuts out the boards that have one row to a line.

mod extent;
mod line;
mod neighbour;
mod run;
mod sheet;

use std::iter;

use extent::Extent;
use itertools::Itertools;
use line::Line;
pub use line::classify;
use neighbour::{Role, Sample};

use super::{
    block::{Block, Evidence},
    board, cells,
    limits::MOST_KEPT,
    problem::Flaw,
    row::{self, Kind},
    span::Span,
};

/// These statements of one word look like rows in lower case.
const KEYWORDS: [&str; 5] = ["break", "continue", "end", "pass", "return"];

/// Cuts lines into blocks, in order.
pub fn cut<'a>(lines: &'a mut Vec<Line>, text: &'a str) -> impl Iterator<Item = Block> {
    sheet::unpad(lines, text);
    let lines = &*lines;
    let mut from = 0;
    let extents = iter::from_fn(move || extent::next(lines, &mut from, text));
    extents.flat_map(move |extent| blocks(extent, text))
}

/// Makes one block or several of an extent with blank lines in it. Its size chooses, or else
/// whichever reading is legal. If both are, it is refused.
fn blocks(mut extent: Extent, text: &str) -> impl Iterator<Item = Block> {
    let (rows, sample, spacing) = (extent.rows, extent.sample, extent.spacing);
    let is_legal = |rows: &[Line]| board::solve(&block(rows, &sample, text), text, None).is_ok();
    let mut parts = rows.chunk_by(|_, line| line.blanks_above <= spacing);
    let height = parts.clone().next().map_or(0, <[Line]>::len);
    let (is_split, is_in_doubt) = match extent.size {
        _ if height == rows.len() => (false, false),
        Some([Some(m), _]) => (m.of(text).parse() == Ok(height), false),
        _ if is_legal(rows) => (false, parts.all(is_legal)),
        _ => (true, false),
    };
    let parts = rows.chunk_by(move |_, line| !is_split || line.blanks_above <= spacing);
    parts.map(move |part| {
        let mut block = block(part, &sample, text);
        if is_in_doubt {
            block.flaw = Some((Flaw::BlankLine, rows[height - 1].span.next_line(text)));
        }
        block.size = block.size.or(extent.size.take());
        block.passed_over.append(&mut extent.passed_over);
        block
    })
}

fn block(lines: &[Line], sample: &Sample, text: &str) -> Block {
    let span = lines[0].span.to(lines[lines.len() - 1].span);
    let lines = &lines[..lines.len().min(MOST_KEPT)];
    if lines.len() == 1 && lines[0].row.kind == Kind::Words {
        return board_of_words(span, text);
    }
    let rows = lines.iter().map(|line| line.span).collect();
    let mut block = Block::new(span, rows, evidence(lines, sample.first.kind, text));
    block.flaw = lines.iter().find_map(|line| match sample.role_of(line) {
        _ if sample.first.kind == Kind::Text => Some((Flaw::RowAmongText, line.span)),
        Role::Flawed(flaw) => Some((flaw, line.span)),
        Role::Row | Role::Other => None,
    });
    // A size has the shape of a row of ids if it is padded, or above a board two wide. It is no row
    // if the rest is legal without it, since no piece fits in one row.
    let below = || Block::new(span, block.rows[1..].to_vec(), block.evidence);
    if let Some((m, n)) = row::size_in(lines[0].span.of(text))
        && !lines[0].row.is_joined
        && m != "0"
        && board::solve(&below(), text, None).is_ok()
    {
        block.size = Some([m, n.unwrap_or(m)].map(|side| Some(Span::locate(side, text))));
        block.rows.remove(0);
    }
    block
}

/// Makes a block of one line such as `KKMP / KBBP / KBBP`, which may start with its size.
fn board_of_words(line: Span, text: &str) -> Block {
    let words = row::words(line.of(text)).take(MOST_KEPT + 2);
    let words = words.map(|word| Span::locate(word, text)).collect();
    let mut block = Block::new(line, words, Evidence::Doubtful);
    let is_number = |word: Span| cells::is_number(word.of(text));
    if matches!(block.rows[..], [m, n, ..] if is_number(m) && is_number(n)) {
        block.size = Some([block.rows.remove(0), block.rows.remove(0)].map(Some));
    }
    if line.of(text).split('/').any(|row| row.trim().is_empty()) {
        block.flaw = Some((Flaw::Punctuation, line));
    }
    block
}

fn evidence(lines: &[Line], kind: Kind, text: &str) -> Evidence {
    let is_keyword = |line: &Line| KEYWORDS.contains(&line.span.of(text));
    let best = lines.iter().map(|line| line.row.evidence).max();
    match (best.unwrap_or_default(), kind) {
        (Evidence::Clear, _) if lines.len() == 1 => Evidence::Doubtful,
        _ if lines.len() == 1 => Evidence::None,
        (_, Kind::Text) | (Evidence::None, Kind::Capitals) => Evidence::Doubtful,
        (Evidence::Doubtful, Kind::Size) if are_line_numbers(lines, text) => Evidence::None,
        (_, Kind::Lower) if lines.iter().all(is_keyword) => Evidence::None,
        (Evidence::Doubtful, Kind::Lower | Kind::Damaged) if !line_up(lines, text) => {
            Evidence::None
        }
        (best, _) => best,
    }
}

/// Tells whether the lines count up by one, as they do above code that is copied from a blog.
fn are_line_numbers(lines: &[Line], text: &str) -> bool {
    let number = |line: &Line| line.span.of(text).parse::<u16>().map(u32::from).ok();
    let count_on = |(a, b)| number(a).is_some_and(|a| number(b) == Some(a + 1));
    lines.iter().tuple_windows().all(count_on)
}

/// Tells whether lines are indented alike. Lone words of code seldom are, but rows are.
fn line_up(lines: &[Line], text: &str) -> bool {
    let indent = |line: &Line| {
        let before = &text[..Span::locate(line.span.of(text).trim_start(), text).start()];
        before.len() - before.trim_end_matches([' ', '\t']).len()
    };
    let are_level = |(a, b): (&Line, &Line)| a.row.kind == b.row.kind && indent(a) == indent(b);
    lines.iter().all(|line| indent(line) == 0) || lines.iter().tuple_windows().any(are_level)
}
