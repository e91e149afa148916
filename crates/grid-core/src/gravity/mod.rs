//! Everything that falls: single cells, whole lines and rigid shapes.

mod collapse;
mod drain;
mod kind;
mod landing;
mod merge;
mod moves;
mod refill;
mod restless;
mod settle;
mod sweep;

pub use drain::Drained;
pub use kind::Kind;
pub use landing::DropError;
pub use moves::Move;
pub use refill::Arrival;
