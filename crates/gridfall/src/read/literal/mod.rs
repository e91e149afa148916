//! This cuts out the literals, wherever they stand in code, JSON, a table or prose.
//!
//! A bracket group that is a list of rows is one block. Any other group is searched for lists.

mod expression;
mod item;
mod list;
mod size;
mod string;
mod term;

use itertools::Itertools;
use term::{Kind, Term};

use super::{
    block::{Block, Evidence},
    cells::QUOTES,
    problem::Flaw,
    seam,
    span::Span,
};

/// Gives the blocks, in order, and adds to the document's count of `tokens`.
pub fn cut(text: &str, tokens: &mut usize) -> Result<Vec<Block>, (Flaw, Span)> {
    let mut blocks = Vec::new();
    if text.contains(['[', '{', '(']) || text.contains(QUOTES) {
        search(&term::parse(text, tokens)?, None, text, &mut blocks);
    }
    Ok(blocks)
}

/// Searches the inside of a group that is no list, or the whole text.
fn search(terms: &[Term], group: Option<&Term>, text: &str, blocks: &mut Vec<Block>) {
    let first = blocks.len();
    let stated = group.and_then(|group| stated_board(group, text));
    // A record says where its board is, so its other fields are no boards.
    let record = group.filter(|group| stated.is_some() && group.kind == Kind::Curly);
    let mut end = 0;
    // A spreadsheet has spare commas, so across two blank lines only like terms are in one list.
    let is_parted = |a: &Term, b: &Term| b.newlines > 2 && (b.commas > 1 || a.kind != b.kind);
    for statement in terms.chunk_by(|a, b| !b.starts_statement() && !is_parted(a, b)) {
        let (first, indexes) = (blocks.len(), end..end + statement.len());
        end = indexes.end;
        let list = group.map_or_else(|| list::of_statement(statement, text), |_| None);
        if let Some(mut block) = list {
            if let Some(above) = blocks.pop_if(|above| seam::parts_lists(above, &block, text)) {
                block = Block::broken(above.span.to(block.span), Flaw::SideBySide, Evidence::Clear);
            }
            blocks.push(block);
        } else {
            for index in indexes.filter(|&index| record.is_none() || stated == Some(index)) {
                search_term(terms, index, stated == Some(index), text, blocks);
            }
        }
        // A bracket that closes nothing shows that the list before it is not the whole board.
        let is_stray = |term: &&Term| matches!(term.span.of(text), "]" | "}" | ")");
        // Prose has a stray `)` too, as in `1)` and `:)`, so it counts only after nested tuples.
        if let Some(stray) = statement.iter().rfind(is_stray)
            && let Some(block) = blocks[first..].last_mut()
            && (stray.span.of(text) != ")"
                || text.as_bytes()[block.span.end() - 1..].starts_with(b"))"))
        {
            block.flaw = Some((Flaw::Unopened, stray.span));
            block.evidence = block.evidence.max(Evidence::Doubtful);
        }
    }
    size::state_named(terms, &mut blocks[first..], record.is_some(), text);
    if let Some((record, block)) = record.zip(blocks.get_mut(first)) {
        block.span = record.span;
    }
    // Code is often pasted without its last bracket. Data without it may have lost a board.
    let is_data = |group: &&Term| {
        group.kind == Kind::Square || terms.first().is_some_and(|term| term.kind == Kind::Curly)
    };
    let data = record.or(group.filter(is_data));
    if let Some(data) = data.filter(|data| data.is_unclosed && blocks.len() > first) {
        blocks.push(Block::broken(data.span, Flaw::Unclosed, Evidence::Clear));
    }
}

/// Finds the term in a group that must be a board: the field `board` of an object, or the last
/// argument of `solution`. It must be written out, and not be a variable.
fn stated_board(group: &Term, text: &str) -> Option<usize> {
    let terms = &group.inner;
    let is_key = |pair: &[Term]| {
        pair[0].name(text).eq_ignore_ascii_case("board") && pair[1].span.of(text) == ":"
    };
    let index = match group.kind {
        Kind::Curly => terms.windows(2).position(is_key)? + 2,
        Kind::Round if group.name(text).ends_with("solution") => {
            terms.iter().rposition(|term| term.commas > 0).unwrap_or(0)
        }
        _ => return None,
    };
    let kind = terms.get(index)?.kind;
    matches!(kind, Kind::Square | Kind::Curly | Kind::Text).then_some(index)
}

/// What stands before a list may settle whether it is a board or a part of a solution's code.
fn evidence_in_place(block: &Block, is_stated: bool, text: &str) -> Evidence {
    let (before, after) = (&text[..block.span.start()], &text[block.span.end()..]);
    let is_item = before.trim_end().ends_with(['[', '{', ',']) || after.starts_with(',');
    let is_assigned = after.trim_start_matches(' ').starts_with('=');
    let starts_line = before.is_empty() || before.ends_with('\n');
    let name = before.trim_end().strip_suffix('=').unwrap_or_default();
    let is_set_apart =
        starts_line && !is_item && !is_assigned || name.trim_end().ends_with("board");
    let is_enum = || name.is_empty() && before.split_whitespace().rev().take(3).contains(&"enum");
    match (block.evidence, block.rows.len()) {
        _ if is_stated => Evidence::Clear,
        (Evidence::Names, _) if is_enum() => Evidence::None,
        (Evidence::Names, _) if is_set_apart => Evidence::Clear,
        (evidence, _) if block.flaw.is_some() => evidence,
        (evidence, 2..) if is_set_apart && evidence > Evidence::None => Evidence::Clear,
        // `{{0}}` clears an array, and `[[0, 0]]` starts a queue.
        (Evidence::Slight, 1) if !is_set_apart && !is_item => Evidence::None,
        (evidence, _) => evidence,
    }
}

fn search_term(terms: &[Term], index: usize, is_stated: bool, text: &str, blocks: &mut Vec<Block>) {
    let (term, first) = (&terms[index], blocks.len());
    let list = match term.kind {
        Kind::Text => string::read(term.span, text),
        Kind::Round | Kind::Square | Kind::Curly => list::of_group(term, text),
        _ => return,
    };
    let is_board = |block: &Block| block.evidence >= Evidence::Doubtful;
    let computed = Block::broken(term.span, Flaw::Expression, Evidence::Doubtful);
    let is_computed = !list.iter().any(is_board) && expression::makes_rows(terms, index, text);
    if let Some(mut block) = is_computed.then_some(computed).or(list) {
        block.evidence = evidence_in_place(&block, is_stated, text);
        block.flaw = expression::operator_beside(terms, index, text).or(block.flaw);
        size::state_leading(&terms[..index], &mut block, text);
        blocks.push(block);
    } else {
        search(&term.inner, Some(term), text, blocks);
        if is_stated && !blocks[first..].iter().any(is_board) {
            blocks.push(Block::broken(term.span, Flaw::NoBoard, Evidence::Clear));
        }
    }
    if let Some(flaw) = expression::transform_of(terms, index, text) {
        for block in &mut blocks[first..] {
            block.flaw = Some(flaw);
        }
    }
}
