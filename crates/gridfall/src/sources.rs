//! Reading the boards of files and of standard input, and reporting what is wrong with them.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use crate::{
    error::Error,
    exit::{Exit, tell},
    puzzle::{Game, Puzzle},
    read::{self, Event, Input},
};

const END_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};
/// A terminal on Linux keeps this many bytes of a line, and drops the rest in silence.
const TERMINAL_LINE: usize = 4095;

/// This is a board, with the place where it was written.
pub struct Found<'a> {
    pub puzzle: Puzzle,
    pub file: &'a str,
    pub line: usize,
}

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Calls `visit` for each board. A bad board or file is reported, and the rest are still read.
/// If the output's pipe closes, reading stops, and the exit code is that of what was read.
pub fn each_board<W: Write>(
    paths: &[PathBuf],
    game: Option<Game>,
    out: &mut W,
    mut visit: impl FnMut(&mut W, Found) -> io::Result<()>,
) -> Result<Exit, Error> {
    let standard_input = paths.is_empty().then_some(Path::new("-"));
    let mut exit = Exit::Done;
    for path in paths.iter().map(PathBuf::as_path).chain(standard_input) {
        match read_file(path, game, out, &mut visit, &mut exit) {
            Ok(()) => {}
            Err(error @ Error::Unreadable(..)) => exit = error.report(),
            Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => break,
            Err(error) => return Err(error),
        }
    }
    Ok(exit)
}

fn read_file<W: Write>(
    path: &Path,
    game: Option<Game>,
    out: &mut W,
    visit: &mut impl FnMut(&mut W, Found) -> io::Result<()>,
    exit: &mut Exit,
) -> Result<(), Error> {
    let unreadable = |source| Error::Unreadable(path.into(), source);
    let is_paste = is_standard_stream(path) && io::stdin().is_terminal();
    if is_paste {
        tell(&format!(
            "Waiting for a paste. After the board, press Enter, then {END_KEYS}."
        ));
    }
    let (file, mut input) = if is_standard_stream(path) {
        ("<stdin>".into(), Input::new(io::stdin().lock()))
    } else {
        let file = File::open(path).map_err(unreadable)?;
        (path.to_string_lossy(), Input::new(file))
    };
    let file = &*file;
    while let Some(document) = input.next_document().map_err(unreadable)? {
        // The rest of the paste is still read, or the shell would run it.
        let is_cut = is_paste
            && document
                .text
                .lines()
                .any(|line| line.len() == TERMINAL_LINE);
        read::read(document, file, game, |event| match event {
            Event::Board { puzzle, line } => visit(out, Found { puzzle, file, line }),
            Event::Message { text, is_warning } => {
                if !is_warning {
                    *exit = Exit::Refused;
                }
                // So that answers and messages reach a terminal in the order of their boards.
                let flushed = out.flush();
                writeln!(anstream::stderr(), "{text}").and(flushed)
            }
        })?;
        if is_cut {
            *exit = Error::LineCut(TERMINAL_LINE).report();
        }
        if input.is_drained() {
            out.flush()?;
        }
    }
    Ok(())
}
