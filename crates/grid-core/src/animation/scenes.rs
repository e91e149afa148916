//! Playing a cascade scene by scene.

use alloc::vec::Vec;

use super::{Scene, timeline};
use crate::cascade::{Kinds, Leave, OwnFall, Refill, Spare, WholeMatch};
use crate::{Cascade, Found, Grid};

impl<T, K, F, L, R, G, S> Cascade<'_, T, K, F, L, R, G, S> {
    /// Plays each round as a [`Scene`], which tells a game all that it needs for drawing. Add the
    /// other options first. The module [`animation`](super) has an example.
    ///
    /// A scene lists its matches, so the search must give whole matches, as
    /// [`matches`](Grid::matches) does. With single places, this does not compile:
    ///
    /// ```compile_fail,E0277
    /// # use grid_core::{Direction::Down, Grid, Kind, Pattern};
    /// # let mut grid: Grid<char> = "aaa\nbbb".parse().unwrap();
    /// let runs = |grid: &Grid<char>| grid.matched(Pattern::Run(3), |&cell| Some(cell));
    /// grid.cascade_matches(Down, '.', Kind::loose_unless('.'), runs).animated();
    /// ```
    pub fn animated<M>(self) -> Scenes<Self>
    where
        F: FnMut(&Grid<T>) -> M,
        M: IntoIterator<Item: WholeMatch>,
    {
        Scenes(self)
    }
}

/// The scenes of an [animated](Cascade::animated) cascade. Each call of `next` plays one round,
/// and changes the grid.
#[derive(Debug)]
#[must_use = "a round is played only when it is asked for"]
pub struct Scenes<C>(C);

impl<T, K, F, L, R, G, S> Scenes<Cascade<'_, T, K, F, L, R, G, S>> {
    /// The grid as it is after the last scene.
    #[must_use]
    pub fn grid(&self) -> &Grid<T> {
        self.0.grid()
    }

    /// The grid, to change between scenes. Such a change is not recorded in any scene.
    #[must_use]
    pub fn grid_mut(&mut self) -> &mut Grid<T>
    where
        K: Kinds<T>,
    {
        self.0.grid_mut()
    }
}

impl<T, K, F, M, L, R, G, S> Iterator for Scenes<Cascade<'_, T, K, F, L, R, G, S>>
where
    T: Clone,
    K: Kinds<T>,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: Leave<T>,
    R: Refill<T>,
    G: OwnFall<T>,
    S: Spare<T>,
{
    type Item = Scene<T>;

    fn next(&mut self) -> Option<Scene<T>> {
        let mut acts = Vec::new();
        let round = self.0.play(Some(&mut acts))?;
        let link = (!round.matches.is_empty()).then_some(self.0.rules.links);
        let tiles = timeline::tiles(acts, self.grid(), self.0.rules.wall);
        Some(Scene { link, round, tiles })
    }
}
