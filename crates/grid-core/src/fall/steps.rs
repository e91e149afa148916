//! Moves that take one tick, and in which many tiles may take part.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::mem;

use super::{Act, Fall, Trip};
use crate::{Error, Grid, Kind, Move, Offset, Places, Pos};

impl<T: Clone> Fall<'_, T> {
    /// Exchanges two cells, in one tick. To take a swap back, swap again.
    ///
    /// # Errors
    /// [`Error::Outside`], or [`Error::Fixed`] for a fixed cell or a hole. Then nothing has
    /// changed.
    pub fn swap(&mut self, a: impl Into<Pos>, b: impl Into<Pos>) -> Result<(), Error> {
        let (a, b) = (a.into(), b.into());
        self.rearrange([(a, b), (b, a)])
    }

    /// Moves tiles all at once, each from the first place of its pair to the second. This can
    /// shuffle a board, or move a belt.
    ///
    /// The second place must be a gap, or hold a tile that also moves away. A pair whose first
    /// place is a gap moves nothing.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind};
    /// let mut grid: Grid<char> = "abc.".parse()?;
    /// let mut shuffle = grid.record(Down, '.', Kind::loose_unless('.'));
    /// shuffle.rearrange([(0, 3), (1, 2), (2, 1)].map(|(from, to)| ((0, from), (0, to))))?;
    /// assert_eq!(shuffle.finish().ticks(), 1);
    /// assert_eq!(grid.to_string(), ".cba");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`], [`Error::Fixed`] or [`Error::Clash`], and then nothing has changed.
    pub fn rearrange(
        &mut self,
        moves: impl IntoIterator<Item = (impl Into<Pos>, impl Into<Pos>)>,
    ) -> Result<(), Error> {
        let (mut ends, mut taken) = (BTreeMap::new(), BTreeSet::new());
        for (from, to) in moves {
            let (from, to) = (self.movable(from)?, self.movable(to)?);
            if !self.is_gap(from) && *ends.entry(from).or_insert(to) != to {
                return Err(Error::Clash { pos: from });
            }
        }
        let is_free = |to: Pos| self.is_gap(to) || ends.contains_key(&to);
        if let Some(&pos) = ends.values().find(|&&to| !is_free(to) || !taken.insert(to)) {
            return Err(Error::Clash { pos });
        }
        ends.retain(|from, to| from != to);
        let ways: Vec<Move> = ends
            .iter()
            .map(|(&from, &to)| Move::new(from, to))
            .collect();
        while let Some((from, to)) = ends.pop_first() {
            self.grid.swap_inside(from, to);
            self.record.traded(&[Move::new(from, to)]);
            // The tile that was in the way is at `from` now, and goes on from there.
            let onward = ends.remove(&to).filter(|&end| end != from);
            ends.extend(onward.map(|end| (from, end)));
        }
        self.stepped(&ways);
        Ok(())
    }

    /// Moves a rigid `shape` that is on the grid in one tick, as [`Grid::move_shape`] does, and
    /// returns whether the shape moved.
    ///
    /// ```
    /// # use grid_core::{Direction::{Down, Right}, Grid, Kind};
    /// let mut cave: Grid<char> = "oo.\n\
    ///                             x..\n\
    ///                             x..".parse()?;
    /// let mut slab = cave.places_where(|&cell| cell == 'o');
    /// let mut push = cave.record(Down, '.', Kind::loose_unless('.'));
    /// assert!(push.move_shape(&mut slab, Right)?);
    /// assert_eq!(push.drop_shape(&slab)?, 2);
    /// assert_eq!(push.finish().ticks(), 3);
    /// assert_eq!(cave.to_string(), "...\n\
    ///                               x..\n\
    ///                               xoo");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`], [`Error::Fixed`] or [`Error::NotDrawn`], and then nothing has changed.
    pub fn move_shape(&mut self, shape: &mut Places, by: impl Into<Offset>) -> Result<bool, Error> {
        for pos in &*shape {
            let is_empty = |cell: &T| (self.kind)(cell) == Kind::Empty;
            self.grid.drawn(self.movable(pos)?, is_empty)?;
        }
        let moved = shape
            .shifted(by)
            .filter(|moved| self.rearrange(shape.iter().zip(moved)).is_ok());
        Ok(moved.is_some_and(|moved| !mem::replace(shape, moved).is_empty()))
    }

    /// Plays one tick of [`Grid::move_cells`] for the loose cells among the `places`, and returns
    /// whether any cell moved. In an [animation](crate::animation), they all move in the same tick.
    ///
    /// A loop of these calls can follow any rule, such as a wind or a portal. A cell moves only
    /// into a gap, so use [`rearrange`](Self::rearrange) for a belt that may be full.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Pattern};
    /// let mut grid: Grid<char> = "b..\n\
    ///                             aa.\n\
    ///                             ...".parse()?;
    /// let rounds = grid.cascade_pattern(Down, '.', Pattern::Run(2)).falling(|fall| {
    ///     // A wind carries every `b` to the right as it falls.
    ///     let blown = |grid: &Grid<char>, pos| grid.step(pos, (1, 1));
    ///     while fall.move_cells(fall.grid().places_where(|&c| c == 'b'), blown) == Ok(true) {}
    /// });
    /// assert_eq!(rounds.count(), 1);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               ...\n\
    ///                               ..b");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if a place or a target is off the grid, and then nothing has changed.
    pub fn move_cells(
        &mut self,
        places: impl IntoIterator<Item: Into<Pos>>,
        mut target: impl FnMut(&Grid<T>, Pos) -> Option<Pos>,
    ) -> Result<bool, Error> {
        let is_empty = |cell: &T| (self.kind)(cell) == Kind::Empty;
        let target = |grid: &Grid<T>, pos: Pos| match (self.kind)(&grid[pos]) {
            Kind::Loose => target(grid, pos),
            Kind::Empty | Kind::Fixed | Kind::Hole => None,
        };
        let moves = self.grid.move_cells(places, target, is_empty)?;
        self.record.traded(&moves);
        self.stepped(&moves);
        Ok(!moves.is_empty())
    }

    /// A place whose cell a player's move may take along.
    pub(super) fn movable(&self, pos: impl Into<Pos>) -> Result<Pos, Error> {
        let pos = self.grid.inside(pos)?;
        match self.kind_at(pos) {
            Kind::Empty | Kind::Loose => Ok(pos),
            Kind::Fixed | Kind::Hole => Err(Error::Fixed { pos }),
        }
    }

    /// Logs the `moves`, which have been made, as those of one tick.
    fn stepped(&mut self, moves: &[Move]) {
        let trip = |&way: &Move| Trip::plain(way, self.grid);
        if !moves.is_empty() {
            self.record
                .log(|| Act::Stepped(moves.iter().map(trip).collect()));
        }
    }
}
