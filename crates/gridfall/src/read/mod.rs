//! The reader finds the boards in whatever was pasted.
//!
//! **The rule:** if there is no message, every answer is for a whole board, and every board in one
//! of the forms below has its answer. Beside a board, text in any other form is taken for prose,
//! and a broken board can be taken for code, such as a list of pairs. The README lists those cases.
//!
//! What it tolerates:
//!
//! - **Literals**, in any language and with any code or prose around them. A row is a string, a
//!   bare word or a bracketed list of cells, perhaps inside a constructor such as `String::from`.
//!   The outer brackets may be missing, and one string may hold all the rows, with `\n` between.
//!   A tuple of rows may hold their answer too, and a comprehension may copy a list.
//!   Bare words may be names, so beside a board `g = {AAB, AAC}` gets a warning, and `f(AAB, AAC)`
//!   is refused.
//! - **Lines**, one to a row, with cells that run together or are parted by spaces, commas,
//!   semicolons, tabs or bars. A blank cell or `.` is empty. Capitals may also share one line.
//!   But a gap that runs down through every row may part two boards, and is refused unless
//!   each row has its own brackets.
//! - **A size**, before a board, padded or not, or named `m` and `n`. It must agree with the board.
//!   But a lone padded number, such as `1,,`, is passed over unless it touches rows of ids. So
//!   is a number that stands apart between two boards, unless it is the side of the second.
//! - **Marks** around either: fences, quotes, the margin of a quotation or of a bulleted list,
//!   the rule of a table, and a column of line numbers.
//! - **Blank lines** among rows, if they follow every row or if only one reading is legal. An
//!   empty row of a spreadsheet counts as one, unless the board leaves its zeros blank. So does a
//!   fence that is stuck to a row.
//! - **Comments**, which are read if there is no board outside them. But a `#` or `-` that some
//!   rows have for a cell and others don't is a bad cell, and starts no comment or bullet.
//!
//! Any other line that touches a board's rows is named: in an error if it may be a row, and
//! otherwise in a warning that gives the size that was solved.
//!
//! How it works: `input` cuts the bytes into documents, and `layers` parts a document's code from
//! its comments. `literal` and `lines` cut a layer into blocks, and `row` says how much each row is
//! like a board's. `board` solves a block, `judge` says, in one table, which blocks are boards, and
//! `choose` reports them.

mod block;
mod board;
mod cells;
mod choose;
mod diagnostic;
mod gaps;
mod input;
mod judge;
mod layers;
mod limits;
mod lines;
mod literal;
mod place;
mod problem;
mod record;
mod report;
mod row;
mod seam;
mod span;
#[cfg(test)]
mod tests;
mod token;
mod undecoded;

use std::io;

use input::Document;
pub use input::Input;
use problem::{Cause, Flaw};
pub use report::Event;
use report::Report;
use span::Span;

use crate::puzzle::{Game, Puzzle};

/// Calls `emit` for each board and message of a document, until `emit` fails.
pub fn read(
    mut document: Document,
    file: &str,
    game: Option<Game>,
    mut emit: impl FnMut(Event) -> io::Result<()>,
) -> io::Result<()> {
    let is_wanted = |puzzle: &Puzzle| game.is_none_or(|game| game == puzzle.game());
    let (text, line) = (&document.text, document.first_line);
    if let Some(puzzle) = document.plain.take().filter(is_wanted) {
        return emit(Event::Board { puzzle, line });
    }
    let mut report = Report::new(&document, file, &mut emit);
    if let Some(at) = text.find('\0') {
        return report.problem(Cause::Flaw(Flaw::NotText).at(Span::new(at..at + 1)));
    } else if document.is_too_long {
        return report.problem(Cause::Flaw(Flaw::TooLong).at(Span::default()));
    }
    choose::boards(&document, game, &mut report)
}
