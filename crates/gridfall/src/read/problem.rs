//! Everything that the reader can have to say about a text.

use grid_core::Pos;

use super::{
    input::MAX_DOCUMENT_MIB,
    span::Span,
    tree::{MAX_DEPTH, MAX_NODES},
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
    Friends4(#[from] friends4::Error),
    #[error(transparent)]
    BlockGame(#[from] block_game::Error),
    #[error("{found:?} at {pos} is not a tile: expected one letter")]
    NotALetter { found: String, pos: Pos },
    #[error(
        "{found:?} at {pos} is not an id: expected a whole number from 0 to {}",
        u32::MAX
    )]
    NotAnId { found: String, pos: Pos },
    #[error("this looks like a board of {found}, but --game asks for {wanted}")]
    OtherGame { found: Game, wanted: Game },
    #[error("the size is given as {}x{}, but the board is {}x{}", claimed.0, claimed.1, found.0, found.1)]
    WrongSize {
        claimed: (usize, usize),
        found: (usize, usize),
    },
    #[error("one board or two? This blank line or comment could be inside a board, or between two")]
    BlankLine,
    #[error("one board or several? Each of these lists holds a single row")]
    BoxedRows,
    #[error("this is not a row, but it stands among rows")]
    NotARow,
    #[error("this line seems to hold a row, but it has other text too")]
    RowAmongText,
    #[error("rows seem to be left out here")]
    Ellipsis,
    #[error("a comma or a value is missing here")]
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
    #[error("the document is too large: the limit is {MAX_NODES} words, strings and brackets")]
    TooManyNodes,
    #[error("this board is commented out, so it was skipped")]
    CommentedOut,
    #[error("this might be a board, or part of one, but it was skipped")]
    PassedOver,
}

impl Cause {
    pub const fn at(self, span: Span) -> Problem {
        Problem { cause: self, span }
    }

    pub const fn is_warning(&self) -> bool {
        matches!(self, Self::CommentedOut | Self::PassedOver)
    }

    pub const fn help(&self) -> Option<&'static str> {
        Some(match self {
            Self::BlankLine => {
                "delete it for one board; for two, put a second blank line or a title here"
            }
            Self::BoxedRows => r#"write one board as ["AB", "CD"]"#,
            Self::RowAmongText => {
                "delete the other text; if the line is a title, put a blank line below it"
            }
            Self::Expression => "print the board in your program, and paste what it prints",
            Self::NoBoard => {
                r#"expected a board literal, such as ["AAB", "AAC"] or [[1,0,0],[1,1,1]], or one row a line"#
            }
            Self::NotText => "save it as UTF-8, or as UTF-16 with a byte-order mark",
            Self::TooLong | Self::TooManyNodes => {
                "JSON Lines, with one board a line, have no limit"
            }
            Self::PassedOver => "to have it solved, paste it alone",
            _ => return None,
        })
    }
}
