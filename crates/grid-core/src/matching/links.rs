//! Links: which cells match their neighbour in one direction.

use tinyvec::TinyVec;

use crate::{
    Grid, Offset,
    sets::bits::{Any, Bits, Words},
};

/// The pairs of matching cells that lie one given step apart.
#[derive(Clone, Debug, Default)]
pub(super) struct Links<W = Any> {
    /// The earlier cell of each pair.
    pub(super) starts: Bits<W>,
    /// How much greater the index of the later cell is.
    pub(super) stride: usize,
}

impl<T> Grid<T> {
    /// The links for a `step` that leads forward in reading order.
    #[inline]
    pub(super) fn links<'a, W: Words, K: PartialEq>(
        &'a self,
        step: Offset,
        key: &impl Fn(&'a T) -> Option<K>,
    ) -> Links<W> {
        if !self.has_room(step, 2) {
            let starts = Bits::none(self.cells.len());
            return Links { starts, stride: 0 };
        }
        let stride = (step.rows.cast_unsigned() * self.cols).wrapping_add_signed(step.cols);
        let mut starts = Bits::of_pairs(&self.cells, stride, |cell, partner| {
            let own = key(cell);
            // Not `&&`: a branch would keep the loop from being vectorised.
            own.is_some() & (own == key(partner))
        });
        // From these columns, the step crosses the side of the grid, and the stride wraps into
        // another row.
        let margin = step.cols.unsigned_abs();
        let first = if step.cols < 0 { 0 } else { self.cols - margin };
        for col in first..first + margin {
            starts.remove_line(col, self.cols);
        }
        Links { starts, stride }
    }

    /// The links to the right, and those downwards.
    #[inline]
    pub(super) fn side_links<'a, W: Words, K: PartialEq>(
        &'a self,
        key: &impl Fn(&'a T) -> Option<K>,
    ) -> [Links<W>; 2] {
        [
            self.links(Offset::new(0, 1), key),
            self.links(Offset::new(1, 0), key),
        ]
    }

    /// The cells that have a key.
    #[inline]
    pub(super) fn keyed<'a, W: Words, K>(&'a self, key: &impl Fn(&'a T) -> Option<K>) -> Bits<W> {
        Bits::of_cells(&self.cells, |cell| key(cell).is_some())
    }

    /// Whether a line of `len` cells, each a `step` from the last, fits anywhere on the grid.
    #[inline]
    pub(super) fn has_room(&self, step: Offset, len: usize) -> bool {
        let span = |step: isize| step.unsigned_abs().saturating_mul(len - 1);
        span(step.rows) < self.rows && span(step.cols) < self.cols
    }

    /// The top left cells of the squares of `side`×`side`, for a `side` of 2 or more.
    #[inline]
    pub(super) fn square_corners<'a, W: Words, K: PartialEq>(
        &'a self,
        side: usize,
        key: &impl Fn(&'a T) -> Option<K>,
    ) -> Bits<W> {
        if !self.has_room(Offset::new(1, 1), side) {
            return Bits::none(self.cells.len());
        }
        let mut corners: Bits<W> = self.links(Offset::new(0, 1), key).starts;
        corners.keep_starts(1, side - 1);
        // Where one run lies right above another, compare their last cells.
        corners.keep_starts(self.cols, 2);
        corners.retain_pairs(&self.cells[side - 1..], self.cols, |cell, below| {
            key(cell) == key(below)
        });
        corners.keep_starts(self.cols, side - 1);
        corners
    }
}

impl<W: Words> Links<W> {
    /// Adds both cells of each pair to `cells`.
    #[inline]
    pub(super) fn add_cells_to(&self, cells: &mut Bits<W>) {
        cells.update(|start, cells| cells | self.starts.word(start) | self.ends(start));
    }

    /// One [word](Bits::word) of the set of the pairs' later cells, from index `start` on.
    #[inline]
    pub(super) fn ends(&self, start: isize) -> u64 {
        self.starts.word(start - self.stride.cast_signed())
    }
}

/// Takes the cells that `links` join to `first` out of `unseen`, and lists them, nearest first.
#[inline]
pub(super) fn take_group<W: Words>(
    links: &[Links<W>],
    first: usize,
    unseen: &mut Bits<W>,
) -> TinyVec<[usize; 16]> {
    let mut group = TinyVec::<[usize; 16]>::new();
    if unseen.remove(first) {
        group.push(first);
    }
    let mut visited = 0;
    while let Some(&index) = group.get(visited) {
        visited += 1;
        for line in links {
            let (earlier, later) = (index.wrapping_sub(line.stride), index + line.stride);
            for (start, next) in [(earlier, earlier), (index, later)] {
                if line.starts.contains(start) && unseen.remove(next) {
                    group.push(next);
                }
            }
        }
    }
    group
}
