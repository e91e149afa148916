//! Signs that a board is computed, so that what is written is not the board that is meant.

use super::item::{Item, is_subscript};
use crate::read::{
    span::Span,
    token::{Token, Tokens},
    tree::{Bracket, Kind, Node},
};

/// The starts of the names of functions that change a board.
const TRANSFORMS: [&str; 13] = [
    "rev",
    "sort",
    "transpos",
    "rot",
    "flip",
    "zip",
    "repeat",
    "fill",
    "concat",
    "slice",
    "replace",
    "toReversed",
    "tile",
];

pub fn is_operator(symbol: &str) -> bool {
    matches!(symbol, "*" | "+")
}

pub fn transforms(name: &str) -> bool {
    let last = name.rsplit('.').next().unwrap_or(name);
    name == ".T" || TRANSFORMS.iter().any(|start| last.starts_with(start))
}

/// Whether an expression depends on a name, other than those that repeat a constant.
pub fn has_variables(expression: &str) -> bool {
    let is_variable = |word: &str| {
        !word.starts_with('.') && !matches!(word, "for" | "_" | "in" | "range" | "vec")
    };
    Tokens::new(expression)
        .any(|(token, span)| token == Token::Word && is_variable(&expression[span]))
}

/// Whether an item of a list works something out.
pub fn is_computed(item: &Item) -> bool {
    let is_sign = |node: &Node| {
        let written = item.text_of(node);
        match node.kind {
            Kind::Symbol => is_operator(written) || written == ";",
            Kind::Numbers => written.starts_with('+'),
            Kind::Word => written == "for" || transforms(written),
            _ => false,
        }
    };
    item.row.is_none() && item.nodes.iter().any(is_sign) || item.is("for")
}

/// The operator, subscript or function that is applied to the group at `index`.
pub fn around(nodes: &[Node], index: usize, text: &str) -> Option<Span> {
    let node = &nodes[index];
    let before = index
        .checked_sub(1)
        .map(|index| &nodes[index])
        .filter(|_| node.gap.commas == 0);
    let after = nodes.get(index + 1).filter(|after| after.gap.commas == 0);
    let is_applied = |other: &&Node| {
        let written = other.span.of(text);
        // A bullet or a line of a diff starts with one of these too.
        is_operator(written)
            && (other.gap.newlines == 0 && other.span.start() > 0
                || other.span.start() > node.span.start())
    };
    let is_called = |name: &&Node| node.is_glued() && transforms(name.span.of(text));
    let is_method =
        |name: &&Node| name.span.of(text).starts_with('.') && transforms(name.span.of(text));
    let is_slice = |next: &&Node| {
        let is_square = next
            .group()
            .is_some_and(|group| group.bracket == Bracket::Square);
        is_subscript(nodes, index + 1, text)
            || is_square && next.is_glued() && next.span.of(text).contains(':')
    };
    let found = before
        .filter(is_called)
        .or(after.filter(is_method))
        .or(after.filter(is_slice));
    found
        .or(before.filter(is_applied))
        .or(after.filter(is_applied))
        .map(|node| node.span)
}
