//! Long cascades, built by playing backwards.
//!
//! A round is undone by pushing a square into two columns, so that it breaks up the square pushed
//! before it. If the new square is then the only square, the game must clear it, which restores the
//! previous board.

use grid_core::{Direction, Grid};
use rand::RngExt;
use rand_pcg::Pcg64;

use super::pick;

/// Pushes each square beside or into the last one, until there is no more room nearby.
pub(super) fn wandering(grid: &mut Grid<char>, letters: &[char], rng: &mut Pcg64) {
    const TRIES: usize = 30;
    let mut stacks = Stacks::new(grid, letters);
    // Tiles that are never cleared make the floor uneven.
    for col in 0..grid.width() {
        let floor = rng.random_range(0..=grid.height() / 4);
        stacks.columns[col] = vec![stacks.filler(col); floor];
    }
    let (mut left, mut level) = (rng.random_range(0..grid.width().max(2) - 1), grid.height());
    let mut tries = 0;
    while tries < TRIES {
        let next_left = (left + rng.random_range(0..3)).saturating_sub(1);
        let highest = (level + 1).min(stacks.shorter_height(next_left));
        let next_level = highest.saturating_sub(*pick(&[0, 0, 0, 1, 2, 5], rng));
        tries += 1;
        if stacks.push_square(next_left, next_level, rng) {
            (left, level, tries) = (next_left, next_level, 0);
        }
    }
    stacks.write(grid);
}

/// Fills each pair of columns with nested squares, and links it to the next pair by one more
/// square.
pub(super) fn longest(grid: &mut Grid<char>, letters: &[char], rng: &mut Pcg64) {
    let mut stacks = Stacks::new(grid, letters);
    for left in 0..grid.width() - 1 {
        let has_link = left + 2 < grid.width();
        let nested = (grid.height() / 2).saturating_sub(usize::from(has_link));
        let squares = if left % 2 == 0 { nested } else { 1 };
        for level in 0..squares {
            stacks.push_square(left, level, rng);
        }
    }
    stacks.write(grid);
}

/// The columns of a board that is being built, each from the bottom up.
struct Stacks<'a> {
    columns: Vec<Vec<char>>,
    height: usize,
    /// One letter for the even columns and one for the odd columns. They never form a square.
    fillers: &'a [char],
    letters: &'a [char],
    /// The left column and the letter of the only square, once there is one.
    last: Option<(usize, char)>,
}

impl<'a> Stacks<'a> {
    fn new(grid: &Grid<char>, letters: &'a [char]) -> Self {
        let (fillers, letters) = letters.split_at(2);
        Self {
            columns: vec![Vec::new(); grid.width()],
            height: grid.height(),
            fillers,
            letters,
            last: None,
        }
    }

    fn filler(&self, col: usize) -> char {
        self.fillers[col % 2]
    }

    fn shorter_height(&self, left: usize) -> usize {
        self.columns
            .iter()
            .skip(left)
            .take(2)
            .map(Vec::len)
            .min()
            .unwrap_or(0)
    }

    /// Pushes a square in, if there is room and some letter makes it the only one.
    fn push_square(&mut self, left: usize, level: usize, rng: &mut Pcg64) -> bool {
        let fits = |column: &Vec<char>| level <= column.len() && column.len() + 2 <= self.height;
        let has_room = self
            .columns
            .get(left..left + 2)
            .is_some_and(|pair| pair.iter().all(fits));
        if !has_room || self.last.is_some_and(|(last, _)| last.abs_diff(left) > 1) {
            return false;
        }
        let first = rng.random_range(0..self.letters.len());
        for &letter in self.letters[first..].iter().chain(&self.letters[..first]) {
            // If the new square had the last square's letter, the two halves of the last square and
            // the new tiles could form another square when later pushes lift them.
            if self.last.is_some_and(|(_, last)| last == letter) {
                continue;
            }
            for column in &mut self.columns[left..left + 2] {
                column.splice(level..level, [letter; 2]);
            }
            if self.squares_around(left) == 1 {
                self.last = Some((left, letter));
                return true;
            }
            for column in &mut self.columns[left..left + 2] {
                column.drain(level..level + 2);
            }
        }
        false
    }

    /// Counts the squares that touch column `left` or the next.
    fn squares_around(&self, left: usize) -> usize {
        let near = &self.columns[left.saturating_sub(1)..self.columns.len().min(left + 3)];
        near.array_windows()
            .flat_map(|[a, b]| a.array_windows().zip(b.array_windows()))
            .filter(|&([a, b], [c, d])| a == b && a == c && a == d)
            .count()
    }

    fn write(&self, grid: &mut Grid<char>) {
        for (col, lane) in grid.lanes_mut(Direction::Down).enumerate() {
            for (level, cell) in lane.enumerate() {
                *cell = self.columns[col]
                    .get(level)
                    .copied()
                    .unwrap_or(self.filler(col));
            }
        }
    }
}
