//! Places, steps and rectangles. They do not belong to a grid, so one value serves grids of any
//! size.

mod direction;
mod offset;
mod pos;
mod rect;

pub use direction::Direction;
pub use offset::Offset;
pub use pos::Pos;
pub use rect::Rect;
