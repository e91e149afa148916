//! The games' rules. None of them draws anything, or knows of a terminal.

mod match3;
mod samegame;
#[cfg(test)]
pub mod testing;
mod tetris;
mod twenty48;

use grid_core::Error;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::game::Game;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Title {
    /// Swap gems to line up three
    Match3,
    /// Slide numbers together, so that equal ones merge
    #[value(name = "2048")]
    Twenty48,
    /// Take groups of equal gems, the larger the better
    Samegame,
    /// Steer falling pieces, to fill whole rows
    Tetris,
}

impl Title {
    /// A new game. The same seed and keys give the same game everywhere.
    pub fn start(self, seed: u64) -> Result<Game, Error> {
        let rng = Pcg64::seed_from_u64(seed);
        match self {
            Self::Match3 => match3::deal(rng),
            Self::Twenty48 => twenty48::deal(rng),
            Self::Samegame => samegame::deal(rng),
            Self::Tetris => tetris::deal(rng),
        }
    }
}
