//! Everything that the reader can say about a text is listed here.

use friends4::Error::BadTile;
use grid_core::Pos;

use super::{
    cells::GAP_MARKS,
    limits::{MAX_DEPTH, MAX_DOCUMENT_MIB, MAX_MESSAGES, MAX_TOKENS},
    span::Span,
};
use crate::puzzle::Game;

#[derive(Debug)]
pub struct Problem {
    pub cause: Cause,
    pub span: Span,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Flaw(Flaw),
    #[error(transparent)]
    Friends4(#[from] friends4::Error),
    #[error(transparent)]
    BlockGame(#[from] block_game::Error),
    #[error("{0:?} at {1} is not a tile: expected one letter")]
    NotALetter(String, Pos),
    #[error("{0:?} at {1} is not an id: expected a whole number from 0 to 4294967295")]
    NotAnId(String, Pos),
    #[error("this looks like a board of {found}, but --game asks for {wanted}")]
    OtherGame { found: Game, wanted: Game },
    #[error("the size is given as {0}, but the board is {1}x{2}")]
    WrongSize(String, usize, usize),
    #[error("this line was passed over, and the board beside it was solved as {rows}x{cols}")]
    PassedOver { rows: usize, cols: usize },
    #[error("this board is commented out, so it was skipped")]
    CommentedOut,
    #[error("this might be a board, or part of one, but it was skipped: {0}")]
    Skipped(Flaw),
    #[error("bytes that are not UTF-8 may hide a board, here or further on")]
    MayHideBoard,
    #[error("more messages are left out from here on: the limit is {MAX_MESSAGES}")]
    TooManyMessages,
}

/// A flaw is what is wrong with a text's structure, whatever its cells are.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("one board or two? This blank line or fence could be inside a board, or between two")]
    BlankLine,
    #[error("one board or two side by side? A gap runs down through every line")]
    SideBySide,
    #[error("it could be words or code")]
    LikeCode,
    #[error("rows in round brackets need quotes, or they could be code")]
    Unquoted,
    #[error("this is not a row, but it stands among rows")]
    NotARow,
    #[error("this seems to hold a row, but it has other text too")]
    RowAmongText,
    #[error("this may be a row, but it has bytes that are not UTF-8")]
    Undecoded,
    #[error("rows seem to be left out here")]
    Ellipsis,
    #[error("a comma or a row is missing here")]
    Punctuation,
    #[error("this bracket or quote is unclosed: the board may be cut off")]
    Unclosed,
    #[error("this closing bracket has no opening one: the board's start may be cut off")]
    Unopened,
    #[error("expressions are not evaluated")]
    Expression,
    #[error("no board found")]
    NoBoard,
    #[error("this is not text that can be read: it has a NUL byte")]
    NotText,
    #[error("brackets are nested too deeply: the limit is {MAX_DEPTH} levels")]
    TooDeep,
    #[error("the document is too large: the limit is {MAX_DOCUMENT_MIB} MiB")]
    TooLong,
    #[error("the document is too large: the limit is {MAX_TOKENS} words, brackets and lines")]
    TooManyTokens,
}

impl Cause {
    pub const fn at(self, span: Span) -> Problem {
        Problem { cause: self, span }
    }

    pub const fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::PassedOver { .. }
                | Self::CommentedOut
                | Self::Skipped(_)
                | Self::MayHideBoard
                | Self::TooManyMessages
        )
    }

    pub fn help(&self) -> Option<&'static str> {
        const USE_A_DOT: &str = "for an empty cell, use `.`";
        Some(match self {
            Self::Friends4(BadTile { found, .. }) if GAP_MARKS.contains(found) => USE_A_DOT,
            Self::NotAnId(cell, _) if cell.trim_matches(GAP_MARKS).is_empty() => USE_A_DOT,
            Self::PassedOver { .. } => "if it is no row, put a blank line between them",
            Self::Flaw(flaw) | Self::Skipped(flaw) => match flaw {
                Flaw::LikeCode => "to have it solved, paste it alone",
                Flaw::SideBySide => "close the gap or fill it with `.`; or put one below the other",
                Flaw::Unquoted => r#"quote the rows, as in ["AAB", "AAC"]"#,
                Flaw::BlankLine => "delete it for one board; for two, put two blank lines here",
                Flaw::RowAmongText => {
                    "paste only the rows, or a notebook cell's text; put a blank line below a title"
                }
                Flaw::Expression => "print the board in your program, and paste what it prints",
                Flaw::NoBoard => r#"paste ["AAB", "AAC"], [[1,0,0],[1,1,1]], or one row a line"#,
                Flaw::NotText => "save it as UTF-8, or as UTF-16 with a byte-order mark",
                Flaw::TooLong | Flaw::TooManyTokens => {
                    "JSON Lines, one board a line, have no limit"
                }
                _ => return None,
            },
            _ => return None,
        })
    }
}
