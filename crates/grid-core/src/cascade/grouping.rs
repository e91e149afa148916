//! Which of a round's cleared places belong to one match.
//!
//! Keeping matches apart would slow down a plain round. So unless the search has done
//! that, they are found again when they are asked for, among the cleared cells alone.

use alloc::vec::Vec;

use super::Round;
use crate::{Grid, Pattern, Places, Pos, Rect};

/// A pattern, and a search for it that knows how to compare cells, which a `Round` does not.
pub(super) type Grouping<T> = (Pattern, fn(&Round<T>, Pattern) -> Vec<Places>);

pub(super) fn by_touch<T>() -> Grouping<T> {
    (Pattern::Region(1), |round, any| search(round, any, |_| ()))
}

pub(super) fn by_value<T: PartialEq>(round: &Round<T>, pattern: Pattern) -> Vec<Places> {
    search(round, pattern, |cell| cell)
}

fn search<'a, T, K: PartialEq>(
    round: &'a Round<T>,
    pattern: Pattern,
    key: impl Fn(&'a T) -> K,
) -> Vec<Places> {
    let Some(bounds) = Rect::around(round.cleared()) else {
        return Vec::new();
    };
    let cleared = Grid {
        rows: bounds.height(),
        cols: bounds.width(),
        cells: bounds.positions().map(|pos| round.value_at(pos)).collect(),
    };
    let matches = cleared.matches(pattern, |cell| cell.map(&key));
    let corner = Pos::default().offset_to(bounds.corner());
    matches.filter_map(|found| found.shifted(corner)).collect()
}
