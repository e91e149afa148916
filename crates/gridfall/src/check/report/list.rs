//! The report on many files: a line for each, and then the totals.

use std::{
    io::{self, Write},
    path::Path,
};

use itertools::Itertools;

use super::wording;
use crate::{
    check::{
        error::Error,
        outcome::{Outcome, Verdict},
    },
    render::Palette,
    text::{counted, printable},
};

pub struct List {
    name_width: usize,
    palette: Palette,
}

impl List {
    pub fn new<'a>(paths: impl Iterator<Item = &'a Path>, palette: Palette) -> Self {
        let widths = paths.map(|path| console::measure_text_width(&name(path)));
        Self {
            name_width: widths.max().unwrap_or(0),
            palette,
        }
    }

    pub fn write_entry(
        &self,
        out: &mut dyn Write,
        path: &Path,
        result: &Result<Outcome, Error>,
    ) -> io::Result<()> {
        let (verdict, details) = match result {
            Ok(outcome) => (outcome.verdict(), details(outcome)),
            Err(error) => (Verdict::NotChecked, reason(error)),
        };
        let name = name(path);
        // A Korean letter is two columns wide.
        let name = console::pad_str(&name, self.name_width, console::Alignment::Left, None);
        let verdict = self.palette.heading(&format!("{:13}", verdict.name()));
        writeln!(out, "{name}  {verdict}  {}", printable(&details))
    }

    pub fn write_totals(&self, out: &mut dyn Write, verdicts: &[Verdict]) -> io::Result<()> {
        writeln!(out)?;
        if verdicts.iter().any(|&verdict| verdict != Verdict::Passed) {
            writeln!(out, "For a full report, check one file alone.")?;
        }
        let totals = verdicts.iter().sorted().dedup_with_count();
        let totals = totals.map(|(count, it)| format!("{count} {}", it.name().to_lowercase()));
        let files = self.palette.heading(&counted(verdicts.len(), "file"));
        writeln!(out, "{files}: {}.", totals.format(", "))
    }
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn details(outcome: &Outcome) -> String {
    let details = match &outcome.found {
        None => counted(outcome.tried, "board"),
        Some(found) => wording::slowness(found, outcome.tried).unwrap_or_else(|| {
            let board = match found.is_small() {
                true => wording::literal(&found.puzzle),
                false => format!("a {} board", wording::size(&found.puzzle)),
            };
            let (expected, actual) = (found.puzzle.answer(), wording::actual(found));
            format!("{board}: expected {expected}, got {actual}")
        }),
    };
    [&details].into_iter().chain(&outcome.choice).join("  ")
}

fn reason(error: &Error) -> String {
    let message = error.to_string();
    message.lines().next().unwrap_or_default().to_owned()
}
