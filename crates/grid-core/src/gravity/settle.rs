//! Gravity on single cells.
//!
//! Each lane has a cursor: the place where its next loose cell will rest. One sweep away from the
//! wall swaps every loose cell to its lane's cursor. Columns are swept a row at a time, which
//! follows memory, and the sweep has no branch that depends on a cell.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::{Direction, Grid, Pos, lanes::from_wall};

/// How gravity treats a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A gap that loose cells fall through.
    Empty,
    /// A cell that falls.
    Loose,
    /// A cell that stays, and holds up what lands on it.
    Fixed,
}

impl Kind {
    /// The classifier for a puzzle with no fixed cells: `empty` is a gap, and all else falls.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid = Grid::from_rows([[0, 2, 0, 4]])?;
    /// grid.settle(Direction::Left, Kind::loose_unless(0));
    /// assert_eq!(grid.to_string(), "2400");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn loose_unless<T: PartialEq>(empty: T) -> impl Fn(&T) -> Self {
        move |cell| {
            if *cell == empty {
                Self::Empty
            } else {
                Self::Loose
            }
        }
    }
}

/// The fall of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: Pos,
    to: Pos,
}

impl Move {
    /// Where the cell was.
    pub const fn from(self) -> Pos {
        self.from
    }

    /// Where it came to rest.
    pub const fn to(self) -> Pos {
        self.to
    }
}

impl<T> Grid<T> {
    /// Lets every loose cell fall until it meets `wall`, a fixed cell or another loose cell.
    ///
    /// Loose cells keep their order, and trade places with the gaps.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let kind = |cell: &char| match cell {
    ///     '.' => Kind::Empty,
    ///     '=' => Kind::Fixed,
    ///     _ => Kind::Loose,
    /// };
    /// let mut grid: Grid<char> = "a.c\n\
    ///                             .b=\n\
    ///                             ...".parse()?;
    /// grid.settle(Direction::Down, kind);
    /// assert_eq!(grid.to_string(), "..c\n\
    ///                               ..=\n\
    ///                               ab.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn settle(&mut self, wall: Direction, kind: impl Fn(&T) -> Kind) {
        self.sweep(wall, kind, |_, _| {});
    }

    /// Like [`settle`](Self::settle), and lists the cells that moved.
    ///
    /// The moves are safe to replay one by one: each finds its path and its end free.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let mut grid: Grid<char> = "ab.c".parse()?;
    /// let mut replay = grid.clone();
    /// let mut frames = Vec::new();
    /// for fall in grid.settle_with_moves(Direction::Right, Kind::loose_unless('.')) {
    ///     replay.swap(fall.from(), fall.to())?;
    ///     frames.push(replay.to_string());
    /// }
    /// assert_eq!(frames, ["a.bc", ".abc"]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn settle_with_moves(&mut self, wall: Direction, kind: impl Fn(&T) -> Kind) -> Vec<Move> {
        let cols = self.cols;
        let place = |index: usize| Pos::new(index / cols, index % cols);
        let mut moves = Vec::new();
        self.sweep(wall, kind, |from, to| {
            if from != to {
                moves.push(Move {
                    from: place(from),
                    to: place(to),
                });
            }
        });
        moves
    }

    /// Replaces every gap with what `new_cell` gives for its place, in reading order.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "..o\n\
    ///                             .oo".parse()?;
    /// let mut supply = 'a'..='z';
    /// grid.refill(|&cell| cell == '.', |_| supply.next().unwrap());
    /// assert_eq!(grid.to_string(), "abo\n\
    ///                               coo");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn refill(&mut self, is_empty: impl Fn(&T) -> bool, mut new_cell: impl FnMut(Pos) -> T) {
        for (pos, cell) in self.cells_mut() {
            if is_empty(cell) {
                *cell = new_cell(pos);
            }
        }
    }

    /// Settles the grid, and tells `report` each cell's flat index before and after.
    fn sweep(
        &mut self,
        wall: Direction,
        kind: impl Fn(&T) -> Kind,
        mut report: impl FnMut(usize, usize),
    ) {
        if self.cells.is_empty() {
            return;
        }
        let (rows, cols) = (self.rows, self.cols);
        let cells = self.cells.as_mut_slice();
        let stride = if wall.is_vertical() { cols } else { 1 };
        // Added with wrapping, so that it can step backwards.
        let away = if wall.is_far_wall() {
            stride.wrapping_neg()
        } else {
            stride
        };
        // An empty cell leaves the cursor alone. A loose cell moves to it, and a fixed cell stays
        // where it is; the cursor then goes one place past that cell.
        let mut visit = |index: usize, cursor: &mut usize| {
            let kind = kind(&cells[index]);
            let rest = select_unpredictable(kind == Kind::Loose, *cursor, index);
            cells.swap(index, rest);
            *cursor = select_unpredictable(kind == Kind::Empty, *cursor, rest.wrapping_add(away));
            report(index, rest);
        };
        if wall.is_vertical() {
            let first = if wall.is_far_wall() {
                (rows - 1) * cols
            } else {
                0
            };
            let mut cursors: Vec<usize> = (first..first + cols).collect();
            for row in from_wall(wall, 0..rows) {
                for (index, cursor) in (row * cols..).zip(&mut cursors) {
                    visit(index, cursor);
                }
            }
        } else {
            for start in (0..rows).map(|row| row * cols) {
                let mut cursor = if wall.is_far_wall() {
                    start + cols - 1
                } else {
                    start
                };
                from_wall(wall, start..start + cols).for_each(|index| visit(index, &mut cursor));
            }
        }
    }
}
