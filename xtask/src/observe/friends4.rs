//! The paths through `friends4`, and the same rules on `grid-core`'s bitboard.

use std::iter;

use friends4::{Board, EMPTY, Error, JUDGE_SIDES, Pos, Round, internals, solution};
use grid_core::{Direction, Pattern, bitboard::BitGrid};
use itertools::Itertools;

use super::{Observations, Subject, path, place};
use crate::{
    facts::{Facts, Place},
    reference,
};

/// The longest side that the judge sends.
const SIDE: usize = *JUDGE_SIDES.end();

pub(super) fn observe(subject: &Subject) -> Observations {
    let rows = subject.rows();
    let true_size = (
        rows.len(),
        rows.first().map_or(0, |row| row.chars().count()),
    );
    let (m, n) = (
        subject.m.unwrap_or(true_size.0),
        subject.n.unwrap_or(true_size.1),
    );
    let mut paths = vec![
        path("solution", || of_result(solution(m, n, &rows))),
        path("portable", || of_result(internals::portable(m, n, &rows))),
        path("no pext", || {
            of_result(internals::without_pext(m, n, &rows))
        }),
        path("readable", || of_result(internals::readable(m, n, &rows))),
    ];
    // A `Board` is told no size, so it cannot find a wrong one.
    if (m, n) == true_size {
        let parsed = || subject.text.parse::<Board>();
        paths.extend([
            path("answer", || of_result(parsed().map(|board| board.answer()))),
            path("rounds", || {
                parsed().map_or_else(|error| of_result(Err(error)), |board| by_rounds(&board))
            }),
            path("step", || {
                Board::from_rows(&rows).map_or_else(|error| of_result(Err(error)), by_steps)
            }),
        ]);
        if let Ok(board) = Board::from_rows(&rows)
            && m.max(n) <= SIDE
        {
            paths.push(path("bitboard", || on_a_bitboard(&board)));
        }
    }
    let reference = reference::friends4::facts(&rows, (m, n));
    Observations { reference, paths }
}

fn of_result(result: Result<usize, Error>) -> Facts {
    Facts::of_result(result.map_err(|error| (error.code(), place(error.pos()))))
}

fn by_rounds(board: &Board) -> Facts {
    let step = |round: &Round| (places(round.cleared()), round.board().to_rows());
    let fall = |round: &Round| {
        round
            .fell()
            .iter()
            .map(|fell| (place(fell.from()), place(fell.to())))
            .collect()
    };
    let facts = |round: Round| {
        (
            step(&round),
            fall(&round),
            String::from_iter(round.letters()),
        )
    };
    let (steps, falls, letters) = board.rounds().map(facts).collect();
    Facts {
        judge: Some(board.is_within_judge_limits()),
        falls: Some(falls),
        letters: Some(letters),
        ..of_steps(steps)
    }
}

fn by_steps(mut board: Board) -> Facts {
    of_steps(iter::from_fn(|| Some((places(&board.step()?), board.to_rows()))).collect())
}

/// Plays the board in the bottom left corner of a bitboard of the judge's largest size.
fn on_a_bitboard(board: &Board) -> Facts {
    type Field = BitGrid![rows: SIDE, cols: SIDE, values: 27];
    let (rows, cols) = (board.grid().height(), board.grid().width());
    let is_lower = board.grid().iter().any(char::is_ascii_lowercase);
    let letters = if is_lower { 'a'..='z' } else { 'A'..='Z' };
    let alphabet = iter::once(EMPTY).chain(letters).collect_vec();
    let (mut field, top) = (Field::new(), SIDE - rows);
    for (pos, letter) in board.grid().cells() {
        let (value, _) = (0..)
            .zip(&alphabet)
            .find(|&(_, known)| known == letter)
            .expect("a legal tile");
        field.set((top + pos.row, pos.col), value).expect("it fits");
    }
    let step = || {
        let round = field
            .cascade_pattern(Direction::Down, Pattern::Square(2))
            .next()?;
        let cleared = round.cleared().iter().map(|pos| (pos.row - top, pos.col));
        let row = |row| {
            (0..cols)
                .map(|col| alphabet[usize::from(field[(row, col)])])
                .collect()
        };
        Some((cleared.collect(), (top..SIDE).map(row).collect()))
    };
    of_steps(iter::from_fn(step).collect())
}

fn of_steps(steps: Vec<(Vec<Place>, Vec<String>)>) -> Facts {
    let rounds = steps.iter().map(|(cleared, _)| cleared.len()).collect_vec();
    let answer = rounds.iter().sum();
    Facts {
        rounds: Some(rounds),
        steps: Some(steps),
        ..Facts::of_result(Ok(answer))
    }
}

fn places(positions: &[Pos]) -> Vec<Place> {
    positions.iter().copied().map(place).collect()
}
