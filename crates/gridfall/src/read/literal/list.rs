//! This decides whether some terms are a list of rows. If they are, each of them must be a row.

use itertools::Itertools;

use super::{
    expression::{computes, is_conversion},
    item::{Item, is_call},
    size,
    term::{Kind, Term},
};
use crate::puzzle::Puzzle;
use crate::read::{
    block::{Block, Evidence},
    cells::{self, COMMAS, QUOTES},
    limits::MOST_KEPT,
    problem::Flaw,
    row::Row,
    span::Span,
};

/// Reads a bracket group as one board.
pub fn of_group(group: &Term, text: &str) -> Option<Block> {
    let mut block = match group.kind {
        // A stray bracket in a list, as in `[AA(, BB, CC]`, takes the rest of that list.
        Kind::Round if group.is_unclosed && group.span.of(text).contains(',') => {
            read(&group.inner, Kind::Square, text)?
        }
        Kind::Round => of_arguments(&group.inner, is_call(group, text), text)?,
        kind => read(&group.inner, kind, text)?,
    };
    block.span = group.span;
    // Code hardly ever starts a line with a tuple of three constants.
    let starts_line = group.span.start() == 0 || text[..group.span.start()].ends_with('\n');
    let is_names = block.evidence == Evidence::Names && !(starts_line && block.rows.len() > 2);
    if group.is_unclosed {
        block.flaw = Some((Flaw::Unclosed, group.span));
    } else if group.kind == Kind::Round && (is_names || !group.span.of(text).contains(COMMAS)) {
        block.flaw = Some((Flaw::Unquoted, group.span));
    } else if group.inner[0].commas > 0 {
        block.flaw = Some((Flaw::Punctuation, group.span));
    }
    // An unclosed bracket may be a stray in a bare row, so it needs good evidence to be a list.
    (!group.is_unclosed || block.evidence >= Evidence::Doubtful).then_some(block)
}

/// Reads rows with no brackets around them. With one row to a line, they are left to `lines`.
pub fn of_statement(terms: &[Term], text: &str) -> Option<Block> {
    let shares_line =
        |term: &Term| term.newlines == 0 && (term.kind == Kind::Text || term.is_group());
    // In `dx, dy = [0, 1, 0], [1, 0, 1]`, each list has a name of its own.
    let has_names = terms.iter().any(|term| term.span.of(text) == "=")
        && matches!(terms, [name, next, ..] if name.kind == Kind::Word && next.commas > 0);
    if has_names || !terms[1..].iter().any(shares_line) {
        return None;
    }
    let block = of_arguments(terms, false, text)?;
    // `"7", "12"` is a row of a spreadsheet.
    let is_of_list = |c: char| c.is_alphabetic() || "[{(".contains(c);
    let are_cells = block.evidence < Evidence::Clear && !block.span.of(text).contains(is_of_list);
    (block.evidence > Evidence::None && !are_cells).then_some(block)
}

/// Reads rows that may have a size or a label before them, and an answer or a remark after them.
fn of_arguments(terms: &[Term], is_call: bool, text: &str) -> Option<Block> {
    let is_extra = |term: &Term, commas: u8| match (term.kind, term.span.of(text)) {
        (Kind::Numbers, _) | (Kind::Word, "m" | "n") => true,
        (Kind::Word | Kind::Symbol, word) => {
            commas == 0
                && !cells::is_capitals(word)
                && !word.contains(QUOTES)
                && !computes(term, text)
        }
        _ => false,
    };
    let is_first = |pair: &[Term]| !is_extra(&pair[0], pair[1].commas);
    let is_last = |term: &Term| !is_extra(term, term.commas);
    let first = terms.windows(2).position(is_first)?;
    let last = terms.iter().rposition(is_last)?;
    let rows = terms.get(first..=last).filter(|rows| rows.len() > 1)?;
    let mut block = read(rows, Kind::Round, text)?;
    size::state_leading(&terms[..first], &mut block, text);
    // A lone number beside the rows is their answer. Several, or as many digits as a row has cells,
    // may be what is left of a row.
    let row = Row::of(block.rows.first().map_or("", |row| row.of(text)));
    let is_like_row = |number: &str| row.is_of_numbers() && number.len() == usize::from(row.width);
    let is_answer = |number: &str| number.parse::<u32>().is_ok() && !is_like_row(number);
    let is_remnant = |term: &&Term| term.kind == Kind::Numbers && !is_answer(term.span.of(text));
    let mut beside = terms[..first].last().into_iter().chain(terms.get(last + 1));
    if let (None, Some(number)) = (block.size, beside.find(is_remnant)) {
        block.flaw = Some((Flaw::NotARow, number.span));
    }
    // `zip([0, 1, 0], [1, 0, 1])` has two lists, and no matrix.
    let takes_rows = matches!(block.evidence, Evidence::Clear | Evidence::Names);
    (!is_call || takes_rows && !rows[0].is_group()).then_some(block)
}

