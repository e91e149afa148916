//! A seam is a gap that runs down through every row, as it does between two boards side by side.

use itertools::Itertools;

use super::{block::Block, cells, problem::Flaw, span::Span};

/// Refuses rows that all have the same blank columns between their cells, or the same wide gap. A
/// stated size settles that they are one board.
pub fn in_rows(block: &Block, text: &str) -> Option<(Flaw, Span)> {
    let mut layouts = block.rows.iter().map(|row| filled_columns(row.of(text)));
    let first = layouts.next().filter(|_| block.size.is_none())?;
    let has_gap = first.windows(2).any(|pair| pair[0] + 1 < pair[1]);
    (has_gap && layouts.all(|other| other == first)).then_some((Flaw::SideBySide, block.span))
}

/// Tells whether a line of rows that a gap parts, and not just a comma, is right below another.
pub fn parts_lists(above: &Block, below: &Block, text: &str) -> bool {
    let between = |left: Span, right: Span| &text[left.end()..right.start()];
    let is_gap = |gap: &str| gap.trim().is_empty() || gap.contains("  ") || gap.contains('\t');
    let has_gap = |it: &Block| !matches!(it.rows[..], [a, b, ..] if !is_gap(between(a, b)));
    has_gap(above) && has_gap(below) && between(above.span, below.span).matches('\n').count() == 1
}

/// Numbers the cells that are not blank. A wide gap counts as a blank column.
fn filled_columns(row: &str) -> Vec<usize> {
    let cells = cells::split(row);
    let steps = cells.iter().tuple_windows().map(|(left, right)| {
        let gap = &row[Span::locate(left, row).end()..Span::locate(right, row).start()];
        let gap = gap.chars().count() + gap.matches('\t').count();
        [gap, gap + left.len(), gap + right.len()]
    });
    // Numbers that are lined up have uneven gaps, but their starts or their ends are evenly spaced.
    let is_even = (0..3).any(|measure| steps.clone().map(|step| step[measure]).all_equal());
    let has_no_gap = is_even || cells.contains(&"");
    let wide = steps.position_max().filter(|_| !has_no_gap);
    let shifted = |col: usize| col + usize::from(wide.is_some_and(|gap| gap < col));
    let filled = cells.iter().positions(|cell| !cell.is_empty());
    filled.map(shifted).collect()
}
