//! Whether blank lines among rows are inside one board or between several.

use super::{
    draft::{Claim, Finding, Strength},
    problem::Cause,
    span::Span,
};

/// A row that has no brackets around its board to say where that ends.
pub trait LooseRow {
    fn span(&self) -> Span;
    fn blank_lines_above(&self) -> usize;
}

/// `claim` is the size that is given above the first row.
pub fn resolve<R: LooseRow>(
    rows: &[R],
    mut claim: Option<Claim>,
    text: &str,
    read: impl Fn(&[R]) -> Finding,
) -> Vec<Finding> {
    // Some blogs put a blank line after every line. Then only a wider gap means anything.
    let usual = rows
        .iter()
        .skip(1)
        .map(R::blank_lines_above)
        .min()
        .unwrap_or(0);
    let mut findings = Vec::new();
    for block in rows.chunk_by(|_, row| row.blank_lines_above() <= usual + usize::from(usual == 0))
    {
        let parts: Vec<&[R]> = block
            .chunk_by(|_, row| row.blank_lines_above() <= usual)
            .collect();
        let first = findings.len();
        match (claim.take(), &parts[..]) {
            (Some(claim), _) => {
                if parts[0].len() == claim.size.0 {
                    findings.extend(parts.iter().map(|part| read(part)));
                } else {
                    findings.push(read(block));
                }
                findings[first].hold_to(claim);
            }
            (None, [only]) => findings.push(read(only)),
            (None, _) => findings.extend(join_or_split(read(block), &parts, text, &read)),
        }
    }
    warn_of_stray_rows(&mut findings, text);
    findings
}

/// Takes whichever reading is legal, and refuses to choose if both are.
fn join_or_split<R: LooseRow>(
    joined: Finding,
    parts: &[&[R]],
    text: &str,
    read: impl Fn(&[R]) -> Finding,
) -> Vec<Finding> {
    let split: Vec<Finding> = parts.iter().map(|part| read(part)).collect();
    let legal_parts = split.iter().filter(|part| part.result.is_ok()).count();
    if joined.result.is_err() {
        let has_a_board = split
            .iter()
            .any(|part| part.result.is_ok() && part.is_board());
        return if has_a_board { split } else { vec![joined] };
    }
    if legal_parts < split.len() {
        return vec![joined];
    }
    let above = parts[0][parts[0].len() - 1].span();
    let between = &text[above.end()..parts[1][0].span().start()];
    let line_end = between
        .find('\n')
        .or_else(|| between.find('\r'))
        .map_or(0, |at| at + 1);
    let blank = Span::new(above.end() + line_end..above.end() + line_end);
    vec![Finding {
        result: Err(Cause::BlankLine.at(blank)),
        ..joined
    }]
}

/// A lone row near a board may have been meant as part of it.
fn warn_of_stray_rows(findings: &mut [Finding], text: &str) {
    let best = findings.iter().map(|finding| finding.strength).max();
    if best == Some(Strength::Certain) {
        for stray in findings
            .iter_mut()
            .filter(|finding| finding.strength == Strength::Faint)
        {
            // A lone number is a board's answer, or its place in a list.
            if stray.span.of(text).trim().parse::<u16>().is_err() {
                stray.strength = Strength::Plausible;
            }
        }
    }
}
