//! The tests of `grid-core`, as one program, since each program takes time to link.

mod cascade;
mod edges;
mod everyday;
mod falling;
mod faults;
mod laws;
mod matching;
mod random;
mod readme;
mod shapes;
#[cfg(feature = "serde")]
mod stored_form;
mod walking;
