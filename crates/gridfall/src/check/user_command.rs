//! A solution in any other language: a program that reads a board, and prints the answer last.

use std::{
    ffi::OsString,
    io::{Seek, Write},
    process::Command,
};

use super::{
    error::Error,
    harness,
    process::{Process, Terms},
};
use crate::puzzle::Puzzle;

pub struct UserCommand<'a> {
    pub program: &'a OsString,
    pub arguments: &'a [OsString],
}

impl UserCommand<'_> {
    pub fn start(&self, puzzle: &Puzzle, terms: Terms) -> Result<Process, Error> {
        let mut input = tempfile::tempfile()?;
        input.write_all(harness::input_of(puzzle).as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(input);
        Process::start(command, terms)
    }
}
