//! Finding cells that belong together: regions, runs and squares.
//!
//! Each search takes a `key`. Cells match when their keys are equal, and a cell whose key is `None`
//! matches nothing, so gaps never match each other by accident. No search recurses, and each takes
//! time in proportion to the cells.

use alloc::{vec, vec::Vec};

use crate::{Grid, Offset, Pos, Rect};

impl<T> Grid<T> {
    /// The cells joined to `start` by shared sides and an equal `key`, nearest first.
    ///
    /// There are none if `start` is off the grid or its key is `None`. Each call takes a byte for
    /// each cell of the grid, so to find many, use [`regions`](Self::regions).
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "aab\n\
    ///                             baa\n\
    ///                             abb".parse()?;
    /// let patch = grid.flood((0, 0), |&cell| Some(cell));
    /// grid.fill(&patch, '.')?;
    /// assert_eq!(grid.to_string(), "..b\n\
    ///                               b..\n\
    ///                               abb");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn flood<'a, K: PartialEq>(
        &'a self,
        start: impl Into<Pos>,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Vec<Pos> {
        let start = start.into();
        match self.get(start).and_then(&key) {
            Some(wanted) => self.spread(start, &wanted, &key, &mut self.map(|_| false)),
            None => Vec::new(),
        }
    }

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
        let mut seen = self.map(|_| false);
        self.cells().filter_map(move |(start, cell)| {
            let wanted = key(cell).filter(|_| !seen[start])?;
            Some(self.spread(start, &wanted, &key, &mut seen))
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
        self.cells().filter_map(move |(start, cell)| {
            let wanted = key(cell)?;
            let matches = |&pos: &Pos| key(&self[pos]).is_some_and(|found| found == wanted);
            if self.step(start, -along).as_ref().is_some_and(matches) {
                return None;
            }
            let run = || self.ray(start, along).take_while(matches);
            // Counted first, so that the many short runs allocate nothing.
            (run().count() >= min_len.max(1)).then(|| run().collect())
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
        // A square is `side` stretches, one above another, of `side` matching cells in a row.
        // Counting both as we go makes the time independent of `side`.
        let mut stretch = 0;
        let mut stacked = vec![0; self.cols.min(self.cells.len())];
        self.cells().filter_map(move |(pos, cell)| {
            let own = key(cell);
            let matches = |by: (isize, isize)| {
                own.is_some() && pos.step(by).is_some_and(|other| key(&self[other]) == own)
            };
            stretch = if matches((0, -1)) {
                stretch + 1
            } else {
                usize::from(own.is_some())
            };
            let stack = &mut stacked[pos.col];
            *stack = match stretch >= side {
                true if matches((-1, 0)) => *stack + 1,
                true => 1,
                false => 0,
            };
            (side > 0 && *stack >= side)
                .then(|| Rect::new((pos.row + 1 - side, pos.col + 1 - side), side, side))
        })
    }

    /// Breadth first, with the result as its own queue.
    fn spread<'a, K: PartialEq>(
        &'a self,
        start: Pos,
        wanted: &K,
        key: impl Fn(&'a T) -> Option<K>,
        seen: &mut Grid<bool>,
    ) -> Vec<Pos> {
        let mut region = Vec::with_capacity(4);
        region.push(start);
        seen[start] = true;
        let mut visited = 0;
        while let Some(&pos) = region.get(visited) {
            visited += 1;
            for next in self.neighbours4(pos) {
                if !seen[next] && key(&self[next]).as_ref() == Some(wanted) {
                    seen[next] = true;
                    region.push(next);
                }
            }
        }
        region
    }
}
