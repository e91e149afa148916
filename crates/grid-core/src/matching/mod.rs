//! Finding cells that belong together.
//!
//! Each search takes a `key`. Cells match when their keys are equal, and a cell whose key is `None`
//! matches nothing, which is how a caller excludes the gaps. No search recurses.
//!
//! A search of the whole grid first compares each cell with its neighbours, and keeps the results
//! as bits (`links`). The rest is arithmetic on those bits, which knows nothing of the cells' type
//! (`scan`).

mod links;
mod outwards;
mod pattern;

mod scan;

mod matches;

mod local;

mod lists;

pub use matches::Matches;
pub use pattern::Pattern;
