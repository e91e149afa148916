#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod access;
mod cascade;
mod collapse;
mod display;
mod dropping;
mod error;
mod grid;
mod lanes;
mod matching;
mod outline;
mod parse;
mod place;
#[cfg(feature = "serde")]
mod prefix;
mod rect;
#[cfg(feature = "serde")]
mod serde_form;
mod settle;
mod transform;
mod window;

pub use cascade::{Cascade, Round};
pub use dropping::DropError;
pub use error::Error;
pub use grid::{Grid, MAX_CELLS};
#[doc(hidden)]
pub use outline::{OutlineError, measure};
pub use parse::text_rows;
pub use place::{Direction, Offset, Pos};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use prefix::Prefix;
pub use rect::Rect;
pub use settle::{Kind, Move};
pub use window::Window;
