//! The paths through `friends4`.

use std::iter;

use friends4::{Board, Error, Pos, Round, internals, solution};
use itertools::Itertools;

use super::{Observations, Subject, path, place};
use crate::{
    facts::{Facts, Place},
    reference,
};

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
