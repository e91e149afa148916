//! These limits bound the time and the memory that one document can take.

pub const MAX_DOCUMENT_MIB: usize = 64;

/// Brackets may be nested this many levels deep.
pub const MAX_DEPTH: usize = 32;

/// This bounds the words, strings, brackets and lines outside literals, in code and comments alike.
pub const MAX_TOKENS: usize = 1 << 23;

/// This many errors are shown, and as many warnings. Laying out millions would take minutes.
pub const MAX_MESSAGES: usize = 1000;

/// The reader keeps one more row or cell than a board may have, which is enough to refuse it.
pub const MOST_KEPT: usize = friends4::MAX_SIDE + 1;
