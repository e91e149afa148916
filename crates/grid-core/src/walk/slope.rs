//! The path of one cell down a slope.

use alloc::vec::Vec;
use core::iter;

use crate::{Grid, Offset, Pos, sets::Seen};

/// # Follow a slope, as sand does
impl<T> Grid<T> {
    /// The path of a cell that slides from `start`, as sand does. At each place, the cell takes the
    /// first of the `steps` that leads to a gap.
    ///
    /// The path begins with `start`, and ends where the cell comes to rest. The grid's edges are
    /// walls. The cell never steps back to a place on the path, so the path always ends. The path
    /// is empty if `start` is off the grid.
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
}
