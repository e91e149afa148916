//! A report hands on the answers and messages of one document, each with its line.

use std::io;

use super::{
    block::Block,
    diagnostic,
    input::Document,
    limits::MAX_MESSAGES,
    problem::{Cause, Flaw, Problem},
    span::Span,
};
use crate::puzzle::Puzzle;

pub enum Event {
    Board { puzzle: Puzzle, line: usize },
    Message { text: String, is_warning: bool },
}

type Emit<'a> = &'a mut dyn FnMut(Event) -> io::Result<()>;

pub struct Report<'a> {
    document: &'a Document,
    /// A line starts after each of these bytes.
    line_ends: Vec<usize>,
    file: &'a str,
    emit: Emit<'a>,
    /// Errors and warnings are counted apart, so that warnings cannot hide an error.
    counts: [usize; 2],
}

impl<'a> Report<'a> {
    pub fn new(document: &'a Document, file: &'a str, emit: Emit<'a>) -> Self {
        let text = &document.text;
        let ends = text.match_indices(['\r', '\n']).map(|(at, _)| at);
        Self {
            document,
            line_ends: ends.filter(|&at| !text[at..].starts_with("\r\n")).collect(),
            file,
            emit,
            counts: [0; 2],
        }
    }

    /// Gives a block's error, or its answer and a warning for each line that it passed over.
    pub fn block(&mut self, block: &Block, result: Result<Puzzle, Problem>) -> io::Result<()> {
        let puzzle = match result {
            Ok(puzzle) => puzzle,
            Err(problem) => return self.problem(problem),
        };
        let ((rows, cols), (line, _)) = (puzzle.size(), self.line_of(block.span));
        (self.emit)(Event::Board { puzzle, line })?;
        let warn = |&line: &Span| self.problem(Cause::PassedOver { rows, cols }.at(line));
        block.passed_over.iter().try_for_each(warn)
    }

    pub fn skipped(&mut self, block: &Block) -> io::Result<()> {
        let why = block.flaw.map_or(Flaw::LikeCode, |(flaw, _)| flaw);
        self.problem(Cause::Skipped(why).at(block.span))
    }

    pub fn problem(&mut self, problem: Problem) -> io::Result<()> {
        let count = &mut self.counts[usize::from(problem.cause.is_warning())];
        *count += 1;
        let problem = match *count - 1 {
            ..MAX_MESSAGES => problem,
            MAX_MESSAGES => Cause::TooManyMessages.at(problem.span),
            _ => return Ok(()),
        };
        let ((line, start), is_warning) = (self.line_of(problem.span), problem.cause.is_warning());
        let text = diagnostic::render(&problem, &self.document.text, self.file, line, start);
        (self.emit)(Event::Message { text, is_warning })
    }

    /// Gives the number of the line on which a span starts, and the first byte of that line.
    fn line_of(&self, span: Span) -> (usize, usize) {
        let above = self.line_ends.partition_point(|&end| end < span.start());
        let start = self.line_ends[..above].last().map_or(0, |end| end + 1);
        (self.document.first_line + above, start)
    }
}
