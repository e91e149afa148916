//! Places on a grid, and the ways from one to another.

use alloc::vec::Vec;
use core::fmt;

/// The place of a cell. Rows count from the top and columns from the left, both from 0.
///
/// Places sort in reading order.
///
/// ```
/// # use grid_core::Pos;
/// assert!(Pos::new(0, 9) < Pos::new(1, 0));
/// assert_eq!(Pos::from((1, 2)).to_string(), "row 1, column 2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pos {
    /// How many rows lie above.
    pub row: usize,
    /// How many columns lie to the left.
    pub col: usize,
}

impl Pos {
    /// The place at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The place one step away, or `None` if a coordinate would leave `usize`.
    ///
    /// [`Grid::step`](crate::Grid::step) also checks the grid's far edges.
    ///
    /// ```
    /// # use grid_core::{Direction, Pos};
    /// assert_eq!(Pos::new(0, 2).step((1, -2)), Some(Pos::new(1, 0)));
    /// assert_eq!(Pos::new(0, 2).step(Direction::Up), None);
    /// ```
    pub fn step(self, by: impl Into<Offset>) -> Option<Self> {
        let by = by.into();
        Some(Self::new(
            self.row.checked_add_signed(by.rows)?,
            self.col.checked_add_signed(by.cols)?,
        ))
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

// These two let a borrowed list of places, such as `&region`, go wherever places do.

impl From<&Self> for Pos {
    fn from(pos: &Self) -> Self {
        *pos
    }
}

impl From<&(usize, usize)> for Pos {
    fn from(&(row, col): &(usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for (usize, usize) {
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

/// One of a grid's four walls, and the way towards it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after a quarter turn clockwise.
    #[must_use]
    pub const fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The direction after a quarter turn the other way.
    #[must_use]
    pub const fn counterclockwise(self) -> Self {
        self.opposite().clockwise()
    }

    /// The direction after a half turn.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Whether this wall is the one with the highest index.
    pub(crate) const fn is_far_wall(self) -> bool {
        matches!(self, Self::Down | Self::Right)
    }
}

/// A signed step. A [`Direction`] or a pair `(rows, cols)` converts into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offset {
    /// Rows down; negative is up.
    pub rows: isize,
    /// Columns to the right; negative is left.
    pub cols: isize,
}

impl Offset {
    /// One step along each kind of straight line: a row, a column and the two diagonals.
    pub const LINES: [Self; 4] = [
        Self::new(0, 1),
        Self::new(1, 0),
        Self::new(1, 1),
        Self::new(1, -1),
    ];

    /// The step of `rows` down and `cols` to the right.
    pub const fn new(rows: isize, cols: isize) -> Self {
        Self { rows, cols }
    }

    /// The step back. `isize::MIN` saturates, and is off every grid either way.
    pub(crate) const fn reversed(self) -> Self {
        Self::new(self.rows.saturating_neg(), self.cols.saturating_neg())
    }
}

impl From<(isize, isize)> for Offset {
    fn from((rows, cols): (isize, isize)) -> Self {
        Self { rows, cols }
    }
}

impl From<Direction> for Offset {
    #[inline]
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(-1, 0),
            Direction::Right => Self::new(0, 1),
            Direction::Down => Self::new(1, 0),
            Direction::Left => Self::new(0, -1),
        }
    }
}

/// The `places` in reading order, each once.
pub(crate) fn sorted_set(mut places: Vec<Pos>) -> Vec<Pos> {
    places.sort_unstable();
    places.dedup();
    places
}
