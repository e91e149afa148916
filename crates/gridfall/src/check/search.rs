//! Checking one solution: search for a failure, shrink it, and confirm it.

use std::{path::Path, slice, time::Duration};

use itertools::Itertools;

use super::{
    boards,
    error::Error,
    options::Options,
    outcome::{Cause, Counterexample, Failure, Outcome, Verdict},
    process::Ending,
    progress::Progress,
    runner::{Runner, Solution},
    sanitizers,
    shrink::shrink,
    source_file::SourceFile,
    user_command::UserCommand,
};
use crate::puzzle::Puzzle;

/// Boards are made and handed over this many at a time, however many are asked for.
const BATCH: usize = 500;

pub fn check_file(path: &Path, options: &Options) -> Result<Outcome, Error> {
    let progress = Progress::new(path.as_os_str());
    progress.announce("building");
    let file = SourceFile::build(path, options)?;
    let mut outcome = search(Solution::File(&file), options, &progress)?;
    outcome.choice = file.choice();
    if let Some(found) = &mut outcome.found {
        found.call = Some(file.call(&found.puzzle));
        let Failure { cause, trace, .. } = &mut found.failure;
        if matches!(cause, Cause::NoAnswer(Ending::Exited(status)) if !status.success())
            && let Some(places) = sanitizers::places_of_crash(&file, &found.puzzle)?
        {
            *trace = trace.lines().chain(places.lines()).join("\n");
        }
    }
    Ok(outcome)
}

pub fn check_command(command: &UserCommand, options: &Options) -> Result<Outcome, Error> {
    let progress = Progress::new(command.program);
    search(Solution::Command(command), options, &progress)
}

fn search(solution: Solution, options: &Options, progress: &Progress) -> Result<Outcome, Error> {
    let (count, boards) = boards::list(options.game, options.seed, options.cases);
    let mut runner = Runner::new(solution, options.terms());
    let mut passed = 0;
    for batch in &boards.chunks(BATCH) {
        let batch = batch.collect_vec();
        let mut rest = &batch[..];
        progress.count(passed, count);
        while let Some((index, failure)) = runner.first_failure(rest, &|| progress.advance())? {
            (passed, rest) = (passed + index, &rest[index..]);
            progress.announce("found a failure; shrinking it");
            let found = confirm(&runner, &rest[0], failure, options)?;
            if found.is_confirmed || runner.is_isolating {
                return Ok(Outcome::new(passed + 1, Some(found)));
            }
            // Some state outlived a board, as it would not at the judge.
            runner.is_isolating = true;
            progress.count(passed, count);
        }
        passed += rest.len();
    }
    Ok(Outcome::new(passed, None))
}

/// Shrinks a failure, and runs the small board alone. If that passes, the original is run alone.
fn confirm(
    runner: &Runner,
    puzzle: &Puzzle,
    failure: Failure,
    options: &Options,
) -> Result<Counterexample, Error> {
    let found = |puzzle: &Puzzle, failure, is_confirmed| Counterexample {
        puzzle: puzzle.clone(),
        failure,
        is_confirmed,
        call: None,
    };
    if failure.is_in_own_call() {
        return Ok(found(puzzle, failure, true));
    }
    let budget = Duration::from_secs(options.shrink_seconds.into());
    let small = shrink(runner, puzzle, failure.verdict(), budget)?;
    for puzzle in [&small, puzzle].into_iter().dedup() {
        if let Some(again) = failure_alone(runner, puzzle)?
            // A solution that has been seen to be wrong must not be called only slow.
            && (again.verdict() == failure.verdict() || again.verdict() != Verdict::TimeLimit)
        {
            let again = with_whole_output(runner, puzzle, again)?;
            return Ok(found(puzzle, again, true));
        }
    }
    Ok(found(puzzle, failure, false))
}

/// Runs the board once more without a buffer, if output may have been left in one.
fn with_whole_output(runner: &Runner, puzzle: &Puzzle, failure: Failure) -> Result<Failure, Error> {
    let Some(runner) = runner.unbuffered().filter(|_| failure.is_sudden()) else {
        return Ok(failure);
    };
    let again = failure_alone(&runner, puzzle)?;
    let alike = again.filter(|again| again.verdict() == failure.verdict());
    Ok(alike.unwrap_or(failure))
}

fn failure_alone(runner: &Runner, puzzle: &Puzzle) -> Result<Option<Failure>, Error> {
    let found = runner.first_failure(slice::from_ref(puzzle), &|| {})?;
    Ok(found.map(|(_, failure)| failure))
}
