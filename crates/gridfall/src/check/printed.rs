//! What a child prints, in bounded memory.
//!
//! The first and last lines are kept, since a compiler's main error comes first and a trace's comes
//! last. A long line loses only its end, so decoding never begins inside a character.

use std::{
    io::Read,
    mem,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use itertools::Itertools;

use crate::text::decode;

const KEPT_AT_EACH_END: usize = 60;
const SHOWN_AT_EACH_END: usize = 12;
const LONGEST_LINE_BYTES: usize = 400;

#[derive(Default)]
pub struct Printed {
    lines: Vec<String>,
    /// This many lines are gone from the middle.
    dropped: usize,
    unfinished: Vec<u8>,
    /// These count all that came, whether it was kept or not.
    pub line_count: u64,
    pub byte_count: u64,
}

impl Printed {
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.lines.iter().map(String::as_str)
    }

    /// Joins as many of the first and last lines as fit on a screen.
    pub fn screenful(&self) -> String {
        let hidden = self.lines.len().saturating_sub(2 * SHOWN_AT_EACH_END);
        if hidden <= 1 {
            return self.lines.join("\n").trim_end().to_owned();
        }
        let gap = format!("... {} more lines ...", hidden + self.dropped);
        let head = self.lines().take(SHOWN_AT_EACH_END);
        let tail = self.lines().skip(SHOWN_AT_EACH_END + hidden);
        head.chain([gap.as_str()]).chain(tail).join("\n")
    }

    fn push(&mut self, bytes: &[u8]) {
        self.byte_count += bytes.len() as u64;
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = LONGEST_LINE_BYTES + 1 - self.unfinished.len();
            self.unfinished.extend(piece.iter().take(room));
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        self.line_count += 1;
        let line = decode_line(&mem::take(&mut self.unfinished));
        // A run of blank lines must not push out a command's answer.
        if line.is_empty() && self.lines.last().is_none_or(String::is_empty) {
            return;
        }
        self.lines.push(line);
        if self.lines.len() > 2 * KEPT_AT_EACH_END {
            self.lines.remove(KEPT_AT_EACH_END);
            self.dropped += 1;
        }
    }
}

fn decode_line(bytes: &[u8]) -> String {
    let text = decode(bytes);
    if bytes.len() <= LONGEST_LINE_BYTES {
        return text.trim_end().to_owned();
    }
    // The cut may leave half of a character.
    let start = text.trim_end_matches([char::REPLACEMENT_CHARACTER, '\r', '\n']);
    format!("{start}...")
}

/// A capture drains a pipe on a thread of its own.
pub struct Capture {
    printed: Arc<Mutex<Printed>>,
    /// This channel disconnects when the pipe has closed.
    closed: Receiver<()>,
}

impl Capture {
    pub fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let printed = Arc::new(Mutex::new(Printed::default()));
        let (open, closed) = mpsc::channel();
        let shared = Arc::clone(&printed);
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut printed = shared.lock().unwrap_or_else(PoisonError::into_inner);
                printed.push(&chunk[..length]);
            }
            drop(open);
        });
        Self { printed, closed }
    }

    pub fn finish(self) -> Printed {
        // A process that has left the group could hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_secs(1));
        let mut printed = self.printed.lock().unwrap_or_else(PoisonError::into_inner);
        if !printed.unfinished.is_empty() {
            printed.end_line();
        }
        mem::take(&mut printed)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use rstest::rstest;

    use super::*;

    fn screenful(bytes: impl Into<Vec<u8>>) -> String {
        let capture = Capture::start(Cursor::new(bytes.into()));
        capture.finish().screenful()
    }

    #[rstest]
    fn no_cut_garbles_korean(#[values("", "x", "xx")] margin: &str) {
        let text = format!("{margin}{}\r\n", "똠방각하".repeat(99)).repeat(200) + "끝";
        let shown = screenful(text);
        assert!(shown.ends_with("...\n끝"), "{shown}");
        let is_expected = |c: char| c.is_ascii() || "똠방각하끝".contains(c);
        assert!(shown.chars().all(is_expected), "{shown}");
    }

    #[rstest]
    #[case(25, "12\n13\n14")]
    #[case(26, "12\n... 2 more lines ...\n15")]
    #[case(1000, "12\n... 976 more lines ...\n989")]
    fn the_gap_counts_what_is_not_shown(#[case] count: usize, #[case] middle: &str) {
        let shown = screenful((1..=count).join("\n"));
        assert!(shown.contains(middle), "{shown}");
        assert_eq!(shown.lines().count(), 25);
    }
}
