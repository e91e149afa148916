//! The solver behind [`solution`](crate::solution): the same rules, played on bits.
//!
//! The low five bits of a letter distinguish it from the other letters, and are never all zero. So
//! a column is five words, one for each of those bits, with its bottom row in bit 0. Shifts and
//! XORs then find 32 rows of squares at once, and a fall is the removal of some bits from each
//! word.
//!
//! This solver reports no errors. A board that is not all letters goes to the readable validator.

#![expect(
    clippy::inline_always,
    reason = "only inlined code is compiled again with the vector instructions of its caller"
)]

mod column;
mod engine;
mod large;
mod patch;
mod small;

pub(crate) use engine::Engine;
use patch::{Patch, SIDE};

use crate::{Board, Error, MAX_SIDE};

pub(crate) fn solution<S: AsRef<str>>(
    engine: Engine,
    m: usize,
    n: usize,
    rows: &[S],
) -> Result<usize, Error> {
    let sides = 1..=MAX_SIDE;
    let is_m_by_n = rows.len() == m && rows.iter().all(|row| row.as_ref().len() == n);
    if is_m_by_n && sides.contains(&m) && sides.contains(&n) {
        let tally = play(engine, n, rows);
        if tally.letters == m * n {
            return Ok(tally.cleared);
        }
    }
    let board = Board::check(rows.iter().map(S::as_ref), Some((m, n)))?;
    Ok(answer(engine, &board))
}

pub(crate) fn answer(engine: Engine, board: &Board) -> usize {
    play(engine, board.grid.width(), &board.to_rows()).cleared
}

struct Tally {
    /// How many cells held a letter in the case of the first cell.
    letters: usize,
    /// The answer, if the board was legal.
    cleared: usize,
}

/// Plays one or more rows of `width` bytes each.
fn play<S: AsRef<str>>(engine: Engine, width: usize, rows: &[S]) -> Tally {
    let from_bottom = rows.iter().rev().map(|row| row.as_ref().as_bytes());
    let is_lower = rows[0]
        .as_ref()
        .starts_with(|first: char| first.is_ascii_lowercase());
    let letter_a = if is_lower { b'a' } else { b'A' };
    if rows.len() <= SIDE && width <= SIDE {
        let mut patch = Patch::BLANK;
        patch.write(from_bottom);
        engine.play_small(&patch, letter_a)
    } else {
        engine.play_large(&from_bottom.collect::<Vec<_>>(), letter_a)
    }
}
