//! Each puzzle on `grid-core`, as its README and examples teach.

use grid_core::Direction::{self, Down, Left, Right, Up};
use grid_core::{Grid, Kind, Pattern};

use crate::{Case, Dice, PIECES};

fn grid(case: &Case) -> Grid<u8> {
    Grid::from_vec(case.rows, case.cols, case.cells.clone()).expect("a rectangle")
}

fn tile(&cell: &u8) -> Option<u8> {
    (cell != 0).then_some(cell)
}

fn cascade(case: &Case, pattern: Pattern) -> usize {
    let mut grid = grid(case);
    let rounds = grid.cascade_pattern(Down, 0, pattern);
    rounds.map(|round| round.cleared().len()).sum()
}

pub fn squares(case: &Case) -> usize {
    cascade(case, Pattern::Square(2))
}

pub fn match3(case: &Case) -> usize {
    cascade(case, Pattern::Run(3))
}

pub fn puyo(case: &Case) -> usize {
    cascade(case, Pattern::Region(4))
}

pub fn same_game(case: &Case) -> usize {
    let (mut grid, mut dice, mut score) = (grid(case), Dice(case.seed), 0);
    loop {
        let mut groups = grid.matches(Pattern::Region(2), tile);
        let Some(group) = groups.nth(dice.below(groups.len())) else {
            return score;
        };
        score += (group.len() - 2).pow(2);
        grid.fill(group, 0).expect("on the grid");
        grid.settle(Down, Kind::loose_unless(0));
        grid.collapse(Left, 0, |column| column.iter().rev().all(|&cell| cell == 0));
    }
}

pub fn tilt(case: &Case) -> usize {
    let mut grid = grid(case);
    for wall in [Up, Left, Down, Right].repeat(10) {
        grid.settle(wall, |cell| match cell {
            1 => Kind::Loose,
            2 => Kind::Fixed,
            _ => Kind::Empty,
        });
    }
    grid.iter()
        .zip(0..)
        .filter(|&(&cell, _)| cell == 1)
        .map(|(_, number)| number)
        .sum()
}

pub fn slide(case: &Case) -> usize {
    let (mut grid, mut dice) = (grid(case), Dice(case.seed));
    for _ in 0..100 {
        let (wall, kind) = (Direction::ALL[dice.below(4)], Kind::loose_unless(0));
        grid.merge(wall, 0, kind, |a, b| (a == b).then(|| a + 1));
        if let Some(gap) = grid.iter_mut().find(|cell| **cell == 0) {
            *gap = 1;
        }
    }
    grid.iter()
        .zip(1..)
        .map(|(&tile, weight)| weight << tile)
        .sum()
}

pub fn tetris(case: &Case) -> usize {
    let (mut grid, mut dice, mut score) = (grid(case), Dice(case.seed), 0);
    for _ in 0..100 {
        let piece = PIECES[dice.below(PIECES.len())];
        if grid.rows().take(4).flatten().any(|&cell| cell != 0) {
            grid.as_mut_slice().fill(0);
        }
        let placed = |top: usize, left: usize| piece.map(|(r, c)| (top + r, left + c));
        let (mut top, mut left) = (0, 0);
        for col in 0..grid.width() {
            match grid.drop_distance(Down, placed(0, col), |&cell| cell == 0) {
                Ok(depth) if depth > top => (top, left) = (depth, col),
                _ => {}
            }
        }
        grid.fill(placed(top, left), 1).expect("on the grid");
        let full = grid.collapse(Down, 0, |row| row.iter().all(|&cell| cell != 0));
        score += top + left + 1000 * full.len();
    }
    score
}
