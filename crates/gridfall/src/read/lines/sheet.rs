//! A spreadsheet pads every row with delimiters, to the width of the widest. This undoes that.

use std::mem;

use super::line::Line;
use crate::read::{
    cells,
    row::{Kind, size_in},
};

/// Counts each empty row as a blank line, and marks each padded size as a size. A board whose zeros
/// are left blank stays as it is, since its own rows can look like either.
pub fn unpad(lines: &mut Vec<Line>, text: &str) {
    let may_hold_ids = |line: &Line| line.row.is_of_numbers() || line.row.kind == Kind::Empty;
    // Some blogs put blank lines after every line, so a sheet ends only where their number grows.
    let in_one_sheet = |above: &Line, line: &Line| {
        may_hold_ids(above) && may_hold_ids(line) && line.blanks_above <= above.blanks_above.min(2)
    };
    for sheet in lines.chunk_by_mut(in_one_sheet) {
        let rows = sheet.iter().map(|line| line.span.of(text));
        let rows = rows.filter(|row| cells::has_fields(row));
        if cells::are_zeros_blank(rows.flat_map(cells::split)) {
            continue;
        }
        for Line { span, row, .. } in sheet {
            let line = span.of(text);
            if row.kind == Kind::Empty && is_padding(line) {
                row.kind = Kind::Padding;
            } else if row.width > 2 && size_in(line).is_some() {
                row.kind = Kind::Size;
            }
        }
    }
    let mut blanks = 0;
    lines.retain_mut(|line| {
        line.blanks_above = line.blanks_above.saturating_add(mem::take(&mut blanks));
        if line.row.kind == Kind::Padding {
            blanks = line.blanks_above.saturating_add(1);
        }
        blanks == 0
    });
}

/// Tells whether an empty row is only padding. A dot is a cell, and a lone bar may be a lost row.
fn is_padding(empty_row: &str) -> bool {
    cells::has_fields(empty_row) && !empty_row.contains('.') && empty_row != "|"
}
