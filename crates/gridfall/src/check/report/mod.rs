//! Telling the user what was found: in full, as a line among many, or as JSON.

pub mod json;
pub mod list;
pub mod text;
mod wording;
