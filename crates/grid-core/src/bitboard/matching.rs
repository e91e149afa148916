//! Finding the cells of one value that form a pattern.

use super::{BitGrid, BitPlaces, BitPlacesIter, Size, Values, links::Links};
use crate::{Pattern, Pos};

/// # Match a pattern
impl<S: Size, V: Values> BitGrid<S, V> {
    /// Every place that is part of a match, as one set. Gaps match nothing.
    ///
    /// To exclude other cells as well, [`clear`](Self::clear) them on a copy of the board, and
    /// search the copy.
    ///
    /// ```
    /// # use grid_core::{Pattern, bitboard::BitGrid};
    /// type Board = BitGrid![rows: 2, cols: 4, values: 3];
    /// let board: Board = "1112\n\
    ///                     ..22".parse()?;
    /// assert_eq!(board.matched(Pattern::Run(3)).to_string(), "xxx.\n\
    ///                                                         ....");
    /// assert_eq!(board.matches(Pattern::Region(3)).len(), 2);
    /// assert!(board.match_at((1, 3), Pattern::Run(3)).is_empty());
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn matched(&self, pattern: Pattern) -> BitPlaces<S> {
        self.links(pattern).1
    }

    /// Each match as a separate set, in the reading order of the matches' first cells.
    ///
    /// The iterator does not borrow the board. Its `len` and `nth` are cheap, so that a simulated
    /// game can pick a random match.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn matches(
        &self,
        pattern: Pattern,
    ) -> impl ExactSizeIterator<Item = BitPlaces<S>> + Clone + use<S, V> {
        let (links, cells) = self.links(pattern);
        let firsts = links.firsts(cells).iter();
        Matches { links, firsts }
    }

    /// The match that contains `pos`, or the empty set if `pos` is not in any of the
    /// [`matches`](Self::matches).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn match_at(&self, pos: impl Into<Pos>, pattern: Pattern) -> BitPlaces<S> {
        let (start, mut alike) = (self.occupied().only(pos), BitPlaces::ALL);
        for &plane in self.planes() {
            alike &= plane ^ BitPlaces::ALL.when((plane & start).is_empty());
        }
        let links = Links::of(
            pattern,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |step| alike & alike.step(-step),
        );
        let seed = start & links.cells() | start.when(pattern.size() == 1);
        if seed.is_empty() {
            return seed;
        }
        // With `seed |`, the compiler sees that a hit is not empty. So a caller that only asks
        // whether there is a match does not pay for the walk.
        seed | links.group(seed)
    }

    /// The links that lie inside a match, and the cells that match.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn links(&self, pattern: Pattern) -> (Links<S>, BitPlaces<S>) {
        let links = Links::of(
            pattern,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |step| self.linked(step),
        );
        let singles = self.occupied().when(pattern.size() == 1);
        (links, links.cells() | singles)
    }
}

/// A match is walked only when it is asked for. Until then, its first cell stands for it.
#[derive(Clone)]
struct Matches<S: Size> {
    links: Links<S>,
    firsts: BitPlacesIter<S>,
}

impl<S: Size> Iterator for Matches<S> {
    type Item = BitPlaces<S>;

    #[inline]
    fn next(&mut self) -> Option<BitPlaces<S>> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<BitPlaces<S>> {
        let first = self.firsts.nth(skipped)?;
        Some(self.links.group(BitPlaces::of_place(first)))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.firsts.size_hint()
    }
}

impl<S: Size> ExactSizeIterator for Matches<S> {}
