//! How large a grid may be.

/// The most cells that a [`Grid`](crate::Grid) holds, and its longest side: 2²⁶, or 8,192×8,192.
pub const MAX_CELLS: usize = 1 << 26;
