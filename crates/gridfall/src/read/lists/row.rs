//! The ways that one row is written inside a list.

use super::{
    expression,
    item::{Item, is_size},
};
use crate::read::{
    cells::{self, MOST_KEPT},
    draft::Row,
    problem::{Cause, Problem},
    span::Span,
    tree::{Bracket, Group, Kind, Node},
};

/// Methods that turn a row into another type, and leave its cells alone.
const CONVERSIONS: [&str; 11] = [
    ".to_string",
    ".to_owned",
    ".into",
    ".to_vec",
    ".chars",
    ".collect",
    ".as_bytes",
    ".toCharArray",
    ".toList",
    ".toMutableList",
    ".split",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// `"KKMP"`
    Quoted,
    /// `KKMP`
    Word,
    /// `[0, 12, 0]` or `['K', 'K']`
    Cells,
    /// `["KKMP"]`, which is also a whole board.
    Boxed,
}

#[derive(Clone, Copy)]
pub struct WrittenRow<'a> {
    pub form: Form,
    pub node: &'a Node,
}

/// The row that an item's nodes spell, if they spell one.
pub fn recognise<'a>(nodes: &'a [Node], text: &'a str) -> Option<WrittenRow<'a>> {
    let (node, wrapping) = without_conversions(nodes, text).split_last()?;
    let is_wrapping = |node: &Node| match node.kind {
        Kind::Word | Kind::Symbol => !expression::transforms(node.span.of(text)),
        _ => is_size(node, text),
    };
    if !wrapping.iter().all(is_wrapping) {
        return None;
    }
    let written = node.span.of(text);
    let form = match &node.kind {
        Kind::Text
            if !written.contains(r"\n")
                || written.matches(r"\n").count() == 1 && written.ends_with("\\n\"") =>
        {
            Form::Quoted
        }
        Kind::Word
            if wrapping.is_empty() && is_one_case(written) && !matches!(written, "m" | "n") =>
        {
            Form::Word
        }
        // After a name, `[0]` is a subscript.
        Kind::Group(_)
            if is_size(node, text)
                && wrapping
                    .last()
                    .is_some_and(|before| !matches!(before.kind, Kind::Symbol)) =>
        {
            return None;
        }
        Kind::Group(group) => return in_brackets(node, group, text),
        _ => return None,
    };
    Some(WrittenRow { form, node })
}

fn without_conversions<'a>(mut nodes: &'a [Node], text: &str) -> &'a [Node] {
    loop {
        nodes = match nodes {
            [rest @ .., method, call]
                if CONVERSIONS.contains(&method.span.of(text))
                    && matches!(call.span.of(text), "()" | "('')" | "(\"\")") =>
            {
                rest
            }
            [.., value, suffix]
                if matches!(value.kind, Kind::Text)
                    && matches!(suffix.span.of(text), "s" | "sv") =>
            {
                &nodes[..nodes.len() - 1]
            }
            _ => return nodes,
        };
    }
}

fn is_one_case(word: &str) -> bool {
    let letters = word.trim_start_matches('.');
    cells::is_capitals(word) || letters.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn in_brackets<'a>(node: &'a Node, group: &'a Group, text: &'a str) -> Option<WrittenRow<'a>> {
    let is_cell = |node: &&Node| match node.kind {
        Kind::Numbers => true,
        Kind::Word => {
            cells::is_tile(node.span.of(text)) && !node.span.of(text).contains(char::is_lowercase)
        }
        Kind::Text => {
            let inside = cells::unquoted(node.span, text).of(text);
            cells::is_tile(inside) || cells::is_number(inside)
        }
        Kind::Symbol | Kind::Group(_) => false,
    };
    let is_flat = group
        .nodes
        .iter()
        .all(|node| node.group().is_none() && !matches!(node.span.of(text), ":" | "="));
    let has_no_arguments = group.bracket == Bracket::Round && group.nodes.is_empty();
    if is_flat
        && !has_no_arguments
        && 2 * group.nodes.iter().filter(is_cell).count() >= group.nodes.len()
    {
        return Some(WrittenRow {
            form: Form::Cells,
            node,
        });
    }
    // Such as `list("KKMP")`, `np.array([0, 12])` or C++'s `{"KKMP"}`.
    if group.nodes.iter().any(|node| node.gap.commas > 0) || !group.is_closed {
        return None;
    }
    match (&Item::split(&group.nodes, text)[..], group.bracket) {
        ([Item { row: Some(row), .. }], bracket) => match (row.form, bracket) {
            (Form::Quoted, Bracket::Square) => Some(WrittenRow {
                form: Form::Boxed,
                ..*row
            }),
            (Form::Quoted, _) | (Form::Cells, Bracket::Round) => Some(*row),
            _ => None,
        },
        _ => None,
    }
}

impl WrittenRow<'_> {
    /// Whether it is written as a row is, and as little else is.
    pub fn is_convincing(self, text: &str) -> bool {
        if let Some(group) = self.node.group() {
            return group.bracket != Bracket::Round;
        }
        let inside = cells::unquoted(self.node.span, text).of(text);
        let fitting = inside
            .bytes()
            .filter(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'.' | b' '))
            .count();
        inside.len() > 1 && 2 * fitting > inside.len()
    }

    pub fn read(self, text: &str) -> Result<Row, Problem> {
        let span = self.node.span;
        let Some(group) = self.node.group() else {
            let inside = cells::unquoted(span, text);
            let inside = Span::locate(inside.of(text).trim_end_matches(r"\n"), text);
            let cells = cells::split(inside, text);
            // Letters that run together, with a space among them: the space is the bad cell.
            let has_words = cells.iter().any(|cell| {
                cell.of(text).len() > 1 && cell.of(text).starts_with(char::is_alphabetic)
            });
            return Ok(Row {
                span,
                cells: if has_words {
                    cells::characters(inside, text)
                } else {
                    cells
                },
            });
        };
        if !group.is_closed {
            return Err(Cause::Unclosed.at(span.first_byte()));
        }
        let mut cells = Vec::new();
        for (index, node) in group.nodes.iter().enumerate().take(MOST_KEPT) {
            let written = node.span.of(text);
            if usize::from(node.gap.commas) > index.min(1) {
                return Err(Cause::Punctuation.at(node.span));
            }
            match node.kind {
                Kind::Numbers => {
                    let numbers = written
                        .split(',')
                        .take(MOST_KEPT - cells.len().min(MOST_KEPT));
                    cells.extend(numbers.map(|number| Span::locate(number.trim_ascii(), text)));
                }
                Kind::Symbol if expression::is_operator(written) || written == ";" => {
                    return Err(Cause::Expression.at(node.span));
                }
                _ => cells.push(cells::unquoted(node.span, text)),
            }
        }
        Ok(Row { span, cells })
    }
}
