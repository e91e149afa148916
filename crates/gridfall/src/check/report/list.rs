//! The report on many files: a line for each, and then the totals.

use std::path::Path;

use console::{Alignment, measure_text_width, pad_str};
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

/// Measures the longest name in terminal columns, of which a Korean letter takes two.
pub fn name_width<'a>(paths: impl Iterator<Item = &'a Path>) -> usize {
    let widths = paths.map(|path| measure_text_width(&name(path)));
    widths.max().unwrap_or(0)
}

pub fn line(
    path: &Path,
    width: usize,
    result: &Result<Outcome, Error>,
    palette: Palette,
) -> String {
    let (verdict, details) = match result {
        Ok(outcome) => (outcome.verdict(), details(outcome)),
        Err(error) => (Verdict::NotChecked, error.to_string()),
    };
    let name = pad_str(&name(path), width, Alignment::Left, None).into_owned();
    let verdict = palette.heading(&format!("{:13}", verdict.name()));
    let details = printable(details.lines().next().unwrap_or_default());
    format!("{name}  {verdict}  {details}")
}

pub fn totals(verdicts: &[Verdict]) -> String {
    let counts = verdicts.iter().sorted().dedup_with_count();
    let counts = counts.map(|(count, it)| format!("{count} {}", it.name().to_lowercase()));
    let files = counted(verdicts.len(), "file");
    format!(
        "For a full report, check one file alone.\n{files}: {}.",
        counts.format(", ")
    )
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn details(outcome: &Outcome) -> String {
    let details = match &outcome.found {
        None => counted(outcome.tried, "board"),
        Some(found) => wording::without_board(found, outcome.tried).unwrap_or_else(|| {
            let board = if found.is_small() {
                wording::literal(&found.puzzle)
            } else {
                format!("a {} board", wording::size(&found.puzzle))
            };
            let (expected, actual) = (found.puzzle.answer(), wording::actual(found));
            format!("{board}: expected {expected}, got {actual}")
        }),
    };
    [&details].into_iter().chain(&outcome.choice).join("  ")
}
