//! This guesses whether a line beside some rows may be one more. A wrong guess is never silent: it
//! only decides between an error and a warning.

use itertools::Itertools;

use super::line::Line;
use crate::read::{
    cells,
    problem::Flaw,
    row::{Kind, Row},
    span::is_hangul,
    undecoded,
};

const ELLIPSES: [&str; 5] = ["…", "⋮", "⋯", "생략", "중략"];

/// A sample describes the first rows that were found of a board, to compare its other lines with.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub first: Row,
    /// One bit is set for each ASCII character in those rows.
    alphabet: u128,
    text: &'a str,
}

#[derive(PartialEq)]
pub enum Role {
    /// The line is a row, though its length or its cells may be bad.
    Row,
    Flawed(Flaw),
    Other,
}

impl<'a> Sample<'a> {
    pub fn new(run: &[Line], text: &'a str) -> Self {
        let bytes = run.iter().flat_map(|line| line.span.of(text).bytes());
        Self {
            first: run[0].row,
            alphabet: bytes.fold(0, |set, byte| set | 1 << byte.min(127)),
            text,
        }
    }

    pub fn is_like(&self, row: Row) -> bool {
        row.has_shape_of(self.first) && (row.kind == self.first.kind || row.is_of_numbers())
    }

    pub fn role_of(&self, line: &Line) -> Role {
        let (first, written, line) = (self.first, line.span.of(self.text), line.row);
        let has_the_shape = line.has_shape_of(first);
        // A size or an answer seldom has three digits.
        let is_long_number = line.is_joined && written.len() > 2 && !written.contains(['x', '×']);
        let has_bad_cell = line.kind == Kind::Damaged && !line.is_joined && !first.is_joined;
        match line.kind {
            _ if first.kind == Kind::Text => Role::Other,
            Kind::Capitals | Kind::Lower | Kind::Words if line.kind == first.kind => Role::Row,
            Kind::Numbers if first.is_of_numbers() => Role::Row,
            Kind::Empty if has_the_shape || written.contains('.') => Role::Row,
            Kind::Size if has_the_shape && (first.is_of_numbers() || is_long_number) => Role::Row,
            Kind::Size if is_long_number && first.is_joined && first.is_of_numbers() => Role::Row,
            Kind::Empty | Kind::Size | Kind::Taken => Role::Other,
            _ if self.is_partly_undecoded_row(written) => Role::Flawed(Flaw::Undecoded),
            _ if (has_the_shape || has_bad_cell) && !self.is_title(written) => Role::Row,
            _ if written.len() < 20 && ELLIPSES.iter().any(|mark| written.contains(mark)) => {
                Role::Flawed(Flaw::Ellipsis)
            }
            _ if self.holds_a_row(written) => Role::Flawed(Flaw::RowAmongText),
            _ => Role::Other,
        }
    }

    /// Tells whether a line has bytes that were not decoded, and otherwise cells and no words. Its
    /// length says nothing, since it is not known how many characters those bytes were.
    fn is_partly_undecoded_row(&self, line: &str) -> bool {
        if !line.contains(undecoded::MARK) {
            return false;
        }
        let is_joined = self.first.is_joined;
        let is_of_cells =
            |word: &str| word.chars().all(|c| self.is_tile(c)) && (is_joined || self.is_cell(word));
        let cells_in = |word: &str| if is_joined { word.len() } else { 1 };
        // Titles are often numbered, so among rows of ids a number or two is not enough.
        let least = if self.first.is_of_numbers() {
            usize::from(self.first.width).div_ceil(2).max(2)
        } else {
            1
        };
        words(line).all(is_of_cells) && words(line).map(cells_in).sum::<usize>() >= least
    }

    /// Tells whether a line with as many cells as a row is a title, a ruler or the head of a table.
    fn is_title(&self, line: &str) -> bool {
        let words = || words(line).filter(|word| !cells::NULLS.contains(word));
        let is_ruler = line.len() > 2 && line.trim_matches(['-', '=']).is_empty();
        let is_prose = |word: &str| word.matches(char::is_lowercase).count() > 2;
        let is_head =
            || words().any(is_prose) || words().map(|word| self.is_cell(word)).max() == Some(false);
        line.ends_with(':')
            || line.matches(is_hangul).count() > 1
            || is_ruler
            || !self.first.is_joined && is_head()
    }

    /// Tells whether a line has a row's worth of cells among other text.
    fn holds_a_row(&self, line: &str) -> bool {
        let width = usize::from(self.first.width);
        if !self.first.is_joined {
            return words(line).filter(|word| self.is_cell(word)).count() >= width;
        }
        let runs = || line.split(|c| !self.is_tile(c)).map(str::len);
        let has_prose = line.contains(|c: char| c.is_ascii_alphabetic() && !self.is_tile(c));
        // As in `TEST 1`, a title's first word has letters that the board lacks.
        let (word, _) = line.split_once(' ').unwrap_or_default();
        let mut unknown = word.bytes().filter(|&byte| self.alphabet >> byte & 1 == 0);
        let is_title = word.chars().all(|c| self.is_tile(c)) && !unknown.all_equal();
        !is_title && (runs().contains(&width) || !has_prose && runs().sum::<usize>() == width)
    }

    fn is_cell(&self, word: &str) -> bool {
        if self.first.is_of_numbers() {
            cells::is_number(word)
        } else {
            word.len() == 1 && !cells::is_number(word)
        }
    }

    const fn is_tile(&self, c: char) -> bool {
        match self.first.kind {
            Kind::Numbers | Kind::Size => matches!(c, '0'..='9' | '.'),
            Kind::Lower => matches!(c, 'a'..='z' | '.'),
            _ => matches!(c, 'A'..='Z' | '.'),
        }
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty())
}
