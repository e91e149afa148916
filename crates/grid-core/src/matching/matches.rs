//! The matches of a grid, one at a time.
//!
//! A match is walked only when it is asked for. To count matches, or to skip some, it is enough to
//! know the first cell of each, and most first cells can be recognised from their links alone.

use core::iter::FusedIterator;

use tinyvec::ArrayVec;

use super::{
    Pattern,
    links::{Links, take_group},
};
use crate::{Grid, Places, Pos, sets::bits::Bits};

/// # Find the matches one by one
impl<T> Grid<T> {
    /// Each match as a separate set, in the reading order of the matches' first cells. [`Pattern`]
    /// explains the `key`.
    ///
    /// The iterator does not borrow the grid. Its `len` and `nth` are cheap, so picking a random
    /// match costs little more than [`matched`](Self::matched).
    ///
    /// ```
    /// # use grid_core::{Grid, Pattern};
    /// let mut grid: Grid<char> = "aaab\n\
    ///                             cadb\n\
    ///                             dacb".parse()?;
    /// let letter = |&cell: &char| cell.is_alphabetic().then_some(cell);
    /// for (places, number) in grid.matches(Pattern::Run(3), letter).zip('1'..) {
    ///     grid.fill(places, number)?;
    /// }
    /// assert_eq!(grid.to_string(), "1112\n\
    ///                               c1d2\n\
    ///                               d1c2");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline]
    pub fn matches<'a, K: PartialEq>(
        &'a self,
        pattern: Pattern,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Matches {
        let mut links = ArrayVec::new();
        let cells = self.scan(pattern, &key, |line| links.push(line));
        let firsts = first_cells(&cells, &links, self.cells.len());
        Matches {
            left: firsts.len(),
            firsts,
            cells,
            links,
            done: 0,
            cols: self.cols,
        }
    }
}

/// The matches that [`Grid::matches`] found.
#[derive(Clone, Debug)]
#[must_use = "finding matches changes nothing"]
pub struct Matches {
    /// The cells that match, except the cells of the matches that were already returned.
    cells: Bits,
    /// The links that join them.
    links: ArrayVec<[Links; 4]>,
    /// The first cell of each match that is still to come.
    firsts: Bits,
    /// How many matches remain.
    left: usize,
    /// No match that is still to come has a cell before this index.
    done: usize,
    cols: usize,
}

impl Matches {
    /// Whether no matches remain in the iterator.
    ///
    /// ```
    /// # use grid_core::{Grid, Pattern};
    /// let grid: Grid<char> = "aab".parse()?;
    /// assert!(!grid.matches(Pattern::Run(2), Some).is_empty());
    /// assert!(grid.matches(Pattern::Run(3), Some).is_empty());
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.left == 0
    }

    #[inline]
    fn next_first(&mut self) -> Option<usize> {
        self.done = self.firsts.first_from(self.done)?;
        self.firsts.remove(self.done);
        self.left -= 1;
        Some(self.done)
    }
}

impl Iterator for Matches {
    type Item = Places;

    fn next(&mut self) -> Option<Places> {
        let first = self.next_first()?;
        let mut group = take_group(&self.links, first, &mut self.cells);
        group.sort_unstable();
        let places = group.iter().map(|&index| Pos::at_index(index, self.cols));
        Some(places.collect())
    }

    fn nth(&mut self, skipped: usize) -> Option<Places> {
        for _ in 0..skipped {
            self.next_first()?;
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }

    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Matches {}

impl FusedIterator for Matches {}

/// The first cell of each match, on a grid of `len` cells.
///
/// No link leads to a first cell from an earlier cell. A match has a second cell with that property
/// only if two links lead to one of its cells, as in a U, so only such matches have to be walked.
fn first_cells(cells: &Bits, links: &[Links], len: usize) -> Bits {
    let reached_once_and_twice = |start| {
        let ends = links.iter().map(|line| line.ends(start));
        ends.fold((0, 0), |(once, twice), end| {
            (once | end, twice | once & end)
        })
    };
    let mut firsts = cells.clone();
    firsts.update(|start, cells| cells & !reached_once_and_twice(start).0);
    let mut unseen = cells.clone();
    for junction in <Bits>::from_words(len, |start| reached_once_and_twice(start).1).into_indices()
    {
        let group = take_group(links, junction, &mut unseen);
        for &index in &group {
            firsts.remove(index);
        }
        if let Some(&first) = group.iter().min() {
            firsts.insert(first);
        }
    }
    firsts
}
