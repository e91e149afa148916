//! The `gridfall` command. Its manual is this crate's README.

mod check;
mod cli;
mod error;
mod exit;
mod explain;
mod generate;
mod generator;
mod puzzle;
mod read;
mod render;
mod solve;
mod sources;
mod text;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use anstream::{AutoStream, ColorChoice};
use clap::Parser;
use cli::Command;
use error::Error;

fn main() -> ExitCode {
    let command = Command::parse();
    let stdout = AutoStream::auto(io::stdout().lock());
    let has_colour = stdout.current_choice() != ColorChoice::Never;
    // With no colour there are no escapes to strip, so the bytes can go straight out.
    let stdout: Box<dyn Write> = if has_colour {
        Box::new(stdout)
    } else {
        Box::new(stdout.into_inner())
    };
    let out = &mut BufWriter::new(stdout);
    let palette = render::Palette::new(has_colour);
    let result = match command {
        Command::Solve(options) => solve::run(&options, out),
        Command::Explain(options) => explain::run(&options, palette, out),
        Command::Gen(options) => generate::run(&options, out),
        Command::Check(options) => check::run(&options, palette, out).map_err(Error::from),
    };
    let flushed = result.and_then(|exit| match out.flush() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(exit),
    });
    check::die_if_interrupted();
    ExitCode::from(flushed.unwrap_or_else(Error::report) as u8)
}
