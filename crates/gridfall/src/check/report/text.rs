//! The report on one solution. A terminal shows the end of it, so what matters most comes last.

use std::io::{self, Write};

use itertools::Itertools;

use super::wording;
use crate::{
    check::{
        harness::input_of,
        outcome::{Counterexample, Outcome, Verdict},
    },
    puzzle::Puzzle,
    render::{self, Palette},
    text::{counted, printable},
};

const MOST_LINES: usize = 150;

pub fn write(out: &mut dyn Write, outcome: &Outcome, palette: Palette) -> io::Result<()> {
    let verdict = palette.heading(outcome.verdict().name());
    let tried = counted(outcome.tried, "board");
    let choice = outcome.choice.iter().map(|choice| format!("{choice}\n"));
    let ending = choice.collect::<String>() + &verdict;
    let Some(found) = &outcome.found else {
        return writeln!(out, "{ending} on {tried}. That is evidence, not proof.");
    };
    let Counterexample {
        puzzle, failure, ..
    } = found;
    let stopped_at = section("It was stopped at:", &failure.activity.places, palette);
    let retry = match &found.call {
        Some(call) => section("To try it yourself:", call, palette),
        None => section("Its standard input was:", &input_of(puzzle), palette),
    };
    let trace_heading = match outcome.verdict() {
        Verdict::RuntimeError => "Its trace:",
        _ => "On standard error:",
    };
    let mut report = section("It printed:", &failure.printed, palette);
    report += &section(trace_heading, &failure.trace, palette);
    if let Some(summary) = wording::without_board(found, outcome.tried) {
        let evidence = if failure.is_in_own_call() {
            report
        } else {
            retry
        };
        return writeln!(out, "{evidence}{stopped_at}{ending}: {summary}");
    }
    report.extend([stopped_at, retry]);
    // A command's input already shows the board, and there is no room to show a large one twice.
    if found.call.is_some() || found.is_small() {
        report += &rendered(|out| render::write_board(out, puzzle, palette))?;
        report += "\n";
    }
    let (expected, actual) = (puzzle.answer(), wording::actual(found));
    let board = if found.is_small() {
        "small".to_owned()
    } else {
        wording::size(puzzle)
    };
    let doubt = if found.is_confirmed {
        ""
    } else {
        ", though not every time"
    };
    let report = format!(
        "{report}expected  {expected}\nactual    {actual}\n\n\
         {ending} on this {board} board{doubt}, found after trying {tried}.\n"
    );
    let room = MOST_LINES.saturating_sub(report.lines().count());
    write_play(out, puzzle, room, palette)?;
    out.write_all(report.as_bytes())
}

/// Writes as many whole steps of the right play as fit in `room` lines.
fn write_play(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    room: usize,
    palette: Palette,
) -> io::Result<()> {
    /// The heading, the two lines about the cut, and the last blank line take this much room.
    const FRAME: usize = 4;
    let play = rendered(|out| render::write_play(out, puzzle, palette))?;
    writeln!(out, "{}", palette.heading("The right play:"))?;
    let mut shown = 0;
    for step in play.split("\n\n") {
        let length = step.lines().count() + 1;
        if shown + length + FRAME > room {
            let (rest, board) = (play.lines().count() - shown, wording::literal(puzzle));
            writeln!(out, "... and {rest} more lines. To see them all:")?;
            return writeln!(out, "echo '{board}' | gridfall explain\n");
        }
        writeln!(out, "{}\n", step.trim_end())?;
        shown += length;
    }
    Ok(())
}

/// Puts a heading over someone else's text and a blank line under it, unless the text is empty.
fn section(heading: &str, text: &str, palette: Palette) -> String {
    if text.is_empty() {
        return String::new();
    }
    let lines = text.lines().map(printable).join("\n");
    format!("{}\n{lines}\n\n", palette.heading(heading))
}

fn rendered(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}
