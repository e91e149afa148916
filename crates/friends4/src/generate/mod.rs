//! Boards that are generated from a seed. Some are random, and some are hard on purpose. This
//! module needs the `generate` feature.
//!
//! A seed gives the same boards on every platform, within one version of this crate.
//!
//! ```
//! use friends4::generate::{Generator, Kind};
//!
//! let board = Generator::new(7).board(Kind::Longest, 30, 30)?;
//! assert_eq!(board.rounds().count(), 224);
//! # Ok::<(), friends4::Error>(())
//! ```

mod backwards;

use std::iter;

use grid_core::{Grid, Pos, Rect, measure};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

use crate::{Board, Error, JUDGE_SIDES, MAX_SIDE};

/// What a generated board is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Every cell is chosen at random from the same two to five letters.
    Random,
    /// Patches of a few letters, so that many squares overlap.
    Dense,
    /// Every cell is chosen at random from all the letters, and then a few squares are added.
    Sparse,
    /// A cascade that wanders over the board.
    Cascade,
    /// Each round clears one square. The board has the most rounds that a board of this size can
    /// have, or one round fewer.
    Longest,
    /// A board that has only one letter, or has only `A` and `Z`, or has squares placed in its
    /// corners.
    Extreme,
}

impl Kind {
    /// Every kind. Later versions may add more.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Dense,
        Self::Sparse,
        Self::Cascade,
        Self::Longest,
        Self::Extreme,
    ];

    /// The kind's name, in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Dense => "dense",
            Self::Sparse => "sparse",
            Self::Cascade => "cascade",
            Self::Longest => "longest",
            Self::Extreme => "extreme",
        }
    }
}

/// A repeatable source of boards.
#[derive(Clone, Debug)]
pub struct Generator {
    rng: Pcg64,
}

impl Generator {
    /// Starts the sequence of boards that belongs to `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Pcg64::seed_from_u64(seed),
        }
    }

    /// Generates a board of a size that the judge sends. For [`Kind::Extreme`], each side is the
    /// judge's smallest or largest.
    pub fn judge_board(&mut self, kind: Kind) -> Board {
        let [rows, cols] = [(); 2].map(|()| match kind {
            Kind::Extreme if self.rng.random() => *JUDGE_SIDES.start(),
            Kind::Extreme => *JUDGE_SIDES.end(),
            _ => self.rng.random_range(JUDGE_SIDES),
        });
        self.build(kind, rows, cols)
    }

    /// Generates a board of the given size, full of upper-case letters.
    ///
    /// # Errors
    ///
    /// [`Error::Empty`] if a side is 0, or [`Error::TooLarge`] if a side is longer than
    /// [`MAX_SIDE`].
    pub fn board(&mut self, kind: Kind, rows: usize, cols: usize) -> Result<Board, Error> {
        measure(iter::repeat_n(cols, rows.min(MAX_SIDE + 1)), MAX_SIDE)
            .map_err(Error::from_outline)?;
        Ok(self.build(kind, rows, cols))
    }

    fn build(&mut self, kind: Kind, rows: usize, cols: usize) -> Board {
        let rng = &mut self.rng;
        let mut letters: Vec<char> = ('A'..='Z').collect();
        letters.shuffle(rng);
        let mut grid =
            Grid::filled(rows, cols, letters[0]).expect("the sides are within the limit");
        match kind {
            Kind::Random => scatter(&mut grid, &letters[..rng.random_range(2..=5)], rng),
            Kind::Dense => {
                let few = &letters[..rng.random_range(2..=3)];
                scatter(&mut grid, few, rng);
                plant(&mut grid, rows * cols / 2, few, rng);
            }
            Kind::Sparse => {
                scatter(&mut grid, &letters, rng);
                plant(&mut grid, 1 + rows * cols / 100, &letters, rng);
            }
            Kind::Cascade => backwards::wandering(&mut grid, &letters, rng),
            Kind::Longest => backwards::longest(&mut grid, &letters, rng),
            Kind::Extreme => match rng.random_range(0..4) {
                0 => scatter(&mut grid, &[*pick(&['A', 'Z'], rng)], rng),
                1 => scatter(&mut grid, &['A', 'Z'], rng),
                _ => corner_squares(&mut grid, &letters, rng),
            },
        }
        if rng.random() {
            grid.flip_left_right();
        }
        Board { grid }
    }
}

fn pick<'a, T>(items: &'a [T], rng: &mut Pcg64) -> &'a T {
    &items[rng.random_range(0..items.len())]
}

fn scatter(grid: &mut Grid<char>, letters: &[char], rng: &mut Pcg64) {
    for cell in grid {
        *cell = *pick(letters, rng);
    }
}

fn plant(grid: &mut Grid<char>, squares: usize, letters: &[char], rng: &mut Pcg64) {
    for _ in 0..squares {
        let [row, col] =
            [grid.height(), grid.width()].map(|side| rng.random_range(0..side.max(2) - 1));
        paint_square(grid, Pos::new(row, col), *pick(letters, rng));
    }
}

fn corner_squares(grid: &mut Grid<char>, letters: &[char], rng: &mut Pcg64) {
    scatter(grid, letters, rng);
    for row in [0, grid.height().saturating_sub(2)] {
        for col in [0, grid.width().saturating_sub(2)] {
            paint_square(grid, Pos::new(row, col), *pick(&['A', 'Z'], rng));
        }
    }
}

/// Paints as much of the square as is on the grid.
fn paint_square(grid: &mut Grid<char>, corner: Pos, letter: char) {
    for pos in Rect::new(corner, 2, 2).positions() {
        if let Some(cell) = grid.get_mut(pos) {
            *cell = letter;
        }
    }
}
