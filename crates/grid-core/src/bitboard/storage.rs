//! The arrays behind the two types, whose lengths the macros work out. None of this is part of the
//! API.

use core::{fmt::Debug, hash::Hash};

use super::{Size, Values};
use crate::sets::bits::WORD;

/// The number of words in a set of this size, if each holds as many whole rows as it can.
///
/// # Panics
/// If a side is out of range. The macros call this at compile time.
#[must_use]
pub const fn words_for(rows: usize, cols: usize) -> usize {
    assert!(matches!(rows, 1..=WORD), "a bitboard has 1 to 64 rows");
    assert!(matches!(cols, 1..=WORD), "a bitboard has 1 to 64 columns");
    rows.div_ceil(WORD / cols)
}

/// The number of bits in a cell that has this many values.
///
/// # Panics
/// If that number is out of range. The macros call this at compile time.
#[must_use]
pub const fn planes_for(values: usize) -> usize {
    assert!(matches!(values, 2..=256), "a cell has 2 to 256 values");
    (values - 1).ilog2() as usize + 1
}

/// The traits that a board must implement, and that all its parts must therefore implement too.
pub trait Plain: Copy + Debug + Ord + Hash + Send + Sync + 'static {}

impl<T: Copy + Debug + Ord + Hash + Send + Sync + 'static> Plain for T {}

/// A size, with the number of words that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Words<const ROWS: usize, const COLS: usize, const LEN: usize>;

impl<const ROWS: usize, const COLS: usize, const LEN: usize> Size for Words<ROWS, COLS, LEN> {
    const ROWS: usize = ROWS;
    const COLS: usize = COLS;
}

/// The words of a set.
pub trait WordStore: Plain {
    type Array: Plain + AsRef<[u64]> + AsMut<[u64]>;
    const LEN: usize;
    const NONE: Self::Array;
    const ALL: Self::Array;
}

impl<const ROWS: usize, const COLS: usize, const LEN: usize> WordStore for Words<ROWS, COLS, LEN> {
    type Array = [u64; LEN];
    const LEN: usize = LEN;
    const NONE: [u64; LEN] = [0; LEN];
    const ALL: [u64; LEN] = {
        let (mut words, mut row) = ([0; LEN], 0);
        while row < ROWS {
            words[row % LEN] |= u64::MAX >> (WORD - COLS) << (row / LEN * COLS);
            row += 1;
        }
        words
    };
}

/// A number of values, with the number of bits that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Planes<const COUNT: usize, const LEN: usize>;

impl<const COUNT: usize, const LEN: usize> Values for Planes<COUNT, LEN> {
    const COUNT: usize = COUNT;
}

/// A type that has an empty value which a `const fn` can use.
pub trait Blank: Plain {
    const BLANK: Self;
}

impl<T: Blank, const LEN: usize> Blank for [T; LEN] {
    const BLANK: Self = [T::BLANK; LEN];
}

/// The planes of a board.
pub trait PlaneStore: Plain {
    type Array<T: Blank>: Blank + AsRef<[T]> + AsMut<[T]>;
}

impl<const COUNT: usize, const LEN: usize> PlaneStore for Planes<COUNT, LEN> {
    type Array<T: Blank> = [T; LEN];
}
