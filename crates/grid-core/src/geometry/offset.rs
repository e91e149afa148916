//! Signed steps, and their arithmetic.

use core::ops::{Add, Mul, Neg, Sub};

use crate::Direction;

/// A signed step. A [`Direction`] or a pair `(rows, cols)` converts into an `Offset`.
///
/// Steps can be added, subtracted, negated, multiplied by a number and turned. All this arithmetic
/// saturates. That does no harm, because a step that is too long for `isize` leads off every grid,
/// whether it is saturated or not. Steps sort in the reading order of the places that they lead to.
///
/// ```
/// # use grid_core::{Direction::{Down, Left}, Grid};
/// let grid: Grid<char> = ".a\n\
///                         ..\n\
///                         b.".parse()?;
/// let knight = Down * 2 + Left;
/// assert_eq!(grid.step((0, 1), knight).map(|pos| grid[pos]), Some('b'));
/// assert_eq!(grid.step((2, 0), -knight).map(|pos| grid[pos]), Some('a'));
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offset {
    /// The number of rows down. A negative number means up.
    pub rows: isize,
    /// The number of columns to the right. A negative number means to the left.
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
    #[must_use]
    pub const fn new(rows: isize, cols: isize) -> Self {
        Self { rows, cols }
    }

    /// The step after a quarter turn clockwise. To turn a shape, turn the steps from its pivot.
    ///
    /// ```
    /// # use grid_core::{Grid, Offset, Pos};
    /// let grid: Grid<char> = "..a\n\
    ///                         .o.\n\
    ///                         ..b".parse()?;
    /// let (pivot, arm) = (Pos::new(1, 1), Offset::new(-1, 1));
    /// assert_eq!(grid.step(pivot, arm).map(|pos| grid[pos]), Some('a'));
    /// assert_eq!(grid.step(pivot, arm.clockwise()).map(|pos| grid[pos]), Some('b'));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub const fn clockwise(self) -> Self {
        Self::new(self.cols, self.rows.saturating_neg())
    }

    /// The step after a quarter turn counterclockwise.
    #[must_use]
    pub const fn counterclockwise(self) -> Self {
        Self::new(self.cols.saturating_neg(), self.rows)
    }

    /// How many single steps this step is long, if single steps may be diagonal.
    #[inline]
    pub(crate) fn length(self) -> usize {
        self.rows.unsigned_abs().max(self.cols.unsigned_abs())
    }

    /// The step to a neighbour that leads the same way.
    #[inline]
    pub(crate) const fn unit(self) -> Self {
        Self::new(self.rows.signum(), self.cols.signum())
    }

    /// Whether the step leads to an earlier place in reading order.
    #[inline]
    pub(crate) fn leads_back(self) -> bool {
        self < Self::default()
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

// These three conversions let a borrowed list of steps, such as a table of wall kicks, be passed
// wherever a list of steps is expected.

impl From<&Self> for Offset {
    fn from(step: &Self) -> Self {
        *step
    }
}

impl From<&(isize, isize)> for Offset {
    fn from(&pair: &(isize, isize)) -> Self {
        pair.into()
    }
}

impl From<&Direction> for Offset {
    fn from(&direction: &Direction) -> Self {
        direction.into()
    }
}

impl<Step: Into<Self>> Add<Step> for Offset {
    type Output = Self;

    fn add(self, other: Step) -> Self {
        let Self { rows, cols } = other.into();
        Self::new(
            self.rows.saturating_add(rows),
            self.cols.saturating_add(cols),
        )
    }
}

impl<Step: Into<Self>> Sub<Step> for Offset {
    type Output = Self;

    fn sub(self, other: Step) -> Self {
        let Self { rows, cols } = other.into();
        Self::new(
            self.rows.saturating_sub(rows),
            self.cols.saturating_sub(cols),
        )
    }
}

impl<Step: Into<Offset>> Add<Step> for Direction {
    type Output = Offset;

    #[inline]
    fn add(self, other: Step) -> Offset {
        Offset::from(self) + other
    }
}

impl Mul<isize> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: isize) -> Self {
        Self::new(
            self.rows.saturating_mul(times),
            self.cols.saturating_mul(times),
        )
    }
}

impl Mul<isize> for Direction {
    type Output = Offset;

    #[inline]
    fn mul(self, times: isize) -> Offset {
        Offset::from(self) * times
    }
}

impl Neg for Offset {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}
