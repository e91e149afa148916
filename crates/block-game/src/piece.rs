//! A shape at a place, with an id.

use grid_core::{Pos, Rect};
use itertools::Itertools;

use crate::Shape;

/// One piece of a board. Its places are counted from the board's top left corner.
///
/// ```
/// use block_game::{Board, Pos};
///
/// let board: Board = "0 0 7 0\n\
///                     0 7 7 7".parse()?;
/// let piece = board.pieces()[0];
/// assert_eq!(piece.id(), 7);
/// assert_eq!(piece.holes(), [Pos::new(0, 1), Pos::new(0, 3)]);
/// # Ok::<(), block_game::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub(crate) id: u32,
    pub(crate) corner: Pos,
    pub(crate) shape: Shape,
}

impl Piece {
    /// The piece's id, which is the number in its cells.
    #[must_use]
    pub const fn id(self) -> u32 {
        self.id
    }

    /// Which of the twelve shapes the piece has.
    #[must_use]
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// The piece's bounding box, which is 2×3 or 3×2.
    #[must_use]
    pub fn bounds(self) -> Rect {
        Rect::new(self.corner, self.shape.height(), self.shape.width())
    }

    /// The piece's four cells, in reading order.
    #[must_use]
    pub fn cells(self) -> [Pos; 4] {
        self.shape.cells().map(|pos| self.on_board(pos))
    }

    /// The piece's holes, which are the two other places of its bounding box, in reading order.
    #[must_use]
    pub fn holes(self) -> [Pos; 2] {
        self.shape.holes().map(|pos| self.on_board(pos))
    }

    /// The piece that has exactly these cells, if they form one of the shapes.
    pub(crate) fn from_cells(id: u32, cells: &[Pos]) -> Option<Self> {
        let mut cells: [Pos; 4] = cells.iter().copied().collect_array()?;
        cells.sort_unstable();
        let corner = Rect::around(cells)?.corner();
        let mut candidates = Shape::all().map(|shape| Self { id, corner, shape });
        candidates.find(|piece| piece.cells() == cells)
    }

    const fn on_board(self, pos: Pos) -> Pos {
        Pos::new(self.corner.row + pos.row, self.corner.col + pos.col)
    }
}
