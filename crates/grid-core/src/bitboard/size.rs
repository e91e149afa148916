//! The size of a bitboard, as a type.
//!
//! Stable Rust can't work out an array's length from a type's parameters. A macro can, so the user
//! names rows, columns and values, and the macro adds the rest.

use super::storage::{PlaneStore, WordStore};

/// The rows and columns of a bitboard. Only code that is generic over sizes has to name this trait.
///
/// The macros take only constants, so such code is written with this trait and [`Values`]:
///
/// ```
/// # use grid_core::bitboard::{BitGrid, Size, Values};
/// fn is_clear<S: Size, V: Values>(board: BitGrid<S, V>) -> bool {
///     board.places_of(0).len() == S::ROWS * S::COLS
/// }
/// assert!(is_clear(<BitGrid![rows: 6, cols: 7, values: 3]>::new()));
/// ```
pub trait Size: WordStore {
    /// The number of rows.
    const ROWS: usize;
    /// The number of columns.
    const COLS: usize;
}

/// How many values a cell of a bitboard can have. Only code that is generic over that number has to
/// name this trait.
pub trait Values: PlaneStore {
    /// The number of values, including the gap. The value of every cell is less than this number.
    const COUNT: usize;
}

/// The type of a [`BitGrid`](struct@super::BitGrid) of this size, in which the value of every cell
/// is less than `values`. A game of four colours has five values, since 0 is a gap.
///
/// ```
/// # use grid_core::bitboard::BitGrid;
/// type Puyo = BitGrid![rows: 13, cols: 6, values: 5];
/// assert_eq!((Puyo::new().height(), Puyo::new().width()), (13, 6));
/// ```
///
/// A side must be from 1 to 64, and `values` from 2 to 256. Anything else does not compile.
///
/// ```compile_fail,E0080
/// # use grid_core::bitboard::BitGrid;
/// let too_wide = <BitGrid![rows: 13, cols: 65, values: 5]>::new();
/// ```
///
/// ```compile_fail,E0080
/// # use grid_core::bitboard::BitGrid;
/// let only_gaps = <BitGrid![rows: 13, cols: 6, values: 1]>::new();
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __bit_grid {
    (rows: $rows:expr, cols: $cols:expr, values: $values:expr $(,)?) => {
        $crate::bitboard::BitGrid<
            $crate::bitboard::Words<{ $rows }, { $cols }, {
                $crate::bitboard::words_for($rows, $cols)
            }>,
            $crate::bitboard::Planes<{ $values }, { $crate::bitboard::planes_for($values) }>,
        >
    };
}

/// The type of a [`BitPlaces`](struct@super::BitPlaces) for boards of this size.
///
/// ```
/// # use grid_core::bitboard::BitPlaces;
/// type Piece = BitPlaces![rows: 20, cols: 10];
/// assert_eq!(Piece::ALL.len(), 200);
/// ```
///
/// A side must be from 1 to 64. Anything else does not compile.
///
/// ```compile_fail,E0080
/// # use grid_core::bitboard::BitPlaces;
/// let no_rows = <BitPlaces![rows: 0, cols: 10]>::new();
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __bit_places {
    (rows: $rows:expr, cols: $cols:expr $(,)?) => {
        $crate::bitboard::BitPlaces<
            $crate::bitboard::Words<{ $rows }, { $cols }, {
                $crate::bitboard::words_for($rows, $cols)
            }>,
        >
    };
}
