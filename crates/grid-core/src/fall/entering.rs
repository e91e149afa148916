//! Tiles that the game brings onto the grid: a piece that locks, and a line that is pushed in.

use alloc::vec::Vec;

use itertools::Itertools;

use super::{Act, Change, Fall, Role, Trip};
use crate::{Direction, Error, Kind, Move, Places, Pos};

impl<T: Clone> Fall<'_, T> {
    /// Puts the `tiles` of a piece that locks into gaps, each at its place.
    ///
    /// The game has drawn the piece while it was [steered](crate::Grid::placement). So these tiles
    /// are shown at once and at full size, while a tile from [`fill`](Self::fill) grows.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind};
    /// let mut well: Grid<char> = "..\n\
    ///                             .x".parse()?;
    /// let mut lock = well.record(Down, '.', Kind::loose_unless('.'));
    /// lock.place([((0, 0), 'r'), ((0, 1), 'g')])?;
    /// lock.settle();
    /// assert_eq!(lock.finish().ticks(), 1);
    /// assert_eq!(well.to_string(), ".g\n\
    ///                               rx");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Fixed`], or [`Error::Taken`] if a place holds a tile or is
    /// given twice. Then nothing has changed.
    pub fn place(
        &mut self,
        tiles: impl IntoIterator<Item = (impl Into<Pos>, T)>,
    ) -> Result<(), Error> {
        let (mut taken, mut checked) = (Places::new(), Vec::new());
        for (pos, tile) in tiles {
            let pos = self.movable(pos)?;
            if !self.is_gap(pos) || !taken.insert(pos) {
                return Err(Error::Taken { pos });
            }
            checked.push((pos, tile));
        }
        for (pos, tile) in checked {
            if self.is_tile(&tile) {
                self.grid[pos].clone_from(&tile);
                self.record.filled(pos, tile.clone());
                self.record.log(|| Act::Changed(pos, Change::Placed(tile)));
            }
        }
        Ok(())
    }

    /// Pushes a new line of `cells` in through `wall`, and all the tiles one place away from that
    /// wall. Garbage rises like this in Tetris. The `cells` are in reading order, and may have
    /// gaps.
    ///
    /// Returns the tiles that were pushed out on the far side, which often ends a game. They break,
    /// and then the other tiles move together, with a [`wait`](Self::wait) before and after.
    ///
    /// Tiles pass over holes. A lane that has only holes is not part of the board, so its new cell
    /// is ignored.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind};
    /// let mut well: Grid<char> = "a..\n\
    ///                             bc.".parse()?;
    /// let mut garbage = well.record(Down, '.', Kind::loose_unless('.'));
    /// assert_eq!(garbage.push_in(Down, ['x', '.', 'x'])?, ['a']);
    /// assert_eq!(garbage.grid().to_string(), "bc.\n\
    ///                                         x.x");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::WrongLength`] unless there is one cell for each lane, or [`Error::Fixed`] if a tile
    /// would be pushed into a fixed cell. Then nothing has changed.
    pub fn push_in(
        &mut self,
        wall: Direction,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<Vec<T>, Error> {
        let cells = self.line_along(wall, cells)?;
        let lanes: Vec<Vec<Pos>> = (self.lanes(wall).zip(&cells))
            .map(|(lane, new)| self.room_to_push(wall, lane, new))
            .try_collect()?;
        let (mut pushed_out, mut trips) = (Vec::new(), Vec::new());
        self.wait();
        for &last in lanes.iter().filter_map(|places| places.last()) {
            if !self.is_gap(last) {
                pushed_out.push(self.grid[last].clone());
                self.put(last, self.empty.clone());
            }
        }
        for (places, tile) in lanes.iter().zip(cells) {
            for (&to, &from) in places.iter().rev().tuple_windows() {
                if !self.is_gap(from) {
                    let way = Move::new(from, to);
                    self.grid.swap_inside(from, to);
                    self.record.traded(&[way]);
                    trips.push(Trip::plain(way, self.grid));
                }
            }
            if let Some(&first) = places.first().filter(|_| self.is_tile(&tile)) {
                trips.push(self.enter(wall, first, tile));
            }
        }
        if !trips.is_empty() {
            self.record.log(|| Act::Stepped(trips));
        }
        self.wait();
        Ok(pushed_out)
    }

    /// Gathers one of the `cells` for each lane that meets `wall`, and stops at the first too many.
    fn line_along(
        &self,
        wall: Direction,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<Vec<T>, Error> {
        let len = self.grid.lane_count(wall);
        let line: Vec<T> = cells.into_iter().take(len + 1).collect();
        let (rows, cols) = if wall.is_vertical() {
            (1, len)
        } else {
            (len, 1)
        };
        match line.len() {
            found if found == len => Ok(line),
            found => Err(Error::WrongLength { rows, cols, found }),
        }
    }

    /// The places of a `lane` whose cells a `new` one pushes along: all that come before a fixed
    /// cell, except the holes.
    fn room_to_push(&self, wall: Direction, lane: usize, new: &T) -> Result<Vec<Pos>, Error> {
        let (mut places, mut last) = (Vec::new(), new);
        for pos in self.grid.lane_inside(wall, lane) {
            match self.kind_at(pos) {
                Kind::Hole => {}
                Kind::Fixed if self.is_tile(last) => return Err(Error::Fixed { pos }),
                Kind::Fixed => break,
                Kind::Empty | Kind::Loose => {
                    places.push(pos);
                    last = &self.grid[pos];
                }
            }
        }
        Ok(places)
    }

    /// Brings a new `tile` in through `wall`, as far as the gap at `to`.
    fn enter(&mut self, wall: Direction, to: Pos, tile: T) -> Trip<T> {
        let lane = wall.lane_of(to.row, to.col);
        let way = Move::new(self.grid.place_at_depth(wall.opposite(), lane, 0), to);
        self.grid[to].clone_from(&tile);
        self.record.brought(to, way.distance() + 1, tile.clone());
        let role = Role::Pushed(wall);
        Trip { way, tile, role }
    }
}
