//! A scene for a player's move, with no cascade.

use super::{Scene, timeline};
use crate::{Direction, Fall, Grid, Kind, Round};

/// # Record a player's move
impl<T: Clone> Grid<T> {
    /// Begins to record a move. Each operation of the [`Fall`] changes this grid at once, and
    /// [`finish`](Fall::finish) gives the scene. If any tiles fall, they fall towards `wall`.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Kind};
    /// let mut grid: Grid<char> = "abc".parse()?;
    /// let mut hammer = grid.record(Left, '.', Kind::loose_unless('.'));
    /// hammer.fill([(0, 1)], '.')?;
    /// hammer.settle();
    /// let scene = hammer.finish();
    /// assert_eq!((scene.tiles().len(), scene.ticks()), (2, 1));
    /// assert_eq!(grid.to_string(), "ac.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `kind` does not call `empty` a gap.
    #[track_caller]
    pub fn record<'a>(
        &'a mut self,
        wall: Direction,
        empty: T,
        kind: impl Fn(&T) -> Kind + 'a,
    ) -> Fall<'a, T> {
        kind(&empty).must_be_gap();
        Fall::new(self, wall, empty, kind, true)
    }
}

impl<T: Clone> Fall<'_, T> {
    /// Ends what [`Grid::record`] began. The scene has no [link](Scene::link) and no matches.
    #[must_use]
    pub fn finish(self) -> Scene<T> {
        let wall = self.wall;
        let (record, grid) = self.close();
        let mut round = Round::nothing();
        (round.moves, round.arrivals) = (record.moves, record.arrivals);
        let (link, tiles) = (None, timeline::tiles(record.acts, grid, wall));
        Scene { link, round, tiles }
    }
}
