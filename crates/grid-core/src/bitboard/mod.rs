//! Boards of a fixed size that fit in a few machine words, for a game's AI or any other search.
//!
//! A search copies a board millions of times. A [`BitGrid`](struct@BitGrid) is `Copy`, never
//! allocates, and works on all its cells at once. Its cells are small numbers, with 0 for a gap. A
//! [`BitPlaces`](struct@BitPlaces) is a set of its places. Macros of the same names write out the
//! types for you.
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
//! Each side can be from 1 to 64, and a cell can have from 2 to 256 values, including the gap.
//! [`PlacesOf`] names the type of a board's sets, and [`picture!`] makes a constant set from a
//! drawing. A function for boards of any size takes a [`Size`] as a type parameter.
//!
//! # Loop over directions with `unroll!`
//!
//! Operations are quickest when their direction and pattern are constants where they are called.
//! The compiler does not unroll a `for` loop over directions, so the steps in that loop are not
//! constants, and a whole search can be 3 to 5 times as slow. Wrap such a loop in [`unroll!`], and
//! put `#[inline]` on any small function that your search calls.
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
//! # Evaluate a board by its sets
//!
//! A cell is spread over several words, so reading every cell can take longer than playing the move
//! did. Instead, take whole sets, such as the sets from [`places_of`](BitGrid::places_of), and
//! count their places or look up their [integers](BitPlaces::to_u64) in a table. That makes a
//! search of 2048 twice as fast.
//!
//! # Beyond 32×32, pick `Grid`
//!
//! A set keeps as many whole rows as fit in each word of 64 bits, and an operation processes all
//! the words of the set. The bitboard is faster than a `Grid` up to 16 words, which hold 32×32,
//! 64×16 or 16×64. On a larger board, settling and listing matches are quicker on a
//! [`Grid`](crate::Grid). Each figure is the time of a `Grid<u8>` divided by the time of the
//! bitboard, on random boards with four colours and 20% gaps.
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
//! # Differences from `Grid` and `Places`
//!
//! A bitboard method that has the same name as a method of [`Grid`](crate::Grid) or
//! [`Places`](crate::Places) does the same job. It takes no closure to classify a cell, because 0
//! is the gap, every other value falls, and equal values match. For walls and for cells that don't
//! fall, use [`Pinned`]. These methods have further differences:
//!
//! | method | on the bitboard |
//! | --- | --- |
//! | `cascade_pattern` | It settles the board when you call it, and not at the first round. |
//! | `cascade_matches` | Its `find` closure returns a single set. |
//! | `merge` | Two equal values become the next value. It returns the merged places. |
//! | `collapse` | Its closure gets a line's places and not its cells, and it returns a count. |
//! | `shifted`, `insert` | A set knows its board, so they also check the bottom and right edges. |
//! | `step`, `ray`, `flood`, `neighbours4`, `neighbours8` | They start from all of a set's places at once. |
//! | `flip_left_right`, `flip_top_bottom` | On a set, they return a new set. |
//!
//! For an operation that is not here, convert the board to a `Grid`. With the `serde` feature, a
//! board has the stored form of a `Grid<u8>`, and a set has the stored form of `Places`.

// A step is a few instructions only where its direction is a constant, so most functions here are
// always inlined. A debug build omits the inlining, because each inlined copy would get stack slots
// of its own.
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
