//! The tests of `grid-core`, as one program, since each program takes time to link.
//!
//! There is a module for each folder of `src`. The doctests show the ordinary cases.

mod random;

mod access;
mod animation;
mod bitboard;
mod cascade;
mod fall;
mod geometry;
mod gravity;
mod grid;
mod matching;
mod sets;
mod shapes;
mod text;
mod walk;

mod readme;
#[cfg(feature = "serde")]
mod stored_form;
