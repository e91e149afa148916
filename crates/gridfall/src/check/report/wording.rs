//! The phrases that the reports share.

use indicatif::{HumanBytes, HumanCount};

use crate::{
    check::{
        outcome::{Cause, Counterexample},
        process::Ending,
    },
    puzzle::Puzzle,
    text::{counted, excerpt, printable},
};

/// Says what the solution gave in place of the right answer.
pub fn actual(found: &Counterexample) -> String {
    let why = match &found.failure.cause {
        Cause::WrongAnswer(answer) => return printable(&excerpt(answer)),
        Cause::NoAnswer(ending) if ending.is_success() => match found.call {
            Some(_) => "the program exited before `solution` returned".to_owned(),
            None => "it printed nothing (give a file written for the judge without `--`)".into(),
        },
        Cause::NoAnswer(ending @ Ending::Exited(_)) => {
            let exception = found.failure.activity.exception.as_deref();
            exception.map_or_else(|| ending.to_string(), printable)
        }
        Cause::NoAnswer(ending @ Ending::OutOfTime(_)) => {
            format!("{ending} (see --time-limit){}", printing(found))
        }
        Cause::NoAnswer(ending) => format!("{ending} (see --memory-limit)"),
    };
    format!("no answer: {why}")
}

/// Sums up a failure whose board is not worth showing: the file failed before it got one, or its
/// only fault is a time limit on one that stayed large.
pub fn without_board(found: &Counterexample, tried: usize) -> Option<String> {
    if found.failure.is_in_own_call() {
        return Some(format!(
            "a call that the file makes itself gave {}",
            actual(found)
        ));
    }
    let Cause::NoAnswer(ending @ Ending::OutOfTime(_)) = found.failure.cause else {
        return None;
    };
    (tried > 1 && !found.is_small()).then(|| {
        let (finished, size) = (counted(tried - 1, "board"), size(&found.puzzle));
        format!(
            "right on the {finished} that it finished, but {ending} on a large one ({size}){}. \
             To wait longer, raise --time-limit.",
            printing(found)
        )
    })
}

/// Says how much a solution printed before its time ran out, since printing may be what took it.
fn printing(Counterexample { failure, .. }: &Counterexample) -> String {
    let size = HumanBytes(failure.printed_bytes);
    match failure.printed_lines {
        0 => String::new(),
        1 => format!(", and printed 1 line ({size})"),
        lines => format!(", and printed {} lines ({size})", HumanCount(lines)),
    }
}

pub fn size(puzzle: &Puzzle) -> String {
    let (rows, cols) = puzzle.size();
    format!("{rows}x{cols}")
}

/// Writes the board on one line, as `gridfall explain` reads it.
pub fn literal(puzzle: &Puzzle) -> String {
    serde_json::to_string(puzzle.rows()).expect("rows are plain data")
}
