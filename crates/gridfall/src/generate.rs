//! `gridfall gen` prints random boards with their answers.

use std::io::Write;

use block_game::Objection;
use serde::Serialize;

use crate::{
    cli,
    error::Error,
    exit::Exit,
    generator::{Generator, kinds},
    puzzle::{Game, Rows},
    render::json,
};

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
        let index = known.iter().position(|name| name == kind);
        index.ok_or_else(|| Error::UnknownKind {
            kind: kind.clone(),
            game,
        })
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
        let (m, n) = puzzle.size();
        let record = Record {
            game,
            kind: known[index],
            m,
            n,
            board: puzzle.rows(),
            answer: puzzle.answer(),
        };
        json::write_line(out, &record)?;
    }
    Ok(Exit::Done)
}

fn size_objection(game: Game, rows: usize, cols: usize) -> Option<String> {
    let (sides, objection) = match game {
        Game::Friends4 => (friends4::JUDGE_SIDES, friends4::Objection::Size.to_string()),
        Game::BlockGame if rows != cols => return Some(Objection::NotSquare.to_string()),
        Game::BlockGame => (block_game::JUDGE_SIDES, Objection::Size.to_string()),
    };
    (!sides.contains(&rows) || !sides.contains(&cols)).then_some(objection)
}
