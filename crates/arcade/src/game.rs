//! All that a game and the renderer know of each other.

use std::time::Duration;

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
    /// A part of one of the seven pieces of Tetris, counted from 0.
    Block(u8),
    Garbage,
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
    Undo,
    /// Not a key: the time between two steps of a [`Falling`] piece has passed.
    Clock,
}

pub type Board = Grid<Piece>;

/// A scene, and the points that its tiles score as they go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub scene: Scene<Piece>,
    pub points: usize,
}

pub type Scenes = Vec<Scored>;

/// A game's rules. They play a key, and give the scenes of all that follows from it.
type Rules = dyn FnMut(&mut Table, Key) -> Result<Scenes, Error>;

/// A game in progress.
pub struct Game {
    pub table: Table,
    /// How long a tile takes for one step.
    pub tick: Duration,
    rules: Box<Rules>,
    /// The table before each move, if moves can be taken back.
    history: Option<Vec<Table>>,
}

/// All that a move changes. The dice are part of it, so an undo does not deal anew.
#[derive(Clone)]
pub struct Table {
    pub board: Board,
    pub rng: Pcg64,
    pub status: Status,
}

/// What is shown besides the pieces on the board.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub score: usize,
    pub is_over: bool,
    pub moves_left: Option<usize>,
    pub cursor: Option<Pos>,
    /// The pieces that the next move would take.
    pub chosen: Places,
    pub falling: Option<Falling>,
    /// A few short lines, which say what the keys do.
    pub help: &'static str,
}

/// A piece that the player steers. It is not on the board until it locks.
#[derive(Clone, Debug)]
pub struct Falling {
    pub piece: Piece,
    pub places: Vec<Pos>,
    /// Where it would land.
    pub ghost: Vec<Pos>,
    /// The time between two of its steps.
    pub pace: Duration,
    /// A picture of the piece that comes next.
    pub next: Board,
    pub level: usize,
    pub lines: usize,
}

impl Scored {
    pub const fn new(scene: Scene<Piece>, points: usize) -> Self {
        Self { scene, points }
    }
}

impl Game {
    pub fn new(
        table: Table,
        rules: impl FnMut(&mut Table, Key) -> Result<Scenes, Error> + 'static,
    ) -> Self {
        Self {
            table,
            tick: Duration::from_millis(80),
            rules: Box::new(rules),
            history: None,
        }
    }

    pub fn with_undo(mut self) -> Self {
        self.history = Some(Vec::new());
        self
    }

    pub fn press(&mut self, key: Key) -> Result<Scenes, Error> {
        // An undo has no scene. The stage sees for itself that the board has changed.
        if key == Key::Undo
            && let Some(earlier) = self.history.as_mut().and_then(Vec::pop)
        {
            self.table = earlier;
        }
        if key == Key::Undo || self.table.status.is_over {
            return Ok(Scenes::new());
        }
        let before = self.table.clone();
        let scenes = (self.rules)(&mut self.table, key)?;
        self.table.status.score += scenes.iter().map(|scored| scored.points).sum::<usize>();
        if let Some(history) = &mut self.history
            && before.board != self.table.board
        {
            history.push(before);
        }
        Ok(scenes)
    }
}

impl Table {
    pub fn new(board: Board, rng: Pcg64, help: &'static str) -> Self {
        let status = Status {
            help,
            ..Status::default()
        };
        Self { board, rng, status }
    }

    /// Where the cursor would go, unless it is at the edge.
    pub fn beside_cursor(&self, way: Direction) -> Option<Pos> {
        self.board.step(self.status.cursor?, way)
    }
}
