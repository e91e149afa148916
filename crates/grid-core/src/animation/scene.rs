//! The complete record of one move or one round.

use alloc::vec::Vec;

use super::{Event, Tile};
use crate::{Error, Grid, Places, Round};

/// A player's move, or one round of a cascade, with the story of each tile. The [module](super) has
/// an example.
///
/// It owns its data, so a game can keep it while the animation runs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Scene<T> {
    pub(super) link: Option<usize>,
    pub(super) round: Round<T>,
    pub(super) tiles: Vec<Tile<T>>,
}

impl<T> Scene<T> {
    /// Which link of the chain this is, counted from 1. A player's move and a
    /// [first fall](crate::Cascade::settling_first) have no matches, and are no link.
    #[must_use]
    pub const fn link(&self) -> Option<usize> {
        self.link
    }

    /// The [matches](Round::matches) of its round.
    #[must_use]
    pub fn matches(&self) -> &[Places] {
        &self.round.matches
    }

    /// The tiles that do anything. Those that are cleared come first, in reading order.
    #[must_use]
    pub fn tiles(&self) -> &[Tile<T>] {
        &self.tiles
    }

    /// The last tick at which a tile moves or changes. It is 0 if nothing follows the clearing.
    #[must_use]
    pub fn ticks(&self) -> usize {
        self.tiles.iter().map(Tile::last_tick).max().unwrap_or(0)
    }

    /// The round itself, which has what its matches cleared. What a blast or a player's move took
    /// is not among that: all that went is the tiles that have no [end](Tile::ended_at).
    #[must_use]
    pub const fn round(&self) -> &Round<T> {
        &self.round
    }

    /// Does to `grid` what this scene did to its own, with `empty` for a gap. That keeps a copy in
    /// step, as a [`Stage`](super::Stage) does with the grid that it shows.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Pattern};
    /// let mut grid: Grid<char> = "aab".parse()?;
    /// let mut shown = grid.clone();
    /// for scene in grid.cascade_pattern(Left, '.', Pattern::Run(2)).animated() {
    ///     scene.replay(&mut shown, '.')?;
    /// }
    /// assert_eq!(shown.to_string(), "b..");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if one of its places is not on `grid`. [`Error::WrongGrid`] unless each
    /// tile is where it began, and each other place that a tile takes holds `empty`. Then nothing
    /// has changed.
    pub fn replay(&self, grid: &mut Grid<T>, empty: T) -> Result<(), Error>
    where
        T: Clone + PartialEq,
    {
        let began: Places = self.tiles.iter().filter_map(Tile::began_at).collect();
        // A stored scene could claim that a tile went any distance, or fell in from any height.
        for way in self.round.listed_moves() {
            grid.inside(way.from()).and(grid.inside(way.to()))?;
        }
        let reach = grid.rows.max(grid.cols) + self.tiles.len();
        for tile in &self.tiles {
            if let Some(pos) = tile.pos_at(0).filter(|pos| pos.row.max(pos.col) >= reach) {
                return Err(grid.outside(pos));
            }
            let own = tile.began_at().map(|pos| (pos, tile.value()));
            let taken = tile.events().iter().map(Event::pos).chain(tile.ended_at());
            let gaps = taken.filter(|pos| !began.contains(pos));
            for (pos, expected) in own.into_iter().chain(gaps.map(|pos| (pos, &empty))) {
                if grid[grid.inside(pos)?] != *expected {
                    return Err(Error::WrongGrid { pos });
                }
            }
        }
        grid.fill(began, empty)?;
        for tile in &self.tiles {
            if let Some((pos, value)) = tile.ended_at().zip(tile.value_at(usize::MAX)) {
                grid[pos].clone_from(value);
            }
        }
        Ok(())
    }
}
