//! A board that is being built. It stays legal whatever is placed on it.

use grid_core::{Grid, Pos};
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::{Board, EMPTY, JUDGE_IDS, JUDGE_SIDES, Piece, Shape};

pub(super) struct Site {
    grid: Grid<u32>,
    /// The ids that no piece has yet. The next piece takes the last one.
    free_ids: Vec<u32>,
}

impl Site {
    pub(super) fn new(rows: usize, cols: usize, rng: &mut Pcg64) -> Self {
        let mut free_ids: Vec<u32> = if rows.max(cols) <= *JUDGE_SIDES.end() {
            JUDGE_IDS.collect()
        } else {
            (1..).take(rows * cols / 4).collect()
        };
        free_ids.shuffle(rng);
        let grid = Grid::filled(rows, cols, EMPTY).expect("the sides are within the limit");
        Self { grid, free_ids }
    }

    pub(super) fn use_extreme_ids_first(&mut self, rng: &mut Pcg64) {
        let mut extremes = [*JUDGE_IDS.start(), *JUDGE_IDS.end()];
        extremes.shuffle(rng);
        self.free_ids.retain(|id| !extremes.contains(id));
        self.free_ids.extend(extremes);
    }

    pub(super) const fn width(&self) -> usize {
        self.grid.width()
    }

    /// The corner that puts `shape` at the bottom right, if it fits on the board at all.
    pub(super) fn last_corner(&self, shape: Shape) -> Option<Pos> {
        let row = self.grid.height().checked_sub(shape.height())?;
        Some(Pos::new(row, self.width().checked_sub(shape.width())?))
    }

    /// The piece that [`place`](Self::place) would add, if there is room for it and an id is free.
    pub(super) fn fit(&self, shape: Shape, corner: Pos) -> Option<Piece> {
        let id = *self.free_ids.last()?;
        let piece = Piece { id, corner, shape };
        let is_free = |pos: Pos| self.grid.get(pos) == Some(&EMPTY);
        piece.cells().into_iter().all(is_free).then_some(piece)
    }

    pub(super) fn place(&mut self, shape: Shape, corner: Pos) -> Option<Piece> {
        let piece = self.fit(shape, corner)?;
        self.free_ids.pop();
        for pos in piece.cells() {
            self.grid[pos] = piece.id;
        }
        Some(piece)
    }

    pub(super) fn into_board(mut self, mirrored: bool) -> Board {
        if mirrored {
            self.grid.flip_left_right();
        }
        Board::from_grid(self.grid).expect("whole pieces with ids of their own are legal")
    }
}
