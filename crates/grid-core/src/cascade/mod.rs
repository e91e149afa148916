//! The loop at the heart of most gravity puzzles: match, clear, settle, repeat.
//!
//! A [`Cascade`] is an iterator that plays one round at a time, and a [`Round`] is the record of
//! one. The search is always the game's, and the [`Fall`](crate::Fall) can be too.

mod chain;
mod found;
mod grouping;
mod kinds;
mod options;
mod play;
mod round;
mod rounds;
#[cfg(feature = "serde")]
mod serde_form;
mod start;
mod unset;

pub use chain::Chain;
pub use found::Found;
pub(crate) use found::WholeMatch;
pub(crate) use kinds::Kinds;
pub use round::Round;
pub use rounds::Cascade;
pub use unset::Unset;
pub(crate) use unset::{Leave, OwnFall, Refill, Spare};
