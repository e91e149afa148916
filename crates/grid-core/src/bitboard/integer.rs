//! A small set as one integer, in an order that does not depend on its words.

use super::{BitPlaces, Size};
use crate::{Error, Pos};

/// # As an integer
///
/// The place (`row`, `col`) is bit `row * COLS + col`, counted from the lowest bit. **That order
/// never changes**, so the integer is an exact key for a table, and it is safe to store.
///
/// ```
/// # use grid_core::bitboard::BitPlaces;
/// type Set = BitPlaces![rows: 2, cols: 3];
/// let set: Set = "x..\n\
///                 .xx".parse()?;
/// assert_eq!(set.to_u64(), 0b110_001);
/// assert_eq!(Set::from_u64(0b110_001), Ok(set));
/// assert!(Set::from_u64(1 << 6).is_err());
/// # Ok::<(), grid_core::Error>(())
/// ```
///
/// A call does not compile if the board has more places than the integer has bits. The error comes
/// from `cargo build`, and not from `cargo check`.
///
/// ```compile_fail,E0080
/// <grid_core::bitboard::BitPlaces![rows: 5, cols: 13]>::new().to_u64();
/// ```
///
/// ```compile_fail,E0080
/// let _ = <grid_core::bitboard::BitPlaces![rows: 3, cols: 43]>::from_u128(0);
/// ```
#[expect(clippy::cast_possible_truncation, reason = "the bits are known to fit")]
impl<S: Size> BitPlaces<S> {
    /// The set as an integer, for a board of up to 64 places.
    #[inline]
    #[must_use]
    pub fn to_u64(self) -> u64 {
        self.to_bits::<64>() as u64
    }

    /// The set as an integer, for a board of up to 128 places.
    #[inline]
    #[must_use]
    pub fn to_u128(self) -> u128 {
        self.to_bits::<128>()
    }

    /// The set that an integer stands for, on a board of up to 64 places.
    ///
    /// # Errors
    /// [`Error::Outside`] if a bit that is 1 stands for a place off the board. The error is for the
    /// lowest such bit.
    #[inline]
    pub fn from_u64(bits: u64) -> Result<Self, Error> {
        Self::from_bits::<64>(bits.into())
    }

    /// The set that an integer stands for, on a board of up to 128 places.
    ///
    /// # Errors
    /// [`Error::Outside`] if a bit that is 1 stands for a place off the board. The error is for the
    /// lowest such bit.
    #[inline]
    pub fn from_u128(bits: u128) -> Result<Self, Error> {
        Self::from_bits::<128>(bits)
    }

    #[inline]
    fn to_bits<const BITS: usize>(self) -> u128 {
        const { assert!(S::ROWS * S::COLS <= BITS, "too many places for the integer") };
        if S::LEN == 1 {
            return self.word(0).into();
        }
        let row = |row: usize| u128::from(self.row_bits(row)) << (row * S::COLS);
        (0..S::ROWS).fold(0, |bits, at| bits | row(at))
    }

    #[inline]
    fn from_bits<const BITS: usize>(bits: u128) -> Result<Self, Error> {
        let row = |row: usize| Self::of_row(row, (bits >> (row * S::COLS)) as u64);
        let set = (0..S::ROWS).fold(Self::new(), |set, at| set | row(at));
        let stray = bits ^ set.to_bits::<BITS>();
        if stray != 0 {
            Self::inside(Pos::at_index(stray.trailing_zeros() as usize, S::COLS))?;
        }
        Ok(set)
    }
}
