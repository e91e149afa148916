//! A window in a `for` loop.

use core::{iter::FusedIterator, ops::Range};

use super::Window;
use crate::Pos;

impl<'a, T> IntoIterator for Window<'a, T> {
    type Item = &'a T;
    type IntoIter = WindowIter<'a, T>;

    fn into_iter(self) -> WindowIter<'a, T> {
        let indices = 0..self.rect.height() * self.rect.width();
        WindowIter {
            window: self,
            indices,
        }
    }
}

impl<'a, T> IntoIterator for &Window<'a, T> {
    type Item = &'a T;
    type IntoIter = WindowIter<'a, T>;

    fn into_iter(self) -> WindowIter<'a, T> {
        (*self).into_iter()
    }
}

/// The cells of a [`Window`], in reading order.
#[derive(Debug)]
pub struct WindowIter<'a, T> {
    window: Window<'a, T>,
    indices: Range<usize>,
}

impl<'a, T> WindowIter<'a, T> {
    fn cell(&self, index: usize) -> Option<&'a T> {
        self.window
            .get(Pos::at_index(index, self.window.rect.width()))
    }
}

impl<'a, T> Iterator for WindowIter<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        self.indices.next().and_then(|index| self.cell(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<T> DoubleEndedIterator for WindowIter<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.indices.next_back().and_then(|index| self.cell(index))
    }
}

impl<T> ExactSizeIterator for WindowIter<'_, T> {}

impl<T> FusedIterator for WindowIter<'_, T> {}

// Deriving this would ask for `T: Clone`.
impl<T> Clone for WindowIter<'_, T> {
    fn clone(&self) -> Self {
        let indices = self.indices.clone();
        Self { indices, ..*self }
    }
}
