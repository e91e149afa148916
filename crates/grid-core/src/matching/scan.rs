//! All the matches of a grid at once.
//!
//! Every pattern reduces to one thing: the links that lie inside one of its figures. The cells that
//! match are the ends of those links, and a match is a group that they join.

use alloc::vec::Vec;

use super::{
    Pattern,
    links::{Links, take_group},
};
use crate::{
    Grid, Places, Pos,
    sets::bits::{Any, Bits, SMALL_CELLS, Small, Words},
};

/// # Find all that matches a pattern
impl<T> Grid<T> {
    /// Every place that is part of a match, as one set.
    ///
    /// This is the fastest search. [`matches`](Self::matches) returns each match separately.
    /// [`Pattern`] explains the `key`.
    ///
    /// ```
    /// # use grid_core::{Grid, Pattern};
    /// let mut grid: Grid<char> = "aaab\n\
    ///                             cacb\n\
    ///                             caca".parse()?;
    /// grid.fill(grid.matched(Pattern::Run(3), Some), '.')?;
    /// assert_eq!(grid.to_string(), "...b\n\
    ///                               c.cb\n\
    ///                               c.ca");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn matched<'a, K: PartialEq>(
        &'a self,
        pattern: Pattern,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Places {
        let (rows, cols) = (self.rows, self.cols);
        if self.cells.len() <= SMALL_CELLS {
            Places::from_bits(&self.matched_bits::<Small, K>(pattern, key), rows, cols)
        } else {
            Places::from_bits(&self.matched_bits::<Any, K>(pattern, key), rows, cols)
        }
    }

    /// The places of [`matched`](Self::matched) as a list, with no set in between.
    #[inline]
    pub(crate) fn matched_list<'a, K: PartialEq>(
        &'a self,
        pattern: Pattern,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Vec<Pos> {
        if self.cells.len() <= SMALL_CELLS {
            self.matched_bits::<Small, K>(pattern, key)
                .to_list(self.cols)
        } else {
            self.matched_bits::<Any, K>(pattern, key).to_list(self.cols)
        }
    }

    #[inline]
    fn matched_bits<'a, W: Words, K: PartialEq>(
        &'a self,
        pattern: Pattern,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Bits<W> {
        match pattern {
            // Growing the corners into whole squares takes half as many steps as building the
            // links.
            Pattern::Square(side @ 2..) if self.has_room((1, 1).into(), side) => {
                let mut cells = self.square_corners(side, &key);
                cells.grow_lines(1, side);
                cells.grow_lines(self.cols, side);
                cells
            }
            _ => self.scan(pattern, &key, drop),
        }
    }

    /// The cells that match. `keep` is called with the links that join them, one direction at a
    /// time.
    #[inline]
    pub(super) fn scan<'a, W: Words, K: PartialEq>(
        &'a self,
        pattern: Pattern,
        key: &impl Fn(&'a T) -> Option<K>,
        mut keep: impl FnMut(Links<W>),
    ) -> Bits<W> {
        let (size, len) = (pattern.size(), self.cells.len());
        let mut cells = if size == 1 {
            self.keyed(key)
        } else {
            Bits::none(len)
        };
        let mut add = |line: Links<W>| {
            line.add_cells_to(&mut cells);
            keep(line);
        };
        match pattern {
            Pattern::Square(_) if size == 1 || !self.has_room((1, 1).into(), size) => {}
            Pattern::Square(_) => {
                let corners = self.square_corners(size, key);
                for (mut starts, stride, across) in
                    [(corners.clone(), 1, self.cols), (corners, self.cols, 1)]
                {
                    starts.grow_lines(stride, size - 1);
                    starts.grow_lines(across, size);
                    add(Links { starts, stride });
                }
            }
            Pattern::Run(_) | Pattern::Line(_) => {
                for &step in pattern.steps() {
                    if self.has_room(step, size) {
                        let mut line = self.links(step, key);
                        line.starts.keep_starts(line.stride, size - 1);
                        line.starts.grow_lines(line.stride, size - 1);
                        add(line);
                    }
                }
            }
            Pattern::Region(_) => {
                let mut sides = self.side_links(key);
                keep_regions(&mut sides, size, len);
                sides.into_iter().for_each(add);
            }
        }
        cells
    }
}

/// Keeps the links of the regions that have `size` cells or more.
///
/// Up to a size of 4, a cell's neighbours tell whether its region is large enough, so the many
/// small regions are never walked. Each link of a large region has an end in its `core`.
#[inline]
fn keep_regions<W: Words>(links: &mut [Links<W>; 2], size: usize, len: usize) {
    if size <= 2 {
        return;
    }
    let [rows, columns] = &*links;
    let cols = columns.stride.cast_signed();
    let sides = |at| {
        [
            columns.ends(at),
            rows.starts.word(at),
            columns.starts.word(at),
            rows.ends(at),
        ]
    };
    // A region has three cells if one of them has two links.
    let mut core = Bits::<W>::from_words(len, |at| {
        let [up, right, down, left] = sides(at);
        (up | down) & (left | right) | up & down | left & right
    });
    if size >= 4 {
        // A region has four cells if one cell has three links, or if two linked cells each have two
        // links.
        core = Bits::from_words(len, |at| {
            let [up, right, down, left] = sides(at);
            let three_links = up & down & (left | right) | left & right & (up | down);
            let linked_to_core = up & core.word(at - cols)
                | right & core.word(at + 1)
                | down & core.word(at + cols)
                | left & core.word(at - 1);
            three_links | core.word(at) & linked_to_core
        });
    }
    if size >= 5 {
        let mut unseen = Bits::from_words(len, |_| u64::MAX);
        let groups =
            (core.clone().into_indices()).map(|first| take_group(links, first, &mut unseen));
        for index in groups.filter(|group| group.len() < size).flatten() {
            core.remove(index);
        }
    }
    for Links { starts, stride } in links {
        starts.update(|at, starts| starts & (core.word(at) | core.word(at + stride.cast_signed())));
    }
}
