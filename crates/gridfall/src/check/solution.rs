//! The two forms that a solution takes.

use std::{
    ffi::OsString,
    io::{Seek, Write},
    process::Command,
};

use super::{
    error::Error,
    harness,
    process::{Limits, Process},
    source_file::SourceFile,
    workshop,
};
use crate::puzzle::Puzzle;

pub enum Solution<'a> {
    File(SourceFile<'a>),
    Command(UserCommand<'a>),
}

impl Solution<'_> {
    pub const fn file(&self) -> Option<&SourceFile<'_>> {
        match self {
            Self::File(file) => Some(file),
            Self::Command(_) => None,
        }
    }
}

/// A program that reads a board, and prints the answer as its last line.
pub struct UserCommand<'a> {
    pub program: &'a OsString,
    pub arguments: &'a [OsString],
    pub seed: u64,
}

impl UserCommand<'_> {
    pub fn start(&self, puzzle: &Puzzle, limits: Limits) -> Result<Process, Error> {
        let mut input = tempfile::tempfile()?;
        input.write_all(harness::input_of(puzzle).as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(input);
        workshop::start(command, self.seed, limits)
    }
}
