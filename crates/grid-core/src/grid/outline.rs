//! Checking the outline of a board before any of it is copied.
//!
//! This module is for this workspace's games, and is not part of the API.

use crate::Pos;

/// Why some rows do not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutlineError {
    /// There is no cell at all.
    #[error("the board has no cells")]
    Empty,
    /// A side is too long.
    #[error("the board reaches {pos}, which is past its limit")]
    TooLarge {
        /// The first place, in reading order, that is past the limit.
        pos: Pos,
    },
    /// A row is not as long as the first.
    #[error("row {row} has length {found}, but row 0 has length {expected}")]
    Ragged {
        /// The first row that differs.
        row: usize,
        /// The length of row 0.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
}

/// The height and width of a board, from the lengths of its rows, without allocating.
///
/// **This function is for this workspace's games, and is not part of the API.**
///
/// ```
/// # use grid_core::{measure, OutlineError};
/// assert_eq!(measure(["ab", "cd", "ef"].map(str::len), 30), Ok((3, 2)));
/// assert!(matches!(measure([2, 1], 30), Err(OutlineError::Ragged { row: 1, .. })));
/// ```
///
/// # Errors
/// The first of these errors that applies: there are no cells, a side is longer than `max_side`, or
/// the rows differ in length.
pub fn measure(
    row_lengths: impl IntoIterator<Item = usize>,
    max_side: usize,
) -> Result<(usize, usize), OutlineError> {
    let (mut height, mut width, mut has_cells) = (0, None, false);
    let mut ragged = None;
    for (row, found) in row_lengths.into_iter().enumerate() {
        has_cells |= found > 0;
        if has_cells && row >= max_side {
            return Err(OutlineError::TooLarge {
                pos: Pos::new(max_side, 0),
            });
        }
        if found > max_side {
            return Err(OutlineError::TooLarge {
                pos: Pos::new(row, max_side),
            });
        }
        let expected = *width.get_or_insert(found);
        if found != expected {
            ragged.get_or_insert(OutlineError::Ragged {
                row,
                expected,
                found,
            });
        }
        height += 1;
    }
    match (ragged, width) {
        (Some(error), _) => Err(error),
        (None, None | Some(0)) => Err(OutlineError::Empty),
        (None, Some(width)) => Ok((height, width)),
    }
}

#[cfg(test)]
#[rstest::rstest]
#[case::the_largest(&[2, 2], Ok((2, 2)))]
#[case::no_rows(&[], Err(OutlineError::Empty))]
#[case::too_many_empty_rows(&[0, 0, 0], Err(OutlineError::Empty))]
#[case::too_tall(&[1, 0, 0], Err(OutlineError::TooLarge { pos: Pos::new(2, 0) }))]
#[case::too_wide(&[1, 3], Err(OutlineError::TooLarge { pos: Pos::new(1, 2) }))]
#[case::ragged(&[0, 1], Err(OutlineError::Ragged { row: 1, expected: 0, found: 1 }))]
fn an_outline_has_its_first_fault(
    #[case] lengths: &[usize],
    #[case] expected: Result<(usize, usize), OutlineError>,
) {
    assert_eq!(measure(lengths.iter().copied(), 2), expected);
}
