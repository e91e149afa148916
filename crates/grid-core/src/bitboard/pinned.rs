//! A board that knows which of its places are fixed.

use core::iter;

use super::{BitGrid, BitPlaces, BitRound, Planes, Size, Values, board::HasPlaces, unroll};
use crate::{Direction, DropError, Error, Pattern, Pos};

/// A [`BitGrid`](struct@BitGrid) with some fixed places. A fixed place doesn't fall, and holds up
/// the cells that land on it. [`BitGrid::with_fixed`] makes a `Pinned` board.
///
/// - A fixed gap is a **wall**. It never matches, and is never cleared.
/// - A fixed cell, such as a virus in Dr. Mario, matches like any other cell. Once it is cleared,
///   its place is no longer fixed.
///
/// ```
/// # use grid_core::bitboard::{BitGrid, Pinned, picture};
/// # use grid_core::{Direction::Down, Pattern};
/// type Bottle = BitGrid![rows: 4, cols: 3, values: 3];
/// let cells: Bottle = "...\n\
///                      2..\n\
///                      11.\n\
///                      ...".parse()?;
/// // The 1s are viruses, and there is a wall under the right column.
/// let mut bottle: Pinned<Bottle> = cells.with_fixed(picture!("...
///                                                             ...
///                                                             xx.
///                                                             ..x"));
/// bottle.set(bottle.landing(Down, 2)?, 1)?;
/// assert_eq!(bottle.cascade_pattern(Down, Pattern::Run(3)).count(), 1);
/// assert_eq!(bottle.without_walls().to_string(), "...\n\
///                                                 ...\n\
///                                                 ...\n\
///                                                 2..");
/// assert_eq!(bottle.fixed(), bottle.walls());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pinned<Board: HasPlaces> {
    board: Board,
    fixed: Board::Places,
}

/// # Fix some places
impl<S: Size, V: Values> BitGrid<S, V> {
    /// Returns this board with the given places `fixed`. The gaps among those places become walls,
    /// and the cells among them stay where they are until they are cleared.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, bitboard::BitGrid};
    /// // This level draws its walls as 3, so it makes gaps of them first.
    /// let mut level: BitGrid![rows: 1, cols: 6, values: 4] = ".133.2".parse()?;
    /// let walls = level.places_of(3);
    /// level.clear(walls);
    /// let mut maze = level.with_fixed(walls);
    /// maze.settle(Left);
    /// assert_eq!(maze.without_walls().to_string(), "1...2.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use = "this gives a new board, and changes nothing"]
    pub const fn with_fixed(self, fixed: BitPlaces<S>) -> Pinned<Self> {
        Pinned { board: self, fixed }
    }
}

/// # Get and set cells
impl<S: Size, V: Values> Pinned<BitGrid<S, V>> {
    /// The places that are still fixed: the walls, and the fixed cells that remain.
    pub const fn fixed(&self) -> BitPlaces<S> {
        self.fixed
    }

    /// The fixed places that hold no cell.
    #[inline]
    pub fn walls(&self) -> BitPlaces<S> {
        self.fixed - self.board.occupied()
    }

    /// A plain board of all the cells, fixed or not, with gaps where the walls are.
    #[must_use]
    pub const fn without_walls(&self) -> &BitGrid<S, V> {
        &self.board
    }

