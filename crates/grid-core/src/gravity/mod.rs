//! Gravity on cells that fall independently of each other, and on whole lines.
//!
//! The caller gives each cell's [`Kind`]. A rule is written once, for a lane that starts at the
//! wall (`sweep`), and so serves all four directions.

mod kind;
mod moves;
mod restless;
mod sweep;

mod settle;

mod merge;

mod drain;

mod collapse;

mod refill;

mod landing;

mod tick;

pub use drain::Drained;
pub use kind::Kind;
pub use landing::DropError;
pub use moves::Move;
pub use refill::Arrival;
