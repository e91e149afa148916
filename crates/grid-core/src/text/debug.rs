//! The `Debug` form of a grid, which shows its rows.

use core::fmt::{self, Debug};

use crate::Grid;

/// `{:#?}` puts each row on a line. With any other flag, such as a width or `x`, all the flags are
/// handed on, as a derived `Debug` does. A cell with parts, such as `Some(1)`, then takes several
/// lines.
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

impl<'a, T: Debug + 'a, I: Iterator<Item = &'a [T]> + Clone> Debug for DebugRows<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.clone().map(Row)).finish()
    }
}

struct Row<'a, T>(&'a [T]);

impl<T: Debug> Debug for Row<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `#` would spread a cell such as `Some(1)` over three lines. It can't be taken off a
        // formatter, so the cells do without it only if there is no other flag to hand on.
        if !has_flags_for_cells(f) {
            return write!(f, "{:?}", self.0);
        }
        f.write_str("[")?;
        for (col, cell) in self.0.iter().enumerate() {
            f.write_str(if col == 0 { "" } else { ", " })?;
            cell.fmt(f)?;
        }
        f.write_str("]")
    }
}

#[expect(deprecated, reason = "nothing else tells `{:x?}` from `{:?}`")]
fn has_flags_for_cells(f: &fmt::Formatter<'_>) -> bool {
    f.flags().count_ones() > u32::from(f.alternate())
        || f.width().is_some()
        || f.precision().is_some()
}
