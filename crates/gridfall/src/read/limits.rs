//! What bounds the time and the memory that one document can take.

pub const MAX_DOCUMENT_MIB: usize = 64;

/// Levels of brackets.
pub const MAX_DEPTH: usize = 32;

/// Words, strings and brackets, with the lines outside literals, in code and comments together.
pub const MAX_TOKENS: usize = 1 << 23;

/// Errors that are shown, and warnings too. Laying out millions would take minutes.
pub const MAX_MESSAGES: usize = 1000;

/// One more row or cell than a board may have, which is enough to refuse it.
pub const MOST_KEPT: usize = friends4::MAX_SIDE + 1;
