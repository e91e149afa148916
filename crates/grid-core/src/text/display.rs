//! Grids as text: one line for each row, with no line end after the last.

use core::fmt::{self, Display};

use itertools::Itertools;

use crate::Grid;

/// Writes the cells side by side. A width, as in `{:3}`, applies to each cell.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.separated(""), f)
    }
}

/// # Write text
impl<T: Display> Grid<T> {
    /// Displays the grid with `separator` between the cells of a row.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid = Grid::from_rows([[16, 2], [4, 32]])?;
    /// assert_eq!(format!("{:02}", grid.separated(" ")), "16 02\n\
    ///                                                    04 32");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn separated(&self, separator: &str) -> impl Display {
        Separated {
            grid: self,
            separator,
        }
    }
}

struct Separated<'a, 'b, T> {
    grid: &'a Grid<T>,
    separator: &'b str,
}

impl<T: Display> Display for Separated<'_, '_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = (0..self.grid.rows).map(|row| self.grid.row_inside(row));
        let rows = rows.map(|row| row.iter().format(self.separator));
        Display::fmt(&rows.format("\n"), f)
    }
}
