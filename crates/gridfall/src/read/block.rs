//! A block is a stretch of text that may be a board, as it was cut out and before it is solved.

use super::{problem::Flaw, span::Span};

#[derive(Default)]
pub struct Block {
    pub span: Span,
    pub rows: Vec<Span>,
    pub evidence: Evidence,
    pub size: Option<StatedSize>,
    /// A flaw says why the block cannot be a whole board, whatever its cells are.
    pub flaw: Option<(Flaw, Span)>,
    /// These lines touch the rows, and are neither rows nor a size.
    pub passed_over: Vec<Span>,
}

/// The text gives the numbers of rows and of columns at these places. A record may give only one.
pub type StatedSize = [Option<Span>; 2];

/// Evidence is how strongly a block's form says that it was meant as a board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Nothing suggests a board, as in `[x, y]` or `pass` on a line.
    #[default]
    None,
    /// A solution's own code has this form too, as in pairs of numbers or `[(0, 0, 0)]`.
    Slight,
    /// The rows may as well be names in code, as in `size = (MAXR, MAXC)`, even if they score.
    Names,
    /// The rows may as well be words, as in `["easy", "hard"]` or a single row on a line.
    Doubtful,
    /// The rows are of capitals or of numbers, or the text itself calls them a board.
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

    /// Makes the block for a place that should hold a board, and has no rows to read.
    pub fn broken(span: Span, flaw: Flaw, evidence: Evidence) -> Self {
        let mut block = Self::new(span, Vec::new(), evidence);
        block.flaw = Some((flaw, span));
        block
    }
}
