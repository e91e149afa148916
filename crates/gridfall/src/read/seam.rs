//! A seam is a gap that runs down through every row, as it does between two boards side by side.

use itertools::Itertools;

use super::{block::Block, cells, problem::Flaw, span::Span};

/// Refuses rows that all have the same blank columns between their cells, or the same wide gap. A
/// stated size settles that they are one board, and so do brackets around each row.
pub fn in_rows(block: &Block, text: &str) -> Option<(Flaw, Span)> {
    let mut rows = block.rows.iter().map(|row| row.of(text));
    if block.size.is_some() || rows.all(is_one_group) {
        return None;
    }
    let mut layouts = block.rows.iter().map(|row| filled_columns(row.of(text)));
    let first = layouts.next()?;
    let has_gap = first.windows(2).any(|pair| pair[0] + 1 < pair[1]);
    let is_seam = has_gap && layouts.all(|other| other == first);
    is_seam.then_some((Flaw::SideBySide, block.span))
}

/// Tells whether two lists are on neighbouring lines, and each has a gap between its rows. Then
/// each line may hold one row of each of two boards.
pub fn parts_lists(above: &Block, below: &Block, text: &str) -> bool {
    has_gap_between_rows(above, text)
        && has_gap_between_rows(below, text)
        && between(above.span, below.span, text).matches('\n').count() == 1
}

/// Tells whether a list's first two rows have no comma between them, or more space than a comma
/// needs. A list with fewer rows has nothing that speaks against a gap.
fn has_gap_between_rows(list: &Block, text: &str) -> bool {
    let [first, second, ..] = list.rows[..] else {
        return true;
    };
    let gap = between(first, second, text);
    gap.trim().is_empty() || gap.contains("  ") || gap.contains('\t')
}

/// Tells whether one pair of brackets holds a whole row, as it does not in `[1, 0]  [2, 0]`.
fn is_one_group(row: &str) -> bool {
    cells::is_bracketed(row) && row.matches([']', '}', ')']).count() == 1
}

/// Numbers the cells that are not blank. A wide gap counts as a blank column.
fn filled_columns(row: &str) -> Vec<usize> {
    let cells = cells::split(row);
    let before_gap = cell_before_wide_gap(row, &cells);
    let filled = cells.iter().positions(|cell| !cell.is_empty());
    filled
        .map(|col| match before_gap {
            Some(last) if col > last => col + 1,
            _ => col,
        })
        .collect()
}

/// Finds the cell that the widest gap follows, in a row of unevenly spaced cells with no blank one.
fn cell_before_wide_gap(row: &str, cells: &[&str]) -> Option<usize> {
    let steps = || {
        let pairs = cells.iter().tuple_windows();
        pairs.map(|(left, right)| Step::new(left, right, row))
    };
    // Numbers that are lined up have uneven gaps, but their starts or their ends are evenly spaced.
    let is_even = steps().map(|step| step.gap).all_equal()
        || steps().map(|step| step.start_to_start).all_equal()
        || steps().map(|step| step.end_to_end).all_equal();
    if is_even || cells.contains(&"") {
        return None;
    }
    steps().position_max()
}

/// A step measures the way from one cell to the next. Steps are ordered by their gaps first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    gap: usize,
    start_to_start: usize,
    end_to_end: usize,
}

impl Step {
    fn new(left: &str, right: &str, row: &str) -> Self {
        let space = between(Span::locate(left, row), Span::locate(right, row), row);
        // A tab counts twice, so that it is wider than a space.
        let gap = space.chars().count() + space.matches('\t').count();
        Self {
            gap,
            start_to_start: gap + left.len(),
            end_to_end: gap + right.len(),
        }
    }
}

fn between(first: Span, second: Span, text: &str) -> &str {
    &text[first.end()..second.start()]
}
