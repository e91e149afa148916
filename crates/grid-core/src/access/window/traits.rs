//! Copying, indexing, comparing and printing a window. Only the window's own cells take part.

use core::{
    fmt,
    hash::{Hash, Hasher},
    ops::Index,
};

use super::Window;
use crate::{Grid, Pos, text::DebugRows};

// Deriving these would ask for `T: Copy`.
impl<T> Clone for Window<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Window<'_, T> {}

/// Reads the cell at a place, counted from the window's top left.
///
/// # Panics
/// If the place is outside the window. [`Window::get`] returns `None` instead.
impl<T, P: Into<Pos>> Index<P> for Window<'_, T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: P) -> &T {
        let (pos, (rows, cols)) = (pos.into(), self.size());
        let Some(cell) = self.get(pos) else {
            panic!("{pos} is outside a window of {rows}x{cols}")
        };
        cell
    }
}

impl<T: PartialEq> PartialEq<Window<'_, T>> for Window<'_, T> {
    fn eq(&self, other: &Window<'_, T>) -> bool {
        self.size() == other.size() && self.rows().eq(other.rows())
    }
}

impl<T: PartialEq> PartialEq<Grid<T>> for Window<'_, T> {
    fn eq(&self, grid: &Grid<T>) -> bool {
        *self
            == Window {
                grid,
                rect: grid.bounds(),
            }
    }
}

impl<T: Eq> Eq for Window<'_, T> {}

impl<T: Hash> Hash for Window<'_, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size().hash(state);
        self.rows().for_each(|row| T::hash_slice(row, state));
    }
}

impl<T: fmt::Debug> fmt::Debug for Window<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut form = f.debug_struct("Window");
        form.field("rect", &format_args!("{:?}", self.rect));
        form.field("cells", &DebugRows(self.rows())).finish()
    }
}

impl<T> Window<'_, T> {
    const fn size(self) -> (usize, usize) {
        (self.rect.height(), self.rect.width())
    }
}
