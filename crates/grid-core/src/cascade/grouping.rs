//! Which of a round's cleared places belong to one match.
//!
//! Keeping matches apart would slow down a plain round. So unless the search has done
//! that, they are found again when they are asked for, among the cleared cells alone.

use alloc::vec::Vec;

use super::Round;
use crate::{Grid, Pattern, Places, Pos, Rect};

#[derive(Clone, Debug)]
pub(super) enum Grouping<T> {
    Given(Vec<Places>),
    /// The function knows how to compare cells, which a `Round` does not.
    Later(Pattern, fn(&Round<T>, Pattern) -> Vec<Places>),
}

impl<T> Grouping<T> {
    pub(super) const BY_TOUCH: Self = Self::Later(Pattern::Region(1), |round, pattern| {
        search(round, pattern, |_| ())
    });

    pub(super) const fn by_value(pattern: Pattern) -> Self
    where
        T: PartialEq,
    {
        Self::Later(pattern, |round, pattern| {
            search(round, pattern, |cell| cell)
        })
    }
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
