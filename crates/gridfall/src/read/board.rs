//! A block becomes a board here, or a problem at the cell that causes it.

use grid_core::Pos;
use itertools::Itertools;

use super::{
    block::{Block, StatedSize},
    cells,
    limits::MOST_KEPT,
    problem::{Cause, Problem},
    seam,
    span::Span,
};
use crate::{
    puzzle::{Game, Puzzle},
    text::excerpt,
};

/// Solves a block. A flaw is reported first, then a fault of the rows, and then a wrong size.
pub fn solve(block: &Block, text: &str, wanted: Option<Game>) -> Result<Puzzle, Problem> {
    if let Some((flaw, place)) = block.flaw.or_else(|| seam::in_rows(block, text)) {
        return Err(Cause::Flaw(flaw).at(place));
    }
    let grid = cells_of(block, text);
    let found = game_of(&grid).or(wanted).unwrap_or(Game::Friends4);
    if let Some(wanted) = wanted
        && wanted != found
    {
        return Err(Cause::OtherGame { found, wanted }.at(block.span));
    }
    let puzzle = solve_as(found, &grid)
        .map_err(|(cause, pos)| cause.at(span_of(pos, &grid, block, text)))?;
    if let Some(stated) = block.size {
        check_size(stated, &puzzle, text)?;
    }
    Ok(puzzle)
}

fn cells_of<'a>(block: &Block, text: &'a str) -> Vec<Vec<&'a str>> {
    let rows = || block.rows.iter().map(|row| row.of(text));
    let mut grid = rows().map(cells::split).collect_vec();
    if rows().all(cells::has_fields) {
        drop_margins(&mut grid);
    }
    grid
}

/// Finds the text of the cell at `pos`. If there is no such cell, its row or the block stands in.
fn span_of(pos: Pos, grid: &[Vec<&str>], block: &Block, text: &str) -> Span {
    match grid.get(pos.row).and_then(|row| row.get(pos.col)) {
        Some(cell) => Span::locate(cell, text),
        None => block.rows.get(pos.row).copied().unwrap_or(block.span),
    }
}

/// Refuses a board whose size is not the stated one, and points at the first side that differs.
fn check_size([m, n]: StatedSize, puzzle: &Puzzle, text: &str) -> Result<(), Problem> {
    let (rows, cols) = puzzle.size();
    let differs =
        |side: Span, found: usize| cells::whole_number(side.of(text)) != u32::try_from(found).ok();
    let wrong_m = m.filter(|&m| differs(m, rows));
    let wrong_n = n.filter(|&n| differs(n, cols));
    let Some(place) = wrong_m.or(wrong_n) else {
        return Ok(());
    };
    let shown = |side: Option<Span>, found: usize| match side {
        Some(side) => excerpt(side.of(text)),
        None => found.to_string(),
    };
    let stated = format!("{}x{}", shown(m, rows), shown(n, cols));
    Err(Cause::WrongSize(stated, rows, cols).at(place))
}

fn solve_as(game: Game, grid: &[Vec<&str>]) -> Result<Puzzle, (Cause, Pos)> {
    match game {
        Game::Friends4 => {
            let letters = read_cells(grid, |cell| cell.parse().ok(), '.', Cause::NotALetter)?;
            Puzzle::of_letters(letters).map_err(|error| {
                let pos = error.pos();
                (Cause::Friends4(error), pos)
            })
        }
        Game::BlockGame => {
            let ids = read_cells(grid, cells::whole_number, 0, Cause::NotAnId)?;
            Puzzle::of_ids(ids).map_err(|error| {
                let pos = error.pos();
                (Cause::BlockGame(error), pos)
            })
        }
    }
}

/// Picks the game by whether more cells are letters or ids. People write 0 for an empty cell among
/// letters too, so zeros count only where there is no letter.
fn game_of(grid: &[Vec<&str>]) -> Option<Game> {
    let (mut letters, mut ids, mut zeros) = (0_usize, 0_usize, 0_usize);
    for cell in grid.iter().flatten() {
        match cell.trim_start_matches('-').as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => letters += 1,
            [b'1'..=b'9', ..] => ids += 1,
            [b'0', ..] => zeros += 1,
            _ => {}
        }
    }
    if letters > 0 && letters >= ids {
        Some(Game::Friends4)
    } else if ids > 0 || zeros > 0 {
        Some(Game::BlockGame)
    } else {
        None
    }
}

/// Reads every cell. If the board is ragged or too large, bad cells pass as empty ones, so that the
/// game's library reports that fault first.
fn read_cells<T: Copy, R: FromIterator<T>>(
    grid: &[Vec<&str>],
    read: fn(&str) -> Option<T>,
    empty: T,
    bad_cell: fn(String, Pos) -> Cause,
) -> Result<Vec<R>, (Cause, Pos)> {
    let fits = |row: &Vec<&str>| row.len() == grid[0].len() && row.len() < MOST_KEPT;
    let has_outline = grid.len() < MOST_KEPT && grid.iter().all(fits);
    let read_cell = |cell: &str, pos: Pos| {
        if !has_outline || matches!(cell, "" | ".") {
            return Ok(empty);
        }
        read(cell).ok_or_else(|| (bad_cell(excerpt(cell), pos), pos))
    };
    let mut rows = Vec::with_capacity(grid.len());
    for (row, cells) in grid.iter().enumerate() {
        let values = cells
            .iter()
            .enumerate()
            .map(|(col, cell)| read_cell(cell, Pos::new(row, col)));
        rows.push(values.try_collect()?);
    }
    Ok(rows)
}

/// Drops the blank columns beside a board and the blank rows below it, which come from a
/// spreadsheet, from indents and from trailing delimiters.
fn drop_margins(grid: &mut Vec<Vec<&str>>) {
    // A board that was cut short at the limit must stay too large.
    let is_cut_short = grid.len() == MOST_KEPT || grid.iter().any(|row| row.len() > MOST_KEPT);
    if is_cut_short || cells::are_zeros_blank(grid.iter().flatten().copied()) {
        return;
    }
    let is_filled = |cell: &&str| !cell.is_empty();
    let cols = grid.iter().flat_map(|row| row.iter().positions(is_filled));
    let (left, right) = cols.minmax().into_option().unwrap_or_default();
    let bottom = grid.iter().rposition(|row| row.iter().any(is_filled));
    grid.truncate(bottom.unwrap_or(0) + 1);
    for row in grid {
        row.truncate(right + 1);
        row.drain(..left.min(row.len()));
    }
}
