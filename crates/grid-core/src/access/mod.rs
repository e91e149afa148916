//! Accessing and rearranging cells, whatever they hold: one cell at a time, by lines, or by
//! rectangles.

mod place;

mod all;

mod lanes;

mod window;

mod resize;

mod transform;

pub(crate) use lanes::from_wall;
pub use window::{Window, WindowIter};
