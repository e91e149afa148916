//! The match through one place.
//!
//! Most moves in a search make no match, so a look at the nearest cells comes first. A match is then
//! walked from that place, unless it turns out to cover so much of the grid that a scan of all the
//! cells, 64 at a time, is quicker.

use core::cell::Cell;

use tinyvec::ArrayVec;

use super::{Pattern, links::take_group};
use crate::{
    Grid, Offset, Places, Pos,
    sets::bits::{Any, Bits, SMALL_CELLS, Small, Words},
};

/// A scan takes about as long for this many cells as a walk takes to look at one.
const CELLS_PER_LOOK: usize = 32;

/// # Find the match through one place
impl<T> Grid<T> {
    /// The one of the [`matches`](Self::matches) that holds `pos`, or the empty set.
    ///
    /// It suits the test of a single move. A miss costs a few comparisons around `pos`, and a hit
    /// costs what it finds, however large the grid is.
    ///
    /// ```
    /// # use grid_core::{Grid, Pattern};
    /// let mut grid: Grid<char> = "aab\n\
    ///                             cca".parse()?;
    /// assert!(grid.match_at((0, 2), Pattern::Run(3), Some).is_empty());
    /// grid.swap((0, 2), (1, 2))?;
    /// assert_eq!(grid.match_at((0, 2), Pattern::Run(3), Some).len(), 3);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn match_at<'a, K: PartialEq>(
        &'a self,
        pos: impl Into<Pos>,
        pattern: Pattern,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Places {
        let pos = pos.into();
        let Some(wanted) = self.get(pos).and_then(&key) else {
            return Places::new();
        };
        let is_alike = |cell: &'a T| key(cell).as_ref() == Some(&wanted);
        if self.may_match(pos, pattern, &is_alike) {
            self.match_through(pos, pattern, &is_alike)
        } else {
            Places::new()
        }
    }

    /// Whether the cells near `pos` allow that it is in a match.
    #[inline]
    fn may_match<'a>(
        &'a self,
        pos: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> bool {
        let size = pattern.size();
        let arm = |step: Offset, most: usize| {
            let (mut next, mut len) = (pos, 0);
            while len < most {
                next.row = next.row.wrapping_add_signed(step.rows);
                next.col = next.col.wrapping_add_signed(step.cols);
                if !(self.contains(next) && is_alike(&self.cells[next.index(self.cols)])) {
                    break;
                }
                len += 1;
            }
            len
        };
        let has_run = |step: Offset| arm(step, size - 1) + arm(-step, size - 1) >= size - 1;
        let [row, column, falling, rising] = Offset::LINES;
        match pattern {
            Pattern::Run(_) => has_run(row) || has_run(column),
            Pattern::Line(_) => {
                has_run(row) || has_run(column) || has_run(falling) || has_run(rising)
            }
            Pattern::Square(_) => has_run(row) && has_run(column),
            Pattern::Region(_) => self.has_region(pos, size, is_alike),
        }
    }

    /// Whether the region of `start` has `size` cells, or too many to count without allocating.
    fn has_region<'a>(
        &'a self,
        start: Pos,
        size: usize,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> bool {
        let mut region = ArrayVec::<[Pos; 8]>::new();
        region.push(start);
        let (enough, mut visited) = (size.min(region.capacity()), 0);
        while let Some(&pos) = region.get(visited) {
            visited += 1;
            for next in self.neighbours4(pos) {
                if region.len() < enough && is_alike(&self[next]) && !region.contains(&next) {
                    region.push(next);
                }
            }
            if region.len() == enough {
                return true;
            }
        }
        false
    }

    /// This is kept out of line, so that the miss is small enough to be inlined into a search.
    #[inline(never)]
    fn match_through<'a>(
        &'a self,
        pos: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> Places {
        if self.cells.len() <= SMALL_CELLS {
            return self.scan_for::<Small>(pos, pattern, is_alike);
        }
        // When the looks run out, no cell is alike any more, and so the walk soon ends.
        let looks_left = Cell::new(self.cells.len() / CELLS_PER_LOOK);
        let walked = self.walk_match(pos, pattern, &|pos: &Pos| {
            looks_left.set(looks_left.get().saturating_sub(1));
            looks_left.get() > 0 && self.get(pos).is_some_and(is_alike)
        });
        if looks_left.get() > 0 {
            walked
        } else {
            self.scan_for::<Any>(pos, pattern, is_alike)
        }
    }

    /// Scans the whole grid, and keeps the match that holds `pos`.
    fn scan_for<'a, W: Words + Default>(
        &'a self,
        pos: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> Places {
        let (key, mut links) = (
            |cell| is_alike(cell).then_some(()),
            ArrayVec::<[_; 4]>::new(),
        );
        let mut cells: Bits<W> = self.scan(pattern, &key, |line| links.push(line));
        // With a size of 1, a cell is a match even if its key differs from itself, as NaN does.
        if pattern.size() == 1 {
            cells.insert(pos.index(self.cols));
        }
        let mut others = cells.clone();
        take_group(&links, pos.index(self.cols), &mut others);
        cells.update(|start, cells| cells & !others.word(start));
        Places::from_bits(&cells, self.rows, self.cols)
    }
}
