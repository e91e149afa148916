//! The two games behind one type, so that the commands are written once.

use std::fmt;

use clap::ValueEnum;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Game {
    /// Friends 4 Block, whose boards have letters
    Friends4,
    /// Block Game, whose boards have numbers
    BlockGame,
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Friends4 => "Friends 4 Block",
            Self::BlockGame => "Block Game",
        })
    }
}

/// These are a board's rows, as the judge passes them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Rows {
    Letters(Vec<String>),
    Ids(Vec<Vec<u32>>),
}

/// A puzzle is a legal board and its answer. It keeps only the rows, since most boards are never
/// played out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rows: Rows,
    answer: usize,
}

/// Unlike a [`Puzzle`], a board can be played step by step.
pub enum Board {
    Friends4(friends4::Board),
    BlockGame(block_game::Board),
}

impl Puzzle {
    pub fn of_letters(rows: Vec<String>) -> Result<Self, friends4::Error> {
        let cols = rows.first().map_or(0, |row| row.chars().count());
        let answer = friends4::solution(rows.len(), cols, &rows)?;
        Ok(Self {
            rows: Rows::Letters(rows),
            answer,
        })
    }

    pub fn of_ids(rows: Vec<Vec<u32>>) -> Result<Self, block_game::Error> {
        let answer = block_game::solution(&rows)?;
        Ok(Self {
            rows: Rows::Ids(rows),
            answer,
        })
    }

    pub const fn rows(&self) -> &Rows {
        &self.rows
    }

    pub const fn answer(&self) -> usize {
        self.answer
    }

    pub const fn game(&self) -> Game {
        match self.rows {
            Rows::Letters(_) => Game::Friends4,
            Rows::Ids(_) => Game::BlockGame,
        }
    }

    /// Returns the numbers of rows and columns.
    pub fn size(&self) -> (usize, usize) {
        match &self.rows {
            Rows::Letters(rows) => (rows.len(), rows[0].len()),
            Rows::Ids(rows) => (rows.len(), rows[0].len()),
        }
    }

    pub fn board(&self) -> Board {
        const LEGAL: &str = "a puzzle's rows were validated";
        match &self.rows {
            Rows::Letters(rows) => Board::Friends4(friends4::Board::from_rows(rows).expect(LEGAL)),
            Rows::Ids(rows) => Board::BlockGame(block_game::Board::from_rows(rows).expect(LEGAL)),
        }
    }
}

impl From<friends4::Board> for Puzzle {
    fn from(board: friends4::Board) -> Self {
        Self {
            rows: Rows::Letters(board.to_rows()),
            answer: board.answer(),
        }
    }
}

impl From<block_game::Board> for Puzzle {
    fn from(board: block_game::Board) -> Self {
        Self {
            rows: Rows::Ids(board.to_rows()),
            answer: board.answer(),
        }
    }
}

impl Board {
    /// Says why the judge would not send this board, if it would not.
    pub fn judge_objection(&self) -> Option<String> {
        match self {
            Self::Friends4(board) => board.judge_objection().map(|why| why.to_string()),
            Self::BlockGame(board) => board.judge_objection().map(|why| why.to_string()),
        }
    }
}
