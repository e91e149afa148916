//! What a check finds.

use std::time::Duration;

use serde::Serialize;

use super::{
    harness::Activity,
    process::{Ending, Output},
};
use crate::{exit::Exit, puzzle::Puzzle};

pub struct Outcome {
    /// This many boards were tried, counting the one that failed.
    pub tried: usize,
    pub found: Option<Counterexample>,
    /// This sentence says which solution was checked, if the file has several.
    pub choice: Option<String>,
}

impl Outcome {
    pub const fn new(tried: usize, found: Option<Counterexample>) -> Self {
        Self {
            tried,
            found,
            choice: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        let found = self.found.as_ref();
        found.map_or(Verdict::Passed, |found| found.failure.verdict())
    }
}

/// Verdicts are ordered so that a later one never has a lower exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    NotChecked,
}

impl Verdict {
    pub const fn exit(self) -> Exit {
        match self {
            Self::Passed => Exit::Done,
            Self::WrongAnswer | Self::RuntimeError | Self::TimeLimit => Exit::Counterexample,
            Self::NotChecked => Exit::Refused,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Passed => "Passed",
            Self::WrongAnswer => "Wrong answer",
            Self::RuntimeError => "Runtime error",
            Self::TimeLimit => "Time limit",
            Self::NotChecked => "Not checked",
        }
    }
}

pub struct Counterexample {
    pub puzzle: Puzzle,
    pub failure: Failure,
    /// This is false if the board did not fail again when it was run alone.
    pub is_confirmed: bool,
    /// This line calls a file's solution on the board. A command has none.
    pub call: Option<String>,
}

impl Counterexample {
    pub fn is_small(&self) -> bool {
        const LONGEST_SIDE: usize = 12;
        let (rows, cols) = self.puzzle.size();
        rows.max(cols) <= LONGEST_SIDE
    }
}

pub struct Failure {
    pub cause: Cause,
    /// This is a screenful of the solution's standard output.
    pub printed: String,
    /// This is a screenful of the solution's standard error.
    pub trace: String,
    /// It printed this many lines and bytes, on both streams together.
    pub printed_lines: u64,
    pub printed_bytes: u64,
    /// The harness said this about the solution before it failed.
    pub activity: Activity,
}

pub enum Cause {
    /// The solution gave this answer, which may not be a number.
    WrongAnswer(String),
    NoAnswer(Ending),
}

impl Failure {
    pub fn new(cause: Cause, output: &Output) -> Self {
        Self {
            cause,
            printed: output.stdout.screenful(),
            trace: output.stderr.screenful(),
            printed_lines: output.stdout.line_count + output.stderr.line_count,
            printed_bytes: output.stdout.byte_count + output.stderr.byte_count,
            activity: Activity::default(),
        }
    }

    /// Says whether the failure came in a call that the file makes itself, before it gets any
    /// board.
    pub const fn is_in_own_call(&self) -> bool {
        self.activity.own_call_since.is_some()
    }

    /// Says whether the solution ended so suddenly that its harness could not flush its output.
    pub fn is_sudden(&self) -> bool {
        const LONGEST_SILENCE: Duration = Duration::from_millis(250);
        match self.cause {
            Cause::WrongAnswer(_) => false,
            Cause::NoAnswer(Ending::OutOfTime(limit)) => {
                (self.activity.places_time).is_none_or(|time| time + LONGEST_SILENCE < limit)
            }
            Cause::NoAnswer(_) => self.activity.exception.is_none(),
        }
    }

    pub const fn verdict(&self) -> Verdict {
        match self.cause {
            Cause::WrongAnswer(_) => Verdict::WrongAnswer,
            Cause::NoAnswer(Ending::OutOfTime(_)) => Verdict::TimeLimit,
            Cause::NoAnswer(_) => Verdict::RuntimeError,
        }
    }
}

/// Reads a whole number such as `14`, or `14.0`, which the judge accepts too.
pub fn number_in(answer: &str) -> Option<i64> {
    let (whole, fraction) = answer.split_once('.').unwrap_or((answer, "0"));
    whole
        .parse()
        .ok()
        .filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}
