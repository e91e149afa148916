//! Making a failing board small. Each candidate is simpler than the board that it comes from, and
//! is one that the judge could send.

mod block_game;
mod cuts;
mod friends4;

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use itertools::Itertools;

use super::{error::Error, outcome::Verdict, runner::Runner};
use crate::puzzle::{Board, Puzzle};

/// Candidates are handed to one process this many at a time.
const BATCH: usize = 24;

/// Takes the first candidate that fails in the same way, again and again, while the budget lasts.
///
/// A solution that seemed only slow may turn out to be wrong, and then that failure is followed.
pub fn shrink(
    runner: &Runner,
    puzzle: &Puzzle,
    mut verdict: Verdict,
    budget: Duration,
) -> Result<Puzzle, Error> {
    let runner = runner.impatient();
    let deadline = Instant::now() + budget;
    let mut best = puzzle.clone();
    let mut tried = HashSet::new();
    'shrinking: loop {
        let board = best.board();
        let mut candidates = candidates(&board).unique();
        let mut batch = Vec::new();
        while Instant::now() < deadline {
            let batch_size = if runner.is_isolating { 1 } else { BATCH };
            let untried = candidates
                .by_ref()
                .filter(|candidate| !tried.contains(candidate));
            batch.extend(untried.take(batch_size - batch.len()));
            match runner.first_failure(&batch, &|| {})? {
                None if batch.is_empty() => break,
                None => tried.extend(batch.drain(..)),
                Some((index, failure))
                    if failure.verdict() != verdict && verdict != Verdict::TimeLimit =>
                {
                    tried.extend(batch.drain(..=index));
                }
                Some((index, failure)) => {
                    (best, verdict) = (batch.swap_remove(index), failure.verdict());
                    tried.extend(batch.drain(..index));
                    continue 'shrinking;
                }
            }
        }
        return Ok(best);
    }
}

fn candidates(board: &Board) -> Box<dyn Iterator<Item = Puzzle> + '_> {
    match board {
        Board::Friends4(board) => Box::new(friends4::candidates(board).map(Puzzle::from)),
        Board::BlockGame(board) => Box::new(block_game::candidates(board).map(Puzzle::from)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    fn every_candidate_is_simpler_and_legal_for_the_judge(
        #[values(crate::puzzle::Game::Friends4, crate::puzzle::Game::BlockGame)]
        game: crate::puzzle::Game,
    ) {
        let weight = |puzzle: &Puzzle| {
            let cells: usize = match puzzle.board() {
                Board::Friends4(board) => board.grid().iter().map(|&tile| tile as usize).sum(),
                Board::BlockGame(board) => board.grid().iter().map(|&id| id as usize).sum(),
            };
            (puzzle.size().0 + puzzle.size().1, cells)
        };
        let mut generator = crate::generator::Generator::new(game, 1);
        for turn in 0..30 {
            let puzzle = generator.board(turn, Some((4 + turn % 7, 4 + turn % 7)));
            for candidate in candidates(&puzzle.board()) {
                assert_eq!(candidate.board().judge_objection(), None);
                assert!(
                    weight(&candidate) < weight(&puzzle),
                    "{candidate:?} from {puzzle:?}"
                );
            }
        }
    }
}
