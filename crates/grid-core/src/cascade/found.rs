//! What a cascade's search may give: single places, or whole matches.

use alloc::vec::Vec;

use crate::{Places, Pos, Rect};

/// One thing that the search of a [`Cascade`](crate::Cascade) found: a [`Pos`], or a whole match as
/// [`Places`], a `Vec` of places or a [`Rect`]. No other type can implement it.
pub trait Found: Sealed {}

impl Found for Pos {}

impl Found for Places {}

impl Found for Vec<Pos> {}

impl Found for Rect {}

pub trait Sealed {
    fn add_to(self, sieve: &mut Sieve<impl Fn(Pos) -> bool>);
}

/// Gathers the places that lie in `bounds` and `can_go`.
#[derive(Debug)]
pub struct Sieve<F> {
    bounds: Rect,
    can_go: F,
    places: Vec<Pos>,
    matches: Vec<Places>,
}

/// The places of `found` that lie in `bounds` and `can_go`, unless there are none: all of them in
/// reading order, and match by match.
#[inline]
pub(super) fn sift(
    found: impl IntoIterator<Item: Found>,
    bounds: Rect,
    can_go: impl Fn(Pos) -> bool,
) -> Option<(Vec<Pos>, Vec<Places>)> {
    let found = found.into_iter();
    let mut sieve = Sieve {
        bounds,
        can_go,
        places: Vec::with_capacity(found.size_hint().0),
        matches: Vec::new(),
    };
    found.for_each(|item| item.add_to(&mut sieve));
    let mut places = sieve.places;
    if !places.is_sorted_by(|a, b| a < b) {
        places.sort_unstable();
        places.dedup();
    }
    (!places.is_empty()).then_some((places, sieve.matches))
}

impl Sealed for Pos {
    #[inline]
    fn add_to(self, sieve: &mut Sieve<impl Fn(Pos) -> bool>) {
        if sieve.bounds.contains(self) && (sieve.can_go)(self) {
            sieve.places.push(self);
        }
    }
}

impl Sealed for Places {
    fn add_to(self, sieve: &mut Sieve<impl Fn(Pos) -> bool>) {
        let before = sieve.places.len();
        self.iter().for_each(|pos| pos.add_to(sieve));
        match &sieve.places[before..] {
            [] => {}
            kept if kept.len() == self.len() => sieve.matches.push(self),
            kept => sieve.matches.push(kept.iter().collect()),
        }
    }
}

impl Sealed for Vec<Pos> {
    fn add_to(self, sieve: &mut Sieve<impl Fn(Pos) -> bool>) {
        Places::from_iter(self).add_to(sieve);
    }
}

impl Sealed for Rect {
    fn add_to(self, sieve: &mut Sieve<impl Fn(Pos) -> bool>) {
        // A rectangle may be far larger than the grid.
        let height = self.height().min(sieve.bounds.height());
        let width = self.width().min(sieve.bounds.width());
        let positions = Self::new(self.corner(), height, width).positions();
        positions.collect::<Places>().add_to(sieve);
    }
}
