//! One table decides whether a block is a board, a broken board or no board.
//!
//! | evidence | legal | not legal |
//! | --- | --- | --- |
//! | clear | answer | error |
//! | doubtful | answer if it scores or has four rows, else warning | warning |
//! | names | warning | warning |
//! | slight | answer | nothing |
//!
//! A stated size makes a doubtful block clear. In a text that gets no answer or error by this
//! table, the other blocks are read as if they were clear, unless they are one legal row.

use super::block::{Block, Evidence};
use crate::puzzle::Puzzle;

pub enum Verdict {
    /// The block gets its answer, or its error.
    Board,
    /// The block gets a warning.
    Perhaps,
    NoBoard,
}

pub fn verdict(block: &Block, board: Option<&Puzzle>) -> Verdict {
    let outline = board.map(|board| (board.size(), board.answer()));
    match (block.evidence, outline) {
        (Evidence::Clear, _)
        | (Evidence::Doubtful, Some((_, 1..) | ((4.., 2..), _)))
        | (Evidence::Slight, Some(_)) => Verdict::Board,
        // A stated size settles a doubt.
        (Evidence::Doubtful, _) if block.size.is_some() => Verdict::Board,
        (Evidence::Doubtful | Evidence::Names, _) => Verdict::Perhaps,
        (Evidence::Slight | Evidence::None, _) => Verdict::NoBoard,
    }
}
