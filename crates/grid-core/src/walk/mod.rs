//! Going from place to place. A walk gives places and not cells, so that its caller can change the
//! cells.

mod steps;

mod reach;

mod slope;

pub(crate) use reach::{groups, spread};
