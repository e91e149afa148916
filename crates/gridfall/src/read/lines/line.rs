//! A layer is split into lines here.

use itertools::Itertools;

use crate::read::{
    block::{Block, Evidence},
    cells,
    limits::MAX_TOKENS,
    problem::Flaw,
    row::{Kind, Row},
    span::{Span, is_space},
};

/// Only a line that is not blank is kept, with a count of the blank lines above it.
#[derive(Clone, Copy)]
pub struct Line {
    pub span: Span,
    pub row: Row,
    pub blanks_above: u8,
}

/// Splits a layer into lines and judges each as a row. `original` is the text with its comments.
/// Each line outside the literals adds one to `tokens`.
pub fn classify(
    text: &str,
    original: &str,
    literals: &[Block],
    tokens: &mut usize,
) -> Result<Vec<Line>, (Flaw, Span)> {
    // A list on one line with no evidence, such as `["A", "B"]`, may be a row.
    let takes_lines = |block: &&Block| {
        block.evidence > Evidence::None || block.span.of(text).contains(['\n', '\r'])
    };
    let mut taken = literals.iter().filter(takes_lines).peekable();
    let (mut lines, mut blanks_above) = (Vec::new(), u8::MAX);
    let ended_lines = text.split('\n').map(|line| line.trim_end_matches('\r'));
    for line in ended_lines.flat_map(|line| line.split('\r')) {
        let written = Span::locate(line, text).of(original);
        let is_comment =
            written != line && !line.contains(char::is_alphanumeric) && !line.contains('.');
        let layer = if is_comment { original } else { text };
        let line = trim(if is_comment { written } else { line });
        if matches!(line, "" | ">") {
            blanks_above = blanks_above.saturating_add(1);
            continue;
        }
        let span = Span::locate(line, layer);
        (taken.peeking_take_while(|block| block.span.end() <= span.start())).for_each(drop);
        let is_taken = taken
            .peek()
            .is_some_and(|block| block.span.start() < span.end());
        if !is_taken && is_table_rule(line) {
            continue;
        }
        let mut row = Row::of(if is_taken { "" } else { line });
        if is_taken || is_comment {
            row.kind = Kind::Taken;
        }
        *tokens += usize::from(!is_taken);
        if *tokens > MAX_TOKENS {
            return Err((Flaw::TooManyTokens, span));
        }
        lines.push(Line {
            span,
            row,
            blanks_above,
        });
        blanks_above = 0;
    }
    Ok(lines)
}

/// Trims spaces, and the comma beside a bracketed row. Tabs stay, as they may delimit empty cells.
fn trim(line: &str) -> &str {
    match line.trim_matches(|c| c == ',' || is_space(c)) {
        row if cells::is_bracketed(row) => row,
        _ => line.trim_matches(|c| c != '\t' && is_space(c)),
    }
}

/// Tells whether a line is the rule under the head of a Markdown table.
fn is_table_rule(line: &str) -> bool {
    let rest = line.trim_matches(['|', '-', ':', '+', ' ', '>']);
    rest.is_empty() && line.contains('|') && line.contains('-')
}
