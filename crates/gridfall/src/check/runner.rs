//! Running a solution on boards, and judging what it does.

use std::{cell::Cell, process::Stdio, time::Duration};

use super::{
    error::Error,
    harness::Message,
    language::Build,
    outcome::{Cause, Failure, Verdict, number_in},
    process::{Ending, Process, Terms},
    sanitizers,
    source_file::SourceFile,
    user_command::UserCommand,
    workshop::complaint,
};
use crate::puzzle::Puzzle;

/// An interpreter's start and the loading of the file are not charged to the first board.
const LEAST_LOAD_LIMIT: Duration = Duration::from_secs(10);
/// A file that has not read its input this long after it called `solution` is taken not to.
/// Under a short time limit the wait is shorter, as what it reads after the limit was no cause.
const TIME_TO_READ: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Solution<'a> {
    File(&'a SourceFile<'a>),
    Command(&'a UserCommand<'a>),
}

#[derive(Clone)]
pub struct Runner<'a> {
    solution: Solution<'a>,
    terms: Terms,
    /// This is true if every board gets a process of its own.
    pub is_isolating: bool,
    /// This is the longest that a board has taken, of those that ended in time.
    slowest: Cell<Duration>,
}

/// A failure comes with the index of its board.
type FirstFailure = Result<Option<(usize, Failure)>, Error>;

impl<'a> Runner<'a> {
    pub fn new(solution: Solution<'a>, terms: Terms) -> Self {
        let takes_many = matches!(solution, Solution::File(it) if it.workshop.language.takes_many);
        Self {
            solution,
            terms,
            is_isolating: !takes_many,
            slowest: Cell::default(),
        }
    }

    /// Makes a runner that gives up on a board once it is much slower than any that ended.
    pub fn impatient(&self) -> Self {
        let patience = (4 * self.slowest.get()).max(Duration::from_millis(250));
        let mut runner = self.clone();
        runner.terms.time = self.terms.time.min(patience);
        runner
    }

    /// Makes a slower runner that loses no output at a sudden end, if this one could lose some.
    pub fn unbuffered(&self) -> Option<Self> {
        let mut runner = self.clone();
        runner.terms.is_unbuffered = true;
        matches!(self.solution, Solution::File(it) if it.workshop.language.buffers_output)
            .then_some(runner)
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
        let mut process = command.start(puzzle, self.terms)?;
        let ending = process.wait()?;
        self.note_time(&process);
        let output = process.stop();
        let last_line = output.stdout.lines().rfind(|line| !line.is_empty());
        let cause = match last_line.map(str::trim).filter(|_| ending.is_success()) {
            Some(answer) if is_right(puzzle, answer) => {
                on_pass();
                return Ok(None);
            }
            Some(answer) => Cause::WrongAnswer(answer.to_owned()),
            None => Cause::NoAnswer(ending),
        };
        Ok(Some((0, Failure::new(cause, &output))))
    }

    fn run_file(&self, file: &SourceFile, boards: &[Puzzle], on_pass: &dyn Fn()) -> FirstFailure {
        let Some((index, failure)) = self.run_build(file, Build::First, boards, on_pass)? else {
            return Ok(None);
        };
        let is_trap = matches!(failure.cause, Cause::NoAnswer(ending) if ending.is_trap());
        if !is_trap || !file.prepare(Build::Lenient)? {
            return Ok(Some((index, failure)));
        }
        // The first build also traps where an address is only formed, as in `&a[N][0]`. So the
        // lenient build runs the one board that a program takes, and the sanitizers then look for
        // any read or write that it has missed.
        let lenient = self.run_build(file, Build::Lenient, boards, &|| {})?;
        let has_answer = lenient
            .as_ref()
            .is_none_or(|(_, it)| it.verdict() == Verdict::WrongAnswer);
        if has_answer && sanitizers::find_access_outside_array(file, &boards[index])? {
            return Ok(Some((index, failure)));
        }
        if lenient.is_none() {
            on_pass();
        }
        Ok(lenient)
    }

    fn run_build(
        &self,
        file: &SourceFile,
        build: Build,
        boards: &[Puzzle],
        on_pass: &dyn Fn(),
    ) -> FirstFailure {
        let (mut process, mut messages) = file.start(build, boards, self.terms, Stdio::null())?;
        process.restart_clock(self.terms.time.max(LEAST_LOAD_LIMIT));
        let (mut is_loaded, mut passed) = (false, 0);
        let cause = 'running: loop {
            // The ending is asked for first, so that no message from before it goes unread.
            let mut ending = process.poll()?;
            while let Some(message) = messages.receive(process.elapsed())? {
                match message {
                    Message::NoSolution => return Err(file.no_solution()),
                    Message::MissingModule(module) => {
                        let file = file.name.clone();
                        return Err(Error::MissingModule { file, module });
                    }
                    Message::Ready => is_loaded = true,
                    Message::Answer(answer) => {
                        self.note_time(&process);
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
                // The next board has its own time, so a limit just reached no longer counts.
                process.restart_clock(self.terms.time);
                ending.take_if(|ending| matches!(ending, Ending::OutOfTime(_)));
            }
            // An impatient runner's limit would be unfair to a board that the file chose.
            let limit = file.workshop.options.time_limit;
            let own_call = messages.activity.own_call_since;
            let is_late = own_call.is_some_and(|since| process.elapsed() > since + limit);
            if let Some(ending) = ending.or(is_late.then_some(Ending::OutOfTime(limit))) {
                break Cause::NoAnswer(ending);
            }
        };
        self.note_time(&process);
        let (output, own_call) = (process.stop(), messages.activity.own_call_since);
        // A call that was meant to get its board from standard input says nothing of the solution.
        let patience = TIME_TO_READ.min(3 * self.terms.time);
        let reads_input =
            |time| file.reads_input(build, &boards[..1], Terms { time, ..self.terms });
        if let (false, &Cause::NoAnswer(ending)) = (is_loaded, &cause)
            && own_call.map_or(Ok(true), |since| reads_input(since + patience))?
        {
            let output = file.with_own_name(&complaint(ending, &output));
            let file = file.name.clone();
            return Err(Error::DoesNotLoad { file, output });
        }
        let mut failure = Failure::new(cause, &output);
        if failure.verdict() == Verdict::RuntimeError && is_memory_refused(&failure.trace) {
            failure.cause = Cause::NoAnswer(Ending::OutOfMemory(self.terms.memory_mib));
        }
        failure.trace = file.with_own_name(&failure.trace);
        failure.activity = messages.activity;
        failure.activity.places = file.with_own_name(&failure.activity.places.replace('\t', "\n"));
        Ok(Some((passed, failure)))
    }

    fn note_time(&self, process: &Process) {
        let time = process.elapsed();
        if time < self.terms.time {
            self.slowest.update(|slowest| slowest.max(time));
        }
    }
}

fn is_right(puzzle: &Puzzle, answer: &str) -> bool {
    number_in(answer).and_then(|number| usize::try_from(number).ok()) == Some(puzzle.answer())
}

/// Java and Node are told the limit, and may stop at it by themselves.
fn is_memory_refused(trace: &str) -> bool {
    trace.contains("OutOfMemoryError: Java heap") || trace.contains("heap out of memory")
}
