//! Boards of a fixed size that are a few machine words, for a game's AI or any other search.
//!
//! A search copies a board millions of times. A [`BitGrid`](struct@BitGrid) is `Copy`, never
//! allocates, and works on all its cells at once. Its cells are small numbers, with 0 for a gap. A
//! [`BitPlaces`](struct@BitPlaces) is a set of its places. Macros of the same names spell the
//! types.
//!
//! ```
//! use grid_core::bitboard::BitGrid;
//! use grid_core::{Direction::Down, Pattern};
//!
//! type Field = BitGrid![rows: 3, cols: 4, values: 3];
//!
//! let mut field = Field::new();
//! for (col, colour) in [(0, 1), (1, 1), (1, 2), (2, 1)] {
//!     field.set(field.landing(Down, col)?, colour)?;
//! }
//! assert_eq!(field.to_string(), "....\n\
//!                                .2..\n\
//!                                111.");
//!
//! // Where would one more 1 set off a chain? Each try is on a copy.
//! let fires = |&col: &usize| {
//!     let mut copy = field;
//!     copy.set((0, col), 1).is_ok() && copy.cascade_pattern(Down, Pattern::Region(4)).count() > 0
//! };
//! assert!((0..4).filter(fires).eq([0, 2, 3]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A method that has the name of one of [`Grid`](crate::Grid)'s or [`Places`](crate::Places)' does
//! the same thing. It needs no closures, since 0 is the gap, all else falls, and equal values
//! match. To store a board, or for an operation that is not here, convert it to a `Grid`.
//!
//! Each side can be from 1 to 64, and a cell can have from 2 to 256 values, the gap among them.
//! Operations are quickest when their direction and pattern are constants where they are called.
//! A function for boards of any size takes a [`Size`] as a parameter.

// A step is a few instructions only where its direction is a constant, so most functions here are
// always inlined. A debug build leaves that out: each copy would get stack slots of its own.
#![allow(clippy::inline_always)]

mod size;
mod storage;
mod unroll;

mod set;

mod algebra;
mod iter;
mod layout;

mod integer;
mod picture;

mod board;

mod mirror;

mod convert;
#[cfg(feature = "serde")]
mod serde_form;
mod text;

mod links;
mod matching;

mod gravity;

mod cascade;

pub use board::{BitGrid, PlacesOf};
pub use cascade::BitRound;
pub use iter::BitPlacesIter;
#[doc(hidden)]
pub use picture::read_picture;
pub use set::BitPlaces;
pub use size::{Size, Values};
#[doc(hidden)]
pub use storage::{Planes, Words, planes_for, words_for};
#[doc(hidden)]
pub use unroll::{GoesOn, write_out};

#[doc(inline)]
pub use crate::{
    __bit_grid as BitGrid, __bit_places as BitPlaces, __picture as picture, __unroll as unroll,
};
