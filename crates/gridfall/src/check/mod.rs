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
mod search;
mod shrink;
mod signals;
mod solution;
mod source_file;
mod workshop;

use std::io::{self, Write};

pub use error::Error;
use itertools::Itertools;
pub use options::Options;
use outcome::{Outcome, Verdict};
use progress::Progress;
use report::{json, list::List, text};
use solution::{Solution, UserCommand};

use crate::{
    exit::{Exit, tell},
    render::Palette,
};

pub fn run(options: &Options, palette: Palette, out: &mut impl Write) -> Result<Exit, Error> {
    signals::catch()?;
    let outcome = match (&options.paths[..], &options.command[..]) {
        (_, [program, arguments @ ..]) => {
            let command = Solution::Command(UserCommand {
                program,
                arguments,
                seed: options.seed,
            });
            search::check(&command, options, &Progress::new(program))?
        }
        ([file], _) if !file.is_dir() => search::check_file(file, options)?,
        _ => return run_many(options, palette, out),
    };
    if options.json {
        // The record of one file has no field for this.
        outcome.choice.as_deref().inspect(|choice| tell(choice));
        unless_closed(json::write_one(out, options.game, &outcome))?;
    } else {
        unless_closed(text::write(out, &outcome, palette))?;
    }
    Ok(outcome.verdict().exit())
}

/// Files take turns, so that none is made to seem slow by another.
fn run_many(options: &Options, palette: Palette, out: &mut impl Write) -> Result<Exit, Error> {
    let entries = options.paths.iter().flat_map(|path| paths::entries(path));
    let entries = entries.collect_vec();
    let list = List::new(entries.iter().map(|(path, _)| path.as_path()), palette);
    let mut verdicts = Vec::new();
    for (path, found) in entries {
        let result = found.and_then(|()| search::check_file(&path, options));
        if signals::is_interrupted() {
            return Err(Error::Interrupted);
        }
        let written = if options.json {
            json::write_entry(out, options.game, &path, &result)
        } else {
            list.write_entry(out, &path, &result)
        };
        unless_closed(written.and_then(|()| out.flush()))?;
        verdicts.push(
            result
                .as_ref()
                .map_or(Verdict::NotChecked, Outcome::verdict),
        );
    }
    if !options.json {
        unless_closed(list.write_totals(out, &verdicts))?;
    }
    Ok(verdicts.into_iter().max().map_or(Exit::Done, Verdict::exit))
}

/// The verdict is in the exit code too, so it must outlive a closed pipe.
fn unless_closed(written: io::Result<()>) -> Result<(), Error> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(error)),
        _ => Ok(()),
    }
}
