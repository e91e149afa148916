//! The report as one line of JSON.

use std::{
    borrow::Cow,
    io::{self, Write},
    path::Path,
};

use itertools::Itertools;
use serde::Serialize;

use crate::{
    check::{
        error::Error,
        outcome::{Cause, Counterexample, Outcome, Verdict, number_in},
        process::Ending,
    },
    puzzle::{Game, Rows},
    render::json::write_line,
};

pub fn write_one(out: &mut dyn Write, game: Game, outcome: &Outcome) -> io::Result<()> {
    write_line(out, &Record::new(game, Some(outcome)))
}

pub fn write_entry(
    out: &mut dyn Write,
    game: Game,
    path: &Path,
    result: &Result<Outcome, Error>,
) -> io::Result<()> {
    let outcome = result.as_ref().ok();
    let entry = Entry {
        file: path.to_string_lossy(),
        record: Record::new(game, outcome),
        note: outcome.and_then(|outcome| outcome.choice.as_deref()),
        error: result.as_ref().err().map(Error::to_string),
    };
    write_line(out, &entry)
}

/// One of many files.
#[derive(Serialize)]
struct Entry<'a> {
    file: Cow<'a, str>,
    #[serde(flatten)]
    record: Record<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Record<'a> {
    verdict: Verdict,
    game: Game,
    tried: usize,
    #[serde(flatten)]
    details: Option<Details<'a>>,
}

impl<'a> Record<'a> {
    fn new(game: Game, outcome: Option<&'a Outcome>) -> Self {
        Self {
            verdict: outcome.map_or(Verdict::NotChecked, Outcome::verdict),
            game,
            tried: outcome.map_or(0, |outcome| outcome.tried),
            details: outcome.and_then(|it| it.found.as_ref()).map(Details::new),
        }
    }
}

#[derive(Serialize)]
struct Details<'a> {
    board: &'a Rows,
    expected: usize,
    got: Option<i64>,
    trace: Option<String>,
    call: Option<&'a str>,
}

impl<'a> Details<'a> {
    fn new(found: &'a Counterexample) -> Self {
        let failure = &found.failure;
        let (got, trace) = match &failure.cause {
            Cause::WrongAnswer(answer) => (number_in(answer), None),
            Cause::NoAnswer(Ending::OutOfTime(_)) => (None, None),
            Cause::NoAnswer(Ending::Exited(_)) => (None, Some(failure.trace.clone())),
            Cause::NoAnswer(ending @ Ending::OutOfMemory { .. }) => {
                let parts = [&failure.trace, &failure.stopped_at, &ending.to_string()];
                (
                    None,
                    Some(parts.iter().flat_map(|it| it.lines()).join("\n")),
                )
            }
        };
        Self {
            board: found.puzzle.rows(),
            expected: found.puzzle.answer(),
            got,
            trace,
            call: found.call.as_deref(),
        }
    }
}
