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

Exit codes: 0 done, 1 `check` found a counterexample, 2 bad input or usage."#
)]
pub enum Command {
    /// Print the answer of each board, one a line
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
A seed gives the same boards on every platform, within one version of gridfall.

Examples:
  gridfall gen friends4 --kind longest --size 30 --count 1
  gridfall gen block-game --seed 7 --count 100 | gridfall solve")]
    Gen(Gen),
    /// Find a small board on which your solution is wrong
    Check(check::Options),
}

#[derive(Args)]
pub struct Solve {
    /// Files with boards in them; with none, or with `-`, standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Insist on one game; otherwise letters mean friends4, and numbers block-game
    #[arg(long)]
    pub game: Option<Game>,
    /// Print one JSON object a board
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Explain {
    /// A file with boards in it; with none, or with `-`, standard input
    pub file: Option<PathBuf>,
    /// Insist on one game; otherwise letters mean friends4, and numbers block-game
    #[arg(long)]
    pub game: Option<Game>,
    /// Print the steps as one JSON object a board
    #[arg(long)]
    pub json: bool,
    /// Also draw the steps into this SVG file; `-` prints only the picture
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct Gen {
    pub game: Game,
    /// Which boards you get
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// How many boards
    #[arg(long, default_value_t = 10)]
    pub count: usize,
    /// The size, such as 30 or 4x5 [default: any that the judge sends]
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
