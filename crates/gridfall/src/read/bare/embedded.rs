//! Rows that stand among other text on their line, such as `2: KKMP` or `rows.add("KKMP");`.
//!
//! What that text means cannot be known, so such rows are never solved. They are found only so that
//! no board is skipped, or cut short, without a word.

use itertools::Itertools;

use super::line::{Class, Line};
use crate::read::{
    cells::{self, is_capitals},
    draft::{Finding, Strength},
    problem::Cause,
};

/// How a row is written. Two rows of one board have the same form.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `KKMP`, with its length.
    Capitals(usize),
    /// `02000`, with its length.
    Digits(usize),
    /// `K K M P`, with its count of cells.
    Tiles(usize),
    /// `0, 12, 0`, with its count of cells.
    Numbers(usize),
}

impl Form {
    const fn width(self) -> usize {
        let (Self::Capitals(width)
        | Self::Digits(width)
        | Self::Tiles(width)
        | Self::Numbers(width)) = self;
        width
    }
}

/// The widest thing on a line that is written like a row, and its words.
fn widest_row(line: &str) -> Option<(Form, Vec<&str>)> {
    let is_tile = |word: &str| word.len() == 1 && is_capitals(word);
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words = line
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '.')
        .filter(|word| !word.is_empty())
        .take(2 * cells::MOST_KEPT)
        .collect_vec();
    let form_of = |words: &[&str]| match *words {
        [only] if is_capitals(only) => Some(Form::Capitals(only.len())),
        [only] if is_digits(only) && only.len() > 2 => Some(Form::Digits(only.len())),
        [first, _, ..] if is_tile(first) => Some(Form::Tiles(words.len())),
        [_, _, _, ..] => Some(Form::Numbers(words.len())),
        _ => None,
    };
    words
        .chunk_by(|a, b| is_tile(a) && is_tile(b) || is_digits(a) && is_digits(b))
        .filter_map(|words| Some((form_of(words)?, words.to_vec())))
        .filter(|(form, _)| form.width() > 1)
        .max_by_key(|(form, _)| form.width())
}

/// Whether `line` holds another row of the board that has `model` and the lines `around`.
pub fn holds_a_row(
    line: &Line,
    is_like_a_label: bool,
    model: &Line,
    around: &[Line],
    text: &str,
) -> bool {
    let row_in = |line: &Line| widest_row(line.span.of(text));
    let Some(((form, words), (model_form, _))) = row_in(line).zip(row_in(model)) else {
        return false;
    };
    // A word of a title may be as long as a row, but it has other letters than the board.
    let is_on_the_board = |&c: &char| {
        let mut rows = around.iter().filter(|row| row.class == model.class);
        rows.any(|row| row.span.of(text).contains(c))
    };
    let characters = || words.iter().flat_map(|word| word.chars());
    let least_known = if is_like_a_label {
        form.width()
    } else {
        form.width() / 2 + 1
    };
    match (form, model_form) {
        // A row's own number, or the answer, may stand next to its cells.
        (Form::Numbers(width), Form::Numbers(model_width)) => width >= model_width,
        _ => form == model_form && characters().filter(is_on_the_board).count() >= least_known,
    }
}

/// Finds three or more lines in a row that each hold a row of one form.
pub fn boards(lines: &[Line], text: &str) -> Vec<Finding> {
    let row_in = |line: &Line| {
        let (form, words) = widest_row(line.span.of(text))?;
        let is_likely = match form {
            Form::Capitals(_) | Form::Tiles(_) => true,
            Form::Digits(width) | Form::Numbers(width) => {
                width > 3 && words.iter().any(|word| word.starts_with('0'))
            }
        };
        is_likely.then_some((form, words[0]))
    };
    let is_unread = |line: &Line| line.class == Class::Other && line.width > 0;
    let mut findings = Vec::new();
    for unread in lines
        .chunk_by(|a, b| is_unread(a) && is_unread(b))
        .filter(|lines| lines.len() > 2)
    {
        let rows = unread.iter().map(|line| (line.span, row_in(line)));
        for (form, rows) in &rows.chunk_by(|(_, row)| row.map(|(form, _)| form)) {
            let rows = rows.collect_vec();
            // The same name on each line is a constant, such as `MAX`.
            let is_a_name = matches!(form, Some(Form::Capitals(_)))
                && rows.iter().map(|(_, row)| row).all_equal()
                && rows[0].1.is_some_and(|(_, word)| !word.bytes().all_equal());
            if form.is_some() && rows.len() > 2 && !is_a_name {
                let (first, last) = (rows[0].0, rows[rows.len() - 1].0);
                findings.push(Finding {
                    span: first.to(last),
                    strength: Strength::Plausible,
                    result: Err(Cause::RowAmongText.at(first)),
                });
            }
        }
    }
    findings
}
