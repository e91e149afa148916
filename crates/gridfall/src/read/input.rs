//! An input is cut into documents here.
//!
//! A line that is a whole JSON board is a document by itself, so JSON Lines stream in constant
//! memory. From the first line that is not, the rest is one document.

use std::{
    io::{self, BufRead, BufReader, Read},
    mem,
};

use encoding_rs_io::DecodeReaderBytes;

use super::{limits::MAX_DOCUMENT_MIB, problem::Flaw, record, span::Span};
use crate::{puzzle::Puzzle, text::decode};

const MAX_BYTES: usize = MAX_DOCUMENT_MIB << 20;

pub struct Document {
    pub(super) text: String,
    pub(super) first_line: usize,
    /// If the document is a record with nothing odd about it, its board is already solved.
    pub(super) plain: Option<Puzzle>,
    pub(super) follows_record: bool,
    /// A fault says why nothing in the document can be read.
    pub(super) fault: Option<(Flaw, Span)>,
}

pub struct Input<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    /// This line was read in looking for the end of the last document, and starts the next.
    ahead: Vec<u8>,
    next_line: usize,
    has_streamed: bool,
    is_finished: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        // This turns UTF-16 into UTF-8, so that lines can be found.
        let source = DecodeReaderBytes::new(source);
        Self {
            bytes: BufReader::with_capacity(1 << 16, Box::new(source)),
            ahead: Vec::new(),
            next_line: 1,
            has_streamed: false,
            is_finished: false,
        }
    }

    /// Tells whether no whole line is buffered, so that the next document may be a long wait away.
    pub fn is_drained(&self) -> bool {
        !self.bytes.buffer().contains(&b'\n')
    }

    /// Reads the next document. Every input has at least one, though it may be empty.
    pub fn next_document(&mut self) -> io::Result<Option<Document>> {
        if self.is_finished {
            return Ok(None);
        }
        let follows_record = self.has_streamed;
        let mut bytes = mem::take(&mut self.ahead);
        let mut first_line = self.next_line - usize::from(!bytes.is_empty());
        let (mut line_start, mut is_first, mut plain) = (0, true, None);
        while line_start < bytes.len() || self.read_line(&mut bytes)? {
            let line = bytes[line_start..].trim_ascii();
            let is_empty = matches!(&bytes[..], b"\n" | b"\r\n");
            if is_first && (is_empty || self.has_streamed && line.is_empty()) {
                bytes.clear();
                first_line += 1;
                continue;
            }
            if mem::take(&mut is_first) {
                plain = record::read_plain(line);
                if plain.is_some() || record::is_whole(line) {
                    self.has_streamed = true;
                    break;
                }
            } else if self.has_streamed && bytes[line_start] == b'{' && record::is_whole(line) {
                // One broken record must not turn the rest of a stream into a single document.
                self.ahead = bytes.split_off(line_start);
                break;
            }
            line_start = bytes.len();
        }
        if bytes.is_empty() && self.has_streamed {
            return Ok(None);
        }
        let is_too_long = bytes.len() > MAX_BYTES;
        if is_too_long {
            // Enough for the message.
            bytes.truncate(1000);
        }
        let text = decode(&bytes).into_owned();
        let nul = text
            .find('\0')
            .map(|at| (Flaw::NotText, Span::new(at..at + 1)));
        Ok(Some(Document {
            text,
            first_line,
            plain,
            follows_record,
            fault: nul.or(is_too_long.then_some((Flaw::TooLong, Span::default()))),
        }))
    }

    /// Appends a line. Returns `false` at the end of the input, and once past the limit.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let room = (MAX_BYTES + 1).saturating_sub(bytes.len());
        let length = (&mut self.bytes)
            .take(room as u64)
            .read_until(b'\n', bytes)?;
        self.next_line += 1;
        self.is_finished = length == 0 || bytes.len() > MAX_BYTES;
        Ok(!self.is_finished)
    }
}
