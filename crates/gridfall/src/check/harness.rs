//! The command's side of the exchange with a harness, which [`super::language`] describes.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    mem,
    path::Path,
    time::Duration,
};

use itertools::Itertools;

use crate::puzzle::{Puzzle, Rows};

/// Writes a board as harnesses and commands read it.
pub fn input_of(puzzle: &Puzzle) -> String {
    let (m, n) = puzzle.size();
    let rows = match puzzle.rows() {
        Rows::Letters(rows) => rows.join("\n"),
        Rows::Ids(rows) => rows.iter().map(|row| row.iter().join(" ")).join("\n"),
    };
    format!("{m} {n}\n{rows}\n")
}

/// These messages end the loading of the file, or the work on a board.
pub enum Message {
    Ready,
    NoSolution,
    MissingModule(String),
    Answer(String),
}

/// The other messages say what the solution is doing meanwhile. Times are on the child's clock.
#[derive(Default)]
pub struct Activity {
    /// The file called `solution` itself at this time, and that call has not returned.
    pub own_call_since: Option<Duration>,
    /// These lines of the user's file were running at `places_time`, if the harness can tell.
    pub places: String,
    pub places_time: Option<Duration>,
    pub exception: Option<String>,
}

/// This reads the messages from a file that the harness is still writing.
pub struct Messages {
    file: BufReader<File>,
    line: Vec<u8>,
    pub activity: Activity,
}

impl Messages {
    pub fn create(path: &Path) -> io::Result<Self> {
        File::create(path)?;
        Ok(Self {
            file: BufReader::new(File::open(path)?),
            line: Vec::new(),
            activity: Activity::default(),
        })
    }

    /// Reads up to the next [`Message`], if one has come, and notes the activity on the way.
    pub fn receive(&mut self, now: Duration) -> io::Result<Option<Message>> {
        let mut message = None;
        while message.is_none()
            && let Some(line) = self.whole_line()?
        {
            let line = String::from_utf8_lossy(line.trim_ascii_end());
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            let activity = &mut self.activity;
            match word {
                "ready" => message = Some(Message::Ready),
                "missing" => message = Some(Message::NoSolution),
                "module" => message = Some(Message::MissingModule(rest.to_owned())),
                "answer" => message = Some(Message::Answer(rest.to_owned())),
                "call" => activity.own_call_since = Some(now),
                "return" => activity.own_call_since = None,
                "at" => (activity.places, activity.places_time) = (rest.to_owned(), Some(now)),
                "error" => activity.exception = Some(rest.to_owned()),
                _ => {}
            }
        }
        if message.is_some() {
            self.activity = Activity::default();
        }
        Ok(message)
    }

    fn whole_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        const LONGEST: usize = 4096;
        let mut file = (&mut self.file).take((LONGEST - self.line.len()) as u64);
        file.read_until(b'\n', &mut self.line)?;
        let is_whole = self.line.ends_with(b"\n") || self.line.len() == LONGEST;
        Ok(is_whole.then(|| mem::take(&mut self.line)))
    }
}
