//! `gridfall check`: search for a failure, shrink it, confirm it, and report it.

mod boards;
mod error;
mod harness;
mod language;
mod memory;
mod options;
mod outcome;
mod paths;
mod printed;
mod process;
mod progress;
mod report;
mod runner;
mod sanitizers;
mod search;
mod shrink;
mod signals;
mod source_file;
mod user_command;
mod workshop;

use std::io::{self, Write};

pub use error::Error;
use itertools::Itertools;
pub use options::Options;
use outcome::Verdict;
use report::{json::Record, list, text};
pub use signals::die_if_interrupted;
use user_command::UserCommand;

use crate::{
    exit::{Exit, tell},
    render::{Palette, json::write_line},
};

pub fn run(options: &Options, palette: Palette, out: &mut impl Write) -> Result<Exit, Error> {
    signals::catch()?;
    let outcome = match (&options.paths[..], &options.command[..]) {
        (_, [program, arguments @ ..]) => {
            search::check_command(&UserCommand { program, arguments }, options)?
        }
        ([file], _) if !file.is_dir() => search::check_file(file, options)?,
        _ => return run_many(options, palette, out),
    };
    if options.json {
        // The record of one file has no `note`, so the choice goes to standard error.
        outcome.choice.as_deref().inspect(|choice| tell(choice));
        unless_closed(write_line(out, &Record::new(options.game, Some(&outcome))))?;
    } else {
        unless_closed(text::write(out, &outcome, palette))?;
    }
    Ok(outcome.verdict().exit())
}

/// Checks the files one at a time, so that none is made to seem slow by another.
fn run_many(options: &Options, palette: Palette, out: &mut impl Write) -> Result<Exit, Error> {
    let entries = options.paths.iter().flat_map(|path| paths::entries(path));
    let entries = entries.collect_vec();
    let width = list::name_width(entries.iter().map(|(path, _)| path.as_path()));
    let mut verdicts = Vec::new();
    for (path, found) in entries {
        let result = found.and_then(|()| search::check_file(&path, options));
        if signals::is_interrupted() {
            return Err(Error::Interrupted);
        }
        let written = if options.json {
            write_line(out, &Record::among_many(options.game, &path, &result))
        } else {
            writeln!(out, "{}", list::line(&path, width, &result, palette))
        };
        unless_closed(written.and_then(|()| out.flush()))?;
        verdicts.push(result.map_or(Verdict::NotChecked, |it| it.verdict()));
    }
    if !options.json {
        unless_closed(writeln!(out, "\n{}", list::totals(&verdicts)))?;
    }
    Ok(verdicts.into_iter().max().map_or(Exit::Done, Verdict::exit))
}

/// Ignores a closed pipe, since the exit code must still give the verdict.
fn unless_closed(written: io::Result<()>) -> Result<(), Error> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(error)),
        _ => Ok(()),
    }
}
