//! Which of a round's cleared places belong to one match.
//!
//! Keeping the matches apart would slow down a plain round of the common cascade. So they are found
//! again when they are asked for, by the same pattern, among the cleared cells alone.

use alloc::vec::Vec;

use crate::{Grid, Pattern, Places, Pos, Rect};

/// What a round knows of its matches.
#[derive(Clone, Debug)]
pub(super) enum Grouping<T> {
    Listed,
    /// They are found again, by a search that knows how to compare cells. A `Round` does not.
    ByPattern(Pattern, Search<T>),
    /// The game's search gave single places.
    Unknown,
}

pub(super) type Search<T> = fn(&[Pos], &[T], Pattern) -> Vec<Places>;

/// The matches among the `cleared` places, which are in reading order and held these `values`.
pub(super) fn by_value<T: PartialEq>(
    cleared: &[Pos],
    values: &[T],
    pattern: Pattern,
) -> Vec<Places> {
    let Some(bounds) = Rect::around(cleared) else {
        return Vec::new();
    };
    let value_at = |pos: Pos| values.get(cleared.binary_search(&pos).ok()?);
    let part = Grid {
        rows: bounds.height(),
        cols: bounds.width(),
        cells: bounds.positions().map(value_at).collect(),
    };
    let matches = part.matches(pattern, |&cell| cell);
    let corner = Pos::default().offset_to(bounds.corner());
    matches.filter_map(|found| found.shifted(corner)).collect()
}
