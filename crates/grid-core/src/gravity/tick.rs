//! Many cells that move in one tick, each by its own rule.

use alloc::vec::Vec;

use super::Move;
use crate::{Error, Grid, Pos, sets::Seen};

/// # Move many cells at once
impl<T> Grid<T> {
    /// Moves the cells at `places` all at once, each to the place that `target` returns for it.
    /// Returns the list of moves. One call is one *tick*.
    ///
    /// Every move is decided on the grid as it was before the tick. A cell stays where it is if its
    /// target is `None` or was not a gap, even if another cell vacates that target in this tick.
    /// **When two cells want the same gap, neither cell moves.** To let the first cell win, make
    /// `target` remember the places that it has returned. `target` is called once for each place,
    /// in the order of `places`.
    ///
    /// The cells that move trade places with the gaps. Any gaps among `places` are skipped.
    ///
    /// ```
    /// # use grid_core::{Direction::{Left, Right}, Grid};
    /// let mut road: Grid<char> = ">>..\n\
    ///                             >.<.".parse()?;
    /// let cars = road.places_where(|&cell| cell != '.');
    /// let moves = road.move_cells(
    ///     cars,
    ///     |road, pos| road.step(pos, if road[pos] == '>' { Right } else { Left }),
    ///     |&cell| cell == '.',
    /// )?;
    /// assert_eq!(moves.len(), 1);
    /// assert_eq!(road.to_string(), ">.>.\n\
    ///                               >.<.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if a place or a target is off the grid. Then nothing has changed.
    pub fn move_cells(
        &mut self,
        places: impl IntoIterator<Item: Into<Pos>>,
        mut target: impl FnMut(&Self, Pos) -> Option<Pos>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<Vec<Move>, Error> {
        let [mut asked, mut wanted] = [(); 2].map(|()| Seen::new(self.bounds()));
        let (mut moves, mut contested) = (Vec::new(), Vec::new());
        for from in places {
            let from = self.inside(from)?;
            if !is_empty(&self[from])
                && asked.visit(from)
                && let Some(to) = target(self, from)
                && is_empty(&self[self.inside(to)?])
            {
                if wanted.visit(to) {
                    moves.push(Move::new(from, to));
                } else {
                    contested.push(to);
                }
            }
        }
        contested.sort_unstable();
        moves.retain(|step| contested.binary_search(&step.to()).is_err());
        for step in &moves {
            self.swap_inside(step.from(), step.to());
        }
        Ok(moves)
    }
}
