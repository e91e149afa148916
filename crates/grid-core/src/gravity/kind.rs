//! The one thing that gravity needs to know about a cell.

/// How gravity treats a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Kind {
    /// A gap that loose cells fall through.
    Empty,
    /// A cell that falls.
    Loose,
    /// A cell that never moves, and holds up the cells that land on it.
    Fixed,
    /// A place that is not part of the board. It never moves, and loose cells fall past it.
    ///
    /// Some operations, such as those on rigid shapes, take an `is_empty` closure instead of a
    /// `Kind`. In those operations, nothing can fall past a hole. Their `is_empty` should return
    /// false for a hole.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid: Grid<char> = "ab#.".parse()?;
    /// grid.settle(Direction::Right, |cell| match cell {
    ///     '.' => Kind::Empty,
    ///     '#' => Kind::Hole,
    ///     _ => Kind::Loose,
    /// });
    /// assert_eq!(grid.to_string(), ".a#b");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    Hole,
}

impl Kind {
    /// Returns the `kind` closure for a puzzle with no fixed cells: `empty` is a gap, and every
    /// other cell falls.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid = Grid::from_rows([[0, 2, 0, 4]])?;
    /// grid.settle(Direction::Left, Kind::loose_unless(0));
    /// assert_eq!(grid.to_string(), "2400");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn loose_unless<T: PartialEq>(empty: T) -> impl Fn(&T) -> Self {
        move |cell| {
            if *cell == empty {
                Self::Empty
            } else {
                Self::Loose
            }
        }
    }

    /// Panics unless this kind, which is the kind of a rule's `empty` cell, is a gap. Otherwise a
    /// cleared place would hold a tile.
    #[inline]
    #[track_caller]
    pub(crate) fn must_be_gap(self) {
        assert!(
            self == Self::Empty,
            "`kind` must call the `empty` cell `Kind::Empty`, but calls it `Kind::{self:?}`"
        );
    }

    /// Whether a falling cell can pass through a cell of this kind.
    #[inline]
    pub(crate) const fn is_open(self) -> bool {
        matches!(self, Self::Empty | Self::Hole)
    }
}
