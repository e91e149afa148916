//! `gridfall solve`

use std::io::Write;

use serde::Serialize;

use crate::{
    cli,
    error::Error,
    exit::Exit,
    puzzle::Game,
    render::json,
    sources::{self, Found},
};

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
    sources::each_board(
        &options.files,
        options.game,
        out,
        |out, Found { puzzle, file, line }| {
            let (game, (m, n), answer) = (puzzle.game(), puzzle.size(), puzzle.answer());
            if options.json {
                json::write_line(
                    out,
                    &Record {
                        game,
                        m,
                        n,
                        answer,
                        file,
                        line,
                    },
                )
            } else {
                writeln!(out, "{answer}")
            }
        },
    )
}
