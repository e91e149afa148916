//! The rules, word for word, with no thought for speed. Nothing here uses the crates under test.

pub(crate) mod block_game;
pub(crate) mod friends4;
mod table;

use crate::facts::{Fault, Place};

const MAX_SIDE: usize = 1024;

fn check_outline<T>(rows: &[Vec<T>]) -> Result<(), Fault> {
    if rows.iter().all(Vec::is_empty) {
        return Err(("empty", (0, 0)));
    }
    if let Some(r) = rows
        .iter()
        .take(MAX_SIDE)
        .position(|row| row.len() > MAX_SIDE)
    {
        return Err(("too-large", (r, MAX_SIDE)));
    }
    if rows.len() > MAX_SIDE {
        return Err(("too-large", (MAX_SIDE, 0)));
    }
    match rows.iter().position(|row| row.len() != rows[0].len()) {
        Some(r) => Err(("ragged", (r, rows[r].len().min(rows[0].len())))),
        None => Ok(()),
    }
}

/// Every place of a rectangle, in reading order.
fn places<T>(rows: &[Vec<T>]) -> impl Iterator<Item = Place> + use<T> {
    let (height, width) = (rows.len(), rows[0].len());
    (0..height).flat_map(move |r| (0..width).map(move |c| (r, c)))
}

/// Fails with `code` at the first place that `is_wrong`.
fn forbid<T>(
    rows: &[Vec<T>],
    code: &'static str,
    is_wrong: impl Fn(Place) -> bool,
) -> Result<(), Fault> {
    places(rows)
        .find(|&place| is_wrong(place))
        .map_or(Ok(()), |place| Err((code, place)))
}
