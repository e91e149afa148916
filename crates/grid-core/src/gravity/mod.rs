//! Everything that falls: single cells, whole lines and rigid shapes.

mod collapse;
mod drain;
mod dropping;
mod kind;
mod merge;
mod moves;
mod refill;
mod settle;
mod sweep;

pub use drain::Drained;
pub use dropping::DropError;
pub use kind::Kind;
pub use moves::Move;
pub use refill::Arrival;
