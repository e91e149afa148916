//! A stretch of text that may be a board, as it was cut out and before it is solved.

use super::{problem::Flaw, span::Span};

#[derive(Default)]
pub struct Block {
    pub span: Span,
    pub rows: Vec<Span>,
    pub evidence: Evidence,
    pub size: Option<StatedSize>,
    /// Why it cannot be a whole board, whatever its cells are.
    pub flaw: Option<(Flaw, Span)>,
    /// The lines that touch its rows, and are neither rows nor a size.
    pub passed_over: Vec<Span>,
}

/// Where the text gives the numbers of rows and of columns. A record may give only one.
pub type StatedSize = [Option<Span>; 2];

/// How much a block's form says that it was meant as a board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// `[x, y]`, or `pass` on a line.
    #[default]
    None,
    /// What a solution's own code has: pairs of numbers, `[[0] * n]` and `["up", "down"]`.
    Slight,
    /// What may as well be words: `["easy", "hard"]`, or a single row on a line.
    Doubtful,
    /// Rows of capitals or of numbers, or what the text itself calls a board.
    Clear,
}

impl Block {
    pub fn new(span: Span, rows: Vec<Span>, evidence: Evidence) -> Self {
        Self {
            span,
            rows,
            evidence,
            ..Self::default()
        }
    }

    /// A place that should hold a board, and has no rows to read.
    pub fn broken(span: Span, flaw: Flaw, evidence: Evidence) -> Self {
        let mut block = Self::new(span, Vec::new(), evidence);
        block.flaw = Some((flaw, span));
        block
    }
}
