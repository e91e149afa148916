//! `gridfall check`: search for a failure, shrink it, confirm it, and report it.

mod boards;
mod error;
mod language;
mod options;
mod process;
mod progress;
mod report;
mod runner;
mod shrink;
mod solution;

use std::io::{self, Write};

pub use error::Error;
use itertools::Itertools;
pub use options::Options;
use progress::Progress;
use runner::{Failure, Runner};
use solution::Solution;

use crate::{exit::Exit, puzzle::Puzzle, render::Palette};

/// Boards are made and handed over this many at a time, however many are asked for.
const BATCH: usize = 500;

struct Counterexample {
    puzzle: Puzzle,
    failure: Failure,
    /// Whether it failed again when it was run alone.
    is_confirmed: bool,
}

pub fn run(options: &Options, palette: Palette, out: &mut impl Write) -> Result<Exit, Error> {
    process::catch_interrupts()?;
    let progress = Progress::new();
    progress.announce("building");
    let solution = match &options.file {
        Some(file) => Solution::from_file(file, options.game)?,
        None => Solution::from_command(&options.command)?,
    };
    let (tried, mut found) = search(&solution, options, &progress)?;
    if let Some(Counterexample {
        puzzle,
        failure: Failure::RuntimeError { trace, .. },
        ..
    }) = &mut found
    {
        let places = solution.places_of_crash(puzzle)?;
        *trace = trace
            .lines()
            .chain(places.iter().map(String::as_str))
            .join("\n");
    }
    drop(progress);
    let written = if options.json {
        report::write_json(out, &solution, options.game, tried, found.as_ref())
    } else {
        report::write_text(out, &solution, tried, found.as_ref(), palette)
    };
    match written {
        // The verdict is in the exit code too, so it must outlive a closed pipe.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(error)),
        _ => Ok(if found.is_some() {
            Exit::Counterexample
        } else {
            Exit::Done
        }),
    }
}

/// Returns how many boards were tried, and the counterexample if there is one.
fn search(
    solution: &Solution,
    options: &Options,
    progress: &Progress,
) -> Result<(usize, Option<Counterexample>), Error> {
    let (count, boards) = boards::list(options.game, options.seed, options.cases);
    let mut runner = Runner::new(solution, options.time_limit);
    let mut passed = 0;
    for batch in &boards.chunks(BATCH) {
        let batch = batch.collect_vec();
        let mut rest = &batch[..];
        progress.count(passed, count);
        while let Some((index, failure)) = runner.first_failure(rest, &|| progress.advance())? {
            (passed, rest) = (passed + index, &rest[index..]);
            progress.announce("found a failure; shrinking it");
            let found = confirm(&runner, &rest[0], failure)?;
            if found.is_confirmed || runner.is_isolating() {
                return Ok((passed + 1, Some(found)));
            }
            // Some state outlived a board, as it would not at the judge.
            runner.isolate();
            progress.count(passed, count);
        }
        passed += rest.len();
    }
    Ok((passed, None))
}

/// Shrinks a failure, and runs the small board alone. If that passes, the first board is run alone.
fn confirm(runner: &Runner, puzzle: &Puzzle, failure: Failure) -> Result<Counterexample, Error> {
    let small = shrink::shrink(runner, puzzle, failure.kind())?;
    for puzzle in [&small, puzzle].into_iter().dedup() {
        if let Some((_, again)) = runner.first_failure(std::slice::from_ref(puzzle), &|| {})?
            && again.kind() == failure.kind()
        {
            return Ok(Counterexample {
                puzzle: puzzle.clone(),
                failure: again,
                is_confirmed: true,
            });
        }
    }
    Ok(Counterexample {
        puzzle: puzzle.clone(),
        failure,
        is_confirmed: false,
    })
}
