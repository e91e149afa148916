//! Checking one solution: search for a failure, shrink it, and confirm it.

use std::{path::Path, slice};

use itertools::Itertools;

use super::{
    boards,
    error::Error,
    options::Options,
    outcome::{Cause, Counterexample, Failure, Outcome},
    process::Ending,
    progress::Progress,
    runner::Runner,
    shrink::shrink,
    solution::Solution,
    source_file::SourceFile,
};
use crate::puzzle::Puzzle;

/// Boards are made and handed over this many at a time, however many are asked for.
const BATCH: usize = 500;

pub fn check_file(path: &Path, options: &Options) -> Result<Outcome, Error> {
    let progress = Progress::new(path.as_os_str());
    progress.announce("building");
    let file = SourceFile::build(path, options)?;
    check(&Solution::File(file), options, &progress)
}

pub fn check(
    solution: &Solution,
    options: &Options,
    progress: &Progress,
) -> Result<Outcome, Error> {
    let (tried, mut found) = search(solution, options, progress)?;
    if let Some((file, found)) = solution.file().zip(found.as_mut()) {
        found.call = Some(file.call(&found.puzzle));
        let Failure { cause, trace, .. } = &mut found.failure;
        if matches!(cause, Cause::NoAnswer(Ending::Exited(status)) if !status.success())
            && let Some(places) = file.places_of_crash(&found.puzzle)?
        {
            *trace = trace.lines().chain(places.lines()).join("\n");
        }
    }
    Ok(Outcome {
        tried,
        found,
        choice: solution.file().and_then(SourceFile::choice),
    })
}

/// Returns how many boards were tried, and the counterexample if there is one.
fn search(
    solution: &Solution,
    options: &Options,
    progress: &Progress,
) -> Result<(usize, Option<Counterexample>), Error> {
    let (count, boards) = boards::list(options.game, options.seed, options.cases);
    let mut runner = Runner::new(solution, options.limits());
    let mut passed = 0;
    for batch in &boards.chunks(BATCH) {
        let batch = batch.collect_vec();
        let mut rest = &batch[..];
        progress.count(passed, count);
        while let Some((index, failure)) = runner.first_failure(rest, &|| progress.advance())? {
            (passed, rest) = (passed + index, &rest[index..]);
            progress.announce("found a failure; shrinking it");
            let found = confirm(&runner, &rest[0], failure)?;
            if found.is_confirmed || runner.is_isolating {
                return Ok((passed + 1, Some(found)));
            }
            // Some state outlived a board, as it would not at the judge.
            runner.is_isolating = true;
            progress.count(passed, count);
        }
        passed += rest.len();
    }
    Ok((passed, None))
}

/// Shrinks a failure, and runs the small board alone. If that passes, the first board is run alone.
fn confirm(runner: &Runner, puzzle: &Puzzle, failure: Failure) -> Result<Counterexample, Error> {
    let found = |puzzle, failure, is_confirmed| Counterexample {
        puzzle,
        failure,
        is_confirmed,
        call: None,
    };
    let small = shrink(runner, puzzle, failure.verdict())?;
    let first = (puzzle.clone(), failure.verdict());
    for (puzzle, verdict) in [small, first].into_iter().dedup() {
        if let Some((_, again)) = runner.first_failure(slice::from_ref(&puzzle), &|| {})?
            && again.verdict() == verdict
        {
            return Ok(found(puzzle, again, true));
        }
    }
    Ok(found(puzzle.clone(), failure, false))
}
