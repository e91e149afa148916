//! A set as an integer, against a sum of powers of two, at sizes around 64 and 128 places.

use grid_core::bitboard::{BitPlaces, Size};
use grid_core::{Pos, Rect};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn agrees<S: Size>(
    to_integer: fn(BitPlaces<S>) -> u128,
    from_integer: fn(u128) -> Result<BitPlaces<S>, grid_core::Error>,
    bits: usize,
) {
    let rng = &mut Pcg64::seed_from_u64(1);
    for share in [0.0, 0.1, 0.5, 0.5, 0.5, 0.9, 1.0] {
        let places = Rect::new((0, 0), S::ROWS, S::COLS).positions().enumerate();
        let (indices, places): (Vec<_>, Vec<_>) = places.filter(|_| rng.random_bool(share)).unzip();
        let integer: u128 = indices.iter().map(|index| 1 << index).sum();
        let set = BitPlaces::from_places(places).unwrap();
        assert_eq!((to_integer(set), from_integer(integer)), (integer, Ok(set)));
        for stray in S::ROWS * S::COLS..bits {
            let error = from_integer(integer | 1 << stray | 1 << (bits - 1)).unwrap_err();
            assert_eq!(
                error.pos(),
                Some(Pos::new(stray / S::COLS, stray % S::COLS))
            );
        }
    }
}

#[test]
fn up_to_64_places_are_a_u64() {
    macro_rules! at_sizes {
        ($($rows:literal x $cols:literal),+) => {$(
            let from = |bits| <BitPlaces![rows: $rows, cols: $cols]>::from_u64(u64::try_from(bits).unwrap());
            agrees(|set| set.to_u64().into(), from, 64);
        )+};
    }
    at_sizes!(1 x 1, 6 x 7, 9 x 7, 8 x 8, 1 x 64, 64 x 1);
}

#[test]
fn up_to_128_places_are_a_u128() {
    macro_rules! at_sizes {
        ($($rows:literal x $cols:literal),+) => {$(
            agrees(<BitPlaces![rows: $rows, cols: $cols]>::to_u128, BitPlaces::from_u128, 128);
        )+};
    }
    at_sizes!(8 x 8, 13 x 5, 13 x 6, 3 x 33, 11 x 11, 14 x 9, 16 x 8, 2 x 64, 64 x 2);
}
