//! Gathering a set of places: by a test of every cell, or by a walk outwards from some starting
//! places.

use alloc::vec::Vec;

use crate::{Grid, Places, Pos, Rect, sets::Seen, sets::bits::Bits};

/// # Gather places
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
    #[must_use]
    pub fn places_where(&self, test: impl Fn(&T) -> bool) -> Places {
        Places::from_bits(&<Bits>::of_cells(&self.cells, test), self.rows, self.cols)
    }

    /// The `starts`, and every place that can be reached from them by way of `neighbours`.
    ///
    /// `neighbours` is called once for each place that is reached, beginning with the places
    /// nearest to a start. Places off the grid are skipped.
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
    ///
    /// To find the cells that are not joined to a wall, subtract all the places that can be reached
    /// from the wall:
    ///
    /// ```
    /// # use grid_core::{Grid, Places};
    /// let cave: Grid<char> = "xx.x\n\
    ///                         .x..\n\
    ///                         .x.x".parse()?;
    /// let rock = cave.places_where(|&cell| cell == 'x');
    /// let on_floor = rock.iter().filter(|pos| pos.row == cave.height() - 1);
    /// let beside = |pos| cave.neighbours4(pos).filter(|next| rock.contains(next));
    /// let held = cave.reach(on_floor, beside);
    /// assert_eq!(rock - held, Places::from_iter([(0, 3)]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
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

/// Splits the `places` into the groups that `neighbours` joins, in the order of their first places.
pub(crate) fn groups<Next: IntoIterator<Item = Pos>>(
    places: impl Iterator<Item = Pos>,
    neighbours: impl Fn(Pos) -> Next,
    bounds: Rect,
) -> impl Iterator<Item = Vec<Pos>> {
    let mut seen = Seen::new(bounds);
    let reached = places.map(move |start| spread([start], &neighbours, &mut seen));
    reached.filter(|group| !group.is_empty())
}

/// Lists the reachable places that are not yet in `seen`, breadth first. The list also serves as
/// the queue.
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
