//! The four walls of a grid.

use crate::Pos;

/// One of a grid's four walls, and also the direction towards that wall. Directions sort in the
/// order of [`ALL`](Self::ALL).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// All four directions, clockwise from [`Up`](Self::Up).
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

    /// The direction after a quarter turn counterclockwise.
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

    /// Among the lanes that meet this wall, the number of the lane that holds `row` and `col`.
    #[inline]
    pub(crate) const fn lane_of(self, row: usize, col: usize) -> usize {
        if self.is_vertical() { col } else { row }
    }

    /// The place that is number `at`, in reading order, in one of the lanes that meet this wall.
    #[inline]
    pub(crate) const fn place_in_lane(self, lane: usize, at: usize) -> Pos {
        if self.is_vertical() {
            Pos::new(at, lane)
        } else {
            Pos::new(lane, at)
        }
    }

    /// Whether this wall is the one with the highest index.
    pub(crate) const fn is_far_wall(self) -> bool {
        matches!(self, Self::Down | Self::Right)
    }
}
