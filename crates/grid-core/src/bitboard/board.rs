//! A board of small values, as bit planes.
//!
//! Plane `n` is the set of the places whose value has bit `n` set. So three sets hold seven colours
//! and the gap, and what is done to every plane is done to every cell.

use core::ops::Index;

use super::{BitPlaces, Size, Values, storage::Blank};
use crate::{Error, Offset, Pos};

/// A board of a fixed size, whose cells are small numbers with 0 for a gap. The macro
/// [`BitGrid!`](macro@super::BitGrid) writes out its type for you, and the [module](super) has an
/// example.
///
/// Boards sort in an order that agrees with `==`. That order, and their hashes, may change from one
/// version to the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BitGrid<S: Size, V: Values>(pub(super) V::Array<BitPlaces<S>>);

/// The type of the sets of places on a [`BitGrid`](struct@BitGrid). With this alias, you write the
/// board's size only once.
///
/// ```
/// # use grid_core::bitboard::{BitGrid, PlacesOf};
/// type Well = BitGrid![rows: 20, cols: 10, values: 2];
/// type Piece = PlacesOf<Well>;
/// assert_eq!(Well::new().places_of(0), Piece::ALL);
/// ```
pub type PlacesOf<Board> = <Board as HasPlaces>::Places;

pub trait HasPlaces {
    type Places;
}

impl<S: Size, V: Values> HasPlaces for BitGrid<S, V> {
    type Places = BitPlaces<S>;
}

/// # Get and set cells
impl<S: Size, V: Values> BitGrid<S, V> {
    /// A board in which every cell is a gap.
    #[must_use]
    pub const fn new() -> Self {
        Self(Blank::BLANK)
    }

    /// The number of rows.
    #[must_use]
    pub const fn height(&self) -> usize {
        S::ROWS
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(&self) -> usize {
        S::COLS
    }

    /// The value at `pos`, or `None` if `pos` is off the board. In that case, `board[pos]` panics.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: impl Into<Pos>) -> Option<u8> {
        let pos = BitPlaces::<S>::inside(pos).ok()?;
        let bits = self.planes().iter().rev().map(|plane| plane.contains(pos));
        Some(bits.fold(0, |value, bit| value << 1 | u8::from(bit)))
    }

    /// Puts `value` at `pos`.
    ///
    /// # Errors
    /// [`Error::Outside`] if `pos` is off the board, or [`Error::BadValue`] if `value` is too large
    /// for a cell. Then nothing has changed.
    #[inline]
    pub fn set(&mut self, pos: impl Into<Pos>, value: u8) -> Result<(), Error> {
        self.fill(BitPlaces::of_place(BitPlaces::<S>::inside(pos)?), value)
    }

    /// Exchanges two cells.
    ///
    /// # Errors
    /// [`Error::Outside`] if either place is off the board. Then nothing has changed.
    #[inline]
    pub fn swap(&mut self, a: impl Into<Pos>, b: impl Into<Pos>) -> Result<(), Error> {
        let a = BitPlaces::of_place(BitPlaces::<S>::inside(a)?);
        let b = BitPlaces::of_place(BitPlaces::<S>::inside(b)?);
        for plane in self.planes_mut() {
            let differ = (*plane & a).is_empty() != (*plane & b).is_empty();
            *plane ^= (a | b).when(differ);
        }
        Ok(())
    }

    /// Puts `value` in each of the `places`.
    ///
    /// # Errors
    /// [`Error::BadValue`] if `value` is too large for a cell and `places` is not empty. Then
    /// nothing has changed.
    #[inline]
    pub fn fill(&mut self, places: BitPlaces<S>, value: u8) -> Result<(), Error> {
        if usize::from(value) >= V::COUNT
            && let Some(pos) = places.first()
        {
            let values = V::COUNT;
            return Err(Error::BadValue { pos, value, values });
        }
        for (bit, plane) in self.planes_mut().iter_mut().enumerate() {
            *plane = (*plane - places) | places.when(value >> bit & 1 != 0);
        }
        Ok(())
    }

    /// Makes each of the `places` a gap.
    #[inline]
    pub fn clear(&mut self, places: BitPlaces<S>) {
        self.change_planes(|plane| plane - places);
    }

    /// The places that hold `value`. The places that hold 0 are the gaps.
    #[inline]
    pub fn places_of(&self, value: u8) -> BitPlaces<S> {
        let mut places = BitPlaces::ALL.when(usize::from(value) < V::COUNT);
        for (bit, &plane) in self.planes().iter().enumerate() {
            places -= plane ^ BitPlaces::ALL.when(value >> bit & 1 != 0);
        }
        places
    }

    /// The places that are not gaps.
    #[inline]
    pub fn occupied(&self) -> BitPlaces<S> {
        let planes = self.planes().iter();
        planes.fold(BitPlaces::new(), |any, &plane| any | plane)
    }

    /// The places that are not gaps, and hold the same value as the place one step away.
    ///
    /// ```
    /// # use grid_core::{Direction::Right, bitboard::BitGrid};
    /// type Row = BitGrid![rows: 1, cols: 7, values: 3];
    /// let row: Row = "111..22".parse()?;
    /// assert_eq!(row.linked(Right).to_string(), "xx...x.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn linked(&self, by: impl Into<Offset>) -> BitPlaces<S> {
        let (back, mut places) = (-by.into(), self.occupied());
        for &plane in self.planes() {
            places -= plane ^ plane.step(back);
        }
        places
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn planes(&self) -> &[BitPlaces<S>] {
        self.0.as_ref()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn planes_mut(&mut self) -> &mut [BitPlaces<S>] {
        self.0.as_mut()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn change_planes(&mut self, change: impl Fn(BitPlaces<S>) -> BitPlaces<S>) {
        for plane in self.planes_mut() {
            *plane = change(*plane);
        }
    }
}

/// A board in which every cell is a gap.
impl<S: Size, V: Values> Default for BitGrid<S, V> {
    fn default() -> Self {
        Self::new()
    }
}

/// Reads the cell at a place.
///
/// # Panics
/// If the place is outside the board. [`get`](Self::get) returns `None` instead.
impl<S: Size, V: Values, P: Into<Pos>> Index<P> for BitGrid<S, V> {
    type Output = u8;

    #[inline]
    #[track_caller]
    fn index(&self, pos: P) -> &u8 {
        /// A cell is spread over the planes, so a reference to its value has to point here.
        static VALUES: [u8; 256] = {
            let (mut values, mut value) = ([0; 256], u8::MAX);
            while value > 0 {
                values[value as usize] = value;
                value -= 1;
            }
            values
        };
        let pos = pos.into();
        let Some(value) = self.get(pos) else {
            panic!("{pos} is outside a grid of {}x{}", S::ROWS, S::COLS)
        };
        &VALUES[usize::from(value)]
    }
}
