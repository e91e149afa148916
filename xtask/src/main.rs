//! The command line of `cargo xtask`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, Parser};
use xtask::{Report, exhaustive, fixture, random};

/// The workspace's own tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check both games against the fixtures, and against a literal reference on random boards
    Verify(Verify),
}

#[derive(Args)]
struct Verify {
    /// Run only the fixtures in this folder or file
    dir: Option<PathBuf>,
    /// Run only the fixtures whose name contains this text
    #[arg(long, short, value_name = "TEXT")]
    filter: Option<String>,
    /// Also play every board of six small families, and check their totals
    #[arg(long)]
    exhaustive: bool,
}

fn main() -> ExitCode {
    let Task::Verify(options) = Task::parse();
    match verify(&options, &mut io::stdout().lock()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) | Err(_) => ExitCode::FAILURE,
    }
}

fn verify(options: &Verify, out: &mut impl Write) -> io::Result<bool> {
    let own_fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("fixtures");
    let dir = options.dir.as_ref().unwrap_or(&own_fixtures);
    let filter = options.filter.as_deref();
    let mut report = Report::new(out);
    report.section(
        "fixtures",
        usize::MAX,
        fixture::run(dir, filter.unwrap_or("")),
    )?;
    if options.dir.is_none() && filter.is_none() {
        report.section("random boards", 5, random::run())?;
    }
    if options.exhaustive {
        for family in exhaustive::FAMILIES {
            report.section(&family.to_string(), 1, [family.run()])?;
        }
    }
    report.finish()
}
