//! The solver behind [`solution`](crate::solution). It finds the pieces in one sweep, and then
//! looks at each piece once.
//!
//! Every shape has exactly one straight bar of three cells, and its fourth cell is among the eight
//! cells around the middle of that bar. So the sweep looks only for bars, and a table names the
//! shape. If the ids of the bars all differ, and their pieces account for every filled cell, the
//! board is legal. Any other board gets `None`, and the readable validator then finds its error.
//!
//! Nothing is erased. It is enough to know each column's roof: how high its top stuck piece is.

#![expect(
    clippy::inline_always,
    reason = "only inlined code is compiled again with the vector instructions of its caller"
)]

mod pattern;
mod sweep;

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};
use pattern::{FAR, PATTERNS, Pattern};
use sweep::{Bar, Padded};

use crate::MAX_SIDE;

pub(crate) fn answer<R: AsRef<[u32]>>(level: Level, rows: &[R]) -> Option<usize> {
    let width = rows.first()?.as_ref().len();
    let is_rectangle = rows.iter().all(|row| row.as_ref().len() == width);
    if !is_rectangle || !(1..=MAX_SIDE).contains(&width) || rows.len() > MAX_SIDE {
        return None;
    }
    play(level, &Padded::new(width, rows.iter().map(R::as_ref)))
}

fn play(level: Level, board: &Padded) -> Option<usize> {
    let mut bars = dispatch!(level, simd => board.bars(simd))?;
    if !ids_differ(&bars, board.len()) {
        return None;
    }
    let patterns = &*PATTERNS;
    let mut roofs = Roofs(vec![FAR; board.stride() + 3]);
    let mut hopeful = 0;
    for next in 0..bars.len() {
        let bar = bars[next];
        let pattern = patterns[usize::from(bar.window)].as_ref()?;
        roofs.add(bar, pattern, !pattern.is_removable);
        // This keeps the removable pieces as `retain` would, but with no branch to mispredict.
        bars[hopeful] = bar;
        hopeful += usize::from(pattern.is_removable);
    }
    // A removable shape's bar ends in its bottom row, so these come in an order that can be played.
    let mut removed = 0;
    for &bar in &bars[..hopeful] {
        let pattern = patterns[usize::from(bar.window)].as_ref()?;
        let is_covered = roofs.cover(bar, pattern);
        roofs.add(bar, pattern, is_covered);
        removed += usize::from(!is_covered);
    }
    Some(removed)
}

/// For each column, a row that its top stuck piece fills. It does not matter which row. A piece's
/// cells in one column are contiguous, so if one of them is above another piece's hole, all of them
/// are above that hole or in it.
struct Roofs(Vec<i32>);

impl Roofs {
    fn add(&mut self, bar: Bar, pattern: &Pattern, is_stuck: bool) {
        let top = select_unpredictable(is_stuck, i32::from(bar.top), FAR);
        for (roof, row) in self.0[usize::from(bar.left)..][..3]
            .iter_mut()
            .zip(pattern.cell_rows)
        {
            *roof = (*roof).min(top + row);
        }
    }

    fn cover(&self, bar: Bar, pattern: &Pattern) -> bool {
        let columns = self.0[usize::from(bar.left)..][..3]
            .iter()
            .zip(pattern.hole_rows);
        columns.fold(false, |found, (&roof, row)| {
            found | (roof <= i32::from(bar.top) + row)
        })
    }
}

/// Whether no two bars have the same id. Small ids are marked in a table of about `room` entries,
/// and larger ones are sorted.
fn ids_differ(bars: &[Bar], room: usize) -> bool {
    let ids = bars.iter().map(|bar| bar.id as usize);
    let bound = ids.clone().fold(0, |bits, id| bits | id);
    if bound < room.max(256) {
        let mut seen = vec![false; bound + 1];
        ids.into_iter()
            .all(|id| !std::mem::replace(&mut seen[id], true))
    } else {
        let mut ids: Vec<usize> = ids.collect();
        ids.sort_unstable();
        ids.windows(2).all(|pair| pair[0] != pair[1])
    }
}
