//! The place of a cell.

use core::fmt;

use crate::Offset;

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
    /// The row, which is the number of rows above this place.
    pub row: usize,
    /// The column, which is the number of columns to the left of this place.
    pub col: usize,
}

impl Pos {
    /// The place at `row` and `col`.
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The place one step away, or `None` if a coordinate would be negative or too large for
    /// `usize`.
    ///
    /// [`Grid::step`](crate::Grid::step) also checks the grid's bottom and right edges.
    ///
    /// ```
    /// # use grid_core::{Direction, Pos};
    /// assert_eq!(Pos::new(0, 2).step((1, -2)), Some(Pos::new(1, 0)));
    /// assert_eq!(Pos::new(0, 2).step(Direction::Up), None);
    /// ```
    #[must_use]
    pub fn step(self, by: impl Into<Offset>) -> Option<Self> {
        let by = by.into();
        Some(Self::new(
            self.row.checked_add_signed(by.rows)?,
            self.col.checked_add_signed(by.cols)?,
        ))
    }

    /// The step that leads from here to `other`. Like all arithmetic on an [`Offset`], it
    /// saturates.
    ///
    /// ```
    /// # use grid_core::{Offset, Pos};
    /// // . . a
    /// // b . .
    /// assert_eq!(Pos::new(0, 2).offset_to((1, 0)), Offset::new(1, -2));
    /// ```
    #[must_use]
    pub fn offset_to(self, other: impl Into<Self>) -> Offset {
        let other = other.into();
        let difference = |from: usize, to: usize| {
            if from <= to {
                0_isize.saturating_add_unsigned(to - from)
            } else {
                0_isize.saturating_sub_unsigned(from - to)
            }
        };
        Offset::new(
            difference(self.row, other.row),
            difference(self.col, other.col),
        )
    }

    /// How many cells come before this one in reading order, on a grid that is `cols` wide.
    #[inline]
    pub(crate) const fn index(self, cols: usize) -> usize {
        self.row * cols + self.col
    }

    /// The place that has this [`index`](Self::index).
    #[inline]
    pub(crate) const fn at_index(index: usize, cols: usize) -> Self {
        Self::new(index / cols, index % cols)
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

// These two conversions let a borrowed list of places, such as `&region`, be passed wherever a list
// of places is expected.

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
