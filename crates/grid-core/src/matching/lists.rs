//! Regions, runs and squares as lists, for rules that need to know the order of the cells.
//!
//! A rule that only asks which cells match is faster with [`Grid::matches`].

use alloc::vec::Vec;
use core::iter;

use super::links::Links;
use crate::{
    Direction, Grid, Offset, Pos, Rect,
    sets::{Seen, bits::Bits},
    walk::spread,
};

/// # List matching cells in order
impl<T> Grid<T> {
    /// The places of the region that contains `start`, nearest to `start` first. A region is a
    /// group of cells that have equal keys and are joined by shared sides.
    /// [`Pattern`](crate::Pattern) explains the `key`.
    ///
    /// The list is empty if `start` is off the grid or its key is `None`.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "aab\n\
    ///                             baa\n\
    ///                             abb".parse()?;
    /// let patch = grid.flood((0, 0), |&cell| (cell != '.').then_some(cell));
    /// grid.fill(&patch, '.')?;
    /// assert_eq!(grid.to_string(), "..b\n\
    ///                               b..\n\
    ///                               abb");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn flood<'a, K: PartialEq>(
        &'a self,
        start: impl Into<Pos>,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Vec<Pos> {
        let start = start.into();
        let Some(wanted) = self.get(start).and_then(&key) else {
            return Vec::new();
        };
        let is_alike = |&pos: &Pos| key(&self[pos]).as_ref() == Some(&wanted);
        let alike_neighbours = |pos| self.neighbours4(pos).filter(is_alike);
        spread([start], alike_neighbours, &mut Seen::new(self.bounds()))
    }

    /// Every region of the grid, as [`flood`](Self::flood) lists it. Each region is listed once.
    ///
    /// Each region starts with its first cell in reading order, and the regions come in the reading
    /// order of those first cells.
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
        let (mut seen, mut indices) = (Bits::none(self.cells.len()), 0..self.cells.len());
        iter::from_fn(move || {
            let (first, wanted) = indices.find_map(|index| {
                let wanted = key(&self.cells[index])?;
                seen.insert(index).then_some((index, wanted))
            })?;
            let is_alike = |index: usize| key(&self.cells[index]).as_ref() == Some(&wanted);
            Some(self.region(first, is_alike, &mut seen))
        })
    }

    /// Every whole run of `min_len` or more matching cells. In a run, each cell is one step `along`
    /// from the previous cell.
    ///
    /// Runs come in the reading order of their first cells. A step of zero gives no runs. The call
    /// itself scans the whole grid for places where a run may start, so asking for only the first
    /// run saves little time.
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
        let min_len = min_len.max(1);
        let firsts = self.likely_runs(along, min_len, &key).into_indices();
        firsts.filter_map(move |first| {
            let wanted = key(&self.cells[first])?;
            let is_alike = |&pos: &Pos| key(&self[pos]).as_ref() == Some(&wanted);
            let run = self
                .ray(Pos::at_index(first, self.cols), along)
                .take_while(is_alike);
            Some(run.collect::<Vec<Pos>>()).filter(|run| run.len() >= min_len)
        })
    }

    /// Every square of `side`×`side` matching cells, in reading order. The squares may overlap.
    ///
    /// A side of 0 gives no squares. The call itself scans the whole grid, so asking for only the
    /// first square saves little time.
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

    /// The cells that may start a run of `min_len`, judging only by the run's first three cells.
    fn likely_runs<'a, K: PartialEq>(
        &'a self,
        along: Offset,
        min_len: usize,
        key: &impl Fn(&'a T) -> Option<K>,
    ) -> Bits {
        if along == Offset::default() || !self.has_room(along, min_len) {
            return Bits::default();
        }
        // Links lead forward in reading order, so a run that leads back starts at their later ends.
        let leads_back = along.leads_back();
        let links = |steps: isize| -> Links {
            self.links(along * if leads_back { -steps } else { steps }, key)
        };
        let ends = |links: &Links, at: isize| {
            let (earlier, later) = (links.starts.word(at), links.ends(at));
            if leads_back {
                (later, earlier)
            } else {
                (earlier, later)
            }
        };
        let next = links(1);
        let mut firsts: Bits = match min_len {
            1 => self.keyed(key),
            _ => Bits::from_words(self.cells.len(), |at| ends(&next, at).0),
        };
        firsts.update(|at, firsts| firsts & !ends(&next, at).1);
        if min_len >= 3 {
            let next_but_one = links(2);
            firsts.update(|at, firsts| firsts & ends(&next_but_one, at).0);
        }
        firsts
    }

    /// What a [`flood`](Self::flood) lists, for a cell that is marked in `seen` already.
    #[inline]
    fn region(&self, first: usize, is_alike: impl Fn(usize) -> bool, seen: &mut Bits) -> Vec<Pos> {
        let mut region = Vec::with_capacity(4);
        region.push(Pos::at_index(first, self.cols));
        let mut visited = 0;
        while let Some(&pos) = region.get(visited) {
            visited += 1;
            for way in Direction::ALL {
                if let Some(next) = self.step(pos, way)
                    && is_alike(next.index(self.cols))
                    && seen.insert(next.index(self.cols))
                {
                    region.push(next);
                }
            }
        }
        region
    }
}
