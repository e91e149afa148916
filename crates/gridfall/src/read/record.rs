//! One line of JSON Lines.

use serde::{Deserialize, de::IgnoredAny};

use crate::puzzle::Puzzle;

/// Whether a line is JSON, and not just one row of a board that goes on in the next line.
pub fn is_whole(line: &[u8]) -> bool {
    begins_a_board(line) && serde_json::from_slice::<IgnoredAny>(line).is_ok()
}

/// Whether a text begins as a record does, and so ought to hold a board.
pub fn is_attempted(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// Reads a short record that has nothing odd about it, several times as fast as the grammar does.
/// Any other line is left to the grammar, which can say what is wrong with it.
pub fn read_plain(line: &[u8]) -> Option<Puzzle> {
    const LONGEST: usize = 1 << 20;
    if line.len() > LONGEST || !begins_a_board(line) {
        return None;
    }
    let (puzzle, m, n) = match Record::parse(line) {
        Some(Record { board, m, n }) => (Puzzle::of_ids(board).ok()?, m, n),
        None => Record::parse(line)
            .and_then(|Record { board, m, n }| Some((Puzzle::of_letters(board).ok()?, m, n)))?,
    };
    let (rows, cols) = puzzle.size();
    (m.unwrap_or(rows) == rows && n.unwrap_or(cols) == cols).then_some(puzzle)
}

#[derive(Deserialize)]
struct Record<B> {
    board: B,
    #[serde(alias = "M")]
    m: Option<usize>,
    #[serde(alias = "N")]
    n: Option<usize>,
}

impl<'de, B: Deserialize<'de>> Record<B> {
    fn parse(line: &'de [u8]) -> Option<Self> {
        if line.starts_with(b"{") {
            return serde_json::from_slice(line).ok();
        }
        let board = serde_json::from_slice(line).ok()?;
        Some(Self {
            board,
            m: None,
            n: None,
        })
    }
}

fn begins_a_board(line: &[u8]) -> bool {
    // A backslash begins the escape of a tile.
    let is_tile = |byte: u8| byte.is_ascii_alphabetic() || matches!(byte, b'.' | b'\\');
    let mut marks = line
        .iter()
        .filter(|byte| !byte.is_ascii_whitespace())
        .copied();
    match [(); 4].map(|()| marks.next()) {
        [Some(b'{'), ..] | [Some(b'['), Some(b'[' | b'{'), ..] => true,
        [Some(b'['), Some(b'"'), Some(a), Some(b)] => {
            is_tile(a) && is_tile(b) && line.contains(&b',')
        }
        _ => false,
    }
}
