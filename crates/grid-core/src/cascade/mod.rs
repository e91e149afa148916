//! The loop at the heart of most gravity puzzles: match, clear, settle, repeat.

mod found;
mod options;
mod rest;
mod round;
mod rounds;
#[cfg(feature = "serde")]
mod serde_form;
mod start;

pub use found::Found;
pub use round::Round;
pub use rounds::Cascade;
