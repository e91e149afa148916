//! Telling a row with a mistake in it from a title.
//!
//! To take such a row for a title would give a wrong answer in silence. So a line that is much like
//! the row next to it joins that row's board, where its mistake becomes an error.

use std::mem::discriminant;

use super::{
    embedded,
    line::{Case, Class, Flaw, Line, words},
};
use crate::read::{
    cells::{self, DELIMITERS},
    span::{Span, is_space},
};

pub fn adopt(lines: &mut [Line], text: &str) {
    for index in 0..lines.len() {
        let line = lines[index];
        if line.width > 0
            && line.class != Class::Void
            && let Some((Line { class, width, .. }, flaw)) = model_for(lines, index, text)
        {
            lines[index] = Line {
                class,
                width,
                flaw,
                ..line
            };
        }
    }
}

/// The row next to line `index` whose board that line belongs to, though it is of another class.
fn model_for(lines: &[Line], index: usize, text: &str) -> Option<(Line, Option<Flaw>)> {
    const NEARBY: usize = 30;
    let line = lines[index];
    let is_row = |line: &Line| {
        matches!(line.class, Class::Letters(_) | Class::Numbers) && line.size(text).is_none()
    };
    let is_model =
        |row: &Line| is_row(row) && discriminant(&row.class) != discriminant(&line.class);
    let [above, below] = neighbours(lines, index).map(|row| row.filter(is_model));
    if above.is_none() && below.is_none() {
        return None;
    }
    if is_ellipsis(line.span.of(text)) {
        return above.map(|row| (row, Some(Flaw::Ellipsis)));
    }
    let is_label = is_label(line.span.of(text), above.is_none());
    let likeness = |row: &Line| Likeness::of(line.span, row, text);
    let fills_a_gap = |above: &Line| {
        let is_between =
            below.is_some_and(|below| below.class == above.class && below.is_like(above));
        let is_two_sides = line.width == 2 && line.size(text).is_some();
        is_between && !is_two_sides && likeness(above).is_as_wide()
    };
    let resembles = |row: &Line| !is_row(&line) && likeness(row).is_close();
    let similar = above
        .filter(fills_a_gap)
        .or(above.filter(resembles))
        .or(below.filter(resembles))
        .filter(|_| !is_label);
    let around = &lines[index.saturating_sub(NEARBY)..lines.len().min(index + NEARBY)];
    let is_held = |row: &Line| {
        !is_row(&line)
            && row.flaw.is_none()
            && embedded::holds_a_row(&line, is_label, row, around, text)
    };
    match (similar, above.filter(is_held).or(below.filter(is_held))) {
        // With the right number of cells, the error can point at the one that is wrong.
        (Some(row), _) if row.width == line.width && row.span.of(text).contains(DELIMITERS) => {
            Some((row, None))
        }
        (_, Some(row)) => Some((row, Some(Flaw::OtherText))),
        (similar, None) => similar.map(|row| (row, None)),
    }
}

/// Such as `⋮`, or the Korean for "omitted".
fn is_ellipsis(line: &str) -> bool {
    let words = line.trim_matches(|c: char| !c.is_alphanumeric());
    matches!(words, "중략" | "생략" | "이하 생략")
        || words.is_empty() && line.contains(['…', '⋮', '⋯'])
}

/// The lines right above and below. One blank line may come between, if the rows are spaced so too.
fn neighbours(lines: &[Line], index: usize) -> [Option<Line>; 2] {
    let gap_above = |index: usize| lines.get(index).map(|line| line.blank_above);
    let is_next_to = |gap: usize, next_gap: usize| match gap_above(gap) {
        Some(0) => true,
        Some(1) => gap_above(next_gap) == Some(1),
        _ => false,
    };
    let above = index
        .checked_sub(1)
        .filter(|&above| is_next_to(index, above));
    let below = Some(index + 1).filter(|&below| is_next_to(below, below + 1));
    [above, below].map(|index| index.map(|index| lines[index]))
}

/// Such as `Input:` or `-----`, or `TEST 1` above a board.
fn is_label(line: &str, is_above: bool) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.starts_with(char::is_alphabetic);
    let is_numbered = line
        .split_once(' ')
        .is_some_and(|(word, number)| is_word(word) && number.parse::<u16>().is_ok());
    line.ends_with(':') || line.chars().all(|c| c == '-' || c == '=') || is_above && is_numbered
}

/// How a line's parts compare with the cells of a row.
struct Likeness {
    width: usize,
    parts: usize,
    fitting: usize,
    /// Whether it has other words, and not only stray marks.
    is_prose: bool,
}

impl Likeness {
    fn of(line: Span, row: &Line, text: &str) -> Self {
        // A board may begin after a label on the same line.
        let after_label = line.of(text).rsplit([':', '=']).next().unwrap_or("");
        let line = Span::locate(after_label, text);
        let is_cell: fn(&char) -> bool = match row.class {
            Class::Letters(Case::Lower) => char::is_ascii_lowercase,
            Class::Letters(_) => char::is_ascii_uppercase,
            _ => char::is_ascii_digit,
        };
        // The same keys give wide characters, or Hangul, in another input mode.
        let fits = |c: char| {
            is_cell(&c) || matches!(c, '.' | '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' | 'ㄱ'..='ㅣ')
        };
        let written = row.span.of(text);
        let is_spaced = row.class == Class::Numbers && written.contains(is_space);
        if is_spaced || written.contains(DELIMITERS) && line.of(text).contains(DELIMITERS) {
            Self::by_fields(line, row, text, fits)
        } else {
            let characters = |line: Span| words(line, text).flat_map(|word| word.of(text).chars());
            Self {
                width: characters(row.span).count(),
                parts: characters(line).count(),
                fitting: characters(line).filter(|&c| fits(c)).count(),
                is_prose: characters(line).any(|c| c.is_alphabetic() && !fits(c)),
            }
        }
    }

    fn by_fields(line: Span, row: &Line, text: &str, fits: impl Fn(char) -> bool) -> Self {
        let fields = cells::split(line, text);
        let filled = || {
            fields
                .iter()
                .map(|field| field.of(text))
                .filter(|field| !field.is_empty())
        };
        let is_cell = |field: &&str| {
            field
                .trim_matches(|c: char| c.is_ascii_punctuation())
                .chars()
                .all(&fits)
                && field.contains(&fits)
        };
        let cells = filled().filter(is_cell).count();
        // Empty fields are cells too, unless they only pad a title.
        let empty = if cells > 0 {
            fields.len() - filled().count()
        } else {
            0
        };
        Self {
            width: usize::from(row.width),
            parts: fields.len(),
            fitting: cells + empty,
            is_prose: false,
        }
    }

    const fn is_as_wide(&self) -> bool {
        self.parts == self.width
    }

    /// As wide and mostly right, or a whole row with some marks added.
    fn is_close(&self) -> bool {
        let most = if self.width > 2 {
            self.width / 2 + 1
        } else {
            1
        };
        self.is_as_wide() && self.fitting >= most || self.fitting == self.width && !self.is_prose
    }
}
