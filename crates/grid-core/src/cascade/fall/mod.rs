//! A game's own fall. It changes the grid only by way of operations that keep the record.

mod act;
mod joined;
mod record;
mod slide;

use core::{fmt, mem};

pub use act::Change;
pub(crate) use act::{Act, Part};
pub(super) use record::Record;

use crate::{Direction, Error, Grid, Kind, Move, Places, Pos};

/// The grid in the middle of a round, after the clearing, for a game that has
/// [its own way to fall](crate::Cascade::falling).
///
/// It knows the cascade's wall, kinds and refill. All that it does goes into the record of an
/// [animated](crate::Cascade::animated) round.
pub struct Fall<'a, T> {
    pub(super) grid: &'a mut Grid<T>,
    pub(super) wall: Direction,
    pub(super) kind: &'a dyn Fn(&T) -> Kind,
    pub(super) new_cell: Option<&'a mut dyn FnMut(Pos) -> T>,
    pub(super) cleared: &'a [Pos],
    pub(super) values: &'a [T],
    pub(super) record: Record<T>,
}

impl<'a, T: Clone> Fall<'a, T> {
    /// The grid as it is now.
    #[must_use]
    pub fn grid(&self) -> &Grid<T> {
        self.grid
    }

    /// The places that this round cleared, in reading order. A first fall has none. One of them may
    /// already hold a tile that a match has [left](crate::Cascade::leaving).
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "b12\n\
    ///                             aaa".parse()?;
    /// let rounds = grid.cascade_matches(Down, '.', Kind::loose_unless('.'), |grid| {
    ///     grid.matches(Pattern::Run(3), |&cell| cell.is_lowercase().then_some(cell))
    /// });
    /// // A digit is a crate, which takes that many hits from the matches beside it.
    /// let rounds = rounds.falling(|fall| {
    ///     let beside = fall.cleared().iter().flat_map(|pos| fall.grid().neighbours4(pos));
    ///     for pos in beside.collect::<grid_core::Places>() {
    ///         match fall.grid()[pos] {
    ///             '2' => fall.fill([pos], '1').unwrap(),
    ///             '1' => fall.fill([pos], '.').unwrap(),
    ///             _ => {}
    ///         }
    ///     }
    ///     fall.settle();
    /// });
    /// assert_eq!(rounds.count(), 1);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               b.1");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub const fn cleared(&self) -> &'a [Pos] {
        self.cleared
    }

    /// What the [`cleared`](Self::cleared) places held, in the same order.
    #[must_use]
    pub const fn values(&self) -> &'a [T] {
        self.values
    }

    /// Lets every loose cell fall straight, as [`Grid::settle`] does.
    pub fn settle(&mut self) {
        for step in self.grid.settle_with_moves(self.wall, self.kind) {
            self.record.fell(step, &self.grid[step.to()]);
        }
    }

    /// Plays one tick of [`Grid::move_cells`], and returns whether any cell moved. A loop of these
    /// can follow any rule, such as a belt or a portal. In an [animation](crate::animation), the
    /// cells of one call move in the same tick.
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
        target: impl FnMut(&Grid<T>, Pos) -> Option<Pos>,
    ) -> Result<bool, Error> {
        let is_empty = |cell: &T| (self.kind)(cell) == Kind::Empty;
        let moves = self.grid.move_cells(places, target, is_empty)?;
        for &step in &moves {
            self.record.moved(step);
        }
        let jump = |&way: &Move| Part {
            steps: 1,
            ..Part::new(0, way, &self.grid[way.to()])
        };
        self.record
            .log(|| Act::Moved(moves.iter().map(jump).collect()));
        Ok(!moves.is_empty())
    }

    /// Puts `cell` in each of the `places`, whatever they hold, as [`Grid::fill`] does.
    ///
    /// In an [animation](crate::animation), that adds, changes or breaks a tile, once all that the
    /// fall has moved so far has arrived.
    ///
    /// A cell that replaces an equal one is no change, and nor is a gap that replaces a gap.
    ///
    /// # Errors
    /// [`Error::Outside`], and then nothing has changed.
    pub fn fill(&mut self, places: impl IntoIterator<Item: Into<Pos>>, cell: T) -> Result<(), Error>
    where
        T: PartialEq,
    {
        let places: Places = places.into_iter().collect();
        for pos in &places {
            self.grid.inside(pos)?;
        }
        let is_tile = |cell: &T| (self.kind)(cell) != Kind::Empty;
        for pos in places {
            if self.grid[pos] == cell {
                continue;
            }
            let old = mem::replace(&mut self.grid[pos], cell.clone());
            let change = match (is_tile(&old), is_tile(&cell)) {
                (false, false) => None,
                (false, true) => Some(Change::Added(cell.clone())),
                (true, false) => Some(Change::Broken(old)),
                (true, true) => Some(Change::Changed {
                    old,
                    new: cell.clone(),
                }),
            };
            self.record.filled(pos, cell.clone(), change);
        }
        Ok(())
    }

    /// Lets the cascade's [refill](crate::Cascade::pouring) in now, if it has one, so that the new
    /// cells can take part in the rest of the fall. It also comes in when the fall is over, if
    /// anything has happened since.
    pub fn pour(&mut self) {
        if !mem::replace(&mut self.record.is_refilled, true)
            && let Some(new_cell) = &mut self.new_cell
        {
            for arrival in self.grid.pour(self.wall, self.kind, new_cell) {
                self.record.poured(arrival);
            }
        }
    }

    fn kind_at(&self, pos: Pos) -> Kind {
        (self.kind)(&self.grid[pos])
    }
}

impl<T: fmt::Debug> fmt::Debug for Fall<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fall")
            .field("grid", &self.grid)
            .finish_non_exhaustive()
    }
}
