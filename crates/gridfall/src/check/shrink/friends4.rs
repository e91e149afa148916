//! Simpler Friends 4 boards: fewer rows and columns first, then earlier letters.

use friends4::{Board, JUDGE_SIDES};
use grid_core::Grid;
use itertools::Itertools;

use super::cuts::{halves, stretches, without};

/// On a larger board, there are too many single tiles to try.
const MOST_TILES_ONE_BY_ONE: usize = 64;

pub fn candidates(board: &Board) -> impl Iterator<Item = Board> {
    let grid = board.grid();
    let relettered = relettered(grid).map(|grid| grid.rows().map(String::from_iter).collect());
    smaller(grid)
        .chain(relettered)
        .filter_map(|rows: Vec<String>| Board::from_rows(&rows).ok())
}

fn smaller(grid: &Grid<char>) -> impl Iterator<Item = Vec<String>> {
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
    let packed = grid.map(|tile| {
        ('A'..='Z')
            .zip(&used)
            .find(|(_, old)| *old == tile)
            .map_or(*tile, |(new, _)| new)
    });
    let whole_letters = used.into_iter().rev().flat_map(move |old| {
        earlier(old).map(move |new| grid.map(|&tile| if tile == old { new } else { tile }))
    });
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
    (packed != *grid)
        .then_some(packed)
        .into_iter()
        .chain(whole_letters)
        .chain(single_tiles)
}
