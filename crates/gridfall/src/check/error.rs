//! Why a solution could not be checked, and what to do about it. The first line of each message
//! stands by itself, since a list of many files shows no more.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "cannot tell the language of {file}: expected a name that ends in {expected}\n\
         help: for any other language, run `gridfall check GAME -- COMMAND...`"
    )]
    UnknownLanguage { file: String, expected: String },
    #[error("{folder} holds no file whose name ends in {expected}")]
    EmptyFolder { folder: String, expected: String },
    #[error("cannot read {file}: {source}")]
    Unreadable { file: String, source: io::Error },
    #[error("{file} is too large: the limit is {limit_mib} MiB")]
    TooLarge { file: String, limit_mib: u64 },
    #[error(
        "{file} must be saved as UTF-8: line {line} has other bytes outside a comment\n\
         help: choose UTF-8 as the encoding in your editor's Save As, and check it again"
    )]
    NotUtf8 { file: String, line: usize },
    #[error(
        "cannot find `{program}`\nhelp: install {package}, and make sure that it is on your PATH"
    )]
    MissingTool {
        program: &'static str,
        package: &'static str,
    },
    #[error(
        "`{program}` is too old, or does not work\n\n{output}\n\n\
         help: install {package}, and make sure that its `{program}` comes first on your PATH"
    )]
    BrokenTool {
        program: &'static str,
        package: &'static str,
        output: String,
    },
    #[error(
        "cannot run `{program}`: {source}\n\
         help: a program in this folder needs ./ before its name, and the right to be run"
    )]
    CannotStart { program: String, source: io::Error },
    #[error("{file} does not compile\n\n{output}\n\nhelp: fix that, and check it again")]
    DoesNotCompile { file: String, output: String },
    #[error(
        "{file} fails while it is loaded, before any board\n\n{output}\n\n\
         help: fix that, or remove the lines outside `solution` that read input or run tests"
    )]
    DoesNotLoad { file: String, output: String },
    #[error(
        "{file} needs the module `{module}`, which is not installed\n\
         help: install it, or if it is your own, put its code in this file"
    )]
    MissingModule { file: String, module: String },
    #[error(
        "{file} has no `solution` function for this game\n\
         help: define `{signature}`, or name the other game"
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
