//! `gridfall check`, run as a user runs it. One binary lets all of these share the cores.

#[path = "../common/mod.rs"]
mod common;
mod languages;
mod many_files;
mod mistakes;
mod own_calls;
#[cfg(unix)]
mod processes;
mod reports;
#[cfg(unix)]
mod tools;
