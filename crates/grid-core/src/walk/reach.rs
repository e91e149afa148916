//! Walks over many places: in a line, down a slope, or outwards in every direction.

use alloc::vec::Vec;
use core::iter;

use crate::{Grid, Offset, Places, Pos, sets::Seen, sets::bits::Bits};

impl<T> Grid<T> {
    /// The places of the cells that pass the `test`.
    ///
    /// ```
    /// # use grid_core::{Grid, Places};
    /// let grid: Grid<char> = ".o.\n\
    ///                         ..o".parse()?;
    /// assert_eq!(grid.places_where(|&cell| cell == 'o'), Places::from_iter([(0, 1), (1, 2)]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn places_where(&self, test: impl Fn(&T) -> bool) -> Places {
        Places::from_bits(&<Bits>::of_cells(&self.cells, test), self.rows, self.cols)
    }

    /// `start` and the places after it, each a step `along` from the last, up to the edge.
    ///
    /// There are none if `start` is off the grid, and a step of zero gives `start` once. The
    /// iterator does not borrow the grid.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "..c\n\
    ///                         .b.\n\
    ///                         a..".parse()?;
    /// assert_eq!(grid.ray((2, 0), (-1, 1)).map(|pos| grid[pos]).collect::<String>(), "abc");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn ray<P: Into<Pos>, Step: Into<Offset>>(
        &self,
        start: P,
        along: Step,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, P, Step> {
        let (bounds, along) = (self.bounds(), along.into());
        let next = move |pos: &Pos| pos.step(along).filter(|next| next != pos);
        iter::successors(Some(start.into()), next).take_while(move |&pos| bounds.contains(pos))
    }

    /// The path of a cell that slides from `start`, each time by the first of the `steps` that
    /// leads to a gap, as sand does.
    ///
    /// The path begins with `start`, and ends where the cell comes to rest. The grid's edges are
    /// walls. No step leads back to a place on the path, so the path always ends. It is empty if
    /// `start` is off the grid.
    ///
    /// ```
    /// # use grid_core::{Grid, Pos};
    /// let mut grid: Grid<char> = ".o..\n\
    ///                             ==..\n\
    ///                             ....".parse()?;
    /// let slopes = [(1, 0), (1, -1), (1, 1)];
    /// let path: Vec<Pos> = grid.slide_path((0, 1), slopes, |&cell| cell == '.').collect();
    /// assert_eq!(path, [(0, 1), (1, 2), (2, 2)].map(Pos::from));
    /// grid.swap(path[0], path[2])?;
    /// assert_eq!(grid.to_string(), "....\n\
    ///                               ==..\n\
    ///                               ..o.");
    ///
    /// // The path borrows the grid, so for one step at a time, take that step out first.
    /// let next = grid.slide_path((2, 2), [(0, 1)], |&cell| cell == '.').nth(1);
    /// grid.swap((2, 2), next.unwrap())?;
    /// # assert_eq!(grid[(2, 3)], 'o');
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn slide_path(
        &self,
        start: impl Into<Pos>,
        steps: impl IntoIterator<Item: Into<Offset>>,
        is_empty: impl Fn(&T) -> bool,
    ) -> impl Iterator<Item = Pos> {
        let steps: Vec<Offset> = steps.into_iter().map(Into::into).collect();
        let mut seen = Seen::new(self.bounds());
        let start = Some(start.into()).filter(|&start| seen.visit(start));
        iter::successors(start, move |&pos| {
            let mut reached = steps.iter().filter_map(|&by| self.step(pos, by));
            reached.find(|&next| is_empty(&self[next]) && seen.visit(next))
        })
    }

    /// The `starts`, and every place that can be reached from them by way of `neighbours`.
    ///
    /// `neighbours` is asked once about each place, nearest to a start first. Places off the grid
    /// are passed over.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "o..o\n\
    ///                             .o.o".parse()?;
    /// let island = grid.reach([(0, 0)], |pos| {
    ///     let (grid, own) = (&grid, grid[pos]);
    ///     grid.neighbours8(pos).filter(move |&next| grid[next] == own)
    /// });
    /// grid.fill(island, 'x')?;
    /// assert_eq!(grid.to_string(), "x..o\n\
    ///                               .x.o");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn reach<Next: IntoIterator<Item: Into<Pos>>>(
        &self,
        starts: impl IntoIterator<Item: Into<Pos>>,
        neighbours: impl FnMut(Pos) -> Next,
    ) -> Places {
        let mut seen = Seen::new(self.bounds());
        spread(starts, neighbours, &mut seen);
        seen.into_places()
    }
}

/// Lists what is new to `seen`, breadth first. The result is its own queue.
pub(crate) fn spread<Next: IntoIterator<Item: Into<Pos>>>(
    starts: impl IntoIterator<Item: Into<Pos>>,
    mut neighbours: impl FnMut(Pos) -> Next,
    seen: &mut Seen,
) -> Vec<Pos> {
    let starts = starts.into_iter().map(Into::into);
    let mut reached: Vec<Pos> = starts.filter(|&start| seen.visit(start)).collect();
    let mut visited = 0;
    while let Some(&pos) = reached.get(visited) {
        visited += 1;
        let around = neighbours(pos).into_iter().map(Into::into);
        around.for_each(|next| reached.extend(seen.visit(next).then_some(next)));
    }
    reached
}
