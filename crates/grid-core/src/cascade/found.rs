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
    let found = found.into_iter();
    let (mut places, mut matches) = (Vec::with_capacity(found.size_hint().0), Vec::new());
    found.for_each(|item| item.add_to(&mut places, &mut matches, &can_go));
    if !places.is_sorted_by(|a, b| a < b) {
        places.sort_unstable();
        places.dedup();
    }
    (!places.is_empty()).then_some((places, matches))
}

pub trait Sealed {
    /// Adds its places that `can_go` to `places`, and to `matches` if they are a match.
    fn add_to(self, places: &mut Vec<Pos>, matches: &mut Vec<Places>, can_go: impl Fn(Pos) -> bool);
}

impl Sealed for Pos {
    #[inline]
    fn add_to(self, places: &mut Vec<Pos>, _: &mut Vec<Places>, can_go: impl Fn(Pos) -> bool) {
        if can_go(self) {
            places.push(self);
        }
    }
}

impl Sealed for Places {
    fn add_to(
        self,
        places: &mut Vec<Pos>,
        matches: &mut Vec<Places>,
        can_go: impl Fn(Pos) -> bool,
    ) {
        let before = places.len();
        places.extend(self.iter().filter(|&pos| can_go(pos)));
        match &places[before..] {
            [] => {}
            kept if kept.len() == self.len() => matches.push(self),
            kept => matches.push(kept.iter().collect()),
        }
    }
}
