//! All the matches of a grid at once.
//!
//! Every pattern comes down to one thing: the links that lie inside one of its figures. The cells
//! that match are the ends of those links, and a match is a group that they join.

use tinyvec::ArrayVec;

use super::{
    Pattern,
    links::{Links, take_group},
};
use crate::{Grid, Places, bits::Bits};

impl<T> Grid<T> {
    /// Every place that is part of a match, as one set.
    ///
    /// This is the fastest search. [`matches`](Self::matches) keeps the matches apart.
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
    pub fn matched<'a, K: PartialEq>(
        &'a self,
        pattern: Pattern,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Places {
        Places::from_bits(&self.scan(pattern, &key).cells, self.cols)
    }

    #[inline]
    pub(super) fn scan<'a, K: PartialEq>(
        &'a self,
        pattern: Pattern,
        key: &impl Fn(&'a T) -> Option<K>,
    ) -> Scan {
        let (size, len) = (pattern.size(), self.cells.len());
        let mut links = ArrayVec::new();
        match pattern {
            Pattern::Square(_) if size == 1 => {}
            Pattern::Square(_) if !self.has_room((1, 1).into(), size) => {}
            Pattern::Square(_) => {
                let corners = self.square_corners(size, key);
                for (stride, across) in [(1, self.cols), (self.cols, 1)] {
                    let mut starts = corners.clone();
                    starts.grow_lines(stride, size - 1);
                    starts.grow_lines(across, size);
                    links.push(Links { starts, stride });
                }
            }
            Pattern::Run(_) | Pattern::Line(_) => {
                for &step in pattern.steps() {
                    if self.has_room(step, size) {
                        let mut line = self.links(step, key);
                        line.starts.keep_starts(line.stride, size - 1);
                        line.starts.grow_lines(line.stride, size - 1);
                        links.push(line);
                    }
                }
            }
            Pattern::Region(_) => {
                let mut sides = self.side_links(key);
                keep_regions(&mut sides, size, len);
                links.extend(sides);
            }
        }
        let cells = if size == 1 {
            self.keyed(key)
        } else {
            linked_cells(&links, len)
        };
        Scan { cells, links }
    }
}

/// The cells that match, and the links that join them into matches.
#[derive(Clone, Debug)]
pub(super) struct Scan {
    pub(super) cells: Bits,
    pub(super) links: ArrayVec<[Links; 4]>,
}

/// The cells, out of `len`, that have a link.
#[inline]
fn linked_cells(links: &[Links], len: usize) -> Bits {
    let mut cells = Bits::none(len);
    for line in links {
        cells.update(|start, cells| cells | line.starts.word(start) | line.ends(start));
    }
    cells
}

/// Keeps the links of the regions that have `size` cells or more.
///
/// Up to a size of 4, a cell's neighbours tell whether its region is large enough, so the many
/// small regions are never walked. Each link of a large region has an end in its `core`.
#[inline]
fn keep_regions(links: &mut [Links; 2], size: usize, len: usize) {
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
    let mut core = Bits::from_words(len, |at| {
        let [up, right, down, left] = sides(at);
        (up | down) & (left | right) | up & down | left & right
    });
    if size >= 4 {
        // It has four if one has three links, or if two that have two are linked.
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
        let mut unseen = linked_cells(links, len);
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
