//! The languages. Each is a row of the table and a file in `harness/`.
//!
//! A language's commands run in a folder that holds the harness, a UTF-8 copy of the user's file,
//! and `boards.txt`, in which each board is a line `ROWS COLS` and then its rows. The harness loads
//! the solution afresh for each board, and appends lines to `answers.txt`:
//!
//! - `ready`, once the file has loaded, or `missing` if it has no fitting `solution`;
//! - `answer VALUE` for each board;
//! - `module NAME`, if the file needs one that is not installed;
//! - `call` and `return`, around each call of `solution` that the file makes while it loads. A
//!   compiled language says `call` before its globals are set, since that is when it can make one;
//! - `at PLACE...`, with tabs between, to say where a long run has got to;
//! - `error TEXT`, with the exception that ends a run.
//!
//! If the solution fails, the harness prints its trace to standard error and exits. What the
//! solution prints must outlive a kill. So a harness either doesn't buffer it, or flushes it before
//! each `answer`, `at` and `error` and can be told not to buffer.

mod comments;
mod table;

use std::path::Path;

use itertools::Itertools;
use table::LANGUAGES;
pub use table::{Arguments, Build, Language};

pub fn of(file: &Path) -> Option<&'static Language> {
    let extension = file.extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES
        .into_iter()
        .find(|language| language.extensions.contains(&extension.as_str()))
}

pub fn extensions() -> String {
    LANGUAGES
        .iter()
        .map(|language| format!(".{}", language.extensions[0]))
        .join(", ")
}
