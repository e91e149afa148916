//! All that a game and the renderer know of each other.

use grid_core::{Direction, Error, Grid, Kind, Places, Pos, animation::Scene};
use rand_pcg::Pcg64;

/// What a cell holds, in any of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Gap,
    Blocker,
    /// A gem of one colour, counted from 0.
    Gem(u8),
    /// A special gem.
    Star(u8),
    Number(u32),
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]
impl Piece {
    pub const fn kind(&self) -> Kind {
        match self {
            Self::Gap => Kind::Empty,
            Self::Blocker => Kind::Fixed,
            _ => Kind::Loose,
        }
    }

    /// What a gem matches by.
    pub const fn colour(&self) -> Option<u8> {
        match *self {
            Self::Gem(colour) | Self::Star(colour) => Some(colour),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Space,
}

pub type Board = Grid<Piece>;
pub type Scenes = Vec<Scene<Piece>>;

/// A game's rules. They play a key, and give the scenes of all that follows from it.
pub type Rules = fn(&mut Game, Key) -> Result<Scenes, Error>;

/// A game in progress.
pub struct Game {
    pub board: Board,
    pub rng: Pcg64,
    pub status: Status,
    pub rules: Rules,
}

/// What is shown besides the pieces.
#[derive(Debug, Default)]
pub struct Status {
    pub score: usize,
    pub is_over: bool,
    pub moves_left: Option<usize>,
    pub cursor: Option<Pos>,
    /// The pieces that the next move would take.
    pub chosen: Places,
    /// A few short lines, which say what the keys do.
    pub help: &'static str,
}

impl Game {
    pub fn new(board: Board, rng: Pcg64, help: &'static str, rules: Rules) -> Self {
        let status = Status {
            help,
            ..Status::default()
        };
        Self {
            board,
            rng,
            status,
            rules,
        }
    }

    pub fn press(&mut self, key: Key) -> Result<Scenes, Error> {
        if self.status.is_over {
            return Ok(Scenes::new());
        }
        (self.rules)(self, key)
    }

    /// Where the cursor would go, unless it is at the edge.
    pub fn beside_cursor(&self, way: Direction) -> Option<Pos> {
        self.board.step(self.status.cursor?, way)
    }
}
