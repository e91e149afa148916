//! Rows with no brackets around their board, such as `"AAB", "AAC"` or `[1, 0, 0]` line by line.

use std::{iter, ops::Range};

use super::{expression, item::Item, list, row::Form};
use crate::read::{
    blank_lines::LooseRow,
    draft::{Finding, Source, Strength},
    problem::{Cause, Problem},
    span::Span,
};

impl LooseRow for Item<'_> {
    fn span(&self) -> Span {
        self.span()
    }

    fn blank_lines_above(&self) -> usize {
        usize::from(self.gap().newlines.saturating_sub(1))
    }
}

/// Splits items into runs of two or more loose rows, and single items.
pub fn runs<'s>(items: &'s [Item]) -> impl Iterator<Item = Range<usize>> + 's {
    let mut end = 0;
    iter::from_fn(move || {
        let start = end;
        end += 1;
        let mut is_one_line_of_strings = false;
        while items.get(start)?.is_loose_row()
            && let Some(next) = next_row(&items[end..], is_one_line_of_strings)
                .or_else(|| row_below_a_remark(&items[end - 1], &items[end..]))
        {
            let row = &items[end + next];
            let gap = row.gap();
            is_one_line_of_strings |=
                gap.commas > 0 && gap.newlines == 0 && row.has_form(Form::Quoted);
            end += next + 1;
        }
        Some(start..end)
    })
}

/// Where the run goes on in `rest`, if it does.
fn next_row(rest: &[Item], ends_with_its_line: bool) -> Option<usize> {
    const LONGEST_INTRUSION: usize = 4;
    let next = rest
        .iter()
        .take(LONGEST_INTRUSION)
        .position(Item::is_loose_row)?;
    let gap = rest[next].gap();
    let goes_on = if next == 0 {
        // Calls one below another are statements, and not rows.
        let is_call = rest[0].nodes.len() > 1;
        gap.commas > 0 || !(is_call || ends_with_its_line && gap.newlines > 0)
    } else {
        // What commas tie in between two rows stays in their run. There it is an error, and does
        // not cut the board in two.
        rest[0].gap().commas > 0
            && gap.commas > 0
            && !rest[..next].iter().any(starts_something_else)
    };
    goes_on.then_some(next)
}

/// With one row a line, a remark such as `<- here` does not end the board either.
fn row_below_a_remark(row: &Item, rest: &[Item]) -> Option<usize> {
    let is_plain_row = |item: &Item| item.is_loose_row() && item.nodes.len() == 1;
    if !is_plain_row(row) || row.gap().newlines == 0 && row.index > 0 {
        return None;
    }
    let next = rest.iter().position(|item| item.gap().newlines > 0)?;
    let is_a_remark = next > 0
        && !rest[..next]
            .iter()
            .any(|item| item.is_loose_row() || item.is(";") || starts_something_else(item));
    (is_a_remark && rest[next].gap().newlines == 1 && is_plain_row(&rest[next])).then_some(next)
}

fn starts_something_else(item: &Item) -> bool {
    let is_big = item
        .last()
        .group()
        .is_some_and(|group| group.nodes.len() > 1);
    item.is(":") || item.is("=") || item.is_numbers() || is_big
}

pub fn read(source: Source, rows: &[Item]) -> Finding {
    let span = rows[0].span().to(rows[rows.len() - 1].span());
    let finding = list::read_rows(source, span, rows);
    if rows.len() == 1 {
        finding.at_most(Strength::Faint)
    } else {
        finding
    }
}

/// A sign, right before or after the `run` of `items`, that it is only a part of its board.
pub fn torn_edge(items: &[Item], run: Range<usize>) -> Option<Problem> {
    let is_tied = |index: usize| items.get(index).is_some_and(|item| item.gap().commas > 0);
    let sign_at = |index: usize, is_tied: bool| {
        let item = items.get(index)?;
        let cause = match item.text_of(item.last()) {
            "]" | "}" => Cause::Unopened,
            "\"" | "'" if is_tied => Cause::Unclosed,
            symbol if expression::is_operator(symbol) => Cause::Expression,
            word if is_tied
                && item.has_form(Form::Word)
                && word.len() > 1
                && !word.contains(char::is_lowercase) =>
            {
                Cause::NotARow
            }
            _ => return None,
        };
        Some(cause.at(item.span()))
    };
    // A row of numbers that has lost its opening bracket.
    let has_stray_numbers = is_tied(run.end) && items[run.end].is_numbers();
    let after = run.end + usize::from(has_stray_numbers);
    let before = run.start.checked_sub(1);
    before
        .and_then(|before| sign_at(before, is_tied(run.start)))
        .or_else(|| sign_at(after, is_tied(after)))
}
