//! Friends 4 Block as text.

use std::io::{self, Write};

use friends4::{Board, EMPTY};
use grid_core::{Grid, Pos};

use super::drawing::{Cell, Drawing, Palette};
use crate::text::counted;

/// Two drawings of this width fit side by side in 100 columns.
const WIDEST_BESIDE: usize = 48;

pub fn write_rounds(out: &mut dyn Write, board: &Board, palette: Palette) -> io::Result<()> {
    let mut before = board.clone();
    let mut total = 0;
    for (number, round) in (1..).zip(board.rounds()) {
        total += round.cleared().len();
        let cleared = counted(round.cleared().len(), "tile");
        palette.write_heading(
            out,
            &format!("Round {number}: {cleared} cleared, total {total}"),
        )?;
        let marked = draw(before.grid(), round.cleared(), palette);
        let fallen = draw(round.board().grid(), &[], palette);
        if marked.width() <= WIDEST_BESIDE {
            marked.write_before(&fallen, out)?;
        } else {
            marked.write(out)?;
            writeln!(out, "After the fall:")?;
            fallen.write(out)?;
        }
        before.clone_from(round.board());
    }
    if total > 0 {
        return writeln!(out, "\nNo 2x2 square is left.");
    }
    writeln!(out)?;
    draw(board.grid(), &[], palette).write(out)?;
    writeln!(out, "\nNo 2x2 square is on the board.")
}

/// Draws a board with the `cleared` tiles marked. They must be in reading order.
pub fn draw(grid: &Grid<char>, cleared: &[Pos], palette: Palette) -> Drawing {
    Drawing::new(grid.bounds(), 1, palette, |pos| match grid[pos] {
        EMPTY => Cell::Empty,
        tile if cleared.binary_search(&pos).is_ok() => Cell::Marked(tile.into(), tile.into()),
        tile => Cell::Plain(tile.into(), tile.into()),
    })
}
