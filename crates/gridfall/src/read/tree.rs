//! Nesting the tokens by their brackets. Prose has stray brackets, so those are kept and marked.

use std::mem;

use super::{
    problem::{Cause, Problem},
    span::Span,
    token::{Token, Tokens},
};

pub const MAX_DEPTH: usize = 32;

/// Bounds the memory that a document can take. A row of numbers is two nodes.
pub const MAX_NODES: usize = 1 << 23;

pub struct Node {
    pub span: Span,
    pub gap: Gap,
    pub kind: Kind,
}

/// What lies between a node and the one before it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    pub commas: u8,
    pub newlines: u8,
    pub has_space: bool,
}

pub enum Kind {
    Text,
    Numbers,
    Word,
    Symbol,
    Group(Box<Group>),
}

pub struct Group {
    pub bracket: Bracket,
    pub is_closed: bool,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

impl Node {
    pub fn group(&self) -> Option<&Group> {
        match &self.kind {
            Kind::Group(group) => Some(group),
            _ => None,
        }
    }

    /// Whether nothing at all lies between this node and the one before it.
    pub fn is_glued(&self) -> bool {
        self.gap == Gap::default()
    }
}

pub fn parse(text: &str) -> Result<Vec<Node>, Problem> {
    let mut builder = Builder::default();
    let mut count = 0;
    for (token, range) in Tokens::new(text) {
        let span = Span::new(range);
        let gap = &mut builder.gap;
        match token {
            Token::Space => gap.has_space = true,
            Token::Newline => gap.newlines = gap.newlines.saturating_add(1),
            Token::Comma => gap.commas = gap.commas.saturating_add(1),
            _ if count == MAX_NODES => return Err(Cause::TooManyNodes.at(span)),
            Token::Open if builder.open.len() == MAX_DEPTH => return Err(Cause::TooDeep.at(span)),
            Token::Open => builder.open(span, bracket(span.of(text))),
            Token::Close => builder.close(span, bracket(span.of(text))),
            Token::Text => builder.push(span, Kind::Text),
            Token::Numbers => builder.push(span, Kind::Numbers),
            Token::Word => builder.push(span, Kind::Word),
            _ => builder.push(span, Kind::Symbol),
        }
        count += usize::from(builder.gap == Gap::default());
    }
    while !builder.open.is_empty() {
        builder.finish_group(Span::new(text.len()..text.len()), false);
    }
    Ok(builder.nodes)
}

fn bracket(mark: &str) -> Bracket {
    match mark {
        "(" | ")" => Bracket::Round,
        "[" | "]" => Bracket::Square,
        _ => Bracket::Curly,
    }
}

#[derive(Default)]
struct Builder {
    open: Vec<Opening>,
    nodes: Vec<Node>,
    gap: Gap,
}

struct Opening {
    span: Span,
    gap: Gap,
    bracket: Bracket,
    outer_nodes: Vec<Node>,
}

impl Builder {
    fn push(&mut self, span: Span, kind: Kind) {
        let gap = mem::take(&mut self.gap);
        self.nodes.push(Node { span, gap, kind });
    }

    fn open(&mut self, span: Span, bracket: Bracket) {
        let (gap, outer_nodes) = (mem::take(&mut self.gap), mem::take(&mut self.nodes));
        self.open.push(Opening {
            span,
            gap,
            bracket,
            outer_nodes,
        });
    }

    fn close(&mut self, span: Span, bracket: Bracket) {
        match self
            .open
            .iter()
            .rposition(|opening| opening.bracket == bracket)
        {
            Some(depth) => {
                while self.open.len() > depth {
                    self.finish_group(span, self.open.len() == depth + 1);
                }
            }
            None => self.push(span, Kind::Symbol),
        }
    }

    fn finish_group(&mut self, end: Span, is_closed: bool) {
        if let Some(Opening {
            span,
            gap,
            bracket,
            outer_nodes,
        }) = self.open.pop()
        {
            let mut nodes = mem::replace(&mut self.nodes, outer_nodes);
            nodes.shrink_to_fit();
            self.gap = gap;
            self.push(
                span.to(end),
                Kind::Group(Box::new(Group {
                    bracket,
                    is_closed,
                    nodes,
                })),
            );
        }
    }
}
