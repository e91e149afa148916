//! A block becomes a board here, or a problem at the cell that causes it.

use grid_core::Pos;
use itertools::Itertools;

use super::{
    block::Block,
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
    let rows = || block.rows.iter().map(|row| row.of(text));
    let mut grid = rows().map(cells::split).collect_vec();
    if rows().all(cells::has_fields) {
        drop_margins(&mut grid);
    }
    let found = game_of(&grid).or(wanted).unwrap_or(Game::Friends4);
    if let Some(wanted) = wanted.filter(|&wanted| wanted != found) {
        return Err(Cause::OtherGame { found, wanted }.at(block.span));
    }
    let puzzle = solve_as(found, &grid).map_err(|(cause, pos)| {
        let cell = grid.get(pos.row).and_then(|row| row.get(pos.col));
        let row = *block.rows.get(pos.row).unwrap_or(&block.span);
        cause.at(cell.map_or(row, |cell| Span::locate(cell, text)))
    })?;
    let ([m, n], (rows, cols)) = (block.size.unwrap_or_default(), puzzle.size());
    let disagrees = |side: Option<Span>, found: usize| {
        side.filter(|side| cells::whole_number(side.of(text)) != u32::try_from(found).ok())
    };
    let Some(place) = disagrees(m, rows).or(disagrees(n, cols)) else {
        return Ok(puzzle);
    };
    let stated = [(m, rows), (n, cols)]
        .map(|(side, found)| side.map_or_else(|| found.to_string(), |side| excerpt(side.of(text))));
    Err(Cause::WrongSize(stated.join("x"), rows, cols).at(place))
}

fn solve_as(game: Game, grid: &[Vec<&str>]) -> Result<Puzzle, (Cause, Pos)> {
    match game {
        Game::Friends4 => {
            let letters = read_cells(grid, |cell| cell.parse().ok(), '.', Cause::NotALetter)?;
            Puzzle::of_letters(letters).map_err(|error| (error.clone().into(), error.pos()))
        }
        Game::BlockGame => {
            let ids = read_cells(grid, cells::whole_number, 0, Cause::NotAnId)?;
            Puzzle::of_ids(ids).map_err(|error| (error.clone().into(), error.pos()))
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
    match (letters, ids + zeros) {
        (0, 0) => None,
        (1.., _) if letters >= ids => Some(Game::Friends4),
        _ => Some(Game::BlockGame),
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
    let read_at = |pos: Pos| match grid[pos.row][pos.col] {
        "" | "." => Ok(empty),
        _ if !has_outline => Ok(empty),
        cell => read(cell).ok_or_else(|| (bad_cell(excerpt(cell), pos), pos)),
    };
    let read_row = |row: usize| (0..grid[row].len()).map(move |col| read_at(Pos::new(row, col)));
    (0..grid.len()).map(|row| read_row(row).collect()).collect()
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
