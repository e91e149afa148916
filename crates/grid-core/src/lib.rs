// Of two targets for a link, the first wins. So here the README leads to the guide's own page.
#![doc = "[guide]: crate::guide"]
#![doc = include_str!("../README.md")]
// Rustdoc can't reach the README's picture by its path, so `animation`'s page holds a copy.
#![doc = "\n<style>img[src='chain.svg'] { display: none }</style>"]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

// Each module uses only those above it. `Grid`'s page lists its methods in the order of the
// modules, so here and in each `mod.rs`, blank lines keep rustfmt from sorting them.

mod geometry;
pub use geometry::{Direction, Offset, Pos, Rect};

mod error;
pub use error::{Error, MAX_CELLS};

mod grid;
pub use grid::Grid;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use grid::Prefix;
#[doc(hidden)]
pub use grid::{OutlineError, measure};

mod text;
pub use text::text_rows;

mod access;
pub use access::{Window, WindowIter};

mod sets;
pub use sets::{Places, PlacesIter};

mod walk;

mod matching;
pub use matching::{Matches, Pattern};

mod gravity;
pub use gravity::{Arrival, Drained, DropError, Kind, Move};

mod shapes;

mod fall;
pub use fall::Fall;

mod cascade;
pub use cascade::{Cascade, Chain, Found, Round, Unset};

pub mod animation;

pub mod bitboard;

// Its last step saves a game, so its programs can run only with `serde`.
#[cfg(any(not(doctest), feature = "serde"))]
#[doc = include_str!("../GUIDE.md")]
pub mod guide {}
