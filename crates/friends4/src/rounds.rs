//! The rules: clear every 2×2 square of one letter, let the rest fall, and repeat.
//!
//! This file is the definition. The solver in `fast` must give the same totals.

use std::{iter::FusedIterator, mem};

use grid_core::{Direction, Grid, Kind, Move, Pattern, Pos};

use crate::{Board, EMPTY, fast};

/// Plays one round, unless there is no square. Gives the places that were cleared, their letters,
/// and whatever `fall` gives.
#[inline]
fn play_round<Fell>(
    grid: &mut Grid<char>,
    fall: impl FnOnce(&mut Grid<char>, Direction) -> Fell,
) -> Option<(Vec<Pos>, Vec<char>, Fell)> {
    let squares = grid.matched(Pattern::Square(2), |&cell| (cell != EMPTY).then_some(cell));
    if squares.is_empty() {
        return None;
    }
    let cleared = Vec::from_iter(squares);
    let take = |pos: &Pos| mem::replace(&mut grid[pos], EMPTY);
    let letters = cleared.iter().map(take).collect();
    Some((cleared, letters, fall(grid, Direction::Down)))
}

impl Board {
    /// The number of tiles that the whole game clears, as [`solution`](crate::solution) counts it.
    #[must_use]
    pub fn answer(&self) -> usize {
        fast::answer(fast::Engine::fastest(), self)
    }

    /// Plays one round in place, and returns the places that it cleared, in reading order.
    /// Returns `None` when the board has no square.
    ///
    /// ```
    /// let mut board: friends4::Board = "BCD\n\
    ///                                   AAD\n\
    ///                                   AAE".parse()?;
    /// assert_eq!(board.step().map(|cleared| cleared.len()), Some(4));
    /// assert_eq!(board.to_string(), "..D\n\
    ///                                ..D\n\
    ///                                BCE");
    /// assert_eq!(board.step(), None);
    /// # Ok::<(), friends4::Error>(())
    /// ```
    pub fn step(&mut self) -> Option<Vec<Pos>> {
        let settle = |grid: &mut Grid<char>, wall| grid.settle(wall, Kind::loose_unless(EMPTY));
        let (cleared, ..) = play_round(&mut self.grid, settle)?;
        Some(cleared)
    }

    /// The rounds of the game, each played on a copy of the board when it is asked for.
    ///
    /// ```
    /// let board: friends4::Board = "BB\n\
    ///                               AA\n\
    ///                               AA\n\
    ///                               BB".parse()?;
    /// let after: Vec<_> = board.rounds().map(|round| round.board().to_rows()).collect();
    /// assert_eq!(after, [["..", "..", "BB", "BB"], ["..", "..", "..", ".."]]);
    /// # Ok::<(), friends4::Error>(())
    /// ```
    pub fn rounds(&self) -> Rounds {
        Rounds {
            board: self.clone(),
        }
    }
}

/// The iterator that [`Board::rounds`] returns.
#[derive(Clone, Debug)]
#[must_use = "a round is played only when it is asked for"]
pub struct Rounds {
    board: Board,
}

impl Iterator for Rounds {
    type Item = Round;

    fn next(&mut self) -> Option<Round> {
        let settle =
            |grid: &mut Grid<char>, wall| grid.settle_with_moves(wall, Kind::loose_unless(EMPTY));
        let (cleared, letters, fell) = play_round(&mut self.board.grid, settle)?;
        Some(Round {
            cleared,
            letters,
            fell,
            board: self.board.clone(),
        })
    }
}

impl FusedIterator for Rounds {}

/// One round: a clearing, and the fall that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    cleared: Vec<Pos>,
    letters: Vec<char>,
    fell: Vec<Move>,
    board: Board,
}

impl Round {
    /// The places of the tiles that were cleared, each once, in reading order.
    #[must_use]
    pub fn cleared(&self) -> &[Pos] {
        &self.cleared
    }

    /// The letters of those tiles, in the same order.
    #[must_use]
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// The tiles that fell, lowest first, so that the moves can be replayed one by one.
    #[must_use]
    pub fn fell(&self) -> &[Move] {
        &self.fell
    }

    /// The board after the fall.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }
}
