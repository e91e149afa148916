//! The rules: a piece is removed when black blocks, dropped from above, can fill both of its holes.
//!
//! One pass is enough if pieces are tried in the order of their bottom rows. A removable shape has
//! a full bottom row, so a removable piece that covers another piece's hole always ends higher up
//! than that other piece.
//!
//! This file is the definition. The solver in `fast` must give the same counts.

use std::sync::Arc;

use fearless_simd::Level;
use grid_core::{Direction, Grid, Pos};
use itertools::Itertools;

use crate::{Board, Cover, EMPTY, Outcome, Piece, Reason, Removal, Stuck, fast};

impl Board {
    /// The largest number of pieces that can be removed, as [`solution`](crate::solution) counts
    /// them.
    #[must_use]
    pub fn answer(&self) -> usize {
        let rows: Vec<&[u32]> = self.grid().rows().collect();
        fast::answer(Level::new(), &rows).unwrap_or_else(|| self.solve().removals.len())
    }

    /// Plays the game, and returns what happens to every piece.
    ///
    /// ```
    /// use block_game::{Board, Reason};
    ///
    /// let board: Board = "0 0 3 3 3 0 0\n\
    ///                     1 0 0 3 0 2 0\n\
    ///                     1 1 1 0 0 2 0\n\
    ///                     0 0 0 0 0 2 2".parse()?;
    /// let outcome = board.solve();
    ///
    /// let [removal] = outcome.removals() else { panic!() };
    /// assert_eq!(removal.piece().id(), 2);
    /// assert_eq!(removal.drops(), [(2, 6).into(), (1, 6).into()]);
    ///
    /// let [three, one] = outcome.stuck() else { panic!() };
    /// assert_eq!(three.reason(), &Reason::Shape);
    /// let Reason::Covered(covers) = one.reason() else { panic!() };
    /// assert_eq!((covers[0].hole(), covers[0].by()), ((1, 2).into(), &[3][..]));
    /// # Ok::<(), block_game::Error>(())
    /// ```
    #[must_use]
    pub fn solve(&self) -> Outcome {
        let mut grid = self.grid().clone();
        let (mut removals, mut depths) = (Vec::new(), vec![0; grid.width()]);
        for &piece in self
            .pieces()
            .iter()
            .sorted_by_key(|piece| piece.bounds().rows().end)
        {
            if (piece.holes().into_iter()).all(|hole| is_open(&grid, hole, &mut depths[hole.col])) {
                for pos in piece.cells() {
                    grid[pos] = EMPTY;
                }
                removals.push(Removal { piece });
            }
        }
        let stacks = grid.columns().map(Stack::of).collect_vec();
        let stuck = self
            .pieces()
            .iter()
            .filter(|piece| grid[piece.cells()[0]] != EMPTY);
        let stuck = stuck
            .map(|&piece| Stuck {
                piece,
                reason: reason(piece, &stacks),
            })
            .collect();
        Outcome { removals, stuck }
    }
}

/// Whether a black block dropped into the hole's column would get as far as the hole.
///
/// `depth` is the number of cells at the top of that column that are known to be empty. Pieces are
/// never added, so the search continues from that depth, and no empty cell is looked at twice.
fn is_open(grid: &Grid<u32>, hole: Pos, depth: &mut usize) -> bool {
    let below = grid.ray((*depth, hole.col), Direction::Down);
    *depth += below.take_while(|&pos| grid[pos] == EMPTY).count();
    hole.row < *depth
}

fn reason(piece: Piece, stacks: &[Stack]) -> Reason {
    if piece.shape().is_removable() {
        let covers = piece
            .holes()
            .into_iter()
            .filter_map(|hole| stacks[hole.col].cover(hole));
        let mut covers = covers.collect_vec();
        covers.shrink_to_fit();
        Reason::Covered(covers)
    } else {
        Reason::Shape
    }
}

/// The pieces of one column from the top down, and the rows at which they begin.
struct Stack {
    ids: Arc<[u32]>,
    tops: Vec<usize>,
}

impl Stack {
    fn of<'a>(column: impl Iterator<Item = &'a u32>) -> Self {
        let filled = column.copied().enumerate().filter(|&(_, id)| id != EMPTY);
        let (tops, ids): (_, Vec<u32>) = filled.dedup_by(|a, b| a.1 == b.1).unzip();
        Self {
            ids: ids.into(),
            tops,
        }
    }

    fn cover(&self, hole: Pos) -> Option<Cover> {
        let count = self.tops.partition_point(|&top| top <= hole.row);
        let column = Arc::clone(&self.ids);
        (count > 0).then_some(Cover {
            hole,
            column,
            count,
        })
    }
}
