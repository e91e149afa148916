//! A board that is known to be legal: it is checked once, when it is built.

use std::{collections::HashSet, fmt, str::FromStr};

use grid_core::{Grid, Pos, Rect, measure, text_rows};
use itertools::Itertools;

use crate::{Error, Piece};

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: usize = 1024;

/// The number in a cell that belongs to no piece.
pub const EMPTY: u32 = 0;

/// A rectangle of ids, in which the cells of each id form one of the twelve shapes.
///
/// ```
/// let board: block_game::Board = "7 0 0\n\
///                                 7 7 7".parse()?;
/// assert_eq!(board.pieces().len(), 1);
/// assert_eq!(board.to_rows(), [[7, 0, 0], [7, 7, 7]]);
/// # Ok::<(), block_game::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid<u32>,
    pieces: Vec<Piece>,
}

impl Board {
    /// Builds a board from rows in the judge's format, top row first, and checks it.
    ///
    /// # Errors
    ///
    /// Any [`Error`] except `BadTile`. The size is checked before anything is copied.
    #[expect(
        clippy::missing_panics_doc,
        reason = "measured rows always make a grid"
    )]
    pub fn from_rows<R: AsRef<[u32]>>(rows: &[R]) -> Result<Self, Error> {
        let rows = rows.iter().map(R::as_ref);
        measure(rows.clone().map(<[u32]>::len), MAX_SIDE).map_err(Error::from_outline)?;
        let grid = Grid::from_rows(rows.map(|row| row.iter().copied()));
        Self::check_pieces(grid.expect("the rows were measured"))
    }

    /// Checks a grid of ids, and makes it a board without copying it.
    ///
    /// ```
    /// use block_game::{Board, grid_core::Grid};
    ///
    /// let mut grid = Grid::from_rows([[7, 7, 7],
    ///                                 [0, 7, 0]])?;
    /// grid.rotate_half();
    /// assert_eq!(Board::from_grid(grid)?.answer(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Any [`Error`] except `Ragged` and `BadTile`.
    pub fn from_grid(grid: Grid<u32>) -> Result<Self, Error> {
        measure(grid.rows().map(<[u32]>::len), MAX_SIDE).map_err(Error::from_outline)?;
        Self::check_pieces(grid)
    }

    /// The cells.
    #[must_use]
    pub const fn grid(&self) -> &Grid<u32> {
        &self.grid
    }

    /// The pieces, in the reading order of their first cells.
    #[must_use]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The rows, in the judge's format.
    #[must_use]
    pub fn to_rows(&self) -> Vec<Vec<u32>> {
        self.grid.rows().map(<[u32]>::to_vec).collect()
    }

    fn check_pieces(grid: Grid<u32>) -> Result<Self, Error> {
        let mut pieces = Vec::new();
        let mut seen = HashSet::new();
        // A bad shape is reported only at the end, since a repeated id anywhere is reported first.
        let mut bad_shape = None;
        for cells in grid.regions(|&id| (id != EMPTY).then_some(id)) {
            let (pos, id) = (cells[0], grid[cells[0]]);
            if !seen.insert(id) {
                let first = grid
                    .positions()
                    .find(|&other| grid[other] == id)
                    .unwrap_or(pos);
                return Err(Error::RepeatedId { id, first, pos });
            }
            if let Some(piece) = Piece::from_cells(id, &cells) {
                pieces.push(piece);
            } else if bad_shape.is_none() {
                let found = sketch(&cells);
                bad_shape = Some(Error::BadShape { id, pos, found });
            }
        }
        bad_shape.map_or(Ok(Self { grid, pieces }), Err)
    }
}

/// Reads one row from each line, as numbers with spaces between them. CRLF, a byte-order mark and
/// blank lines at either end are accepted.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lengths = text_rows(text).map(|row| row.split_whitespace().count());
        measure(lengths, MAX_SIDE).map_err(Error::from_outline)?;
        match Grid::parse_tokens(text, str::parse) {
            Ok(grid) => Self::check_pieces(grid),
            Err(grid_core::Error::BadCell { pos, text, .. }) => {
                Err(Error::BadTile { pos, found: text })
            }
            Err(error) => unreachable!("the rows were measured, but {error}"),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.separated(" ").fmt(f)
    }
}

fn sketch(cells: &[Pos]) -> String {
    const MOST_DRAWN: usize = 12;
    match Rect::around(cells) {
        Some(bounds) if cells.len() <= MOST_DRAWN => {
            let mark = |pos: Pos| if cells.contains(&pos) { '#' } else { '.' };
            let draw = |row: usize| {
                bounds
                    .columns()
                    .map(|col| mark(Pos::new(row, col)))
                    .join("")
            };
            bounds.rows().map(draw).join("/")
        }
        _ => format!("of {} cells", cells.len()),
    }
}
