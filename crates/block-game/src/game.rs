//! A game in progress, one black block at a time.

use std::{collections::BTreeMap, fmt};

use grid_core::{Direction::Down, DropError, Grid, Pos};

use crate::{Board, EMPTY, Piece};

impl Board {
    /// Starts a game on a copy of the board.
    #[must_use]
    pub fn play(&self) -> Game {
        let cell = |&id: &u32| {
            if id == EMPTY {
                Cell::Empty
            } else {
                Cell::Piece(id)
            }
        };
        Game {
            grid: self.grid().map(cell),
            pieces: self
                .pieces()
                .iter()
                .map(|&piece| (piece.id(), piece))
                .collect(),
        }
    }
}

/// A board on which black blocks are being dropped. It comes from [`Board::play`].
///
/// A black block stays where it lands until it is removed together with a piece. If the thing that
/// it landed on is removed without it, the block hangs in the air, as a piece does. So a careless
/// drop can make pieces impossible to remove.
///
/// ```
/// let board: block_game::Board = "0 0 0 0\n\
///                                 7 0 0 0\n\
///                                 7 7 7 0".parse()?;
/// let mut game = board.play();
/// assert_eq!(game.drop_block(1)?.pos(), (1, 1).into());
/// assert_eq!(game.drop_block(1)?.removed(), None);
/// assert_eq!(game.to_string(), "0 * 0 0\n\
///                               7 * 0 0\n\
///                               7 7 7 0");
/// assert!(game.drop_block(1).is_err());
///
/// assert_eq!(game.drop_block(2)?.removed().map(|piece| piece.id()), Some(7));
/// assert_eq!(game.to_string(), "0 * 0 0\n\
///                               0 0 0 0\n\
///                               0 0 0 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    grid: Grid<Cell>,
    pieces: BTreeMap<u32, Piece>,
}

impl Game {
    /// Drops a black block into column `col`. If the block fills a piece's second hole, the piece
    /// and its two blocks are removed.
    ///
    /// # Errors
    ///
    /// [`DropError::Full`] if the column's top cell is occupied, or [`DropError::NoSuchLane`] if
    /// there is no such column. Then nothing has changed.
    pub fn drop_block(&mut self, col: usize) -> Result<Landing, DropError> {
        let pos = self.grid.landing(Down, col, |&cell| cell == Cell::Empty)?;
        self.grid[pos] = Cell::Black;
        let is_full = |piece: &Piece| {
            piece
                .holes()
                .iter()
                .all(|hole| self.grid[hole] == Cell::Black)
        };
        let removed = self.piece_under(pos).filter(is_full);
        if let Some(piece) = removed {
            self.pieces.remove(&piece.id());
            for pos in piece.bounds().positions() {
                self.grid[pos] = Cell::Empty;
            }
        }
        Ok(Landing { pos, removed })
    }

    /// The cells, as they are now.
    #[must_use]
    pub const fn grid(&self) -> &Grid<Cell> {
        &self.grid
    }

    /// The pieces that remain on the board, in the order of their ids.
    #[must_use]
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.pieces.values().copied()
    }

    /// The only piece that a block at `pos` can complete. A piece that can be removed has a full
    /// bottom row, so the block rests on that piece, or on the block in its other hole.
    fn piece_under(&self, pos: Pos) -> Option<Piece> {
        let mut below = self.grid.ray(pos, Down).skip(1).take(2);
        below.find_map(|pos| match self.grid[pos] {
            Cell::Piece(id) => self.pieces.get(&id).copied(),
            Cell::Empty | Cell::Black => None,
        })
    }
}

/// Writes the cells in the same format as a [`Board`], with `*` for a black block.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.separated(" ").fmt(f)
    }
}

/// What a place holds during a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing.
    Empty,
    /// A black block.
    Black,
    /// Part of the piece with this id.
    Piece(u32),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => EMPTY.fmt(f),
            Self::Black => write!(f, "{:>1$}", '*', f.width().unwrap_or(1)),
            Self::Piece(id) => id.fmt(f),
        }
    }
}

/// The result of one [`Game::drop_block`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Landing {
    pos: Pos,
    removed: Option<Piece>,
}

impl Landing {
    /// Where the block stopped.
    #[must_use]
    pub const fn pos(self) -> Pos {
        self.pos
    }

    /// The piece that the block removed, or `None` if it removed no piece.
    #[must_use]
    pub const fn removed(self) -> Option<Piece> {
        self.removed
    }
}
