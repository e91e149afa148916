//! Random boards of either game.

use block_game::generate as blocks;
use friends4::generate as letters;
use itertools::Itertools;

use crate::puzzle::{Game, Puzzle};

/// This generates boards of either game. A kind is given by its index in [`kinds`].
pub enum Generator {
    Friends4(letters::Generator),
    BlockGame(blocks::Generator),
}

impl Generator {
    pub fn new(game: Game, seed: u64) -> Self {
        match game {
            Game::Friends4 => Self::Friends4(letters::Generator::new(seed)),
            Game::BlockGame => Self::BlockGame(blocks::Generator::new(seed)),
        }
    }

    /// Makes a board. `size` must be one that the judge sends, and `kind` wraps round after the
    /// last.
    pub fn board(&mut self, kind: usize, size: Option<(usize, usize)>) -> Puzzle {
        const LEGAL: &str = "the judge's sizes are legal";
        match self {
            Self::Friends4(generator) => {
                let kind = letters::Kind::ALL[kind % letters::Kind::ALL.len()];
                let sized =
                    size.map(|(rows, cols)| generator.board(kind, rows, cols).expect(LEGAL));
                sized.unwrap_or_else(|| generator.judge_board(kind)).into()
            }
            Self::BlockGame(generator) => {
                let kind = blocks::Kind::ALL[kind % blocks::Kind::ALL.len()];
                let sized =
                    size.map(|(rows, cols)| generator.board(kind, rows, cols).expect(LEGAL));
                sized.unwrap_or_else(|| generator.judge_board(kind)).into()
            }
        }
    }
}

pub fn kind_help() -> String {
    let [letters, blocks] =
        [Game::Friends4, Game::BlockGame].map(|game| kinds(game).iter().join(", "));
    format!(
        "The kind of board to make [default: the kinds take turns]\nfriends4: {letters}\nblock-game: {blocks}"
    )
}

pub fn kinds(game: Game) -> Vec<&'static str> {
    match game {
        Game::Friends4 => letters::Kind::ALL.iter().map(|kind| kind.name()).collect(),
        Game::BlockGame => blocks::Kind::ALL.iter().map(|kind| kind.name()).collect(),
    }
}
