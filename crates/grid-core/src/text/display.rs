//! Grids as text: a line a row, with no line end after the last.

use core::fmt::{self, Debug, Display};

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

/// `{:#?}` puts each row on a line.
///
/// ```
/// # use grid_core::Grid;
/// let grid = Grid::from_rows([[Some(1), None], [None, Some(2)]])?;
/// assert_eq!(format!("{grid:#?}"), "\
/// Grid {
///     rows: 2,
///     cols: 2,
///     cells: [
///         [Some(1), None],
///         [None, Some(2)],
///     ],
/// }");
/// # Ok::<(), grid_core::Error>(())
/// ```
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = DebugRows((0..self.rows.min(self.cells.len())).map(|row| self.row_inside(row)));
        let cells: &dyn Debug = if f.alternate() { &rows } else { &self.cells };
        let mut form = f.debug_struct("Grid");
        form.field("rows", &self.rows).field("cols", &self.cols);
        form.field("cells", cells).finish()
    }
}

/// A list of rows, each of which stays on one line.
pub(crate) struct DebugRows<I>(pub(crate) I);

impl<I: Iterator<Item: Debug> + Clone> Debug for DebugRows<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        for row in self.0.clone() {
            list.entry(&format_args!("{row:?}"));
        }
        list.finish()
    }
}
