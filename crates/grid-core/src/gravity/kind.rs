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
    /// A cell that stays, and holds up what lands on it.
    Fixed,
    /// A place that is no part of the board. It stays, and loose cells fall past it.
    ///
    /// The operations that take an `is_empty` and no `Kind`, such as those on rigid shapes, can't
    /// pass a hole. Their `is_empty` should be false for it.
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
    /// The classifier for a puzzle with no fixed cells: `empty` is a gap, and all else falls.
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

    /// Refuses a rule in which a cleared place would hold a tile, given the kind of its `empty`.
    #[inline]
    #[track_caller]
    pub(crate) fn must_be_gap(self) {
        assert!(
            self == Self::Empty,
            "`kind` must call the `empty` cell `Kind::Empty`, but calls it `Kind::{self:?}`"
        );
    }

    /// Whether a falling cell can go through.
    #[inline]
    pub(crate) const fn is_open(self) -> bool {
        matches!(self, Self::Empty | Self::Hole)
    }
}
