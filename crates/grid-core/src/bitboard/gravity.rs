//! Gravity on single cells, on a rigid shape and on whole lines.

use super::{BitGrid, BitPlaces, Size, Values};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{DropError, Error, Offset, Pos};

/// # Let things fall
impl<S: Size, V: Values> BitGrid<S, V> {
    /// Lets every cell fall until it meets `wall` or another cell.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, bitboard::BitGrid};
    /// type Row = BitGrid![rows: 1, cols: 5, values: 3];
    /// let mut row: Row = ".2..1".parse()?;
    /// row.settle(Left);
    /// assert_eq!(row.to_string(), "21...");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn settle(&mut self, wall: Direction) {
        // Each wall gets code of its own, so that a wall chosen at run time is as quick as a
        // constant wall.
        match wall {
            Up => self.settle_towards::<{ Up as usize }>(),
            Right => self.settle_towards::<{ Right as usize }>(),
            Down => self.settle_towards::<{ Down as usize }>(),
            Left => self.settle_towards::<{ Left as usize }>(),
        }
    }

    /// The place where a cell stops if it enters `lane` from outside the board and falls towards
    /// `wall`.
    ///
    /// The cell rests on the first thing that it meets, even if there are gaps beyond that thing.
    ///
    /// # Errors
    /// [`DropError::Full`] if the cell can't enter the lane, or [`DropError::NoSuchLane`] if the
    /// board has no such lane.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn landing(&self, wall: Direction, lane: usize) -> Result<Pos, DropError> {
        let lanes = Self::lane_count(wall);
        if lane >= lanes {
            return Err(DropError::NoSuchLane { lane, lanes });
        }
        let along = |pos: Pos| wall.clockwise().lane_of(pos.row, pos.col);
        let len = Self::lane_count(wall.clockwise());
        let cells = self.occupied().lane(wall, lane);
        let at = if wall.is_far_wall() {
            cells.first().map_or(len, along).wrapping_sub(1)
        } else {
            cells.last().map_or(0, |pos| along(pos) + 1)
        };
        let place = (at < len).then(|| wall.place_in_lane(lane, at));
        place.ok_or(DropError::Full { lane })
    }

    /// How far a rigid `shape` can fall towards `wall` before it touches something.
    ///
    /// The cells at the shape's own places are ignored, so the shape does not have to be on the
    /// board yet. A new shape fits on the board if it has no place in common with
    /// [`occupied`](Self::occupied).
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn drop_distance(&self, wall: Direction, mut shape: BitPlaces<S>) -> usize {
        if shape.is_empty() {
            return 0;
        }
        let free = !self.occupied() | shape;
        let (stopped, mut distance) = (!free.step(wall.opposite()), 0);
        while (shape & stopped).is_empty() {
            (shape, distance) = (shape.step(wall), distance + 1);
        }
        distance
    }

    /// Moves the cells of `shape` towards `wall` as one piece, until the shape touches something.
    /// Returns how far the shape fell.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, bitboard::BitGrid};
    /// type Well = BitGrid![rows: 3, cols: 2, values: 3];
    /// let mut well: Well = "11\n\
    ///                       ..\n\
    ///                       .2".parse()?;
    /// assert_eq!(well.drop_shape(Down, well.places_of(1))?, 1);
    /// assert_eq!(well.to_string(), "..\n\
    ///                               11\n\
    ///                               .2");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotDrawn`] if a place of the shape is a gap. Then nothing has changed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn drop_shape(&mut self, wall: Direction, shape: BitPlaces<S>) -> Result<usize, Error> {
        self.check_drawn(shape)?;
        let distance = self.drop_distance(wall, shape);
        self.shift(shape, wall * distance.cast_signed());
        Ok(distance)
    }

    /// Removes each line for which `goes` returns true, and moves the other lines towards `wall` to
    /// close the gaps.
    ///
    /// The lines are parallel to the wall: they are rows for `Up` and `Down`, and columns for
    /// `Left` and `Right`. `goes` is called once for each line, from top to bottom or from left to
    /// right. It gets all the places of the line, including the gaps. Returns how many lines were
    /// removed.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, bitboard::BitGrid};
    /// type Well = BitGrid![rows: 3, cols: 2, values: 3];
    /// let mut well: Well = "1.\n\
    ///                       21\n\
    ///                       .2".parse()?;
    /// let gaps = well.places_of(0);
    /// assert_eq!(well.collapse(Down, |row| (row & gaps).is_empty()), 1);
    /// assert_eq!(well.to_string(), "..\n\
    ///                               1.\n\
    ///                               .2");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn collapse(
        &mut self,
        wall: Direction,
        mut goes: impl FnMut(BitPlaces<S>) -> bool,
    ) -> usize {
        let lines = Self::lane_count(wall.clockwise());
        let (mut open, mut count) = (BitPlaces::new(), 0);
        // Taking one row of each word at a time lets the compiler see which word a row is in.
        for round in 0..lines.div_ceil(S::LEN) {
            for word in 0..S::LEN {
                let line = BitPlaces::ALL.lane(wall.clockwise(), round * S::LEN + word);
                if round * S::LEN + word < lines && goes(line) {
                    (open, count) = (open | line, count + 1);
                }
            }
        }
        // Each pass closes the `open` line nearest the wall, until no cell has to be removed or
        // moved.
        while count > 0 && !(open.ray(wall.opposite()) & self.occupied()).is_empty() {
            let rays = open.ray(wall.opposite());
            self.close_up(rays, wall);
            open = open.step(wall) & rays;
        }
        count
    }

    /// Counts the lanes that meet `wall`.
    #[inline]
    const fn lane_count(wall: Direction) -> usize {
        if wall.is_vertical() { S::COLS } else { S::ROWS }
    }

    #[inline]
    fn settle_towards<const WALL: usize>(&mut self) {
        let wall = Direction::ALL[WALL];
        // Each pass closes the gap that is nearest the wall, in every lane.
        while !(self.occupied().step(wall) - self.occupied()).is_empty() {
            self.close_up((!self.occupied()).ray(wall.opposite()), wall);
        }
    }

    #[inline]
    pub(super) fn check_drawn(&self, shape: BitPlaces<S>) -> Result<(), Error> {
        let gap = (shape - self.occupied()).first();
        gap.map_or(Ok(()), |pos| Err(Error::NotDrawn { pos }))
    }

    /// Moves the cells of `rays`, which lead away from `wall`, one step towards it. The first cell
    /// of each ray is written over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn close_up(&mut self, rays: BitPlaces<S>, wall: Direction) {
        for plane in self.planes_mut() {
            *plane ^= (*plane ^ plane.step(wall)) & rays;
        }
    }

    /// Moves the cells at `places` by one step. Each cell must land on a gap, or on a place that
    /// another of these cells vacates.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn shift(&mut self, places: BitPlaces<S>, by: Offset) {
        self.change_planes(|plane| (plane - places) | (plane & places).step(by));
    }
}
