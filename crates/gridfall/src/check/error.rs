//! Why a solution could not be checked, and what to do about it.

use std::{io, path::PathBuf};

use super::{language, solution::MAX_SOURCE_MIB};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "cannot tell the language of {}: expected a name that ends in {}\n\
         help: for any other language, run `gridfall check GAME -- COMMAND...`",
        .0.display(),
        language::extensions()
    )]
    UnknownLanguage(PathBuf),
    #[error("cannot read {}: {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("{} is too large: the limit is {MAX_SOURCE_MIB} MiB", .0.display())]
    TooLarge(PathBuf),
    #[error(
        "cannot find `{program}`\nhelp: install {package}, and make sure that it is on your PATH"
    )]
    MissingTool {
        program: &'static str,
        package: &'static str,
    },
    #[error(
        "cannot run `{program}`: {source}\nhelp: a program in this folder needs ./ before its name, and the right to be run"
    )]
    CannotStart { program: String, source: io::Error },
    #[error(
        "{file} does not compile\n\n{output}\n\nhelp: fix that, and make sure that it defines `{signature}`, as this game needs"
    )]
    DoesNotCompile {
        file: String,
        output: String,
        signature: &'static str,
    },
    #[error(
        "{file} fails while it is loaded, before any board\n\n{output}\n\n\
         help: fix that, or remove the lines outside `solution` that read input or run tests"
    )]
    DoesNotLoad { file: String, output: String },
    #[error(
        "{file} has no `solution` function for this game\nhelp: define `{signature}`, or name the other game"
    )]
    NoSolution {
        file: String,
        signature: &'static str,
    },
    #[error("cannot use a temporary folder or a child process: {0}")]
    System(#[from] io::Error),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("interrupted")]
    Interrupted,
}
