//! Everything that falls: single cells, whole lines and rigid shapes.

mod collapse;
mod dropping;
mod settle;

pub use dropping::DropError;
pub use settle::{Kind, Move};
