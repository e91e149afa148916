//! New cells for the gaps.

use alloc::vec::Vec;

use super::Kind;
use crate::{Direction, Grid, Pos};

/// # Add new cells
impl<T> Grid<T> {
    /// Replaces every gap with the cell that `new_cell` returns for its place. The gaps are filled
    /// in reading order.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "..o\n\
    ///                             .oo".parse()?;
    /// let mut supply = 'a'..='z';
    /// grid.refill(|&cell| cell == '.', |_| supply.next().unwrap());
    /// assert_eq!(grid.to_string(), "abo\n\
    ///                               coo");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn refill(&mut self, is_empty: impl Fn(&T) -> bool, mut new_cell: impl FnMut(Pos) -> T) {
        for (pos, cell) in self.cells_mut() {
            if is_empty(cell) {
                *cell = new_cell(pos);
            }
        }
    }

    /// Drops new cells in from the side opposite `wall`, until each lane is full up to that side.
    ///
    /// New cells fall past holes, and rest on the first other cell that they meet, so gaps under a
    /// fixed cell stay empty. `new_cell` is called lane by lane, once for each gap that can be
    /// reached, with the place where the cell will land. The arrivals are listed in that order. If
    /// `new_cell` returns a gap, nothing drops in for that call, and the lane is not filled
    /// completely.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let kind = |cell: &char| match cell {
    ///     '.' => Kind::Empty,
    ///     '=' => Kind::Fixed,
    ///     _ => Kind::Loose,
    /// };
    /// let mut grid: Grid<char> = "..\n\
    ///                             .=\n\
    ///                             o.".parse()?;
    /// let mut supply = 'a'..='z';
    /// let arrivals = grid.pour(Direction::Down, kind, |_| supply.next().unwrap());
    /// assert_eq!(grid.to_string(), "bc\n\
    ///                               a=\n\
    ///                               o.");
    /// assert!(arrivals.iter().map(|arrival| arrival.distance()).eq([2, 2, 1]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn pour(
        &mut self,
        wall: Direction,
        kind: impl Fn(&T) -> Kind,
        mut new_cell: impl FnMut(Pos) -> T,
    ) -> Vec<Arrival<T>>
    where
        T: Clone,
    {
        let mut arrivals = Vec::new();
        for lane in 0..self.lane_count(wall).min(self.cells.len()) {
            self.pour_lane(wall, lane, &kind, &mut new_cell, |new| arrivals.push(new));
        }
        arrivals
    }

    /// Pours into one `lane`, and calls `report` with each new cell.
    pub(crate) fn pour_lane(
        &mut self,
        wall: Direction,
        lane: usize,
        kind: impl Fn(&T) -> Kind,
        mut new_cell: impl FnMut(Pos) -> T,
        mut report: impl FnMut(Arrival<T>),
    ) where
        T: Clone,
    {
        let place = |grid: &Self, depth: usize| grid.place_at_depth(wall, lane, depth);
        let kind_at =
            |grid: &Self, depth: usize| kind(&grid.cells[place(grid, depth).index(grid.cols)]);
        let depths = 0..self.lane_count(wall.clockwise());
        let open = depths
            .take_while(|&depth| kind_at(self, depth).is_open())
            .count();
        let (mut pile, mut waiting) = (open, 0);
        for gap in (0..open).rev() {
            if kind_at(self, gap) != Kind::Empty {
                continue;
            }
            // The cell lands deeper than its own gap only if an earlier gap got no cell.
            let deeper = (gap + 1..pile).rfind(|&depth| kind_at(self, depth) == Kind::Empty);
            let depth = deeper.unwrap_or(gap);
            let to = place(self, depth);
            let cell = new_cell(to);
            if kind(&cell) != Kind::Empty {
                (pile, waiting) = (depth, waiting + 1);
                self[to].clone_from(&cell);
                let distance = depth + waiting;
                report(Arrival { to, distance, cell });
            }
        }
    }
}

/// A new cell that [`Grid::pour`] dropped in, or that a [`Fall`](crate::Fall) put on the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Arrival<T> {
    pub(crate) to: Pos,
    pub(crate) distance: usize,
    pub(crate) cell: T,
}

impl<T> Arrival<T> {
    /// Where the cell came to rest.
    #[must_use]
    pub const fn to(&self) -> Pos {
        self.to
    }

    /// How far the cell fell. For a poured cell, the fall starts outside the grid: the new cells of
    /// a lane are treated as if they had waited in a queue just outside it.
    #[must_use]
    pub const fn distance(&self) -> usize {
        self.distance
    }

    /// The cell itself.
    #[must_use]
    pub const fn cell(&self) -> &T {
        &self.cell
    }
}
