//! Running a solution on boards, and judging what it does.

use std::{cell::Cell, time::Duration};

use super::{
    error::Error,
    harness::Message,
    outcome::{Cause, Failure, number_in},
    process::{Ending, Limits, Output, Process},
    solution::{Solution, UserCommand},
    source_file::SourceFile,
    workshop::complaint,
};
use crate::puzzle::Puzzle;

/// An interpreter's start and the loading of the file are not charged to the first board.
const LEAST_LOAD_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Runner<'a> {
    solution: &'a Solution<'a>,
    limits: Limits,
    /// Whether every board gets a process of its own.
    pub is_isolating: bool,
    /// The longest that a board has taken, of those that ended in time.
    slowest: Cell<Duration>,
}

/// The index of a board, and how the solution failed on it.
type FirstFailure = Result<Option<(usize, Failure)>, Error>;

impl<'a> Runner<'a> {
    pub fn new(solution: &'a Solution, limits: Limits) -> Self {
        let file = solution.file();
        Self {
            solution,
            limits,
            is_isolating: file.is_none_or(|file| !file.workshop.language.takes_many),
            slowest: Cell::default(),
        }
    }

    /// A runner that gives up on a board once it is much slower than any that ended.
    pub fn impatient(&self) -> Self {
        let patience = (4 * self.slowest.get()).max(Duration::from_millis(250));
        let mut runner = self.clone();
        runner.limits.time = self.limits.time.min(patience);
        runner
    }

    pub fn first_failure(&self, boards: &[Puzzle], on_pass: &dyn Fn()) -> FirstFailure {
        let batch_size = if self.is_isolating { 1 } else { usize::MAX };
        for (number, batch) in boards.chunks(batch_size).enumerate() {
            let found = match self.solution {
                Solution::File(file) => self.run_file(file, batch, on_pass)?,
                Solution::Command(command) => self.run_command(command, &batch[0], on_pass)?,
            };
            if let Some((index, failure)) = found {
                return Ok(Some((number * batch_size + index, failure)));
            }
        }
        Ok(None)
    }

    fn run_command(
        &self,
        command: &UserCommand,
        puzzle: &Puzzle,
        on_pass: &dyn Fn(),
    ) -> FirstFailure {
        let mut process = command.start(puzzle, self.limits)?;
        let ending = process.wait()?;
        self.note_time(&process);
        let Output { stdout, stderr } = process.stop();
        let last_line = stdout.lines().map(str::trim).rfind(|line| !line.is_empty());
        let cause = match last_line.filter(|_| ending.is_success()) {
            Some(answer) if is_right(puzzle, answer) => {
                on_pass();
                return Ok(None);
            }
            Some(answer) => Cause::WrongAnswer(answer.to_owned()),
            None => Cause::NoAnswer(ending),
        };
        let failure = Failure {
            cause,
            printed: stdout.screenful(),
            trace: stderr.screenful(),
            stopped_at: String::new(),
        };
        Ok(Some((0, failure)))
    }

    fn run_file(&self, file: &SourceFile, boards: &[Puzzle], on_pass: &dyn Fn()) -> FirstFailure {
        let (mut process, mut messages) = file.start(boards, self.limits)?;
        process.restart_clock(self.limits.time.max(LEAST_LOAD_LIMIT));
        let (mut is_loaded, mut passed, mut stopped_at) = (false, 0, String::new());
        let cause = 'running: loop {
            // The ending comes first, so that all that was written before it is read.
            let mut ending = process.poll()?;
            while let Some(message) = messages.receive()? {
                match message {
                    Message::NoSolution => return Err(file.no_solution()),
                    Message::MissingModule(module) => return Err(file.missing_module(module)),
                    Message::At(places) => {
                        stopped_at = places;
                        continue;
                    }
                    Message::Ready => is_loaded = true,
                    Message::Answer(answer) => {
                        self.note_time(&process);
                        stopped_at.clear();
                        if !is_right(&boards[passed], &answer) {
                            break 'running Cause::WrongAnswer(answer);
                        }
                        on_pass();
                        passed += 1;
                        if passed == boards.len() {
                            return Ok(None);
                        }
                    }
                }
                // It has moved on, and the next board has its own time.
                process.restart_clock(self.limits.time);
                ending.take_if(|ending| matches!(ending, Ending::OutOfTime(_)));
            }
            match ending {
                Some(ending) if is_loaded => break Cause::NoAnswer(ending),
                Some(ending) => {
                    return Err(Error::DoesNotLoad {
                        file: file.name.clone(),
                        output: file.with_own_name(&complaint(ending, &process.stop())),
                    });
                }
                None => {}
            }
        };
        self.note_time(&process);
        let Output { stdout, stderr } = process.stop();
        let cause = match cause {
            Cause::NoAnswer(Ending::Exited(_)) if stderr.lines().any(is_memory_refused) => {
                let limit_mib = self.limits.memory_mib;
                Cause::NoAnswer(Ending::OutOfMemory { limit_mib })
            }
            cause => cause,
        };
        let failure = Failure {
            cause,
            printed: stdout.screenful(),
            trace: file.with_own_name(&stderr.screenful()),
            stopped_at: file.with_own_name(&stopped_at),
        };
        Ok(Some((passed, failure)))
    }

    fn note_time(&self, process: &Process) {
        let time = process.elapsed();
        if time < self.limits.time {
            self.slowest.update(|slowest| slowest.max(time));
        }
    }
}

fn is_right(puzzle: &Puzzle, answer: &str) -> bool {
    number_in(answer).and_then(|number| usize::try_from(number).ok()) == Some(puzzle.answer())
}

/// Java and Node are told the limit, and may stop at it by themselves.
fn is_memory_refused(line: &str) -> bool {
    line.contains("OutOfMemoryError: Java heap") || line.contains("heap out of memory")
}
