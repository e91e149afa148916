//! `gridfall solve` prints the answer of each board.

use std::io::Write;

use serde::Serialize;

use crate::{cli, error::Error, exit::Exit, puzzle::Game, render::json, sources};

#[derive(Serialize)]
struct Record<'a> {
    game: Game,
    m: usize,
    n: usize,
    answer: usize,
    file: &'a str,
    line: usize,
}

pub fn run(options: &cli::Solve, out: &mut impl Write) -> Result<Exit, Error> {
    sources::each_board(&options.files, options.game, out, |out, found| {
        let (puzzle, answer) = (&found.puzzle, found.puzzle.answer());
        if !options.json {
            return writeln!(out, "{answer}");
        }
        let (m, n) = puzzle.size();
        let record = Record {
            game: puzzle.game(),
            m,
            n,
            answer,
            file: found.file,
            line: found.line,
        };
        json::write_line(out, &record)
    })
}
