//! A race between programs that do the same work.
//!
//! The READMEs give ratios. On a shared machine, a benchmark that times one program and then the
//! next sees its ratios move by a third, so here the programs take turns.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

const LEAST_TURNS: usize = 7;
const LEAST_TIME: Duration = Duration::from_secs(3);

/// Each entrant's best time, in nanoseconds for each of the `items` that one call handles.
///
/// One call should handle so many different items that the CPU can't learn their branches.
///
/// # Panics
/// If the entrants' answers differ.
pub fn race<const N: usize>(items: usize, entrants: [&dyn Fn() -> usize; N]) -> [f64; N] {
    let answers = entrants.map(|run| run());
    assert_eq!(answers, [answers[0]; N], "the entrants disagree");
    take_turns(items, entrants)
}

/// Like [`race`], for entrants that have different work, and check their own answers.
#[expect(clippy::cast_precision_loss, reason = "the counts are small")]
pub fn take_turns<const N: usize>(items: usize, entrants: [&dyn Fn() -> usize; N]) -> [f64; N] {
    let (mut best, start) = ([Duration::MAX; N], Instant::now());
    for _ in (0..).take_while(|&turn| turn < LEAST_TURNS || start.elapsed() < LEAST_TIME) {
        for (best, run) in best.iter_mut().zip(entrants) {
            let start = Instant::now();
            black_box(black_box(run)());
            *best = start.elapsed().min(*best);
        }
    }
    best.map(|time| time.as_secs_f64() * 1e9 / items as f64)
}
