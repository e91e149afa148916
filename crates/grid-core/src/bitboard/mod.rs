//! Boards of a fixed size that are a few machine words, for a game's AI or any other search.

#![expect(
    clippy::inline_always,
    reason = "a step is a few instructions only where its direction is a constant"
)]

mod size;
mod storage;

mod set;

mod algebra;
mod iter;
mod layout;

mod board;

mod convert;

mod links;
mod matching;

mod gravity;

pub use board::BitGrid;
pub use iter::BitPlacesIter;
pub use set::BitPlaces;
pub use size::{Size, Values};
#[doc(hidden)]
pub use storage::{Planes, Words, planes_for, words_for};

#[doc(inline)]
pub use crate::{__bit_grid as BitGrid, __bit_places as BitPlaces};
