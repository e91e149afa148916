//! A set that is drawn in the source code, and read at compile time.

use super::{BitPlaces, Words};

/// One level of indentation in code. A tab counts as this many spaces. Fewer spaces may have been
/// meant as gaps.
pub(super) const LEVEL: &str = "    ";

/// The [`BitPlaces`](struct@super::BitPlaces) that a picture shows, as a constant.
///
/// As in `Display`, `x` marks a place that is in the set, and `.` marks a place that is not. A
/// capital `X` means the same as `x`. A picture may be smaller than the board, and then lies in the
/// board's top left corner.
///
/// The rows may be indented, all by the same amount. If the first row directly follows the opening
/// quote, it has no indent. The other rows must then have either no indent, or an indent of four
/// spaces or more.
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
/// A picture does not compile if it has any other character, a space inside a row, uneven indents
/// or rows of different lengths, or if it is larger than the board. Outside a `const`, the error
/// comes from `cargo build` and not from `cargo check`. To read a set at run time, use `parse`.
///
/// ```compile_fail,E0080
/// # use grid_core::bitboard::{BitPlaces, picture};
/// const UNEVEN: BitPlaces![rows: 2, cols: 3] = picture!(" xx\nxx ");
/// ```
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
    let (marks, mut words) = (picture.trim_ascii_end().as_bytes(), [0; LEN]);
    let (mut at, mut row, mut col, mut width) = (0, 0, 0, 0);
    let (mut spaces, mut indent) = (0, 0);
    while at <= marks.len() {
        match if at < marks.len() { marks[at] } else { b'\n' } {
            mark @ (b'x' | b'X' | b'.') => {
                let is_code = row == 1 && !marks[0].is_ascii_whitespace() && spaces >= LEVEL.len();
                if col == 0 && (row == 0 || is_code) {
                    indent = spaces;
                }
                assert!(col > 0 || spaces == indent, "the indents are uneven");
                assert!(col == 0 || spaces == 0, "a gap is `.`, and not a space");
                assert!(row < ROWS && col < COLS, "the picture is too large");
                words[row % LEN] |= ((mark != b'.') as u64) << (row / LEN * COLS + col);
                (col, spaces) = (col + 1, 0);
            }
            // The first row may begin on the line after the opening quote.
            b'\n' if !matches!(marks.split_at(at).0, b"" | b"\r") => {
                assert!(row == 0 || col == width, "the picture is ragged");
                (row, col, width, spaces) = (row + 1, 0, col, 0);
            }
            b' ' => spaces += 1,
            b'\t' => spaces += LEVEL.len(),
            mark => assert!(mark.is_ascii_whitespace(), "expected `x` or `.`"),
        }
        at += 1;
    }
    BitPlaces(words)
}
