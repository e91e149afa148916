//! Gravity on whole lines.

use alloc::vec::Vec;

use crate::{Direction, Grid, Rect, Window, lanes::from_wall};

impl<T: Clone> Grid<T> {
    /// Takes out each line that `goes`, and moves the others towards `wall` to close the gaps.
    ///
    /// The lines lie along the wall: rows for `Up` and `Down`, columns for `Left` and `Right`.
    /// The grid keeps its size, and lines of `empty` come in on the far side. Returns the indices
    /// that the lines taken out had, in ascending order.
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
        let (rows, cols) = (self.rows, self.cols);
        let line = |index: usize| {
            if wall.is_vertical() {
                Rect::new((index, 0), 1, cols)
            } else {
                Rect::new((0, index), rows, 1)
            }
        };
        let lines = 0..self.lane_count(wall.clockwise());
        let gone: Vec<usize> = lines
            .clone()
            .filter(|&index| {
                goes(Window {
                    grid: self,
                    rect: line(index),
                })
            })
            .collect();

        let kept =
            from_wall(wall, lines.clone()).filter(|index| gone.binary_search(index).is_err());
        let mut slots = from_wall(wall, lines);
        for (from, to) in kept.zip(&mut slots) {
            for (a, b) in line(from).positions().zip(line(to).positions()) {
                self.swap_inside(a, b);
            }
        }
        for pos in slots.flat_map(|index| line(index).positions()) {
            self[pos].clone_from(&empty);
        }
        gone
    }
}
