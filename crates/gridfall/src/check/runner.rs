//! Running a solution on boards, and judging what it does.

use std::{
    cell::Cell,
    fs::File,
    io::{BufRead, BufReader, Read},
    process::ExitStatus,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{
    Error,
    solution::{Form, Solution, SourceFile},
};
use crate::puzzle::Puzzle;

/// An interpreter's start and the loading of the file are not charged to the first board.
const LEAST_LOAD_LIMIT: Duration = Duration::from_secs(10);

pub enum Failure {
    /// What it answered, which may not be a number.
    WrongAnswer(String),
    RuntimeError {
        status: ExitStatus,
        trace: String,
    },
    TimeLimit(Duration),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
}

impl Failure {
    pub const fn kind(&self) -> Verdict {
        match self {
            Self::WrongAnswer(_) => Verdict::WrongAnswer,
            Self::RuntimeError { .. } => Verdict::RuntimeError,
            Self::TimeLimit(_) => Verdict::TimeLimit,
        }
    }
}

/// Reads `14`, and `14.0`, which the judge accepts too.
pub fn number_in(answer: &str) -> Option<i64> {
    let (whole, fraction) = answer.split_once('.').unwrap_or((answer, "0"));
    whole
        .parse()
        .ok()
        .filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

#[derive(Clone)]
pub struct Runner<'a> {
    solution: &'a Solution,
    limit: Duration,
    is_isolating: bool,
    /// The longest that a board has taken, of those that ended in time.
    slowest: Cell<Duration>,
}

/// The index of a board, and how the solution failed on it.
type Outcome = Result<Option<(usize, Failure)>, Error>;

impl<'a> Runner<'a> {
    pub fn new(solution: &'a Solution, limit: Duration) -> Self {
        let takes_many = matches!(&solution.form, Form::File(file) if file.language.takes_many);
        Self {
            solution,
            limit,
            is_isolating: !takes_many,
            slowest: Cell::default(),
        }
    }

    /// Whether every board gets a process of its own.
    pub const fn is_isolating(&self) -> bool {
        self.is_isolating
    }

    pub const fn isolate(&mut self) {
        self.is_isolating = true;
    }

    /// A runner that gives up on a board once it is much slower than any that ended.
    pub fn impatient(&self) -> Self {
        let limit = (4 * self.slowest.get()).max(Duration::from_millis(250));
        Self {
            limit: self.limit.min(limit),
            ..self.clone()
        }
    }

    pub fn first_failure(&self, boards: &[Puzzle], on_pass: &dyn Fn()) -> Outcome {
        let batch_size = if self.is_isolating {
            1
        } else {
            boards.len().max(1)
        };
        for (number, batch) in boards.chunks(batch_size).enumerate() {
            let outcome = match &self.solution.form {
                Form::File(file) => self.run_harness(file, batch, on_pass)?,
                Form::Command(_) => self.run_command(&batch[0], on_pass)?,
            };
            if let Some((index, failure)) = outcome {
                return Ok(Some((number * batch_size + index, failure)));
            }
        }
        Ok(None)
    }

    fn run_command(&self, puzzle: &Puzzle, on_pass: &dyn Fn()) -> Outcome {
        let started = Instant::now();
        let mut process = self.solution.start(std::slice::from_ref(puzzle))?;
        let status = process.wait(self.limit)?;
        if status.is_some() {
            self.note_time(started);
        }
        let [output, trace] = process.finish();
        let failure = match (
            status,
            output.lines().map(str::trim).rfind(|line| !line.is_empty()),
        ) {
            (None, _) => Some(Failure::TimeLimit(self.limit)),
            (Some(status), Some(answer)) if status.success() => judge(puzzle, answer, on_pass),
            (Some(status), _) => Some(Failure::RuntimeError { status, trace }),
        };
        Ok(failure.map(|failure| (0, failure)))
    }

    fn run_harness(&self, file: &SourceFile, boards: &[Puzzle], on_pass: &dyn Fn()) -> Outcome {
        let mut process = self.solution.start(boards)?;
        let mut answers = Answers::new(File::open(self.solution.answers_path())?);
        let (mut is_loaded, mut passed, mut since) = (false, 0, Instant::now());
        let status = loop {
            // The status comes first, so that all that was written before the end is read.
            let status = process.poll()?;
            while let Some(line) = answers.next_line()? {
                if line == "missing" {
                    return Err(Error::NoSolution {
                        file: file.name.clone(),
                        signature: file.signature(),
                    });
                }
                is_loaded |= line == "ready";
                if let Some(answer) = line.strip_prefix("answer ") {
                    self.note_time(since);
                    if let Some(failure) = judge(&boards[passed], answer, on_pass) {
                        return Ok(Some((passed, failure)));
                    }
                    passed += 1;
                    if passed == boards.len() {
                        return Ok(None);
                    }
                }
                since = Instant::now();
            }
            let limit = if is_loaded {
                self.limit
            } else {
                self.limit.max(LEAST_LOAD_LIMIT)
            };
            if status.is_some() || since.elapsed() > limit {
                break status;
            }
        };
        let [_, trace] = process.finish();
        let trace = file.with_own_name(&trace);
        if !is_loaded {
            let ending = status.map_or_else(
                || "It did not finish loading.".to_owned(),
                |status| format!("It ended with {status}."),
            );
            return Err(Error::DoesNotLoad {
                file: file.name.clone(),
                output: format!("{trace}\n{ending}").trim_start().to_owned(),
            });
        }
        if status.is_some() {
            self.note_time(since);
        }
        Ok(Some((
            passed,
            status.map_or(Failure::TimeLimit(self.limit), |status| {
                Failure::RuntimeError { status, trace }
            }),
        )))
    }

    fn note_time(&self, started: Instant) {
        self.slowest
            .update(|slowest| slowest.max(started.elapsed()));
    }
}

fn judge(puzzle: &Puzzle, answer: &str, on_pass: &dyn Fn()) -> Option<Failure> {
    if number_in(answer).and_then(|number| usize::try_from(number).ok()) != Some(puzzle.answer()) {
        return Some(Failure::WrongAnswer(answer.to_owned()));
    }
    on_pass();
    None
}

/// The lines of a file that is still being written.
struct Answers {
    file: BufReader<File>,
    line: Vec<u8>,
}

impl Answers {
    fn new(file: File) -> Self {
        Self {
            file: BufReader::new(file),
            line: Vec::new(),
        }
    }

    fn next_line(&mut self) -> std::io::Result<Option<String>> {
        const LONGEST: usize = 4096;
        let room = LONGEST - self.line.len();
        (&mut self.file)
            .take(room as u64)
            .read_until(b'\n', &mut self.line)?;
        let is_whole = self.line.ends_with(b"\n") || self.line.len() == LONGEST;
        Ok(is_whole.then(|| {
            String::from_utf8_lossy(&std::mem::take(&mut self.line))
                .trim_end()
                .to_owned()
        }))
    }
}
