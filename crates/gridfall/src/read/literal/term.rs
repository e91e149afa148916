//! Tokens are nested by their brackets here. Prose has stray brackets, which are kept and marked.

use std::{iter::Peekable, mem};

use crate::read::{
    cells,
    limits::{MAX_DEPTH, MAX_TOKENS},
    problem::Flaw,
    span::Span,
    token::{Token, Tokens},
};

/// A term is a token, or a bracket group with the name glued to its front, as in `vec![0, 1]`.
#[derive(Default)]
pub struct Term {
    /// The span leaves out a group's name.
    pub span: Span,
    name_length: u16,
    pub kind: Kind,
    /// This many commas stand between this term and the one before.
    pub commas: u8,
    pub newlines: u8,
    pub is_unclosed: bool,
    pub inner: Box<[Term]>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Text,
    Numbers,
    Word,
    #[default]
    Symbol,
    Round,
    Square,
    Curly,
    /// These brackets hold an index or a slice, as in `board[y + 1]`.
    Subscript,
}

impl Term {
    pub const fn is_group(&self) -> bool {
        matches!(self.kind, Kind::Round | Kind::Square | Kind::Curly)
    }

    /// A new line starts a statement, unless a comma carries the last one on.
    pub const fn starts_statement(&self) -> bool {
        self.newlines > 0 && self.commas == 0
    }

    /// Gives a group's name, or any other term's text without its quotes.
    pub fn name<'a>(&self, text: &'a str) -> &'a str {
        if self.is_group() {
            &text[self.span.start() - usize::from(self.name_length)..self.span.start()]
        } else {
            cells::unquoted(self.span.of(text))
        }
    }
}

/// Nests a text's tokens into terms, and adds them to the document's `count` of tokens.
pub fn parse(text: &str, count: &mut usize) -> Result<Vec<Term>, (Flaw, Span)> {
    let mut parser = Parser {
        text,
        tokens: Tokens::new(text).peekable(),
        open: Vec::new(),
        terms: Vec::new(),
        count,
    };
    parser.read_terms()?;
    Ok(parser.terms)
}

struct Parser<'a> {
    text: &'a str,
    tokens: Peekable<Tokens<'a>>,
    open: Vec<Kind>,
    /// Terms gather here. Those inside an open group follow it, until the group is finished.
    terms: Vec<Term>,
    count: &'a mut usize,
}

impl Parser<'_> {
    /// Reads up to a bracket that closes one of the open groups.
    fn read_terms(&mut self) -> Result<(), (Flaw, Span)> {
        let (text, mut term) = (self.text, Term::default());
        while let Some((token, span)) = self.tokens.next_if(|&(token, span)| {
            token != Token::Close || !self.open.contains(&kind_of_bracket(span, text))
        }) {
            let count = |so_far: u8, wanted| so_far.saturating_add((token == wanted).into());
            term.commas = count(term.commas, Token::Comma);
            term.newlines = count(term.newlines, Token::Newline);
            term.span = span;
            term.kind = match token {
                Token::Space | Token::Newline | Token::Comma => continue,
                _ if *self.count >= MAX_TOKENS => return Err((Flaw::TooManyTokens, span)),
                Token::Open if self.open.len() == MAX_DEPTH => return Err((Flaw::TooDeep, span)),
                Token::Open => kind_of_bracket(span, text),
                Token::Text => Kind::Text,
                Token::Numbers => Kind::Numbers,
                Token::Word => Kind::Word,
                _ => Kind::Symbol,
            };
            // A group has two brackets, and a string of several rows takes the memory of several.
            *self.count += 1 + usize::from(term.is_group() || span.of(text).contains(r"\n"));
            self.terms.push(mem::take(&mut term));
            if token == Token::Open {
                self.read_group(self.terms.len() - 1)?;
            }
        }
        Ok(())
    }

    /// Reads the group that opens at `index`. One that is never closed ends at a blank line.
    fn read_group(&mut self, index: usize) -> Result<(), (Flaw, Span)> {
        let kind = self.terms[index].kind;
        self.open.push(kind);
        self.read_terms()?;
        self.open.pop();
        let closes = |&(_, span): &(Token, Span)| kind_of_bracket(span, self.text) == kind;
        let close = self.tokens.next_if(closes).map(|(_, span)| span);
        let is_inside = |term: &&Term| close.is_some() || term.newlines < 2;
        let last = index + self.terms[index + 1..].iter().take_while(is_inside).count();
        let end = close.unwrap_or(self.terms[last].span);
        let inner = self.terms.drain(index + 1..=last).collect();
        let group = &mut self.terms[index];
        (group.span, group.inner) = (group.span.to(end), inner);
        group.is_unclosed = close.is_none();
        self.attach(index);
        Ok(())
    }

    /// Makes a group a subscript of the term that it is glued to, or takes that term as its name.
    fn attach(&mut self, index: usize) {
        let [.., before, group] = &mut self.terms[..=index] else {
            return;
        };
        let name = before.span.of(self.text);
        // An open group is so far only its bracket.
        let is_open = before.is_group() && name.len() == 1;
        if before.span.end() != group.span.start() || before.kind == Kind::Symbol || is_open {
            return;
        }
        let is_index = group.kind == Kind::Square && !group.span.of(self.text).contains(',');
        // Ruby's `%w` and Perl's `qw` make a list in any brackets.
        let is_list = matches!(name, "vec!" | "%w" | "%W" | "%i" | "qw");
        if is_list {
            group.kind = Kind::Square;
        }
        if is_index && !group.is_unclosed && !is_list {
            group.kind = Kind::Subscript;
        } else if let (Kind::Word, Ok(length)) = (before.kind, name.len().try_into()) {
            (group.name_length, group.commas, group.newlines) =
                (length, before.commas, before.newlines);
            self.terms.remove(index - 1);
        }
    }
}

fn kind_of_bracket(bracket: Span, text: &str) -> Kind {
    match bracket.of(text) {
        "(" | ")" => Kind::Round,
        "[" | "]" => Kind::Square,
        _ => Kind::Curly,
    }
}
