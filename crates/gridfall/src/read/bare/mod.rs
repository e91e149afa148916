//! The grammar of bare rows: one row a line, perhaps under a title or a size.

mod embedded;
mod line;
mod spoilt;

use itertools::Itertools;
use line::{Class, Flaw, Line};

use super::{
    blank_lines,
    cells::{self, MOST_KEPT},
    draft::{Claim, Finding, Row, Source, Strength, unfold_digits},
    problem::Cause,
    span::Span,
};

/// Finds the boards in the lines that touch none of the `taken` spans, which are in order.
pub fn find(source: Source, taken: &[Span]) -> Vec<Finding> {
    let text = source.text;
    let mut lines = line::classify(text, taken);
    spoilt::adopt(&mut lines, text);
    let mut findings = embedded::boards(&lines, text);
    let mut heading = None;
    let mut follows_letters = false;
    for run in line::runs(&lines) {
        let class = run
            .iter()
            .map(|line| line.class)
            .find(|&class| class != Class::Void);
        let claim = heading.take();
        match class {
            Some(Class::Numbers) if is_too_small_for_a_piece(run, text) => {
                heading = size_for_letters(run, follows_letters, text);
                findings.push(read(source, run).at_most(Strength::Faint));
            }
            Some(Class::Numbers) => read_numbers(source, run, &mut findings),
            Some(Class::Words) if run.len() == 1 => findings.push(one_line_board(source, &run[0])),
            Some(Class::Words | Class::Other) => {}
            Some(Class::Letters(_) | Class::Void) | None => {
                findings.extend(resolve(source, run, claim));
            }
        }
        follows_letters = matches!(class, Some(Class::Letters(_)));
    }
    findings
}

fn is_too_small_for_a_piece(run: &[Line], text: &str) -> bool {
    // Digits that run together are one number too, but a long one.
    let is_short = |line: &Line| line.span.of(text).len() <= 2 || line.width == 2;
    let numbers: usize = run.iter().map(|line| usize::from(line.width)).sum();
    run.len() == 1 && run[0].width <= 2
        || numbers <= 3
            && run
                .iter()
                .all(|line| is_short(line) && line.size(text).is_some())
}

/// Lines of numbers that can only be a size, perhaps after a count of cases or an answer.
fn size_for_letters(lines: &[Line], follows_letters: bool, text: &str) -> Option<Claim> {
    let claims: Vec<Claim> = lines
        .iter()
        .map(|line| line.size(text))
        .collect::<Option<_>>()?;
    let &last = claims.last()?;
    if lines[lines.len() - 1].width > 1 {
        return Some(last);
    }
    // Right below a board, a single number is its answer.
    match claims[usize::from(follows_letters)..] {
        [] => None,
        [.., m, n] => Some(Claim {
            size: (m.size.0, n.size.0),
            span: m.span.to(n.span),
        }),
        [side] => Some(side),
    }
}

/// Reads a run of lines of numbers, which may be several boards, each under its size.
fn read_numbers(source: Source, mut rest: &[Line], findings: &mut Vec<Finding>) {
    let heading = |lines: &[Line]| {
        let (first, below) = lines.split_first()?;
        first
            .size(source.text)
            .filter(|&claim| is_heading(source, claim, first, below))
    };
    while let [first, below @ ..] = rest {
        if first.width == 1 && first.size(source.text).is_some() && heading(below).is_some() {
            // A count of cases, or the answer of the board before.
            rest = below;
        } else if let Some(claim) = heading(rest) {
            let height = claim.size.0;
            let is_next_size =
                |line: &Line| !line.is_like(&below[0]) && line.size(source.text).is_some();
            let ends_there = below
                .get(height)
                .is_some_and(|line| line.blank_above > 0 || is_next_size(line));
            let (rows, after) = below.split_at(if ends_there { height } else { below.len() });
            findings.extend(resolve(source, rows, Some(claim)));
            rest = after;
        } else {
            findings.extend(resolve(source, rest, None));
            break;
        }
    }
}

