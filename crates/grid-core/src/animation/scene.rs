//! The complete record of one move or one round.

use alloc::vec::Vec;

use super::Tile;
use crate::{Arrival, Error, Grid, Places, Pos, Round};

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
    /// [first fall](crate::Cascade::settling_first) have no matches and no link.
    #[must_use]
    pub const fn link(&self) -> Option<usize> {
        self.link
    }

    /// The [matches](Round::matches) of its round.
    #[must_use]
    pub fn matches(&self) -> &[Places] {
        &self.round.matches
    }

    /// The tiles that do anything. The cleared tiles come first, in reading order.
    #[must_use]
    pub fn tiles(&self) -> &[Tile<T>] {
        &self.tiles
    }

    /// The last tick at which a tile moves or changes. It is 0 if nothing follows the clearing.
    #[must_use]
    pub fn ticks(&self) -> usize {
        self.tiles.iter().map(Tile::last_tick).max().unwrap_or(0)
    }

    /// The round itself, which lists the cells that its matches cleared. That list lacks the cells
    /// that a blast or a player's move took. To find all that went, take the tiles that have no
    /// [end](Tile::ended_at).
    #[must_use]
    pub const fn round(&self) -> &Round<T> {
        &self.round
    }

    /// Does to `grid` what this scene did to its own grid, with `empty` for a gap. That keeps a
    /// copy of the grid up to date, such as the copy of another player.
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
    /// [`Error::Outside`] if a place of the scene is not on `grid`. [`Error::WrongGrid`] if a tile
    /// is not where it began, or if a gap that the scene uses is not `empty`. Then nothing has
    /// changed.
    ///
    /// A replay knows only one kind of gap, so keep goals or jelly in a second grid.
    pub fn replay(&self, grid: &mut Grid<T>, empty: T) -> Result<(), Error>
    where
        T: Clone + PartialEq,
    {
        self.check_size(grid)?;
        let began: Places = self.tiles.iter().filter_map(Tile::began_at).collect();
        self.check_cells(grid, &began, &empty)?;
        grid.fill(began, empty)?;
        for tile in &self.tiles {
            if let Some((pos, value)) = tile.ended_at().zip(tile.value_at(usize::MAX)) {
                grid[pos].clone_from(value);
            }
        }
        Ok(())
    }

    /// Checks that all the scene's places are on `grid`, or that new tiles start near it.
    pub(super) fn check_size<Cell>(&self, grid: &Grid<Cell>) -> Result<(), Error> {
        // A stored scene could claim that a tile went any distance, or fell in from any height.
        for pos in self.round_places() {
            grid.inside(pos)?;
        }
        let reach = grid.rows.max(grid.cols) + self.tiles.len();
        for tile in &self.tiles {
            if let Some(pos) = tile.pos_at(0).filter(|pos| pos.row.max(pos.col) >= reach) {
                return Err(grid.outside(pos));
            }
            for pos in tile.began_at().into_iter().chain(tile.places_taken()) {
                grid.inside(pos)?;
            }
        }
        Ok(())
    }

    /// Checks that `grid` has the tiles in the places where they `began`, and `empty` in each other
    /// place that the scene uses.
    fn check_cells(&self, grid: &Grid<T>, began: &Places, empty: &T) -> Result<(), Error>
    where
        T: PartialEq,
    {
        let wrong = |pos: Pos, may_be_gap: bool| Err(Error::WrongGrid { pos, may_be_gap });
        for tile in &self.tiles {
            if let Some(pos) = tile.began_at().filter(|pos| grid[pos] != *tile.value()) {
                return wrong(pos, false);
            }
        }
        let taken = self.tiles.iter().flat_map(Tile::places_taken);
        let mut gaps = taken
            .chain(self.moved_places())
            .filter(|pos| !began.contains(pos));
        if let Some(pos) = gaps.find(|pos| grid[pos] != *empty) {
            let is_tile = self.tiles.iter().any(|tile| *tile.value() == grid[pos]);
            return wrong(pos, !is_tile);
        }
        // An arrival in which no tile ends is a gap that the scene put in.
        let ended: Places = self.tiles.iter().filter_map(Tile::ended_at).collect();
        let mut put_in = self
            .round
            .arrivals()
            .iter()
            .filter(|new| !ended.contains(new.to()));
        match put_in.find(|gap| gap.cell() != empty) {
            Some(gap) => wrong(gap.to(), true),
            None => Ok(()),
        }
    }

    /// The places of the round's moves and arrivals.
    pub(super) fn round_places(&self) -> impl Iterator<Item = Pos> {
        let arrivals = self.round.arrivals().iter().map(Arrival::to);
        self.moved_places().chain(arrivals)
    }

    /// The places in which the round's moves begin and end.
    fn moved_places(&self) -> impl Iterator<Item = Pos> {
        let moves = self.round.listed_moves().iter();
        moves.flat_map(|way| [way.from(), way.to()])
    }
}
