//! Simpler Block Game boards: fewer rows and columns first, then fewer pieces, then smaller ids.

use std::iter;

use block_game::{Board, EMPTY, JUDGE_IDS, JUDGE_SIDES, Piece, Rect};
use grid_core::Grid;
use itertools::{Itertools, iproduct};

use super::cuts::{halves, renamed, stretches, without};

pub fn candidates(board: &Board) -> impl Iterator<Item = Board> {
    let same_size = fewer_pieces(board).chain(smaller_ids(board));
    let grids = smaller(board).chain(same_size.filter(|grid| grid != board.grid()));
    grids.filter_map(|grid| Board::from_grid(grid).ok())
}

/// The judge's boards are square, so as many columns go as rows.
fn smaller(board: &Board) -> impl Iterator<Item = Grid<u32>> {
    let side = board.grid().height();
    halves(side - JUDGE_SIDES.start()).flat_map(move |cut| {
        let cropped = iproduct!([0, cut], [0, cut])
            .map(move |corner| crop(board, Rect::new(corner, side - cut, side - cut)));
        squeezed(board.grid(), cut).chain(cropped)
    })
}

/// Cuts out `cut` empty rows and `cut` empty columns, which brings far pieces together.
fn squeezed(grid: &Grid<u32>, cut: usize) -> impl Iterator<Item = Grid<u32>> {
    let choices = |empty: Vec<usize>| match empty.len().checked_sub(cut) {
        Some(spare) => [0, spare / 2, spare]
            .map(|start| empty[start..start + cut].to_vec())
            .to_vec(),
        None => Vec::new(),
    };
    let rows = grid
        .rows()
        .positions(|row| row.iter().all(|&id| id == EMPTY));
    let cols = grid
        .columns()
        .positions(|mut column| column.all(|&id| id == EMPTY));
    iproduct!(choices(rows.collect()), choices(cols.collect()))
        .map(|(rows, cols)| without(grid, |row| rows.contains(&row), |col| cols.contains(&col)))
}

/// Keeps what is inside `area`, less the pieces that its edge would cut.
fn crop(board: &Board, area: Rect) -> Grid<u32> {
    let is_cut = |piece: &&Piece| !piece.cells().iter().all(|&pos| area.contains(pos));
    let grid = erase(board.grid(), board.pieces().iter().filter(is_cut));
    grid.crop(area).expect("the area is on the board")
}

/// Erases runs of pieces, taken in reading order and also by column, since pieces that wait for
/// each other share columns.
fn fewer_pieces(board: &Board) -> impl Iterator<Item = Grid<u32>> {
    let by_rows = board.pieces();
    let by_columns = by_rows
        .iter()
        .copied()
        .sorted_by_key(|piece| piece.bounds().corner().col)
        .collect_vec();
    let cuts = halves(by_rows.len()).flat_map(|size| stretches(by_rows.len(), size));
    cuts.flat_map(move |cut| {
        [&by_columns[cut.clone()], &by_rows[cut]].map(|pieces| erase(board.grid(), pieces))
    })
}

fn smaller_ids(board: &Board) -> impl Iterator<Item = Grid<u32>> {
    let grid = board.grid();
    let ids = board.pieces().iter().map(|piece| piece.id());
    let used = ids.sorted().collect_vec();
    let packed = renamed(grid, &used.iter().copied().zip(JUDGE_IDS).collect_vec());
    let first_unused = JUDGE_IDS.into_iter().find(|id| !used.contains(id));
    let one_by_one = used.into_iter().rev().filter_map(move |old| {
        let new = first_unused.filter(|&new| new < old)?;
        Some(renamed(grid, &[(old, new)]))
    });
    iter::once(packed).chain(one_by_one)
}

fn erase<'a>(grid: &Grid<u32>, pieces: impl IntoIterator<Item = &'a Piece>) -> Grid<u32> {
    let mut grid = grid.clone();
    let cells = pieces.into_iter().flat_map(|piece| piece.cells());
    grid.fill(cells, EMPTY).expect("a piece is on its board");
    grid
}
