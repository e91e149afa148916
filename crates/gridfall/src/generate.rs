//! `gridfall gen`

use std::io::Write;

use block_game::generate as blocks;
use friends4::generate as letters;
use itertools::Itertools;
use serde::Serialize;

use crate::{
    cli,
    error::{Error, Exit},
    puzzle::{Game, Puzzle, Rows},
    render::json,
};

/// The generator of either game. Kinds go by their index in [`kinds`].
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

    /// `size` must be one that the judge sends. Kinds past the last begin again.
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

#[derive(Serialize)]
struct Record<'a> {
    game: Game,
    kind: &'a str,
    m: usize,
    n: usize,
    board: &'a Rows,
    answer: usize,
}

pub fn run(options: &cli::Gen, out: &mut impl Write) -> Result<Exit, Error> {
    let game = options.game;
    let known = kinds(game);
    let index_of = |kind: &String| {
        let unknown = || Error::UnknownKind {
            kind: kind.clone(),
            known: known.clone(),
        };
        known
            .iter()
            .position(|name| name == kind)
            .ok_or_else(unknown)
    };
    let chosen = options.kind.as_ref().map(index_of).transpose()?;
    if let Some((rows, cols)) = options.size
        && let Some(why) = size_objection(game, rows, cols)
    {
        return Err(Error::SizeOutsideJudge { rows, cols, why });
    }
    let mut generator = Generator::new(game, options.seed);
    for turn in 0..options.count {
        let index = chosen.unwrap_or(turn % known.len());
        let puzzle = generator.board(index, options.size);
        let ((m, n), board, answer) = (puzzle.size(), puzzle.rows(), puzzle.answer());
        json::write_line(
            out,
            &Record {
                game,
                kind: known[index],
                m,
                n,
                board,
                answer,
            },
        )?;
    }
    Ok(Exit::Done)
}

pub fn kind_help() -> String {
    let [letters, blocks] =
        [Game::Friends4, Game::BlockGame].map(|game| kinds(game).iter().join(", "));
    format!(
        "What the boards are like [default: each kind in turn]\nfriends4: {letters}\nblock-game: {blocks}"
    )
}

fn kinds(game: Game) -> Vec<&'static str> {
    match game {
        Game::Friends4 => letters::Kind::ALL.iter().map(|kind| kind.name()).collect(),
        Game::BlockGame => blocks::Kind::ALL.iter().map(|kind| kind.name()).collect(),
    }
}

fn size_objection(game: Game, rows: usize, cols: usize) -> Option<String> {
    let fits =
        |sides: std::ops::RangeInclusive<usize>| sides.contains(&rows) && sides.contains(&cols);
    match game {
        Game::Friends4 if !fits(friends4::JUDGE_SIDES) => {
            Some(friends4::Objection::Size.to_string())
        }
        Game::BlockGame if rows != cols => Some(block_game::Objection::NotSquare.to_string()),
        Game::BlockGame if !fits(block_game::JUDGE_SIDES) => {
            Some(block_game::Objection::Size.to_string())
        }
        _ => None,
    }
}
