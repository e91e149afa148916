//! What a cascade's search may give: single places, or whole matches.

use alloc::vec::Vec;

use crate::{Places, Pos};

/// One thing that the search of a [`Cascade`](crate::Cascade) found: a [`Pos`], or a match as
/// [`Places`]. No other type can implement it.
pub trait Found: Sealed {}

impl Found for Pos {}

impl Found for Places {}

/// The places of `found` that `can_go`, in reading order and match by match, unless there are none.
#[inline]
pub(super) fn sift<Item: Found>(
    found: impl IntoIterator<Item = Item>,
    can_go: impl Fn(Pos) -> bool,
) -> Option<(Vec<Pos>, Vec<Places>)> {
    let (mut places, mut matches) = Item::gather(found);
    if !places.is_sorted_by(|a, b| a < b) {
        places.sort_unstable();
        places.dedup();
    }
    if !places.iter().all(|&pos| can_go(pos)) {
        places.retain(|&pos| can_go(pos));
        for one in &mut matches {
            *one = one.iter().filter(|&pos| can_go(pos)).collect();
        }
    }
    matches.retain(|one| !one.is_empty());
    (!places.is_empty()).then_some((places, matches))
}

pub trait Sealed: Sized {
    /// All the places of `found`, and its matches if it has them.
    fn gather(found: impl IntoIterator<Item = Self>) -> (Vec<Pos>, Vec<Places>);
}

impl Sealed for Pos {
    #[inline]
    fn gather(found: impl IntoIterator<Item = Self>) -> (Vec<Pos>, Vec<Places>) {
        (found.into_iter().collect(), Vec::new())
    }
}

impl Sealed for Places {
    fn gather(found: impl IntoIterator<Item = Self>) -> (Vec<Pos>, Vec<Places>) {
        let matches: Vec<Self> = found.into_iter().collect();
        (matches.iter().flatten().collect(), matches)
    }
}
