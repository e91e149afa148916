//! Gravity on whole lines.

use alloc::vec::Vec;

use crate::{Direction, Grid, Rect, Window, access::from_wall};

/// # Take out whole lines
impl<T: Clone> Grid<T> {
    /// Removes each line for which `goes` returns true, and moves the other lines towards `wall` to
    /// close the gaps.
    ///
    /// The lines are parallel to the wall: they are rows for `Up` and `Down`, and columns for
    /// `Left` and `Right`. The grid keeps its size, because lines of `empty` come in on the side
    /// opposite the wall. Returns the indices that the removed lines had, in ascending order.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid};
    /// let mut tetris: Grid<char> = "a..\n\
    ///                               bbb\n\
    ///                               c.c".parse()?;
    /// let full = tetris.collapse(Direction::Down, '.', |row| row.iter().all(|&c| c != '.'));
    /// assert_eq!(full, [1]);
    /// assert_eq!(tetris.to_string(), "...\n\
    ///                                 a..\n\
    ///                                 c.c");
    ///
    /// tetris.collapse(Direction::Left, '.', |column| column.iter().all(|&c| c == '.'));
    /// assert_eq!(tetris.to_string(), "...\n\
    ///                                 a..\n\
    ///                                 cc.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn collapse(
        &mut self,
        wall: Direction,
        empty: T,
        mut goes: impl FnMut(Window<'_, T>) -> bool,
    ) -> Vec<usize> {
        let lines = 0..self.lane_count(wall.clockwise());
        let mut gone = Vec::new();
        for index in lines.clone() {
            if goes(self.line(wall, index)) {
                gone.push(index);
            }
        }
        let mut to_go = from_wall(wall, gone.iter()).peekable();
        // The lines between the wall and the first removed line stay where they are.
        let Some(&&first) = to_go.peek() else {
            return gone;
        };
        let mut slots = from_wall(wall, lines).skip_while(|&index| index != first);
        let kept = slots
            .clone()
            .filter(|index| to_go.next_if_eq(&index).is_none());
        for (from, to) in kept.zip(&mut slots) {
            self.swap_lines(wall, from, to);
        }
        for index in slots {
            for pos in self.line(wall, index).rect().positions() {
                self[pos].clone_from(&empty);
            }
        }
        gone
    }

    #[inline]
    fn line(&self, wall: Direction, index: usize) -> Window<'_, T> {
        let rect = if wall.is_vertical() {
            Rect::new((index, 0), 1, self.cols)
        } else {
            Rect::new((0, index), self.rows, 1)
        };
        Window { grid: self, rect }
    }

    #[inline]
    fn swap_lines(&mut self, wall: Direction, a: usize, b: usize) {
        let cols = self.cols;
        if wall.is_vertical() {
            let (upper, lower) = self.cells.split_at_mut(a.max(b) * cols);
            upper[a.min(b) * cols..][..cols].swap_with_slice(&mut lower[..cols]);
        } else {
            self.rows_mut().for_each(|row| row.swap(a, b));
        }
    }
}
