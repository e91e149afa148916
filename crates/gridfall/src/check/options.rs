//! The command line of `gridfall check`.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{Args, value_parser};

use super::process::Terms;
use crate::puzzle::Game;

#[derive(Args)]
#[command(
    override_usage = "gridfall check [OPTIONS] <GAME> <PATH>...\n       gridfall check [OPTIONS] <GAME> -- <COMMAND>...",
    after_help = "\
The solution runs with your own rights, in no sandbox.

Examples:
  gridfall check friends4 my_solution.py
  gridfall check block-game week3/ late.java
  gridfall check block-game -- ./my_program

The exit code is 0 if the solution passed, 1 if a failing board was found, and 2 if the solution
could not be checked. With several files, it is the highest code that any of them would get."
)]
pub struct Options {
    /// The game that the solution is for
    pub game: Game,
    /// Solution files as you would submit them (.py, .js, .cpp or .java), or folders of such files
    #[arg(value_name = "PATH")]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub paths: Vec<PathBuf>,
    /// A program to check instead of a file. It reads a line `ROWS COLS` and then the rows from
    /// standard input, and prints the answer as its last line
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// The seed that chooses the random boards
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The number of boards to try [default: about 400 for friends4, and 2,400 for block-game]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    pub cases: Option<u32>,
    /// The time allowed for one board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
    /// The memory allowed for one board
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    #[arg(value_parser = value_parser!(u32).range(128..=1 << 20))]
    pub memory_limit: u32,
    /// The time allowed for making a failing board small. This is for the tests, and is no part of
    /// the interface.
    #[arg(long, hide = true, default_value_t = 12)]
    pub shrink_seconds: u8,
    /// Print one JSON object for each solution
    #[arg(long)]
    pub json: bool,
}

impl Options {
    pub(super) const fn terms(&self) -> Terms {
        Terms {
            time: self.time_limit,
            memory_mib: self.memory_limit,
            measure_every: Duration::from_millis(50),
            seed: self.seed,
            is_unbuffered: false,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number from 0.001 to 86400")
}
