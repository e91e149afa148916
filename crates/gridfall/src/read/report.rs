//! A report hands on the answers and messages of one document, each with its line.

use std::{cmp::Ordering, collections::HashSet, io};

use super::{
    block::Block,
    diagnostic,
    input::Document,
    limits::MAX_MESSAGES,
    place::Places,
    problem::{Cause, Flaw, Problem},
    undecoded,
};
use crate::puzzle::Puzzle;

pub enum Event {
    Board { puzzle: Puzzle, line: usize },
    Message { text: String, is_warning: bool },
}

type Emit<'a> = &'a mut dyn FnMut(Event) -> io::Result<()>;

pub struct Report<'a> {
    text: &'a str,
    places: Places<'a>,
    file: &'a str,
    emit: Emit<'a>,
    /// Errors and warnings are counted apart, so that warnings cannot hide an error.
    errors: usize,
    warnings: usize,
    /// A message has already shown undecoded bytes on each of these lines.
    undecoded_lines: HashSet<usize>,
}

impl<'a> Report<'a> {
    pub fn new(document: &'a Document, file: &'a str, emit: Emit<'a>) -> Self {
        Self {
            text: &document.text,
            places: Places::new(&document.text, document.first_line),
            file,
            emit,
            errors: 0,
            warnings: 0,
            undecoded_lines: HashSet::new(),
        }
    }

    /// Gives a block's error, or its answer and a warning for each line that it passed over.
    pub fn block(&mut self, block: &Block, result: Result<Puzzle, Problem>) -> io::Result<()> {
        let puzzle = match result {
            Ok(puzzle) => puzzle,
            Err(problem) => return self.problem(problem),
        };
        let (rows, cols) = puzzle.size();
        let line = self.places.of(block.span.start()).line;
        (self.emit)(Event::Board { puzzle, line })?;
        for &neighbour in &block.passed_over {
            self.problem(Cause::PassedOver { rows, cols }.at(neighbour))?;
        }
        Ok(())
    }

    /// Warns of a block that may be a board, and that was not solved.
    pub fn skipped(&mut self, block: &Block) -> io::Result<()> {
        let why = block.flaw.map_or(Flaw::LikeCode, |(flaw, _)| flaw);
        self.problem(Cause::Skipped(why).at(block.span))
    }

    /// Warns of the first line of a layer in which undecoded bytes may hide a board. A line for
    /// which a message has already shown them needs no second one.
    pub fn undecoded(&mut self, layer: &str) -> io::Result<()> {
        let unreported = undecoded::marks_beside_cells(layer).find(|mark| {
            let line = self.places.of(mark.start()).line;
            !self.undecoded_lines.contains(&line)
        });
        match unreported {
            Some(mark) => self.problem(Cause::MayHideBoard.at(mark)),
            None => Ok(()),
        }
    }

    /// Gives a problem's message. The first one past the limit says that the rest are omitted.
    pub fn problem(&mut self, problem: Problem) -> io::Result<()> {
        let count = if problem.cause.is_warning() {
            &mut self.warnings
        } else {
            &mut self.errors
        };
        let earlier = *count;
        *count += 1;
        let shown = match earlier.cmp(&MAX_MESSAGES) {
            Ordering::Less => problem,
            Ordering::Equal => Cause::TooManyMessages.at(problem.span),
            Ordering::Greater => return Ok(()),
        };
        self.show(&shown)
    }

    fn show(&mut self, problem: &Problem) -> io::Result<()> {
        let place = self.places.of(problem.span.start());
        let text = diagnostic::render(problem, self.text, self.file, place);
        if text.contains(undecoded::MARK) {
            self.undecoded_lines.insert(place.line);
        }
        let is_warning = problem.cause.is_warning();
        (self.emit)(Event::Message { text, is_warning })
    }
}
