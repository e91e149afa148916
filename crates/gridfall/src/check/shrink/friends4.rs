//! Simpler Friends 4 boards: fewer rows and columns first, then earlier letters.

use std::iter;

use friends4::{Board, JUDGE_SIDES};
use grid_core::Grid;
use itertools::Itertools;

use super::cuts::{halves, renamed, stretches, without};

/// A board with more tiles than this has too many to change one at a time.
const MOST_TILES_ONE_BY_ONE: usize = 64;

pub fn candidates(board: &Board) -> impl Iterator<Item = Board> {
    let grid = board.grid();
    let grids = smaller(grid).chain(relettered(grid).filter(move |other| other != grid));
    grids.filter_map(|grid| Board::from_grid(grid).ok())
}

fn smaller(grid: &Grid<char>) -> impl Iterator<Item = Grid<char>> {
    let cuts = |length: usize| {
        halves(length - JUDGE_SIDES.start()).flat_map(move |size| stretches(length, size))
    };
    let lower = cuts(grid.height()).map(|cut| without(grid, |row| cut.contains(&row), |_| false));
    let narrower = cuts(grid.width()).map(|cut| without(grid, |_| false, |col| cut.contains(&col)));
    // Nested squares need their outermost rows to go together.
    let trimmed = (grid.height() >= JUDGE_SIDES.start() + 2)
        .then(|| without(grid, |row| row == 0 || row == grid.height() - 1, |_| false));
    lower.interleave(narrower).chain(trimmed)
}

fn relettered(grid: &Grid<char>) -> impl Iterator<Item = Grid<char>> {
    let used = grid.iter().copied().unique().sorted().collect_vec();
    let first_unused = ('A'..='Z').find(|letter| !used.contains(letter));
    let earlier = move |letter: char| {
        ['A', 'B', 'C']
            .into_iter()
            .chain(first_unused)
            .filter(move |&other| other < letter)
    };
    let packed = renamed(grid, &used.iter().copied().zip('A'..='Z').collect_vec());
    let whole_letters = used
        .into_iter()
        .rev()
        .flat_map(move |old| earlier(old).map(move |new| renamed(grid, &[(old, new)])));
    let tiles = grid
        .cells()
        .filter(|_| grid.as_slice().len() <= MOST_TILES_ONE_BY_ONE);
    let single_tiles = tiles.flat_map(move |(pos, &old)| {
        earlier(old).map(move |new| {
            let mut grid = grid.clone();
            grid[pos] = new;
            grid
        })
    });
    iter::once(packed).chain(whole_letters).chain(single_tiles)
}
