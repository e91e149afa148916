//! Moves that take one tick, and in which many tiles may take part.

use super::{Act, Fall, Role, Trip};
use crate::{Error, Grid, Kind, Move, Pos};

impl<T: Clone> Fall<'_, T> {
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
        moves.iter().for_each(|&way| self.record.traded(way));
        self.stepped(&moves);
        Ok(!moves.is_empty())
    }

    /// Logs the `moves`, which have been made, as those of one tick.
    fn stepped(&mut self, moves: &[Move]) {
        let trip = |&way: &Move| Trip {
            way,
            tile: self.grid[way.to()].clone(),
            role: Role::Plain,
        };
        if !moves.is_empty() {
            self.record
                .log(|| Act::Stepped(moves.iter().map(trip).collect()));
        }
    }
}
