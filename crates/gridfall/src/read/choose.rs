//! This chooses the blocks to report: the boards of a text's code, or else those of its comments,
//! or else the blocks that were in doubt.

use std::io;

use itertools::Itertools;

use super::{
    block::{Block, Evidence},
    board,
    input::Document,
    judge::{self, Verdict},
    layers,
    limits::MAX_MESSAGES,
    lines, literal,
    problem::{Cause, Flaw},
    report::Report,
    span::{Span, is_space},
};
use crate::puzzle::Game;

pub fn boards(document: &Document, game: Option<Game>, report: &mut Report) -> io::Result<()> {
    let text = document.text.as_str();
    // Each record of a stream must have a board, but a remark after them need not.
    let mut has_board = document.follows_record && !text.trim_start().starts_with(['{', '[']);
    let (code, comments) = layers::part(text);
    // A comment may hold a fenced board, or one with comments of its own.
    let (inside_comments, _) = layers::part(&comments);
    let (mut reserve, mut tokens) = (Vec::new(), 0);
    let mut are_comments_read = false;
    for (layer, original, is_comment) in [(&code, text, false), (&inside_comments, &comments, true)]
    {
        let is_skipped = is_comment && has_board;
        are_comments_read |= is_comment && !is_skipped;
        let needs_board = !has_board && !is_comment;
        // Beside code, a comment is more often words or a banner, so it gets no benefit of doubt.
        let is_remark = is_comment && code.contains(char::is_alphanumeric);
        each_block(layer, original, needs_board, &mut tokens, |block| {
            let result = board::solve(&block, layer, game);
            let is_skipped = is_skipped && !matches!(block.flaw, Some((Flaw::TooManyTokens, _)));
            let has_room = !is_remark && reserve.len() < MAX_MESSAGES;
            match judge::verdict(&block, result.as_ref().ok()) {
                // Two words in capitals, such as `TODO` and `FIXME`, are worth no warning.
                Verdict::Board if is_skipped && (result.is_ok() || block.rows.len() != 2) => {
                    report.problem(Cause::CommentedOut.at(block.span))?;
                }
                _ if is_skipped => {}
                Verdict::Board if !(is_remark && is_banner(&block, layer)) => {
                    has_board = true;
                    report.block(&block, result)?;
                }
                verdict if has_room => reserve.push((block, result, verdict)),
                Verdict::Board | Verdict::Perhaps => report.skipped(&block)?,
                Verdict::NoBoard => {}
            }
            Ok(())
        })?;
    }
    let needs_reserve = !has_board;
    for (block, result, verdict) in reserve {
        // A single legal row is no board, since any word would pass for one.
        if needs_reserve && (block.rows.len() > 1 || result.is_err()) {
            has_board = true;
            report.block(&block, result)?;
        } else if let Verdict::Perhaps = verdict {
            report.skipped(&block)?;
        }
    }
    report.undecoded(if are_comments_read { text } else { &code })?;
    if !has_board {
        report.problem(Cause::Flaw(Flaw::NoBoard).at(Span::default()))?;
    }
    Ok(())
}

/// Visits the blocks of a layer that have any evidence, in order. Where there must be a board, a
/// block gains evidence if the `original` text holds nothing else.
fn each_block(
    layer: &str,
    original: &str,
    must_have_board: bool,
    tokens: &mut usize,
    mut visit: impl FnMut(Block) -> io::Result<()>,
) -> io::Result<()> {
    let end = original.trim_end_matches(|c| c == ';' || is_space(c)).len();
    let weigh = |mut block: Block| {
        if must_have_board && block.span.end() >= end && starts_text(&block, original) {
            block.evidence = Evidence::Clear;
        }
        block
    };
    let cut = literal::cut(layer, tokens).and_then(|literals| {
        let literals = literals.into_iter().map(weigh).collect_vec();
        lines::classify(layer, original, &literals, tokens).map(|lines| (lines, literals))
    });
    let (mut lines, literals) = match cut {
        Ok(cut) => cut,
        Err((limit, place)) => return visit(Block::broken(place, limit, Evidence::Clear)),
    };
    let bare = lines::cut(&mut lines, layer).map(weigh);
    let blocks = bare.merge_by(literals, |a, b| a.span.start() < b.span.start());
    let mut blocks = blocks.filter(|block| block.evidence > Evidence::None);
    blocks.try_for_each(visit)
}

/// Tells whether a block has nothing before it. A list of bare words may have a name or an
/// assignment, as in `g = qw(aab aac)`, but words of one letter are cells or variables.
fn starts_text(block: &Block, text: &str) -> bool {
    let before = text[..text.floor_char_boundary(block.span.start())].trim_start_matches(is_space);
    let head = before.trim_end_matches(|c| c != ' ' && c != '=').trim_end();
    let is_alone = !before.contains(['\r', '\n', ']']) && (head.is_empty() || head.ends_with('='));
    let has_words = matches!(block.rows[..], [row, _, ..] if row.end() > row.start() + 1);
    before.is_empty() || is_alone && has_words && block.evidence == Evidence::None
}

/// Tells whether a block's first and last rows are all of one letter.
fn is_banner(block: &Block, text: &str) -> bool {
    let ends = block.rows.first().into_iter().chain(block.rows.last());
    let mut marks = ends.flat_map(|row| row.of(text).split(is_space).flat_map(str::chars));
    marks.all_equal_value().is_ok_and(char::is_alphabetic)
}
