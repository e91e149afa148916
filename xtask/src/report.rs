//! Counting the checks, and showing those that fail.

use std::{
    fmt,
    io::{self, Write},
};

/// A check that failed.
#[derive(Debug)]
pub struct Failure {
    pub(crate) title: String,
    pub(crate) board: String,
    pub(crate) problems: Vec<String>,
}

impl Failure {
    pub(crate) fn without_board(title: impl fmt::Display, problem: impl fmt::Display) -> Self {
        Self {
            title: title.to_string(),
            board: String::new(),
            problems: vec![problem.to_string()],
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "FAILED {}", printable(&self.title))?;
        for row in self.board.lines() {
            writeln!(f, "    {}", printable(row))?;
        }
        for line in self.problems.iter().flat_map(|problem| problem.lines()) {
            writeln!(f, "  {}", printable(line))?;
        }
        Ok(())
    }
}

/// A fixture's text must not steer the terminal.
fn printable(text: &str) -> String {
    let escape = |c: char| {
        if c.is_control() {
            c.escape_default().to_string()
        } else {
            c.into()
        }
    };
    text.chars().map(escape).collect()
}

/// The tally of a run, written out as it goes.
#[derive(Debug)]
pub struct Report<W> {
    out: W,
    passed: usize,
    failed: usize,
}

impl<W: Write> Report<W> {
    /// Starts an empty tally.
    pub const fn new(out: W) -> Self {
        Self {
            out,
            passed: 0,
            failed: 0,
        }
    }

    /// Counts some checks, and shows up to `most_shown` of their failures.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    pub fn section(
        &mut self,
        name: &str,
        most_shown: usize,
        checks: impl IntoIterator<Item = Result<(), Failure>>,
    ) -> io::Result<()> {
        let (mut passed, mut failed) = (0, 0);
        for check in checks {
            match check {
                Ok(()) => passed += 1,
                Err(failure) => {
                    failed += 1;
                    if failed <= most_shown {
                        writeln!(self.out, "{failure}")?;
                    }
                }
            }
        }
        self.passed += passed;
        self.failed += failed;
        writeln!(self.out, "{name}: {passed} of {} right", passed + failed)
    }

    /// Writes the last line, and says whether every check passed.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    pub fn finish(mut self) -> io::Result<bool> {
        writeln!(self.out, "{} passed, {} failed", self.passed, self.failed)?;
        Ok(self.failed == 0)
    }
}
