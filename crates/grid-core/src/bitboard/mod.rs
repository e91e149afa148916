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
//! Each side can be from 1 to 64, and a cell can have from 2 to 256 values, the gap among them.
//! [`PlacesOf`] names a board's type of set, and [`picture!`] draws a constant one. A function for
//! boards of any size takes a [`Size`] as a parameter.
//!
//! # Loop over directions with `unroll!`
//!
//! Operations are quickest when their direction and pattern are constants where they are called.
//! The compiler does not write out a `for` over directions, so its steps are no constants, and a
//! whole search can be 3 to 5 times as slow. Wrap such a loop in [`unroll!`], and mark a small
//! function that your search calls `#[inline]`.
//!
//! ```
//! use grid_core::Offset;
//! use grid_core::bitboard::{BitPlaces, picture, unroll};
//!
//! type Rack = BitPlaces![rows: 3, cols: 3];
//!
//! #[inline]
//! fn has_three(discs: Rack) -> bool {
//!     let mut ends = Rack::new();
//!     unroll!(for way in Offset::LINES {
//!         ends |= discs & discs.step(way) & discs.step(way * 2);
//!     });
//!     !ends.is_empty()
//! }
//!
//! assert!(has_three(picture!("x.x
//!                             .x.
//!                             x..")));
//! ```
//!
//! | on a set of | a constant step | any other step | a mirror image |
//! | --- | --- | --- | --- |
//! | 6×7 | 0.2 ns | 1.8 ns | 1.1 ns |
//! | 24×10 | 0.5 ns | 3.1 ns | 5.2 ns |
//!
//! # Judge a board by its sets
//!
//! A cell is spread over several words, so reading every cell can take longer than the move did.
//! Take whole sets, such as those of [`places_of`](BitGrid::places_of), and count them or look up
//! their [integers](BitPlaces::to_u64) in a table. That makes a search of 2048 twice as fast.
//!
//! # Beyond 32×32, pick `Grid`
//!
//! A set keeps as many whole rows as fit in each word of 64 bits, and an operation goes over all
//! its words. The bitboard wins up to 16 words, which hold 32×32, 64×16 or 16×64. On a larger
//! board, settling and listing matches are quicker on a [`Grid`](crate::Grid). Each figure is the
//! time of a `Grid<u8>` over the bitboard's, on random boards with four colours and 20% gaps.
//!
//! | size | words | `settle` | `matched` | `matches` | `cascade_pattern` |
//! | --- | --- | --- | --- | --- | --- |
//! | 8×8 | 1 | 11 | 17 | 11 | 17 |
//! | 16×16 | 4 | 5.9 | 11 | 6.5 | 8.9 |
//! | 32×32 | 16 | 3.0 | 12 | 1.9 | 5.0 |
//! | 40×32 | 20 | 0.73 | 2.8 | 0.37 | 1.3 |
//! | 64×64 | 64 | 0.44 | 2.7 | 0.27 | 0.98 |
//!
//! Both tables come from `cargo bench -p benchmarks --bench bitboard`, on the machine of the
//! [crate's figures](crate#speed).
//!
//! # Beside `Grid` and `Places`
//!
//! A method that has the name of one of [`Grid`](crate::Grid)'s or [`Places`](crate::Places)' does
//! the same job. It takes no closure to classify a cell, since 0 is the gap, all else falls, and
//! equal values match. For walls and cells that don't fall, there is [`Pinned`]. These differ
//! further:
//!
//! | method | on the bitboard |
//! | --- | --- |
//! | `cascade_pattern` | It settles when it is called, and not when its first round is asked for. |
//! | `cascade_matches` | Its search gives one set. |
//! | `merge` | Two equal values become the next one, and it gives the places where they did. |
//! | `collapse` | Its closure gets a line's places and not its cells, and it returns a count. |
//! | `shifted`, `insert` | A set knows its board, so they refuse a place past the far edges too. |
//! | `step`, `ray`, `flood`, `neighbours4`, `neighbours8` | They start from all of a set's places at once. |
//! | `flip_left_right`, `flip_top_bottom` | On a set, they give a new one. |
//!
//! For an operation that is not here, convert the board to a `Grid`. With the `serde` feature, a
//! board has the stored form of a `Grid<u8>`, and a set that of `Places`.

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
mod merge;

mod pinned;

pub use board::{BitGrid, PlacesOf};
pub use cascade::BitRound;
pub use iter::BitPlacesIter;
#[doc(hidden)]
pub use picture::read_picture;
pub use pinned::Pinned;
pub use set::BitPlaces;
pub use size::{Size, Values};
#[doc(hidden)]
pub use storage::{Planes, Words, planes_for, words_for};
#[doc(hidden)]
pub use unroll::{CannotReturn, write_out};

#[doc(inline)]
pub use crate::{
    __bit_grid as BitGrid, __bit_places as BitPlaces, __picture as picture, __unroll as unroll,
};
