//! What a cascade's search may give: single places, or whole matches.

use alloc::vec::Vec;

use crate::{Places, Pos, Rect, sets::Seen};

/// One thing that the search of a [`Cascade`](crate::Cascade) found: a single [`Pos`], or a whole
/// match as [`Places`], as a `Vec` of places or as a [`Rect`]. No other type can implement it.
pub trait Found: Sealed {}

impl Found for Pos {}

impl Found for Places {}

impl Found for Vec<Pos> {}

impl Found for Rect {}

#[diagnostic::on_unimplemented(
    message = "the search gives single places, so it does not say which of them form one match",
    note = "search with `matches` in place of `matched`, or give `[places]` to call them one match"
)]
pub trait WholeMatch: Found {}

impl WholeMatch for Places {}

impl WholeMatch for Vec<Pos> {}

impl WholeMatch for Rect {}

pub trait Sealed {
    fn add_to(self, sieve: &mut Sieve<impl Fn(Pos) -> bool>);
}

/// Gathers the places that lie in `bounds` and `can_go`, each of them once.
#[derive(Debug)]
pub struct Sieve<F> {
    bounds: Rect,
    can_go: F,
    places: Vec<Pos>,
    /// The same places, once one has come out of reading order. Until then, none can be a repeat.
    seen: Option<Seen>,
    matches: Vec<Places>,
}

impl<F: Fn(Pos) -> bool> Sieve<F> {
    /// Gathers `pos` unless it is a repeat, and returns whether it can go.
    #[inline]
    fn pass(&mut self, pos: Pos) -> bool {
        let can_go = self.bounds.contains(pos) && (self.can_go)(pos);
        let is_in_order = self.seen.is_none() && self.places.last() < Some(&pos);
        if can_go && (is_in_order || self.is_new(pos)) {
            self.places.push(pos);
        }
        can_go
    }

    fn is_new(&mut self, pos: Pos) -> bool {
        let seen = self.seen.get_or_insert_with(|| {
            let mut seen = Seen::new(self.bounds);
            for &earlier in &self.places {
                seen.visit(earlier);
            }
            seen
        });
        seen.visit(pos)
    }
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
    let cells = bounds.height() * bounds.width();
    let mut sieve = Sieve {
        bounds,
        can_go,
        places: Vec::with_capacity(found.size_hint().0.min(cells)),
        seen: None,
        matches: Vec::new(),
    };
    found.for_each(|item| item.add_to(&mut sieve));
    if sieve.seen.is_some() {
        sieve.places.sort_unstable();
    }
    (!sieve.places.is_empty()).then_some((sieve.places, sieve.matches))
}

impl Sealed for Pos {
    #[inline]
    fn add_to(self, sieve: &mut Sieve<impl Fn(Pos) -> bool>) {
        sieve.pass(self);
    }
}

impl Sealed for Places {
    fn add_to(mut self, sieve: &mut Sieve<impl Fn(Pos) -> bool>) {
        self -= self
            .iter()
            .filter(|&pos| !sieve.pass(pos))
            .collect::<Self>();
        if !self.is_empty() {
            sieve.matches.push(self);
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

#[cfg(test)]
#[test]
fn places_that_matches_share_take_room_once() {
    let bounds = Rect::new((0, 0), 4, 4);
    let (places, matches) = sift([bounds; 100], bounds, |_| true).unwrap();
    assert_eq!((places.len(), matches.len()), (16, 100));
    assert!(places.capacity() <= 16);
}
