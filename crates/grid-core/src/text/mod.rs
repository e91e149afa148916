//! Grids from text and as text. A line is a row, and the caller says what a cell is.

mod debug;

mod lines;
mod parse;

mod display;

pub(crate) use debug::DebugRows;
pub use lines::text_rows;