    /// The value at `pos`, or `None` at a wall or off the board.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: impl Into<Pos>) -> Option<u8> {
        let pos = pos.into();
        self.board.get(pos).filter(|_| !self.walls().contains(pos))
    }

    /// The places that hold `value`. For 0, the result is the gaps that are not walls.
    #[inline]
    pub fn places_of(&self, value: u8) -> BitPlaces<S> {
        self.board.places_of(value) - self.walls()
    }

    /// Every place that is part of a match, fixed or not, as one set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn matched(&self, pattern: Pattern) -> BitPlaces<S> {
        self.board.matched(pattern)
    }

    /// Puts a loose `value` at `pos`.
    ///
    /// # Errors
    /// [`Error::Outside`] if `pos` is off the board, [`Error::Fixed`] if it is fixed, or
    /// [`Error::BadValue`] if `value` is too large for a cell. Then nothing has changed.
    #[inline]
    pub fn set(&mut self, pos: impl Into<Pos>, value: u8) -> Result<(), Error> {
        self.fill(BitPlaces::from_places([pos])?, value)
    }

    /// Puts a loose `value` in each of the `places`.
    ///
    /// # Errors
    /// [`Error::Fixed`] if a place is fixed, or [`Error::BadValue`] if `value` is too large for a
    /// cell. Then nothing has changed. To replace a fixed cell, [`clear`](Self::clear) it first.
    #[inline]
    pub fn fill(&mut self, places: BitPlaces<S>, value: u8) -> Result<(), Error> {
        match (places & self.fixed).first() {
            Some(pos) => Err(Error::Fixed { pos }),
            None => self.board.fill(places, value),
        }
    }

    /// Removes the cells at `places`, whether they are fixed or not. Walls are not removed.
    #[inline]
    pub fn clear(&mut self, places: BitPlaces<S>) {
        self.fixed -= places & self.board.occupied();
        self.board.clear(places);
    }
}

/// # Let things fall
impl<S: Size, V: Values> Pinned<BitGrid<S, V>> {
    /// Lets every loose cell fall until it meets `wall`, a fixed place or another cell.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn settle(&mut self, wall: Direction) {
        // Each wall gets code of its own, so that a wall chosen at run time is as quick as a
        // constant wall.
        unroll!(for way in Direction::ALL {
            while way == wall
                && let gaps = !(self.board.occupied() | self.fixed)
                && let falling = (self.board.occupied() - self.fixed) & gaps.step(way.opposite())
                && !falling.is_empty()
            {
                self.board.shift(falling, way.into());
            }
        });
    }

    /// The place where a cell stops if it enters `lane` from outside the board, as in
    /// [`BitGrid::landing`]. A fixed wall stops the cell, just as another cell does.
    ///
    /// # Errors
    /// [`DropError::Full`] if the cell can't enter the lane, or [`DropError::NoSuchLane`] if the
    /// board has no such lane.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn landing(&self, wall: Direction, lane: usize) -> Result<Pos, DropError> {
        self.obstacles().landing(wall, lane)
    }

    /// How far a rigid `shape` can fall, as in [`BitGrid::drop_distance`]. Walls also stop the
    /// shape, and a shape that includes a fixed place does not fall at all.
    ///
    /// The shape does not have to be on the board yet. A new shape fits on the board if it lies
    /// within [`places_of(0)`](Self::places_of).
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn drop_distance(&self, wall: Direction, shape: BitPlaces<S>) -> usize {
        let is_loose = (shape & self.fixed).is_empty();
        self.obstacles().drop_distance(wall, shape.when(is_loose))
    }

    /// Moves the cells of `shape` by its [`drop_distance`](Self::drop_distance), and returns that
    /// distance.
    ///
    /// # Errors
    /// [`Error::NotDrawn`] if a place of the shape is a gap or a wall. Then nothing has changed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn drop_shape(&mut self, wall: Direction, shape: BitPlaces<S>) -> Result<usize, Error> {
        self.board.check_drawn(shape)?;
        let distance = self.drop_distance(wall, shape);
        self.board.shift(shape, wall * distance.cast_signed());
        Ok(distance)
    }

    /// Settles the board, and then plays rounds as [`BitGrid::cascade_pattern`] does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cascade_pattern(
        &mut self,
        wall: Direction,
        pattern: Pattern,
    ) -> impl Iterator<Item = BitRound<S, V>> {
        self.settle(wall);
        self.cascade_matches(wall, move |board| board.matched(pattern))
    }

    /// Plays rounds as [`BitGrid::cascade_matches`] does. Walls among the places that `find`
    /// returns are skipped, as gaps are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cascade_matches(
        &mut self,
        wall: Direction,
        mut find: impl FnMut(&Self) -> BitPlaces<S>,
    ) -> impl Iterator<Item = BitRound<S, V>> {
        iter::from_fn(move || {
            let round = self.board.take(find(self))?;
            self.fixed -= round.cleared();
            self.settle(wall);
            Some(round)
        })
    }

    /// A board of one colour, with a cell wherever a drop must stop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn obstacles(&self) -> BitGrid<S, Planes<2, 1>> {
        BitGrid([self.board.occupied() | self.fixed])
    }
}
