//! The match through one place.
//!
//! Most moves in a search make no match, so a look at the nearest cells comes first. A match is
//! then walked from that place, unless it turns out to cover so much of the grid that a scan of all
//! the cells, 64 at a time, is quicker.

#![expect(
    clippy::inline_always,
    reason = "a miss is a few comparisons only where its pattern is a constant"
)]

use core::cell::Cell;

use tinyvec::ArrayVec;

use super::{Pattern, links::take_group};
use crate::{Grid, Offset, Places, Pos, sets::bits::Bits};

/// A match of up to this many cells is walked without allocating.
const SHORT: usize = 12;

/// A scan of this many cells takes about as long as a walk takes to look at one cell.
const CELLS_PER_LOOK: usize = 32;

/// # Find the match through one place
impl<T> Grid<T> {
    /// The match that contains `pos`, or the empty set if `pos` is not in any of the
    /// [`matches`](Self::matches).
    ///
    /// Use this method to test a single move. If there is no match, it costs a few comparisons
    /// around `pos`. If there is a match, the cost depends on the size of the match, however large
    /// the grid is.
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
    #[inline(always)]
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

    /// Whether `pos` may be in a match, judging only by the lines through it.
    #[inline(always)]
    fn may_match<'a>(
        &'a self,
        pos: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> bool {
        let has_run = |step, len| self.arms(pos, step, len, is_alike).is_some();
        let ([row, column, falling, rising], size) = (Offset::LINES, pattern.size());
        match pattern {
            Pattern::Run(_) => has_run(row, size) || has_run(column, size),
            Pattern::Line(_) => {
                has_run(row, size)
                    || has_run(column, size)
                    || has_run(falling, size)
                    || has_run(rising, size)
            }
            Pattern::Square(_) => has_run(row, size) && has_run(column, size),
            Pattern::Region(_) => size == 1 || has_run(row, 2) || has_run(column, 2),
        }
    }

    /// How far a run through `pos` reaches, against `step` and along it, if the run has at least
    /// `len` cells.
    #[inline(always)]
    fn arms<'a>(
        &'a self,
        pos: Pos,
        step: Offset,
        len: usize,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> Option<[usize; 2]> {
        let arm = |step: Offset| {
            let beyond = self.ray(pos, step).skip(1).take(len - 1);
            beyond
                .take_while(|next| is_alike(&self.cells[next.index(self.cols)]))
                .count()
        };
        let (back, forth) = (arm(-step), arm(step));
        (back + forth >= len - 1).then_some([back, forth])
    }

    /// What [`match_at`](Self::match_at) gives, if that takes a walk over only a few cells.
    #[inline]
    fn short_match<'a>(
        &'a self,
        start: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> Option<Places> {
        let len = match pattern {
            Pattern::Square(_) => return None,
            Pattern::Region(_) => 2,
            Pattern::Run(len) | Pattern::Line(len) => len.max(2),
        };
        let mut found = ArrayVec::<[Pos; SHORT]>::new();
        found.push(start);
        let mut visited = 0;
        while let Some(&pos) = found.get(visited) {
            visited += 1;
            for &step in pattern.steps() {
                let Some([back, forth]) = self.arms(pos, step, len, is_alike) else {
                    continue;
                };
                for (way, reach) in [(-step, back), (step, forth)] {
                    if let Some(next) = pos.step(way).filter(|_| reach > 0)
                        && !found.contains(&next)
                        && found.try_push(next).is_some()
                    {
                        return None;
                    }
                }
            }
        }
        let places = found.iter().filter(|_| found.len() >= pattern.size());
        Some(places.collect())
    }

    /// This function is never inlined, so that the code for a miss is small enough to be inlined
    /// into a search.
    #[inline(never)]
    fn match_through<'a>(
        &'a self,
        pos: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> Places {
        if let Some(places) = self.short_match(pos, pattern, is_alike) {
            return places;
        }
        // When the budget of looks is used up, every cell counts as different, so the walk soon
        // ends.
        let looks_left = Cell::new(self.cells.len() / CELLS_PER_LOOK);
        let walked = self.walk_match(pos, pattern, &|pos: &Pos| {
            looks_left.set(looks_left.get().saturating_sub(1));
            looks_left.get() > 0 && self.get(pos).is_some_and(is_alike)
        });
        if looks_left.get() > 0 {
            walked
        } else {
            self.scan_for(pos, pattern, is_alike)
        }
    }

    /// Scans the whole grid, and keeps the match that holds `pos`.
    fn scan_for<'a>(
        &'a self,
        pos: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&'a T) -> bool,
    ) -> Places {
        let (key, mut links) = (
            |cell| is_alike(cell).then_some(()),
            ArrayVec::<[_; 4]>::new(),
        );
        let mut cells: Bits = self.scan(pattern, &key, |line| links.push(line));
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
