//! The report as one line of JSON.

use std::{borrow::Cow, path::Path};

use itertools::Itertools;
use serde::Serialize;

use crate::{
    check::{
        error::Error,
        outcome::{Cause, Counterexample, Outcome, Verdict, number_in},
        process::Ending,
    },
    puzzle::{Game, Rows},
};

#[derive(Serialize)]
pub struct Record<'a> {
    #[serde(flatten)]
    entry: Option<Entry<'a>>,
    verdict: Verdict,
    game: Game,
    tried: usize,
    #[serde(flatten)]
    details: Option<Details<'a>>,
}

/// These fields are added to the record when many files are checked.
#[derive(Serialize)]
struct Entry<'a> {
    file: Cow<'a, str>,
    note: Option<&'a str>,
    error: Option<String>,
}

impl<'a> Record<'a> {
    pub fn new(game: Game, outcome: Option<&'a Outcome>) -> Self {
        Self {
            entry: None,
            verdict: outcome.map_or(Verdict::NotChecked, Outcome::verdict),
            game,
            tried: outcome.map_or(0, |outcome| outcome.tried),
            details: outcome.and_then(|it| it.found.as_ref()).map(Details::new),
        }
    }

    pub fn among_many(game: Game, path: &'a Path, result: &'a Result<Outcome, Error>) -> Self {
        let outcome = result.as_ref().ok();
        let mut record = Self::new(game, outcome);
        record.entry = Some(Entry {
            file: path.to_string_lossy(),
            note: outcome.and_then(|outcome| outcome.choice.as_deref()),
            error: result.as_ref().err().map(Error::to_string),
        });
        record
    }
}

#[derive(Serialize)]
struct Details<'a> {
    board: &'a Rows,
    expected: usize,
    got: Option<i64>,
    trace: Option<String>,
    call: Option<&'a str>,
    printed_lines: u64,
}

impl<'a> Details<'a> {
    fn new(found: &'a Counterexample) -> Self {
        let failure = &found.failure;
        let (got, trace) = match &failure.cause {
            Cause::WrongAnswer(answer) => (number_in(answer), None),
            Cause::NoAnswer(Ending::OutOfTime(_)) => (None, None),
            Cause::NoAnswer(Ending::Exited(_)) => (None, Some(failure.trace.clone())),
            Cause::NoAnswer(ending) => {
                let lines = failure.trace.lines().chain(failure.activity.places.lines());
                (None, Some(lines.chain([&*ending.to_string()]).join("\n")))
            }
        };
        Self {
            board: found.puzzle.rows(),
            expected: found.puzzle.answer(),
            got,
            trace,
            call: found.call.as_deref(),
            printed_lines: failure.printed_lines,
        }
    }
}
