//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser};

use crate::{check, generator, puzzle::Game};

/// Solve, explain and practise two Kakao puzzles: Friends 4 Block and Block Game
#[derive(Parser)]
#[command(
    name = "gridfall",
    version,
    propagate_version = true,
    after_help = r#"Examples:
  echo '["CCBDE", "AAADE", "AAABF", "CCBBF"]' | gridfall solve
  gridfall explain board.txt --svg steps.svg
  gridfall gen block-game --kind chain --size 20
  gridfall check friends4 my_solution.py

The exit code is 0 on success, 1 if `check` found a board on which the solution fails,
and 2 if the input or the arguments are wrong."#
)]
pub enum Command {
    /// Print the answer of each board on a line of its own
    #[command(after_help = r#"Examples:
  echo '["CCBDE", "AAADE", "AAABF", "CCBBF"]' | gridfall solve
  gridfall solve --json tests.py boards.csv"#)]
    Solve(Solve),
    /// Show how a board is played, step by step
    #[command(after_help = "Examples:
  echo '[[1,0,0], [1,1,1]]' | gridfall explain
  gridfall explain board.txt --svg steps.svg")]
    Explain(Explain),
    /// Print boards that the judge could send, with their answers, as JSON Lines
    #[command(after_help = "\
A seed gives the same boards on every platform. Another version of gridfall may give other boards.

Examples:
  gridfall gen friends4 --kind longest --size 30 --count 1
  gridfall gen block-game --seed 7 --count 100 | gridfall solve")]
    Gen(Gen),
    /// Find a small board on which your solution is wrong
    Check(check::Options),
}

#[derive(Args)]
pub struct Solve {
    /// The files to read boards from. If you give none, or `-`, standard input is read
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Accept only boards of this game. By default, letters mean friends4, and numbers mean
    /// block-game
    #[arg(long)]
    pub game: Option<Game>,
    /// Print one JSON object for each board
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Explain {
    /// The file to read boards from. If you give none, or `-`, standard input is read
    pub file: Option<PathBuf>,
    /// Accept only boards of this game. By default, letters mean friends4, and numbers mean
    /// block-game
    #[arg(long)]
    pub game: Option<Game>,
    /// Print the steps as one JSON object for each board
    #[arg(long)]
    pub json: bool,
    /// Also draw the steps into this SVG file. With `-`, print the picture instead of the text
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct Gen {
    /// The game to make boards for
    pub game: Game,
    /// The seed that chooses the random boards
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The number of boards to print
    #[arg(long, default_value_t = 10)]
    pub count: usize,
    /// The size of the boards, such as 30 or 4x5 [default: any size that the judge sends]
    #[arg(long, value_parser = size)]
    pub size: Option<(usize, usize)>,
    #[arg(long, help = generator::kind_help())]
    pub kind: Option<String>,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse()
        .ok()
        .zip(cols.parse().ok())
        .ok_or("expected a size such as 30 or 4x5")
}
