//! Why a command could not do its work.

use std::{io, path::PathBuf};

use anstyle::AnsiColor;
use itertools::Itertools;

use crate::{
    check,
    exit::{Exit, tell},
    generator::kinds,
    puzzle::Game,
    render,
    text::printable,
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("the terminal cut a line at {0} bytes\nhelp: for a long line, use a file or a pipe")]
    LineCut(usize),
    #[error("cannot write {0}: {1}")]
    Unwritable(PathBuf, io::Error),
    #[error(
        "--svg would overwrite {0}, which is not an SVG picture with a name that ends in .svg\n\
         help: --svg takes the name of the picture, as in `gridfall explain board.txt --svg steps.svg`"
    )]
    SvgOverOtherFile(PathBuf),
    #[error("--svg draws one board, but the input has {0}")]
    SvgOfMany(usize),
    #[error("--svg draws boards of up to {most}x{most}, but this one is {rows}x{cols}", most = render::svg::MAX_SIDE)]
    SvgTooLarge { rows: usize, cols: usize },
    #[error("there is no kind {kind:?} in this game: expected one of {}", kinds(*game).join(", "))]
    UnknownKind { kind: String, game: Game },
    #[error("the judge sends no board of {rows}x{cols}: {why}")]
    SizeOutsideJudge {
        rows: usize,
        cols: usize,
        why: String,
    },
    #[error(transparent)]
    Check(#[from] check::Error),
}

impl Error {
    pub fn report(self) -> Exit {
        match self {
            // The reader of a pipe has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Done,
            Self::Check(check::Error::Interrupted) => Exit::Interrupted,
            error => {
                let style = AnsiColor::BrightRed.on_default().bold();
                let message = error.to_string().lines().map(printable).join("\n");
                tell(&format!("{style}error{style:#}: {message}"));
                Exit::Refused
            }
        }
    }
}