/// Whether a line of one or two numbers is the size of the board below it, and not its first row.
fn is_heading(source: Source, claim: Claim, line: &Line, below: &[Line]) -> bool {
    match below.first() {
        Some(next) if line.is_like(next) => {
            claim.size == (below.len(), 2) && read(source, below).result.is_ok()
        }
        next => next.is_some(),
    }
}

fn resolve(source: Source, run: &[Line], claim: Option<Claim>) -> Vec<Finding> {
    let text = source.text;
    // Where zeros are left blank, a line of nothing but delimiters is a row. Elsewhere it is blank.
    let has_blank_zeros = has_blank_zeros(run, text);
    let mut blank_above = 0;
    let mut rows = Vec::new();
    for &line in run {
        blank_above += line.blank_above;
        if line.class == Class::Void && !has_blank_zeros && !line.span.of(text).contains('.') {
            blank_above += 1;
        } else {
            rows.push(Line {
                blank_above,
                ..line
            });
            blank_above = 0;
        }
    }
    blank_lines::resolve(&rows, claim, text, |rows| read(source, rows))
}

fn has_blank_zeros(lines: &[Line], text: &str) -> bool {
    let cells = || lines.iter().flat_map(|line| cells::split(line.span, text));
    lines.iter().any(|line| line.class == Class::Numbers)
        && !cells().any(|cell| cell.of(text).starts_with('0'))
}

fn read(source: Source, lines: &[Line]) -> Finding {
    let text = source.text;
    let span = lines[0].span.to(lines[lines.len() - 1].span);
    let lines = &lines[..lines.len().min(MOST_KEPT)];
    let flaw = lines.iter().find_map(|line| match line.flaw? {
        Flaw::OtherText => Some(Cause::RowAmongText.at(line.span)),
        Flaw::Ellipsis => Some(Cause::Ellipsis.at(line.span)),
    });
    let mut rows = lines
        .iter()
        .map(|line| Row::of_line(line.span, text))
        .collect_vec();
    if !has_blank_zeros(lines, text) {
        drop_margins(&mut rows);
    }
    unfold_digits(&mut rows, text);
    let is_prose = |line: &Line| matches!(line.class, Class::Letters(case) if case.may_be_a_word());
    let has_the_form = lines
        .iter()
        .filter(|line| !is_prose(line) && line.span.of(text).trim().len() > 1)
        .count()
        > 1;
    Finding::new(
        span,
        has_the_form || lines.len() > 3,
        flaw.map_or_else(|| source.solve(&rows, span), Err),
    )
}

/// Drops the blank columns on either side, which come from indents and trailing delimiters.
fn drop_margins(rows: &mut [Row]) {
    let filled = |row: &Row| {
        row.cells
            .iter()
            .positions(|cell| !cell.is_empty())
            .minmax()
            .into_option()
    };
    let extent = rows
        .iter()
        .filter_map(filled)
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let (first, last) = extent.unwrap_or_default();
    // A row that was cut short at the limit must stay too long.
    for row in rows.iter_mut().filter(|row| row.cells.len() <= MOST_KEPT) {
        row.cells.truncate(last + 1);
        row.cells.drain(..first.min(row.cells.len()));
    }
}

/// Such as `KKMP / KBBP / KBBP`, perhaps after its size.
fn one_line_board(source: Source, line: &Line) -> Finding {
    let text = source.text;
    let words = line::words(line.span, text)
        .take(MOST_KEPT + 2)
        .collect_vec();
    let size = words
        .iter()
        .map_while(|word| word.of(text).parse().ok())
        .collect_vec();
    let rows = words[size.len()..]
        .iter()
        .map(|&span| Row {
            span,
            cells: cells::characters(span, text),
        })
        .collect_vec();
    let mut finding = Finding::new(line.span, false, source.solve(&rows, line.span));
    if let [m, n] = size[..] {
        finding.hold_to(Claim {
            size: (m, n),
            span: words[0].to(words[1]),
        });
    }
    finding
}