fn read(terms: &[Term], bracket: Kind, text: &str) -> Option<Block> {
    let span = terms.first()?.span.to(terms.last()?.span);
    let terms = terms.iter().filter(|term| !is_conversion(term, text));
    let items = terms.map(|term| Item::of(term, text));
    let items = items.take(MOST_KEPT).collect_vec();
    let has_no_comma = items.len() > 1 && !span.of(text).contains(COMMAS);
    // Words on several lines are left to `lines`.
    let is_apart = |term: &Term| term.is_group() || term.kind == Kind::Word && term.newlines == 0;
    let needs_comma = |item: &Item| item.evidence < Evidence::Clear || !is_apart(item.term);
    let needs_commas = items.iter().any(needs_comma);
    let is_no_list = bracket != Kind::Square && (has_no_comma && needs_commas || is_code(&items));
    if is_no_list || are_several_texts(&items) {
        return None;
    }
    let evidence = evidence(&items, bracket, text)?;
    let rows = items.iter().filter_map(|item| item.row);
    let rows = rows.map(|row| Span::locate(row, text)).collect();
    let mut block = Block::new(span, rows, evidence);
    block.flaw = flaw(&items, text);
    Some(block)
}

/// Tells whether bare rows stand line under line, in groups that are set further apart. That is
/// what is left of several fenced or triple-quoted texts, and each is a board for `lines`.
fn are_several_texts(items: &[Item]) -> bool {
    let later = || items.iter().skip(1).map(|item| item.term);
    items.iter().all(Item::is_bare)
        && later().any(|term| term.starts_statement() && term.newlines == 1)
        && later().any(|term| term.newlines.saturating_add(term.commas.min(1)) > 2)
}

/// Tells whether these are statements, an object's fields, or a choice like `a ? "YES" : "NO"`.
fn is_code(items: &[Item]) -> bool {
    let is_mark = |item: &Item| matches!(item.written, ":" | ";" | "=");
    let is_parted = |at: usize| at == 0 || items.get(at).is_none_or(|item| item.term.commas > 0);
    let is_row = |item: &Item| item.evidence == Evidence::Clear && !item.is_bare();
    let is_whole_row = |at: usize| is_row(&items[at]) && is_parted(at) && is_parted(at + 1);
    items.iter().any(is_mark) && !has_stray_quote(items) && !(0..items.len()).any(is_whole_row)
}

/// After a stray quote, what is inside a string and what is outside have changed places.
fn has_stray_quote(items: &[Item]) -> bool {
    let is_quote = |item: &Item| matches!(item.written, "\"" | "'" | "”");
    items.iter().any(is_quote)
}

/// Weighs how much the items are like a board's rows. Gives `None` if they are no list.
fn evidence(items: &[Item], bracket: Kind, text: &str) -> Option<Evidence> {
    let is_bare = items.iter().all(Item::is_bare);
    // Capitals among other things are constants, unless a stray quote has put them outside theirs.
    let has_strings = items.iter().any(|item| item.term.kind == Kind::Text);
    let counts_words = is_bare || bracket == Kind::Square && !has_strings || has_stray_quote(items);
    let rows = items.iter().filter(|item| counts_words || !item.is_bare());
    let rows = rows.map(|item| item.evidence).sorted().rev().collect_vec();
    let clear = rows.partition_point(|&row| row == Evidence::Clear);
    let values = items.iter().filter(|item| item.term.kind != Kind::Symbol);
    let others = values.count() - clear;
    let is_all_rows = items.iter().all(|item| item.row.is_some());
    let words = || items.iter().map(|item| item.written.to_owned()).collect();
    // Variables such as `(row, col)` hardly ever make a square.
    let scores = || Puzzle::of_letters(words()).is_ok_and(|board| board.answer() > 0);
    let is_computed = items.get(1).is_some_and(|next| computes(next.term, text));
    Some(match (bracket, clear, items) {
        // Bare words may be constants or a tag, unless three or more are in square brackets.
        (Kind::Square, 3.., _) => Evidence::Clear,
        (Kind::Square, 1.., [_, _, ..]) if is_bare && !is_computed => Evidence::Doubtful,
        _ if is_bare && is_all_rows && (clear > 1 || scores()) => Evidence::Names,
        _ if is_bare => (is_all_rows && bracket != Kind::Round).then_some(Evidence::None)?,
        (_, _, [only]) if is_all_rows && only.term.is_group() => {
            only.evidence.min(Evidence::Slight)
        }
        (_, 2.., _) => Evidence::Clear,
        (Kind::Round, 1, _) if others <= 2 => Evidence::Doubtful,
        (_, 1, _) if others <= 2 => Evidence::Clear,
        (_, _, [_, _]) if is_all_rows && rows.len() == 2 => rows[0],
        // One word among cells or variables makes no board, so the second best row counts.
        _ if is_all_rows => rows.get(1).copied().unwrap_or_default(),
        _ => return None,
    })
}

fn flaw(items: &[Item], text: &str) -> Option<(Flaw, Span)> {
    let is_bare = items.iter().all(Item::is_bare);
    // A list with no commas at all is how numpy or Go prints one.
    let has_commas = items.iter().skip(1).any(|item| item.term.commas > 0);
    let flaw = |(index, Item { term, row, .. }): (usize, &Item)| {
        let flaw = match term.kind {
            _ if computes(term, text) => Flaw::Expression,
            Kind::Symbol if term.span.of(text).contains(QUOTES) => Flaw::Unclosed,
            _ if row.is_none() => Flaw::NotARow,
            // Among rows of any other form, a bare word is a variable.
            Kind::Word if !is_bare => Flaw::NotARow,
            _ if term.commas > 1 => Flaw::Punctuation,
            // Python and C would join it to the string before.
            Kind::Text if index > 0 && has_commas && term.commas == 0 => Flaw::Punctuation,
            _ => return None,
        };
        Some((flaw, term.span))
    };
    items.iter().enumerate().find_map(flaw)
}
