//! The items of a sequence of nodes. An item is a value with whatever its language wraps it in,
//! such as `new int[] {0, 1}`, or else a word, some numbers or a symbol.

use super::row::{self, Form, WrittenRow};
use crate::read::{
    cells,
    span::Span,
    tree::{Bracket, Gap, Kind, Node},
};

pub struct Item<'a> {
    text: &'a str,
    pub nodes: &'a [Node],
    /// The place of the first node in its sequence.
    pub index: usize,
    pub row: Option<WrittenRow<'a>>,
}

impl<'a> Item<'a> {
    pub fn split(nodes: &'a [Node], text: &'a str) -> Vec<Self> {
        let mut end = 0;
        let item = |own: &'a [Node]| {
            let index = end;
            end += own.len();
            let is_key = nodes.get(end).is_some_and(|next| next.span.of(text) == ":");
            let row = if is_key {
                None
            } else {
                row::recognise(own, text)
            };
            Self {
                text,
                nodes: own,
                index,
                row,
            }
        };
        nodes
            .chunk_by(|a, b| belong_together(a, b, text))
            .map(item)
            .collect()
    }

    pub fn span(&self) -> Span {
        self.nodes[0].span.to(self.last().span)
    }

    pub fn gap(&self) -> Gap {
        self.nodes[0].gap
    }

    pub fn last(&self) -> &'a Node {
        &self.nodes[self.nodes.len() - 1]
    }

    pub fn text_of(&self, node: &Node) -> &'a str {
        node.span.of(self.text)
    }

    pub fn is(&self, symbol: &str) -> bool {
        self.span().of(self.text) == symbol
    }

    pub fn has_form(&self, form: Form) -> bool {
        self.row.is_some_and(|row| row.form == form)
    }

    pub fn is_numbers(&self) -> bool {
        matches!(self.last().kind, Kind::Numbers)
    }

    /// The last word, without quotes: `m` in `int m` and in `"m"`.
    pub fn name(&self) -> &'a str {
        cells::unquoted(self.last().span, self.text).of(self.text)
    }

    /// Whether it starts with a written row, whatever is then done to that.
    pub fn begins_with_row(&self) -> bool {
        self.row
            .or_else(|| row::recognise(&self.nodes[..1], self.text))
            .is_some_and(|row| row.form != Form::Word)
    }

    /// Whether it could be a row with no brackets around its board. Bare words and the quoted
    /// fields of a spreadsheet are left to the grammar of bare rows.
    pub fn is_loose_row(&self) -> bool {
        self.row.is_some_and(|row| match row.form {
            Form::Word => false,
            Form::Quoted => {
                let inside = cells::unquoted(row.node.span, self.text).of(self.text);
                !inside.is_empty()
                    && !cells::is_tile(inside)
                    && cells::whole_number(inside).is_none()
            }
            Form::Cells | Form::Boxed => true,
        })
    }
}

/// Whether the node at `index` is like the `[0]` of `rows[0]`, or the `[5]` of `int b[5][5]`.
pub fn is_subscript(nodes: &[Node], index: usize, text: &str) -> bool {
    let follows_a_value = index > 0
        && nodes[index].is_glued()
        && matches!(nodes[index - 1].kind, Kind::Word | Kind::Group(_));
    follows_a_value && is_size(&nodes[index], text)
}

/// Square brackets around at most one number, word or string.
pub fn is_size(node: &Node, text: &str) -> bool {
    node.group().is_some_and(|group| {
        group.bracket == Bracket::Square
            && match &group.nodes[..] {
                [] => true,
                [only] => only.group().is_none() && !only.span.of(text).contains(','),
                _ => false,
            }
    })
}

fn belong_together(a: &Node, b: &Node, text: &str) -> bool {
    let stands_alone = |node: &Node| match node.kind {
        Kind::Numbers => true,
        Kind::Symbol => !matches!(node.span.of(text), "!" | "&" | "<" | ">" | "@" | "::"),
        _ => false,
    };
    if b.gap.commas > 0 || b.gap.newlines > 0 || stands_alone(a) || stands_alone(b) {
        return false;
    }
    let is_capitals = |node: &Node| !node.span.of(text).contains(char::is_lowercase);
    match (&a.kind, &b.kind) {
        (Kind::Word, Kind::Word) => !(is_capitals(a) && is_capitals(b)),
        (Kind::Word | Kind::Symbol, _) => true,
        (Kind::Group(group), _) if group.nodes.is_empty() => true,
        // After a value: a method, a suffix, a subscript, or the braces after a sized type.
        (Kind::Group(_), Kind::Group(group)) => {
            let is_slice = is_size(b, text) || b.span.of(text).contains(':');
            let is_of_a_type =
                is_size(a, text) && (b.is_glued() || group.bracket == Bracket::Curly);
            b.is_glued() && is_slice || is_of_a_type
        }
        // Korean glues its particles to the word before.
        (_, Kind::Word) => b.is_glued() && b.span.of(text).is_ascii(),
        (_, Kind::Group(_)) => b.is_glued(),
        _ => false,
    }
}
