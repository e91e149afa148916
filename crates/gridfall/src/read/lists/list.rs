//! Reading a bracket group, or a string, as one board.

use itertools::Itertools;

use super::{expression, item::Item, row::Form, sizes};
use crate::read::{
    cells::{self, MOST_KEPT},
    draft::{Finding, Row, Source, Strength, unfold_digits},
    problem::{Cause, Problem},
    span::Span,
    tree::{Bracket, Group, Kind},
};

pub fn is_list(group: &Group, items: &[Item], holds_a_board: bool) -> bool {
    let rows = items.iter().filter(|item| item.row.is_some()).count();
    let is_square = group.bracket == Bracket::Square;
    if holds_a_board {
        // Rows of numbers on two levels mean a misplaced bracket, and not a board with its answer.
        let holds_numbers = |item: &Item| {
            let first = item.last().group().and_then(|inner| inner.nodes.first());
            first.is_some_and(|node| matches!(node.kind, Kind::Numbers | Kind::Group(_)))
        };
        return is_square && rows > 0 && items.iter().all(holds_numbers);
    }
    let is_statement = |item: &Item| item.is(":") || item.is("=") || item.is(";") && !is_square;
    let is_mostly_rows = rows > 0 && 2 * rows >= items.len();
    !items.iter().any(is_statement)
        && match group.bracket {
            Bracket::Round => is_mostly_rows && rows > 1,
            _ => is_mostly_rows || is_computed_from_a_row(items),
        }
}

pub fn read(source: Source, span: Span, group: &Group, items: &[Item]) -> Finding {
    // A call may have a size before its rows, and an answer after them.
    let is_size = |item: &Item| item.is_numbers() || item.is("m") || item.is("n");
    let is_extra = |item: &Item| group.bracket == Bracket::Round && is_size(item);
    let first = items.iter().take_while(|item| is_extra(item)).count();
    let last = items
        .iter()
        .rposition(|item| !is_extra(item))
        .unwrap_or(first);
    let rows = &items[first..=last];
    let mut finding = read_rows(source, span, rows);
    if !group.is_closed {
        finding.result = Err(Cause::Unclosed.at(span.first_byte()));
    } else if let Some(item) = string_with_no_comma(&rows[1..]).filter(|_| finding.result.is_ok()) {
        finding.result = Err(Cause::Punctuation.at(item.span()));
    }
    sizes::check_leading(&items[..first], &mut finding);
    finding
}

pub fn read_rows(source: Source, span: Span, items: &[Item]) -> Finding {
    let written = || items.iter().filter_map(|item| item.row);
    let is_all_words = written().all(|row| row.form == Form::Word);
    let convincing = written()
        .filter(|row| row.is_convincing(source.text) && (is_all_words || row.form != Form::Word))
        .count();
    // One or two bare words are more often a tag or an enum, such as `[JAVA]`.
    let least = if is_all_words { 3 } else { 1 };
    let has_the_form = convincing >= least && 2 * convincing >= written().count();
    if let Some(item) = items.iter().find(|item| expression::is_computed(item)) {
        // A program is full of lists like `[[0] * n for _ in range(m)]`, which are no boards.
        let is_constant = !expression::has_variables(span.of(source.text));
        let has_the_form = is_constant && (has_the_form || is_computed_from_a_row(items));
        let finding = Finding::new(span, has_the_form, Err(Cause::Expression.at(item.span())));
        let is_of_letters = span
            .of(source.text)
            .contains(|c: char| c.is_ascii_uppercase());
        return if is_of_letters {
            finding
        } else {
            finding.at_most(Strength::Plausible)
        };
    }
    let rows = match cells_of(items, source.text) {
        Ok(rows) => rows,
        Err(problem) => return Finding::new(span, has_the_form, Err(problem)),
    };
    let finding = Finding::new(span, has_the_form, source.solve(&rows, span));
    let is_number = |cell: &Span| cells::is_number(cell.of(source.text));
    let is_pair = |row: &Row| row.cells.len() <= 2 && row.cells.iter().all(is_number);
    // Programs have `{{0}}` to clear an array, and pairs of numbers for the steps to a neighbour.
    match &rows[..] {
        [only] if is_pair(only) && span.of(source.text).starts_with('{') => {
            finding.at_most(Strength::Faint)
        }
        _ if finding.result.is_err() && rows.iter().all(is_pair) => {
            finding.at_most(Strength::Plausible)
        }
        _ => finding,
    }
}

/// A board in one string, such as `"AAB\nAAC"`.
pub fn read_string(source: Source, span: Span) -> Option<Finding> {
    let text = source.text;
    let inside = cells::unquoted(span, text).of(text);
    let inside = inside.trim_start_matches(r"\n").trim_end_matches(r"\n");
    if !inside.contains(r"\n") {
        return None;
    }
    let lines = || inside.split(r"\n").map(|line| line.trim_end_matches(r"\r"));
    let row = |line: &str| Row::of_line(Span::locate(line, text), text);
    let mut rows = lines().take(MOST_KEPT).map(row).collect_vec();
    unfold_digits(&mut rows, text);
    let has_the_form = lines()
        .all(|line| line.contains(char::is_alphanumeric) && !line.contains(char::is_lowercase));
    Some(Finding::new(span, has_the_form, source.solve(&rows, span)))
}

fn cells_of(items: &[Item], text: &str) -> Result<Vec<Row>, Problem> {
    let forms = || items.iter().filter_map(|item| Some(item.row?.form));
    // Among rows of any other form, a bare word is a variable.
    let are_words_rows = forms().all(|form| form == Form::Word);
    let read = |item: &Item| match item.row {
        Some(row) if row.form == Form::Boxed && items.len() > 1 => {
            Err(Cause::BoxedRows.at(item.span()))
        }
        Some(row) if row.form != Form::Word || are_words_rows => row.read(text),
        _ => Err(Cause::NotARow.at(item.span())),
    };
    let mut rows: Vec<Row> = items.iter().take(MOST_KEPT).map(read).try_collect()?;
    if !forms().contains(&Form::Cells) {
        unfold_digits(&mut rows, text);
    }
    Ok(rows)
}

fn is_computed_from_a_row(items: &[Item]) -> bool {
    items.first().is_some_and(Item::begins_with_row) && items.iter().any(expression::is_computed)
}

/// Python and C would join it to the string before. With no commas at all, it is how numpy prints.
fn string_with_no_comma<'s, 'a>(later_rows: &'s [Item<'a>]) -> Option<&'s Item<'a>> {
    let has_commas = later_rows.iter().any(|item| item.gap().commas > 0);
    later_rows
        .iter()
        .find(|item| has_commas && item.gap().commas == 0 && item.has_form(Form::Quoted))
}
