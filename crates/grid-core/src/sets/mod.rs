//! Sets of places, as bits, so that one instruction works on 64 places.
//!
//! [`Places`] is the public one, and belongs to no grid. `Bits` has a bit for each cell of one
//! grid, and `Seen` remembers where a walk has been.

pub(crate) mod bits;
mod places;
mod seen;

pub use places::{Places, PlacesIter};
pub(crate) use seen::Seen;
