//! Telling the user what was found.

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Counterexample,
    runner::{Failure, Verdict, number_in},
    solution::{Form, Solution, input_of},
};
use crate::{
    puzzle::{Game, Rows},
    render::{self, Palette, json},
    text::{counted, excerpt, printable},
};

pub fn write_text(
    out: &mut dyn Write,
    solution: &Solution,
    tried: usize,
    found: Option<&Counterexample>,
    palette: Palette,
) -> io::Result<()> {
    let tried = counted(tried, "board");
    let Some(Counterexample {
        puzzle,
        failure,
        is_confirmed,
    }) = found
    else {
        return writeln!(
            out,
            "{} on {tried}. That is evidence, not proof.",
            palette.heading("Passed")
        );
    };
    let (verdict, actual) = match failure {
        Failure::WrongAnswer(answer) => ("Wrong answer", printable(&excerpt(answer))),
        Failure::RuntimeError { status, .. } if status.success() => {
            ("Runtime error", silence(&solution.form).to_owned())
        }
        Failure::RuntimeError { status, .. } => ("Runtime error", format!("no answer ({status})")),
        Failure::TimeLimit(limit) => (
            "Time limit",
            format!("no answer within {} s", limit.as_secs_f64()),
        ),
    };
    let which = if *is_confirmed {
        "on this small board"
    } else {
        "on this board, though not every time"
    };
    writeln!(
        out,
        "{} {which}, found after trying {tried}.\n",
        palette.heading(verdict)
    )?;
    render::write_board(out, puzzle, palette)?;
    writeln!(out, "\nexpected  {}\nactual    {actual}", puzzle.answer())?;
    if let Failure::RuntimeError { trace, .. } = failure
        && !trace.is_empty()
    {
        write_section(out, "Its trace:", trace, palette)?;
    }
    match &solution.form {
        Form::File(file) => write_section(out, "To try it yourself:", &file.call(puzzle), palette)?,
        Form::Command(_) => {
            write_section(out, "Its standard input was:", &input_of(puzzle), palette)?;
        }
    }
    writeln!(out, "\n{}", palette.heading("The right play:"))?;
    render::write_play(out, puzzle, palette)
}

/// What a solution did that ended well, but gave no answer.
const fn silence(form: &Form) -> &'static str {
    match form {
        Form::File(_) => "no answer: the program exited before `solution` returned",
        Form::Command(_) => {
            "no answer: it printed nothing (give a file written for the judge without `--`)"
        }
    }
}

fn write_section(
    out: &mut dyn Write,
    heading: &str,
    text: &str,
    palette: Palette,
) -> io::Result<()> {
    writeln!(out, "\n{}", palette.heading(heading))?;
    text.lines()
        .try_for_each(|line| writeln!(out, "{}", printable(line)))
}

#[derive(Serialize)]
struct Record<'a> {
    verdict: Verdict,
    game: Game,
    tried: usize,
    #[serde(flatten)]
    details: Option<Details<'a>>,
}

#[derive(Serialize)]
struct Details<'a> {
    board: &'a Rows,
    expected: usize,
    got: Option<i64>,
    trace: Option<&'a str>,
    call: Option<String>,
}

pub fn write_json(
    out: &mut dyn Write,
    solution: &Solution,
    game: Game,
    tried: usize,
    found: Option<&Counterexample>,
) -> io::Result<()> {
    let details = found.map(
        |Counterexample {
             puzzle, failure, ..
         }| {
            let (got, trace) = match failure {
                Failure::WrongAnswer(answer) => (number_in(answer), None),
                Failure::RuntimeError { trace, .. } => (None, Some(trace.as_str())),
                Failure::TimeLimit(_) => (None, None),
            };
            let call = match &solution.form {
                Form::File(file) => Some(file.call(puzzle)),
                Form::Command(_) => None,
            };
            Details {
                board: puzzle.rows(),
                expected: puzzle.answer(),
                got,
                trace,
                call,
            }
        },
    );
    let verdict = found.map_or(Verdict::Passed, |found| found.failure.kind());
    json::write_line(
        out,
        &Record {
            verdict,
            game,
            tried,
            details,
        },
    )
}
