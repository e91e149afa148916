//! An input is cut into documents here.
//!
//! A line that is a whole JSON board is a document by itself, so JSON Lines stream in constant
//! memory. From the first line that is not, the rest is one document.

use std::{
    io::{self, BufRead, BufReader, Read},
    mem,
};

use encoding_rs_io::DecodeReaderBytes;

use super::{limits::MAX_DOCUMENT_MIB, record};
use crate::{puzzle::Puzzle, text::decode};

const MAX_BYTES: usize = MAX_DOCUMENT_MIB << 20;

pub struct Document {
    pub text: String,
    pub(super) first_line: usize,
    /// If the document is a record with nothing odd about it, its board is already solved.
    pub(super) plain: Option<Puzzle>,
    pub(super) follows_record: bool,
    pub(super) is_too_long: bool,
}

pub struct Input<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    /// This line was read in looking for the end of the last document, and starts the next.
    ahead: Vec<u8>,
    lines_read: usize,
    is_finished: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        // This turns UTF-16 into UTF-8, so that lines can be found.
        let source = DecodeReaderBytes::new(source);
        Self {
            bytes: BufReader::with_capacity(1 << 16, Box::new(source)),
            ahead: Vec::new(),
            lines_read: 0,
            is_finished: false,
        }
    }

    /// Tells whether no whole line is buffered, so that the next document may be a long wait away.
    pub fn is_drained(&self) -> bool {
        !self.bytes.buffer().contains(&b'\n')
    }

    /// Reads the next document. Every input has at least one, though it may be empty.
    pub fn next_document(&mut self) -> io::Result<Option<Document>> {
        // Only a stream of records has more than one document.
        let follows_record = self.lines_read > 0;
        let mut bytes = mem::take(&mut self.ahead);
        // Outside a stream, a line of tabs may be the top row of a sheet.
        let is_blank = |line: &[u8]| {
            matches!(line, b"" | b"\n" | b"\r\n") || follows_record && line.trim_ascii().is_empty()
        };
        while is_blank(&bytes) && !self.is_finished {
            bytes.clear();
            self.read_line(&mut bytes)?;
        }
        if bytes.is_empty() && follows_record {
            return Ok(None);
        }
        let (first_line, plain) = (self.lines_read, record::read_plain(bytes.trim_ascii()));
        let is_record = plain.is_some() || record::is_whole(&bytes);
        while !is_record && !self.is_finished && self.ahead.is_empty() {
            let start = bytes.len();
            self.read_line(&mut bytes)?;
            // One broken record must not turn the rest of a stream into a single document.
            let line = &bytes[start..];
            if follows_record && line.starts_with(b"{") && record::is_whole(line) {
                self.ahead = bytes.split_off(start);
            }
        }
        Ok(Some(Document {
            text: decode(&bytes).into_owned(),
            first_line,
            plain,
            follows_record,
            is_too_long: bytes.len() > MAX_BYTES,
        }))
    }

    /// Appends a line. The input is finished at its end, and once past the limit.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let room = (MAX_BYTES + 1).saturating_sub(bytes.len());
        let length = (&mut self.bytes)
            .take(room as u64)
            .read_until(b'\n', bytes)?;
        self.lines_read += 1;
        self.is_finished = length == 0 || bytes.len() > MAX_BYTES;
        Ok(())
    }
}
