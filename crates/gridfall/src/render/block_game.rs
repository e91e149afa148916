//! Block Game as text.

use std::io::{self, Write};

use block_game::{Board, Cover, EMPTY, Reason, Removal, Stuck};
use grid_core::{Grid, Pos, Rect};
use itertools::Itertools;

use super::drawing::{Cell, Drawing, Palette, digits};
use crate::text::counted;

/// If a board has a side longer than this, a removal shows only its own six cells.
const LONGEST_DRAWN_WHOLE: usize = 12;

pub fn write_outcome(out: &mut dyn Write, board: &Board, palette: Palette) -> io::Result<()> {
    let outcome = board.solve();
    let mut grid = board.grid().clone();
    let whole = grid.bounds();
    writeln!(
        out,
        "{}. Places are (row, column), and # is a black block.\n",
        counted(board.pieces().len(), "piece")
    )?;
    draw(&grid, whole, None, palette).write(out)?;
    for (number, &removal) in (1..).zip(outcome.removals()) {
        let piece = removal.piece();
        let [first, second] = removal.drops().map(place);
        let heading = palette.heading(&format!("Removal {number}: piece {}", piece.id()));
        writeln!(
            out,
            "\n{heading}, with black blocks dropped to {first} and {second}"
        )?;
        let is_small = whole.height().max(whole.width()) <= LONGEST_DRAWN_WHOLE;
        let area = if is_small { whole } else { piece.bounds() };
        draw(&grid, area, Some(removal), palette).write(out)?;
        remove(&mut grid, removal);
    }
    if outcome.stuck().is_empty() {
        return writeln!(out, "\nNo piece is left.");
    }
    let left = counted(outcome.stuck().len(), "piece");
    palette.write_heading(out, &format!("Stuck: {left}"))?;
    if !outcome.removals().is_empty() {
        draw(&grid, whole, None, palette).write(out)?;
    }
    for stuck in outcome.stuck() {
        let (id, start) = (stuck.piece().id(), place(stuck.piece().cells()[0]));
        writeln!(out, "Piece {id} at {start}: {}.", reason(stuck))?;
    }
    Ok(())
}

pub fn remove(grid: &mut Grid<u32>, removal: Removal) {
    for pos in removal.piece().cells() {
        grid[pos] = EMPTY;
    }
}

pub fn reason(stuck: &Stuck) -> String {
    let covered = |cover: &Cover| {
        format!(
            "its hole {} is blocked by {}",
            place(cover.hole()),
            pieces(cover.by())
        )
    };
    match stuck.reason() {
        Reason::Covered(covers) => covers.iter().map(covered).join("; "),
        _ => "its own shape covers a hole".to_owned(),
    }
}

pub fn draw(grid: &Grid<u32>, area: Rect, removal: Option<Removal>, palette: Palette) -> Drawing {
    let greatest = area.positions().map(|pos| grid[pos]).max().unwrap_or(EMPTY);
    Drawing::new(area, digits(greatest as usize), palette, |pos| {
        match (grid[pos], removal) {
            (_, Some(removal)) if removal.drops().contains(&pos) => Cell::Black,
            (EMPTY, _) => Cell::Empty,
            (id, Some(removal)) if id == removal.piece().id() => Cell::Marked(id.to_string(), id),
            (id, _) => Cell::Plain(id.to_string(), id),
        }
    })
}

fn place(pos: Pos) -> String {
    format!("({}, {})", pos.row, pos.col)
}

/// Names the few pieces nearest to a hole, which come last in `ids`.
fn pieces(ids: &[u32]) -> String {
    const MOST_NAMED: usize = 4;
    let named = ids.iter().rev().take(MOST_NAMED).join(", ");
    match ids.len() {
        1 => format!("piece {named}"),
        ..=MOST_NAMED => format!("pieces {named}"),
        count => format!("pieces {named} and {} more", count - MOST_NAMED),
    }
}
