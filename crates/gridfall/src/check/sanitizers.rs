//! What the sanitizers of the traced build say about a solution's run on one board.

use std::{process::Stdio, slice};

use itertools::Itertools;

use super::{error::Error, language::Build, printed::Printed, source_file::SourceFile};
use crate::puzzle::Puzzle;

const MOST_PLACES: usize = 8;
const UNTRACED: &str = "No line is known. The usual causes are an index out of range, \
                        and a function that ends without `return`.";
/// The address sanitizer gives these names to a read or a write outside a plain array.
const OUTSIDE_AN_ARRAY: [&str; 3] = [
    "global-buffer-overflow",
    "stack-buffer-overflow",
    "stack-buffer-underflow",
];

/// Tells whether the solution is seen to read or write outside a plain array. Nothing else counts
/// here, since a right solution may well run out of time, memory or stack in the traced build.
pub fn find_access_outside_array(file: &SourceFile, puzzle: &Puzzle) -> Result<bool, Error> {
    let names_it = |line: &str| OUTSIDE_AN_ARRAY.iter().any(|name| line.contains(name));
    Ok(report(file, puzzle)?.lines().any(names_it))
}

/// Finds the lines of the user's file at which it crashes, if its language has a traced build.
pub fn places_of_crash(file: &SourceFile, puzzle: &Puzzle) -> Result<Option<String>, Error> {
    let language = file.workshop.language;
    if language.traced_build.is_empty() {
        return Ok(None);
    }
    let report = report(file, puzzle)?;
    let own_place = |line| Some(&line[str::find(line, language.source)?..]);
    // The rest of a report describes the memory that was hit, and not the crash.
    let lines = report
        .lines()
        .take_while(|line| !line.contains(" is located "));
    let places = lines.filter_map(own_place).unique().collect_vec();
    if places.is_empty() {
        return Ok(Some(UNTRACED.to_owned()));
    }
    let shown = places
        .iter()
        .filter(|place| !is_harmless_index(place, &places))
        .take(MOST_PLACES)
        .map(|place| format!("  at {place}"))
        .join("\n");
    Ok(Some(file.with_own_name(&shown)))
}

/// Gives what the traced build prints on standard error, or nothing if it cannot be built.
fn report(file: &SourceFile, puzzle: &Puzzle) -> Result<Printed, Error> {
    if !file.prepare(Build::Traced)? {
        return Ok(Printed::default());
    }
    let (boards, terms) = (slice::from_ref(puzzle), file.workshop.options.terms());
    let (process, _) = file.start(Build::Traced, boards, terms, Stdio::null())?;
    let (_, output) = process.run()?;
    Ok(output.stderr)
}

/// The traced build remarks on every index out of bounds, and goes on. If it then crashes on some
/// other line, that index was not the cause.
fn is_harmless_index(place: &str, places: &[&str]) -> bool {
    fn line_number(place: &str) -> Option<&str> {
        place.split(':').nth(1)
    }
    let is_index = |place: &str| place.contains("out of bounds for type");
    let mut crash = places.iter().filter(|other| !is_index(other)).peekable();
    is_index(place)
        && crash.peek().is_some()
        && crash.all(|other| line_number(other) != line_number(place))
}

#[cfg(test)]
#[test]
fn an_index_is_shown_unless_the_crash_is_on_another_line() {
    let [formed, written, crash] = [
        "a.cpp:3:9: runtime error: index 30 out of bounds for type 'int [30][30]'",
        "a.cpp:6:5: runtime error: index 25 out of bounds for type 'int [25]'",
        "a.cpp:6",
    ];
    let places = [formed, written, crash];
    assert_eq!(
        places.map(|place| is_harmless_index(place, &places)),
        [true, false, false]
    );
    assert!(!is_harmless_index(written, &[written]));
}
