//! One table decides whether a block is a board, a broken board or no board.
//!
//! | evidence | legal | not legal |
//! | --- | --- | --- |
//! | clear | answer | error |
//! | doubtful | answer if it scores or has four rows, else warning | warning |
//! | names | warning | warning |
//! | slight | answer | nothing |
//!
//! A stated size makes a doubtful block clear. In a text that gets no answer or error by this
//! table, the other blocks are read as if they were clear, unless they are one legal row.

use super::{
    block::{Block, Evidence},
    board,
    cells::whole_number,
    problem::{Cause, Problem},
    span::Span,
};
use crate::{
    puzzle::{Game, Puzzle},
    text::excerpt,
};

pub enum Verdict {
    /// The block gets its answer, or its error.
    Board,
    /// The block gets a warning.
    Perhaps,
    NoBoard,
}

pub fn verdict(block: &Block, result: &Result<Puzzle, Problem>) -> Verdict {
    let outline = result.as_ref().map(|board| (board.size(), board.answer()));
    match (block.evidence, outline) {
        (Evidence::Clear, _)
        | (Evidence::Doubtful, Ok((_, 1..) | ((4.., 2..), _)))
        | (Evidence::Slight, Ok(_)) => Verdict::Board,
        // A stated size settles a doubt.
        (Evidence::Doubtful, _) if block.size.is_some() => Verdict::Board,
        (Evidence::Doubtful | Evidence::Names, _) => Verdict::Perhaps,
        (Evidence::Slight | Evidence::None, _) => Verdict::NoBoard,
    }
}

/// Solves a block. A flaw is reported first, then a fault of the rows, and then a wrong size.
pub fn solve(block: &Block, text: &str, game: Option<Game>) -> Result<Puzzle, Problem> {
    if let Some((flaw, place)) = block.flaw {
        return Err(Cause::Flaw(flaw).at(place));
    }
    let rows: Vec<_> = block.rows.iter().map(|row| row.of(text)).collect();
    let puzzle = board::solve(&rows, game).map_err(|(cause, place)| {
        cause.at(place.map_or(block.span, |place| Span::locate(place, text)))
    })?;
    let [m, n] = block.size.unwrap_or_default();
    let (rows, cols) = puzzle.size();
    let disagrees = |side: Option<Span>, found: usize| {
        side.filter(|side| whole_number(side.of(text)) != u32::try_from(found).ok())
    };
    let Some(place) = disagrees(m, rows).or(disagrees(n, cols)) else {
        return Ok(puzzle);
    };
    let stated = [(m, rows), (n, cols)]
        .map(|(side, found)| side.map_or_else(|| found.to_string(), |side| excerpt(side.of(text))));
    Err(Cause::WrongSize(stated.join("x"), rows, cols).at(place))
}
