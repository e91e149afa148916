//! Rectangular parts of a grid, borrowed, copied or written over.

mod iter;
mod traits;

pub use iter::WindowIter;

use crate::{Error, Grid, Pos, Rect};

/// A borrowed rectangle of a [`Grid`].
///
/// A window is indexed from its own top left corner. It equals any window or grid that has the same
/// size and the same cells. Where a window lies on its grid does not matter for that comparison.
///
/// ```
/// # use grid_core::Grid;
/// let grid: Grid<char> = "abab\n\
///                         cdcd".parse()?;
/// let wanted: Grid<char> = "ab\n\
///                           cd".parse()?;
/// let found: Vec<_> = grid.windows(2, 2).filter(|window| *window == wanted).collect();
/// assert_eq!(found[0], found[1]);
/// assert_eq!(found[1][(1, 0)], 'c');
/// assert_eq!(String::from_iter(found[1]), "abcd");
/// # Ok::<(), grid_core::Error>(())
/// ```
pub struct Window<'a, T> {
    pub(crate) grid: &'a Grid<T>,
    pub(crate) rect: Rect,
}

/// # Work on a part
impl<T> Grid<T> {
    /// A view of `rect`, or `None` if any part of `rect` is off the grid.
    ///
    /// ```
    /// # use grid_core::{Grid, Rect};
    /// let grid: Grid<char> = "abc\n\
    ///                         def".parse()?;
    /// let window = grid.window(Rect::new((0, 1), 2, 2)).unwrap();
    /// assert_eq!(window.iter().collect::<String>(), "bcef");
    /// assert_eq!(window.get((1, 0)), Some(&'e'));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn window(&self, rect: Rect) -> Option<Window<'_, T>> {
        let fits = rect.rows().end <= self.rows && rect.columns().end <= self.cols;
        fits.then_some(Window { grid: self, rect })
    }

    /// Every window of the given size, in reading order. The windows overlap. There are no windows
    /// if the height or the width is 0.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let grid: Grid<char> = "abc\n\
    ///                         def".parse()?;
    /// let seen: Vec<String> = grid.windows(2, 2).map(|w| w.iter().collect()).collect();
    /// assert_eq!(seen, ["abde", "bcef"]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn windows(&self, height: usize, width: usize) -> impl Iterator<Item = Window<'_, T>> {
        let starts = |side: usize, size: usize| match size {
            0 => 0,
            _ => side.saturating_sub(size - 1),
        };
        let corners = Rect::new((0, 0), starts(self.rows, height), starts(self.cols, width));
        corners.positions().map(move |corner| Window {
            grid: self,
            rect: Rect::new(corner, height, width),
        })
    }

    /// A copy of the cells in `rect`, or `None` if any part of `rect` is off the grid.
    ///
    /// ```
    /// # use grid_core::{Grid, Rect};
    /// let grid: Grid<char> = "abc\n\
    ///                         def".parse()?;
    /// assert_eq!(grid.crop(Rect::new((0, 1), 2, 2)).unwrap().to_string(), "bc\n\
    ///                                                                      ef");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn crop(&self, rect: Rect) -> Option<Self>
    where
        T: Clone,
    {
        Some(Self {
            cells: self.window(rect)?.iter().cloned().collect(),
            rows: rect.height(),
            cols: rect.width(),
        })
    }

    /// Copies `part` onto the grid, with the top left cell of `part` at `corner`. This is the
    /// opposite of [`crop`](Self::crop).
    ///
    /// ```
    /// # use grid_core::{Grid, Rect};
    /// let mut grid: Grid<char> = "abc\n\
    ///                             def".parse()?;
    /// let mut part = grid.crop(Rect::new((0, 1), 2, 2)).unwrap();
    /// part.rotate_clockwise();
    /// grid.paste((0, 1), &part)?;
    /// assert_eq!(grid.to_string(), "aeb\n\
    ///                               dfc");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if `part` does not fit on the grid. The error holds the place where the
    /// last cell of `part` would be. Then nothing has changed.
    pub fn paste(&mut self, corner: impl Into<Pos>, part: &Self) -> Result<(), Error>
    where
        T: Clone,
    {
        let corner = corner.into();
        let fits = |start: usize, len: usize, side: usize| start <= side && len <= side - start;
        if !fits(corner.row, part.rows, self.rows) || !fits(corner.col, part.cols, self.cols) {
            let last = |start: usize, len: usize| start.saturating_add(len.saturating_sub(1));
            let pos = Pos::new(last(corner.row, part.rows), last(corner.col, part.cols));
            return Err(self.outside(pos));
        }
        for (row, cells) in (corner.row..).zip(part.rows()) {
            let start = Pos::new(row, corner.col).index(self.cols);
            self.cells[start..][..cells.len()].clone_from_slice(cells);
        }
        Ok(())
    }
}

impl<'a, T> Window<'a, T> {
    /// Where the window lies on its grid.
    #[must_use]
    pub const fn rect(self) -> Rect {
        self.rect
    }

    /// The cell at `pos`, counted from the window's top left corner, or `None` outside the window.
    #[must_use]
    pub fn get(self, pos: impl Into<Pos>) -> Option<&'a T> {
        let pos = pos.into();
        self.part_of_row(self.rect.rows().nth(pos.row)?)
            .get(pos.col)
    }

    /// The window's rows, top first.
    #[must_use]
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        self.rect.rows().map(move |row| self.part_of_row(row))
    }

    /// The window's cells, in reading order.
    #[must_use]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'a T> + Clone {
        self.rows().flatten()
    }

    fn part_of_row(self, row: usize) -> &'a [T] {
        &self.grid.cells[row * self.grid.cols..][self.rect.columns()]
    }
}
