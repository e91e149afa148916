//! Placing a rigid shape, or moving it by any step. Either the whole shape moves, or no part of it
//! does.

use alloc::vec::Vec;

use crate::{Error, Grid, Offset, Places, Pos};

/// # Place and move a rigid shape
impl<T> Grid<T> {
    /// Whether a new `shape`, shifted by `at`, would lie on the grid and cover only gaps.
    ///
    /// For a shape that is on the grid already, see [`can_move`](Self::can_move). For a piece
    /// that a player steers, see [`placement`](Self::placement).
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "x..\n\
    ///                         xx.".parse()?;
    /// let (hook, is_empty) = ([(0, 0), (0, 1), (1, 1)], |&cell: &char| cell == '.');
    /// assert!(grid.fits(hook, (0, 1), is_empty));
    /// assert!(!grid.fits(hook, (0, 0), is_empty));
    /// assert!(!grid.fits(hook, (0, 2), is_empty));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn fits(
        &self,
        shape: impl IntoIterator<Item: Into<Pos>>,
        at: impl Into<Offset>,
        is_empty: impl Fn(&T) -> bool,
    ) -> bool {
        let at = at.into();
        let mut targets = shape.into_iter().map(|pos| self.step(pos, at));
        targets.all(|target| target.is_some_and(|pos| is_empty(&self[pos])))
    }

    /// The places of a piece that is kept as `steps` from its `pivot`, in the order of those steps.
    /// Returns `None` if any of these places is off the grid or is not a gap. The pivot itself may
    /// be anywhere.
    ///
    /// This is the way to steer a piece. Keep the piece off the grid and draw it yourself, and call
    /// this method to check that each move or turn fits. When the piece locks, put its cells on the
    /// grid with [`Fall::place`](crate::Fall::place).
    ///
    /// This bar can't turn where it is, so it is kicked away from the wall:
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind, Offset};
    /// let mut well = Grid::filled(3, 3, '.')?;
    /// let (pivot, bar) = ((1, 0), [(-1, 0), (0, 0), (1, 0)].map(Offset::from));
    /// let turned = [(0, 0), (0, -1), (0, 1)].iter().find_map(|kick| {
    ///     well.placement(pivot, bar.map(|arm| arm.clockwise() + kick), |&cell| cell == '.')
    /// });
    /// let mut lock = well.record(Down, '.', Kind::loose_unless('.'));
    /// lock.place(turned.unwrap().into_iter().zip(['a', 'b', 'c']))?;
    /// assert_eq!(lock.grid().to_string(), "...\n\
    ///                                      cba\n\
    ///                                      ...");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn placement(
        &self,
        pivot: impl Into<Pos>,
        steps: impl IntoIterator<Item: Into<Offset>>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Option<Vec<Pos>> {
        let pivot = pivot.into();
        let gap_at = |by| self.step(pivot, by).filter(|&pos| is_empty(&self[pos]));
        steps.into_iter().map(gap_at).collect()
    }

    /// Whether each cell of `shape` would land on a gap, or on a place that the shape vacates.
    ///
    /// The cells between the old and the new places do not matter. A shape can't move if part of it
    /// is off the grid. An empty shape can't move either. So a loop that moves a shape while this
    /// method returns true always ends, unless the step is zero.
    ///
    /// ```
    /// # use grid_core::{Direction::{Down, Right}, Grid};
    /// let grid: Grid<char> = "oo.\n\
    ///                         .x.".parse()?;
    /// let bar = grid.places_where(|&cell| cell == 'o');
    /// assert!(grid.can_move(&bar, Right, |&cell| cell == '.'));
    /// assert!(!grid.can_move(&bar, Down, |&cell| cell == '.'));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn can_move(
        &self,
        shape: &Places,
        by: impl Into<Offset>,
        is_empty: impl Fn(&T) -> bool,
    ) -> bool {
        let by = by.into();
        let is_free = |pos: Pos| is_empty(&self[pos]) || shape.contains(pos);
        let can_step = |pos: Pos| self.contains(pos) && self.step(pos, by).is_some_and(is_free);
        !shape.is_empty() && shape.iter().all(can_step)
    }

    /// Moves the cells of `shape` as one piece if the shape [`can_move`](Self::can_move), and
    /// returns whether it moved. The cells trade places with the gaps, and `shape` is updated to
    /// hold their new places.
    ///
    /// This is for cells that are on the grid, such as boxes that are pushed. For a piece that a
    /// player steers, use [`placement`](Self::placement).
    ///
    /// ```
    /// # use grid_core::{Direction::{Down, Right}, Grid};
    /// let mut grid: Grid<char> = "ab.\n\
    ///                             x..".parse()?;
    /// let mut bar = grid.places_where(|cell| "ab".contains(*cell));
    /// let is_empty = |&cell: &char| cell == '.';
    /// let moved = [Down, Right, Down].map(|by| grid.move_shape(&mut bar, by, is_empty));
    /// assert_eq!(moved, [Ok(false), Ok(true), Ok(true)]);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               xab");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::NotDrawn`] if a place of the shape is off the grid or is a
    /// gap. Then nothing has changed.
    pub fn move_shape(
        &mut self,
        shape: &mut Places,
        by: impl Into<Offset>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<bool, Error> {
        for pos in &*shape {
            self.drawn(pos, &is_empty)?;
        }
        let by = by.into();
        let can_move = self.can_move(shape, by, is_empty);
        if can_move && let Some(moved) = shape.shifted(by) {
            self.shift_cells(shape, by);
            *shape = moved;
        }
        Ok(can_move)
    }

    /// Returns `pos`, a place of a shape that is about to move, if it is on the grid and is not a
    /// gap.
    #[inline]
    pub(crate) fn drawn(
        &self,
        pos: impl Into<Pos>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<Pos, Error> {
        let pos = self.inside(pos)?;
        if is_empty(&self[pos]) {
            Err(Error::NotDrawn { pos })
        } else {
            Ok(pos)
        }
    }

    /// Swaps each cell of a `shape` that can move with the cell that is one step `by` away.
    pub(crate) fn shift_cells(&mut self, shape: &Places, by: Offset) {
        let swap = |from: Pos| {
            if let Some(to) = from.step(by) {
                self.swap_inside(from, to);
            }
        };
        // The cells in front move first, and make room for the cells behind them.
        if by.leads_back() {
            shape.iter().for_each(swap);
        } else {
            shape.iter().rev().for_each(swap);
        }
    }
}
