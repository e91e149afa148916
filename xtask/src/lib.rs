//! The regression suite behind `cargo xtask verify`.
//!
//! Every board goes the same way. Each path through a crate is *observed*, which gives some facts.
//! Those must agree with the facts that a fixture claims, and with those of the *reference*.

pub mod exhaustive;
mod facts;
pub mod fixture;
mod observe;
pub mod random;
mod reference;
mod report;

pub use report::{Failure, Report};

/// The examples in the workspace's README run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
