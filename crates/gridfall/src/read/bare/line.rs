//! What each line could be, judged by itself.

use crate::read::{
    blank_lines::LooseRow,
    cells::{self, DELIMITERS},
    draft::Claim,
    span::{Span, is_space},
};

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line {
    pub span: Span,
    pub class: Class,
    /// Its cells, or 0 if it is known to be something else. Digits that run together are one cell here.
    pub width: u16,
    pub blank_above: u32,
    pub flaw: Option<Flaw>,
}

/// Why a line that belongs to a board cannot be read as a row.
#[derive(Clone, Copy)]
pub enum Flaw {
    OtherText,
    Ellipsis,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Letters(Case),
    Numbers,
    /// Only empty cells, which suit either game.
    Void,
    /// Several words in capitals, which may be a whole board.
    Words,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Upper,
    Lower,
    Capitalised,
    Mixed,
}

impl Case {
    fn of(letters: &str) -> Self {
        let capitals = letters.matches(char::is_uppercase).count();
        match (capitals, letters.matches(char::is_lowercase).count()) {
            (_, 0) => Self::Upper,
            (0, _) => Self::Lower,
            (1, 2..) if letters.trim().starts_with(char::is_uppercase) => Self::Capitalised,
            _ => Self::Mixed,
        }
    }

    pub fn may_be_a_word(self) -> bool {
        matches!(self, Self::Lower | Self::Capitalised)
    }
}

impl Line {
    /// The size that this line gives, if it is like `5`, `4 5` or `4x5`.
    pub fn size(&self, text: &str) -> Option<Claim> {
        let size = size_in(self.span.of(text))?;
        Some(Claim {
            size,
            span: self.span.trim(text),
        })
    }

    /// Whether two lines of numbers could be rows of one board.
    pub fn is_like(&self, other: &Self) -> bool {
        let length = |line: &Self| line.span.end() - line.span.start();
        self.width == other.width && (self.width > 1 || length(self) == length(other))
    }
}

impl LooseRow for Line {
    fn span(&self) -> Span {
        self.span
    }

    fn blank_lines_above(&self) -> usize {
        self.blank_above as usize
    }
}

fn size_in(line: &str) -> Option<(usize, usize)> {
    let line = line.trim_matches(is_space);
    let side = |side: &str| {
        side.trim()
            .parse::<u16>()
            .ok()
            .filter(|_| !side.trim().starts_with('0'))
            .map(usize::from)
    };
    match line
        .split_once(['x', '×', ','])
        .or_else(|| line.split_once(is_space))
    {
        Some((rows, cols)) => Some((side(rows)?, side(cols)?)),
        None => side(line).map(|side| (side, side)),
    }
}

pub fn classify(text: &str, mut taken: &[Span]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut blank_above = 0;
    for line in text
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
    {
        // Tabs stay, since they may delimit empty cells.
        let span = Span::locate(line.trim_matches(|c: char| c != '\t' && is_space(c)), text);
        while taken
            .first()
            .is_some_and(|first| first.end() <= span.start())
        {
            taken = &taken[1..];
        }
        let is_taken = taken
            .first()
            .is_some_and(|first| first.start() < span.end());
        if span.is_empty() {
            blank_above += 1;
        } else if is_taken || !is_table_rule(span.of(text)) {
            let (class, width) = if is_taken {
                (Class::Other, 0)
            } else {
                class_of(span, text)
            };
            lines.push(Line {
                span,
                class,
                width,
                blank_above,
                flaw: None,
            });
            blank_above = 0;
        }
    }
    set_aside_line_numbers(&mut lines, text);
    lines
}

/// Code that is copied from a blog often comes below a column of its line numbers.
fn set_aside_line_numbers(lines: &mut [Line], text: &str) {
    let number = |line: &Line| line.span.of(text).parse::<u32>().ok().map(u64::from);
    let counts_on = |a: &Line, b: &Line| number(a).is_some_and(|a| number(b) == Some(a + 1));
    for column in lines.chunk_by_mut(counts_on) {
        // Three numbers may be a count of cases and a size.
        if column.len() > 3 && number(&column[0]) == Some(1) {
            for line in column {
                line.class = Class::Other;
                line.width = 0;
            }
        }
    }
}

/// The line under the head of a Markdown table.
fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-:+ ".contains(c))
}

fn class_of(span: Span, text: &str) -> (Class, u16) {
    let line = span.of(text);
    let cells = cells::split(span, text);
    let filled = || {
        cells
            .iter()
            .map(|cell| cell.of(text))
            .filter(|&cell| !matches!(cell, "" | "."))
    };
    let is_row = |word: Span| cells::is_capitals(word.of(text));
    let is_size = |word: &Span| word.of(text).parse::<u16>().is_ok();
    let rows = || words(span, text).skip_while(is_size);
    let class = if filled().next().is_none() {
        Class::Void
    } else if filled().all(cells::is_tile) {
        Class::Letters(Case::of(line))
    } else if filled().all(cells::is_number) {
        Class::Numbers
    } else if size_in(line).is_some() {
        return (Class::Numbers, 2);
    } else if rows().count() > 1 && rows().all(is_row) {
        Class::Words
    } else {
        Class::Other
    };
    (class, u16::try_from(cells.len()).unwrap_or(u16::MAX))
}

pub fn words(line: Span, text: &str) -> impl Iterator<Item = Span> {
    let words = line
        .of(text)
        .split(|c: char| is_space(c) || c == '/' || DELIMITERS.contains(&c));
    words
        .filter(|word| !word.is_empty())
        .map(move |word| Span::locate(word, text))
}

/// Splits lines into runs that may hold boards of one game.
pub fn runs(lines: &[Line]) -> impl Iterator<Item = &[Line]> {
    let mut last_filled: Option<Line> = None;
    lines.chunk_by(move |above, line| {
        let above = if above.class == Class::Void {
            last_filled
        } else {
            Some(*above)
        };
        let goes_on = match (above.map(|above| (above.class, above.width)), line.class) {
            (Some((Class::Other, _)), _) | (_, Class::Other) | (None, Class::Words) => false,
            // A word in another case, and of another length, could not be a row of this board.
            (Some((Class::Letters(a), width)), Class::Letters(b)) => {
                a == b || width == line.width || [a, b].contains(&Case::Mixed)
            }
            // Dots under a size are the top of a board of letters.
            (Some((Class::Numbers, ..=2)), Class::Void) => line.width <= 2,
            (Some((Class::Words, _)), class) => class == Class::Words && line.blank_above == 0,
            (Some((class, _)), _) => class == line.class || line.class == Class::Void,
            (None, _) => true,
        };
        last_filled = above.filter(|_| goes_on);
        goes_on
    })
}
