//! This end of the exchange with a harness, which [`super::language`] describes.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    mem,
    path::Path,
};

use itertools::Itertools;

use crate::puzzle::{Puzzle, Rows};

/// A board as harnesses and commands read it.
pub fn input_of(puzzle: &Puzzle) -> String {
    let (m, n) = puzzle.size();
    let rows = match puzzle.rows() {
        Rows::Letters(rows) => rows.join("\n"),
        Rows::Ids(rows) => rows.iter().map(|row| row.iter().join(" ")).join("\n"),
    };
    format!("{m} {n}\n{rows}\n")
}

pub enum Message {
    Ready,
    NoSolution,
    MissingModule(String),
    Answer(String),
    /// Places in the user's file, one a line.
    At(String),
}

/// The messages in a file that is still being written.
pub struct Messages {
    file: BufReader<File>,
    line: Vec<u8>,
}

impl Messages {
    pub fn create(path: &Path) -> io::Result<Self> {
        File::create(path)?;
        Ok(Self {
            file: BufReader::new(File::open(path)?),
            line: Vec::new(),
        })
    }

    /// The next message, if the whole of one has come.
    pub fn receive(&mut self) -> io::Result<Option<Message>> {
        const LONGEST: usize = 4096;
        let room = LONGEST - self.line.len();
        (&mut self.file)
            .take(room as u64)
            .read_until(b'\n', &mut self.line)?;
        if !self.line.ends_with(b"\n") && self.line.len() < LONGEST {
            return Ok(None);
        }
        let line = mem::take(&mut self.line);
        let line = String::from_utf8_lossy(line.trim_ascii_end());
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        Ok(match word {
            "ready" => Some(Message::Ready),
            "missing" => Some(Message::NoSolution),
            "module" => Some(Message::MissingModule(rest.to_owned())),
            "answer" => Some(Message::Answer(rest.to_owned())),
            "at" => Some(Message::At(rest.replace('\t', "\n"))),
            _ => None,
        })
    }
}
