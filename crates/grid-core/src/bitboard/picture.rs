//! A set that is drawn in the source code, and read at compile time.

use super::{BitPlaces, Words};

/// The [`BitPlaces`](struct@super::BitPlaces) that a picture shows, as a constant.
///
/// `x` is a place and `.` is none, as in `Display`. Spaces and blank lines don't count. A picture
/// may be smaller than the board, and then lies in its top left corner.
///
/// ```
/// # use grid_core::bitboard::{BitPlaces, picture};
/// type Piece = BitPlaces![rows: 20, cols: 10];
/// const PIECES: [Piece; 2] = [picture!("xxxx"), picture!(".x.
///                                                         xxx")];
/// assert_eq!(PIECES[1], Piece::from_places([(0, 1), (1, 0), (1, 1), (1, 2)])?);
/// # Ok::<(), grid_core::Error>(())
/// ```
///
/// Any other character does not build. Nor do rows of different lengths, or a picture that is
/// larger than the board. Outside a `const`, the error comes from `cargo build` and not from
/// `cargo check`. To read a set at run time, `parse` it.
///
/// ```compile_fail,E0080
/// # use grid_core::bitboard::{BitPlaces, picture};
/// const ODD: BitPlaces![rows: 2, cols: 2] = picture!("xo");
/// ```
///
/// ```compile_fail,E0080
/// # use grid_core::bitboard::{BitPlaces, picture};
/// let ragged: BitPlaces![rows: 2, cols: 2] = picture!("xx\nx");
/// ```
///
/// ```compile_fail,E0080
/// # use grid_core::bitboard::{BitPlaces, picture};
/// let too_wide: BitPlaces![rows: 2, cols: 2] = picture!("xx.");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __picture {
    ($picture:expr $(,)?) => {
        const { $crate::bitboard::read_picture($picture) }
    };
}

/// The set that a picture shows.
///
/// # Panics
/// If the picture is bad. The macro calls this at compile time.
pub const fn read_picture<const ROWS: usize, const COLS: usize, const LEN: usize>(
    picture: &str,
) -> BitPlaces<Words<ROWS, COLS, LEN>> {
    let (marks, mut words) = (picture.as_bytes(), [0; LEN]);
    let (mut at, mut row, mut col, mut width) = (0, 0, 0, 0);
    while at <= marks.len() {
        match if at < marks.len() { marks[at] } else { b'\n' } {
            mark @ (b'x' | b'X' | b'.') => {
                assert!(row < ROWS && col < COLS, "the picture is too large");
                words[row % LEN] |= ((mark != b'.') as u64) << (row / LEN * COLS + col);
                col += 1;
            }
            b'\n' if col > 0 => {
                assert!(row == 0 || col == width, "the picture is ragged");
                (row, col, width) = (row + 1, 0, col);
            }
            mark => assert!(mark.is_ascii_whitespace(), "expected `x` or `.`"),
        }
        at += 1;
    }
    BitPlaces(words)
}
