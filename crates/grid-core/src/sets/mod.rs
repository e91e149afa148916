//! Sets of places, as bits, so that one instruction works on 64 places.
//!
//! [`Places`] is the public set, and does not belong to a grid. `Bits` has a bit for each cell of
//! one grid, and `Seen` remembers where a walk has been.

pub(crate) mod bits;
mod places;
mod seen;

pub use places::{Places, PlacesIter};
pub(crate) use seen::Seen;
