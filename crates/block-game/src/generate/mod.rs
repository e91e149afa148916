//! Boards that are generated from a seed. Some are random, and some are hard on purpose. This
//! module needs the `generate` feature.
//!
//! A seed gives the same boards on every platform, within one version of this crate.
//!
//! ```
//! use block_game::generate::{Generator, Kind};
//!
//! let board = Generator::new(7).board(Kind::Dense, 50, 50)?;
//! assert_eq!(board.pieces().len(), 200);
//! assert!(board.is_within_judge_limits());
//! # Ok::<(), block_game::Error>(())
//! ```

mod chain;
mod site;

use std::iter;

use grid_core::{Pos, measure};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use site::Site;

use crate::{Board, Error, JUDGE_SIDES, MAX_SIDE, Shape};

/// What a generated board is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Any number of pieces, about half of them of a removable shape.
    Random,
    /// As many pieces as will fit, or fewer if the ids run out. Most or all of them have a
    /// removable shape.
    Dense,
    /// A few pieces, far apart.
    Sparse,
    /// A long chain in which each piece can be removed only after the next piece. The chain runs
    /// upwards, to either side, or in a zigzag.
    Chain,
    /// Pieces in the corners and along the edges, some of them covered by pieces far above. The
    /// judge's smallest and largest ids are used first.
    Extreme,
}

impl Kind {
    /// Every kind. Later versions may add more.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Dense,
        Self::Sparse,
        Self::Chain,
        Self::Extreme,
    ];

    /// The kind's name, in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Dense => "dense",
            Self::Sparse => "sparse",
            Self::Chain => "chain",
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

    /// Generates a board of a size that the judge sends. For [`Kind::Extreme`], the size is the
    /// judge's smallest or largest.
    pub fn judge_board(&mut self, kind: Kind) -> Board {
        let side = match kind {
            Kind::Extreme if self.rng.random() => *JUDGE_SIDES.start(),
            Kind::Extreme => *JUDGE_SIDES.end(),
            _ => self.rng.random_range(JUDGE_SIDES),
        };
        self.build(kind, side, side)
    }

    /// Generates a board of the given size. Its ids are within [`JUDGE_IDS`](crate::JUDGE_IDS),
    /// unless a side is longer than the judge allows.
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
        let mut site = Site::new(rows, cols, rng);
        let area = rows * cols;
        match kind {
            Kind::Random => scatter(&mut site, rng.random_range(2..=2 + area / 4), 25, rng),
            Kind::Dense => scatter(&mut site, 4 * area, *pick(&[80, 95, 100], rng), rng),
            Kind::Sparse => scatter(&mut site, 2 + area / 100, 50, rng),
            Kind::Chain => chain::build(&mut site, rng),
            Kind::Extreme => {
                site.use_extreme_ids_first(rng);
                line_the_edges(&mut site, rng);
            }
        }
        site.into_board(rng.random())
    }
}

fn pick<'a, T>(items: &'a [T], rng: &mut Pcg64) -> &'a T {
    &items[rng.random_range(0..items.len())]
}

/// Draws from the removable shapes `percent` times in a hundred, and from all twelve otherwise.
fn shape_picker(percent: u32) -> impl Fn(&mut Pcg64) -> Shape {
    let all = Shape::all().collect_vec();
    let removable = Shape::all()
        .filter(|shape| shape.is_removable())
        .collect_vec();
    move |rng| {
        let pool = if rng.random_ratio(percent, 100) {
            &removable
        } else {
            &all
        };
        *pick(pool, rng)
    }
}

fn scatter(site: &mut Site, tries: usize, percent_removable: u32, rng: &mut Pcg64) {
    let pick_shape = shape_picker(percent_removable);
    for _ in 0..tries {
        let shape = pick_shape(rng);
        if let Some(last) = site.last_corner(shape) {
            let corner = Pos::new(
                rng.random_range(0..=last.row),
                rng.random_range(0..=last.col),
            );
            site.place(shape, corner);
        }
    }
}

/// Puts pieces on the floor, in the corners first, and some others directly under the ceiling.
fn line_the_edges(site: &mut Site, rng: &mut Pcg64) {
    for (on_floor, percent_removable) in [(true, 100), (false, 25)] {
        let pick_shape = shape_picker(percent_removable);
        for turn in 0..2 + site.width() / 4 {
            let shape = pick_shape(rng);
            if let Some(last) = site.last_corner(shape) {
                let anywhere = rng.random_range(0..=last.col);
                let col = [0, last.col].get(turn).copied().unwrap_or(anywhere);
                if on_floor || rng.random() {
                    site.place(shape, Pos::new(if on_floor { last.row } else { 0 }, col));
                }
            }
        }
    }
}
