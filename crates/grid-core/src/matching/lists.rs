//! Regions, runs and squares as lists, for rules that need the order of their cells.
//!
//! A rule that only asks which cells match is faster with [`Grid::matches`].

use alloc::vec::Vec;
use core::iter;

use super::links::Links;
use crate::{Grid, Offset, Pos, Rect, bits::Bits};

impl<T> Grid<T> {
    /// Every [`flood`](Self::flood) of the grid, once.
    ///
    /// Each region starts with its first cell in reading order, and they come in that order.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "aa.b\n\
    ///                         .a.b\n\
    ///                         a...".parse()?;
    /// let regions = grid.regions(|&cell| (cell != '.').then_some(cell));
    /// assert_eq!(regions.map(|region| region.len()).collect::<Vec<_>>(), [3, 2, 1]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn regions<'a, K: PartialEq>(
        &'a self,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> impl Iterator<Item = Vec<Pos>> {
        let (links, mut unseen) = (self.side_links(&key), self.keyed(&key));
        let mut first = 0;
        iter::from_fn(move || {
            first = unseen.first_from(first)?;
            Some(take_region(&links, first, self.cols, &mut unseen))
        })
    }

    /// Every whole run of `min_len` or more matching cells, each a step `along` from the last.
    ///
    /// Runs come in the reading order of their first cells. A step of zero gives none.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Pos};
    /// let grid: Grid<char> = "x..o\n\
    ///                         .xo.\n\
    ///                         ooxx".parse()?;
    /// let disc = |&cell: &char| (cell != '.').then_some(cell);
    /// let diagonals: Vec<_> = grid.runs((1, 1), 3, disc).collect();
    /// assert_eq!(diagonals, [[Pos::new(0, 0), Pos::new(1, 1), Pos::new(2, 2)]]);
    /// assert_eq!(grid.runs(Direction::Right, 2, disc).count(), 2);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn runs<'a, K: PartialEq>(
        &'a self,
        along: impl Into<Offset>,
        min_len: usize,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> impl Iterator<Item = Vec<Pos>> {
        let along = along.into();
        let firsts = self.first_cells_of_runs(along, min_len.max(1), &key);
        firsts.into_indices().map(move |first| {
            let wanted = key(&self.cells[first]);
            let ray = self.ray(Pos::at_index(first, self.cols), along);
            ray.take_while(|&pos| key(&self[pos]) == wanted).collect()
        })
    }

    /// Every square of `side`×`side` matching cells, overlapping, in reading order.
    ///
    /// A side of 0 gives none.
    ///
    /// ```
    /// # use grid_core::{Grid, Rect};
    /// let grid: Grid<char> = "aaa..\n\
    ///                         aaa..".parse()?;
    /// let squares: Vec<_> = grid.squares(2, |&cell| (cell != '.').then_some(cell)).collect();
    /// assert_eq!(squares, [Rect::new((0, 0), 2, 2), Rect::new((0, 1), 2, 2)]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn squares<'a, K: PartialEq>(
        &'a self,
        side: usize,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> impl Iterator<Item = Rect> {
        let corners: Bits = match side {
            0 => Bits::default(),
            1 => self.keyed(&key),
            _ => self.square_corners(side, &key),
        };
        let square = move |corner| Rect::new(Pos::at_index(corner, self.cols), side, side);
        corners.into_indices().map(square)
    }

    fn first_cells_of_runs<'a, K: PartialEq>(
        &'a self,
        along: Offset,
        min_len: usize,
        key: &impl Fn(&'a T) -> Option<K>,
    ) -> Bits {
        if along == Offset::default() || !self.has_room(along, min_len) {
            return Bits::default();
        }
        // Links lead forward in reading order. A run that leads back starts at their far end.
        let leads_back = along.leads_back();
        let links: Links = self.links(if leads_back { -along } else { along }, key);
        let mut long = if min_len == 1 {
            // A key that is not equal to itself, such as NaN, is in no run.
            Bits::of_pairs(&self.cells, 0, |a, b| key(a).is_some() && key(a) == key(b))
        } else {
            links.starts.clone()
        };
        long.keep_starts(links.stride, min_len - 1);
        let span = (links.stride * (min_len - 1)).cast_signed();
        Bits::from_words(self.cells.len(), |at| {
            if leads_back {
                long.word(at - span) & !links.starts.word(at)
            } else {
                long.word(at) & !links.ends(at)
            }
        })
    }
}

/// Takes the region of the cell at `first` out of `unseen`, and lists it as a flood does.
#[inline]
fn take_region(links: &[Links; 2], first: usize, cols: usize, unseen: &mut Bits) -> Vec<Pos> {
    let [rows, columns] = links;
    let mut region = Vec::with_capacity(4);
    region.push(Pos::at_index(first, cols));
    unseen.remove(first);
    let mut visited = 0;
    while let Some(&Pos { row, col }) = region.get(visited) {
        visited += 1;
        let index = row * cols + col;
        let mut follow = |links: &Links, start: usize, row: usize, col: usize| {
            if links.starts.contains(start) && unseen.remove(row * cols + col) {
                region.push(Pos::new(row, col));
            }
        };
        // An index that wraps has no link.
        follow(columns, index.wrapping_sub(cols), row.wrapping_sub(1), col);
        follow(rows, index, row, col + 1);
        follow(columns, index, row + 1, col);
        follow(rows, index.wrapping_sub(1), row, col.wrapping_sub(1));
    }
    region
}
