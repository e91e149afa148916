//! A report hands on the answers and messages of one document, each with its line.

use std::io;

use super::{
    block::Block,
    diagnostic::{Diagnostic, Locator},
    limits::MAX_MESSAGES,
    problem::{Cause, Flaw, Problem},
    span::Span,
};
use crate::puzzle::Puzzle;

pub enum Event {
    Board { puzzle: Puzzle, line: usize },
    Message(Diagnostic),
}

type Emit<'a> = &'a mut dyn FnMut(Event) -> io::Result<()>;

pub struct Report<'a> {
    locator: Locator<'a>,
    emit: Emit<'a>,
    /// Errors and warnings are counted apart, so that warnings cannot hide an error.
    counts: [usize; 2],
}

impl<'a> Report<'a> {
    pub const fn new(text: &'a str, first_line: usize, emit: Emit<'a>) -> Self {
        Self {
            locator: Locator::new(text, first_line),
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
        let (rows, cols) = puzzle.size();
        self.board(puzzle, block.span)?;
        let warn = |&line: &Span| self.problem(Cause::PassedOver { rows, cols }.at(line));
        block.passed_over.iter().try_for_each(warn)
    }

    pub fn skipped(&mut self, block: &Block) -> io::Result<()> {
        let why = block.flaw.map_or(Flaw::LikeCode, |(flaw, _)| flaw);
        self.problem(Cause::Skipped(why).at(block.span))
    }

    pub fn board(&mut self, puzzle: Puzzle, place: Span) -> io::Result<()> {
        let line = self.locator.move_to(place.start());
        (self.emit)(Event::Board { puzzle, line })
    }

    pub fn problem(&mut self, problem: Problem) -> io::Result<()> {
        let count = &mut self.counts[usize::from(problem.cause.is_warning())];
        *count += 1;
        let problem = match *count - 1 {
            ..MAX_MESSAGES => problem,
            MAX_MESSAGES => Cause::TooManyMessages.at(problem.span),
            _ => return Ok(()),
        };
        (self.emit)(Event::Message(self.locator.describe(problem)))
    }
}
