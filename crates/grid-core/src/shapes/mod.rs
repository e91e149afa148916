//! Rigid shapes: sets of cells that move as one, or not at all.

mod moving;

mod dropping;

mod bodies;
