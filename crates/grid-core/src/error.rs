//! What can go wrong when a grid is built, read or changed.

use alloc::{format, string::String};

use crate::Pos;

/// The most cells that a [`Grid`](crate::Grid) holds, and its longest side: 2²⁶, or 8,192×8,192.
pub const MAX_CELLS: usize = 1 << 26;

/// Why a grid could not be built, read or changed.
// It has no `From` impl. Rust relies on that to infer the error of a closure that ends in `Ok(..)`,
// so adding one would break callers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side, or the number of cells, is over [`MAX_CELLS`].
    #[error("a grid of {rows}x{cols} is too large: the limit is {MAX_CELLS} cells")]
    #[non_exhaustive]
    TooLarge {
        /// The rows asked for, or read so far.
        rows: usize,
        /// The columns asked for, or read so far.
        cols: usize,
    },
    /// The allocator has no room for the cells.
    #[error("there is no memory for a grid of {rows}x{cols}")]
    #[non_exhaustive]
    OutOfMemory {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A row is not as long as the first.
    #[error(
        "row {row} has length {found}, but row 0 has length {expected}{}",
        if *can_pad { ". To fill up short rows, use `Grid::parse_padded`" } else { "" }
    )]
    #[non_exhaustive]
    Ragged {
        /// The first row that differs.
        row: usize,
        /// The length of row 0.
        expected: usize,
        /// The length of this row.
        found: usize,
        /// Whether the rows are text that [`Grid::parse_padded`](crate::Grid::parse_padded) takes.
        can_pad: bool,
    },
    /// A text has a blank line between two of its rows.
    #[error(
        "row {row} is blank, so the text may hold several levels. Cut it there, and read each level on its own"
    )]
    #[non_exhaustive]
    BlankRow {
        /// The first such row.
        row: usize,
    },
    /// A text has white space around its rows and nowhere else, which may or may not be cells.
    #[error(
        "the white space at {pos} may or may not be a cell, since the text has some only around its rows. \
         To drop it, trim each line first. To keep it, use `Grid::from_rows(text.lines().map(str::chars))`"
    )]
    #[non_exhaustive]
    Margin {
        /// The first place that holds such white space.
        pos: Pos,
    },
    /// A flat list of cells does not fill the size given.
    #[error("expected {rows}x{cols} cells, found {found}")]
    #[non_exhaustive]
    WrongLength {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
        /// The number of cells that were given. A new row or column is read only up to the first
        /// cell too many.
        found: usize,
    },
    /// The caller's cell parser refused a piece of text.
    #[error("cannot read {text:?} at {pos}: {reason}")]
    #[non_exhaustive]
    BadCell {
        /// The cell's place in the grid.
        pos: Pos,
        /// The text of the cell, cut short with `…` if it is long.
        text: String,
        /// What the cell parser said.
        reason: String,
    },
    /// A place is not on the grid.
    #[error("{pos} is outside a grid of {rows}x{cols}")]
    #[non_exhaustive]
    Outside {
        /// The place asked for.
        pos: Pos,
        /// The grid's height.
        rows: usize,
        /// The grid's width.
        cols: usize,
    },
    /// Two shapes that should be apart share a place.
    #[error("shapes {} and {} both hold {pos}", shapes.0, shapes.1)]
    #[non_exhaustive]
    Overlap {
        /// A place that they share.
        pos: Pos,
        /// The numbers of the two shapes, counted from 0.
        shapes: (usize, usize),
    },
    /// Moves that should be made at once can't all be made.
    #[error("the moves clash at {pos}: two tiles would end there, or one would go two ways")]
    #[non_exhaustive]
    Clash {
        /// The place that too many moves begin or end in.
        pos: Pos,
    },
    /// A new tile can't be placed, because there is a tile in its place already.
    #[error("cannot place a tile at {pos}, which is not a gap")]
    #[non_exhaustive]
    Taken {
        /// The first such place.
        pos: Pos,
    },
    /// A shape that should move has a gap in one of its places.
    #[error("the shape is not on the grid: {pos} is a gap. Put its cells there before it moves")]
    #[non_exhaustive]
    NotDrawn {
        /// The first such place.
        pos: Pos,
    },
    /// A grid is not as it was before the scene that should be replayed on it.
    #[error("{}", if *may_be_gap {
        format!(
            "the scene has a gap at {pos} that is not `empty`: either the grid has a second kind of gap, \
             which `replay` can't follow, or it is another grid"
        )
    } else {
        format!("the scene was not played on this grid: the cell at {pos} differs")
    })]
    #[non_exhaustive]
    WrongGrid {
        /// A place that does not hold what the scene found there.
        pos: Pos,
        /// Whether the cause may be a second kind of gap, which is not the `empty` of the replay.
        may_be_gap: bool,
    },
    /// A grid does not have the size of the bitboard that it should become.
    #[error("expected a grid of {}x{}, found {}x{}", expected.0, expected.1, found.0, found.1)]
    #[non_exhaustive]
    WrongSize {
        /// The bitboard's rows and columns.
        expected: (usize, usize),
        /// The grid's rows and columns.
        found: (usize, usize),
    },
    /// A value is too large for the cells of a bitboard.
    #[error("cannot put {value} at {pos}: a cell holds only values below {values}")]
    #[non_exhaustive]
    BadValue {
        /// The first place that the value was meant for.
        pos: Pos,
        /// The value.
        value: u8,
        /// How many values a cell has.
        values: usize,
    },
    /// A call would have to change a fixed place. It tried to move a blocker or a hole, or to put a
    /// tile there, or to set a fixed place of a [`Pinned`](crate::bitboard::Pinned) board.
    #[error("cannot change {pos}, which is fixed")]
    #[non_exhaustive]
    Fixed {
        /// The first such place.
        pos: Pos,
    },
}

impl Error {
    /// The place at fault, if there is one. In a ragged row, it is the first cell that is missing
    /// or extra.
    ///
    /// ```
    /// # use grid_core::{Grid, Pos};
    /// let error = "abc\n\
    ///              de".parse::<Grid<char>>().unwrap_err();
    /// assert_eq!(error.pos(), Some(Pos::new(1, 2)));
    /// ```
    #[must_use]
    pub fn pos(&self) -> Option<Pos> {
        match *self {
            Self::Ragged {
                row,
                expected,
                found,
                ..
            } => Some(Pos::new(row, expected.min(found))),
            Self::BlankRow { row } => Some(Pos::new(row, 0)),
            Self::Margin { pos }
            | Self::BadCell { pos, .. }
            | Self::Outside { pos, .. }
            | Self::Overlap { pos, .. }
            | Self::Clash { pos }
            | Self::Taken { pos }
            | Self::NotDrawn { pos }
            | Self::WrongGrid { pos, .. }
            | Self::BadValue { pos, .. }
            | Self::Fixed { pos } => Some(pos),
            Self::TooLarge { .. }
            | Self::OutOfMemory { .. }
            | Self::WrongLength { .. }
            | Self::WrongSize { .. } => None,
        }
    }
}
