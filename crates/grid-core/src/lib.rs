#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod access;
mod bits;
mod cascade;
mod direction;
mod display;
mod error;
mod gravity;
mod grid;
mod lanes;
mod limit;
mod matching;
mod moving;
mod neighbours;
mod offset;
mod outline;
mod parse;
mod places;
mod pos;
#[cfg(feature = "serde")]
mod prefix;
mod rect;
mod resize;
mod seen;
#[cfg(feature = "serde")]
mod serde_form;
mod transform;
mod walk;
mod window;

pub use cascade::{Cascade, Found, Round};
pub use direction::Direction;
pub use error::Error;
pub use gravity::{Arrival, Drained, DropError, Kind, Move};
pub use grid::Grid;
pub use limit::MAX_CELLS;
pub use matching::{Matches, Pattern};
pub use offset::Offset;
#[doc(hidden)]
pub use outline::{OutlineError, measure};
pub use parse::text_rows;
pub use places::{Places, PlacesIter};
pub use pos::Pos;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use prefix::Prefix;
pub use rect::Rect;
pub use window::{Window, WindowIter};
