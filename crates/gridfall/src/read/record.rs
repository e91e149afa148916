//! A record is one line of JSON Lines.

use serde::{Deserialize, de::IgnoredAny};

use crate::puzzle::Puzzle;

/// Tells whether a line is JSON, and not just one row of a board that goes on in the next line.
pub fn is_whole(line: &[u8]) -> bool {
    begins_a_board(line) && serde_json::from_slice::<IgnoredAny>(line).is_ok()
}

/// Reads a short record that has nothing odd about it, several times as fast as `literal` does. Any
/// other line is left to `literal`, which can say what is wrong with it.
pub fn read_plain(line: &[u8]) -> Option<Puzzle> {
    const LONGEST: usize = 1 << 20;
    if line.len() > LONGEST || !begins_a_board(line) {
        return None;
    }
    let of_ids = |(ids, m, n)| Some((Puzzle::of_ids(ids).ok()?, m, n));
    let of_letters = |(rows, m, n)| Some((Puzzle::of_letters(rows).ok()?, m, n));
    let (puzzle, m, n) = parse(line).map_or_else(|| of_letters(parse(line)?), of_ids)?;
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

/// Gives the board of an object or of a bare list, and its `m` and `n`.
fn parse<'a, B: Deserialize<'a>>(line: &'a [u8]) -> Option<(B, Option<usize>, Option<usize>)> {
    if !line.starts_with(b"{") {
        return Some((serde_json::from_slice(line).ok()?, None, None));
    }
    let Record { board, m, n } = serde_json::from_slice(line).ok()?;
    Some((board, m, n))
}

fn begins_a_board(line: &[u8]) -> bool {
    // A backslash begins the escape of a tile.
    let is_tile = |byte: u8| byte.is_ascii_alphabetic() || matches!(byte, b'.' | b'\\');
    let mut marks = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    match [(); 4].map(|()| marks.next().copied()) {
        [Some(b'{'), ..] | [Some(b'['), Some(b'[' | b'{'), ..] => true,
        [Some(b'['), Some(b'"'), Some(a), Some(b)] => {
            is_tile(a) && is_tile(b) && line.contains(&b',')
        }
        _ => false,
    }
}
