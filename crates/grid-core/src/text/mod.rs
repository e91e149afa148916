//! Grids from text and as text. A line is a row, and the caller says what a cell is.

mod parse;

mod display;

pub(crate) use display::DebugRows;
pub use parse::text_rows;
