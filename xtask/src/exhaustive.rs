//! Every board of six small families, like a chess engine's perft numbers.

use std::fmt;

use itertools::{Itertools, iproduct};

use crate::{
    Failure,
    facts::{Facts, Place},
    observe::{Game, Subject},
    reference::block_game::is_shape,
};

/// The totals come from a literal simulation that was written apart from this workspace.
pub const FAMILIES: [Family; 6] = [
    Family::new(
        Boards::Letters {
            rows: 4,
            cols: 4,
            alphabet: "AB",
        },
        65_536,
        261_408,
    ),
    Family::new(
        Boards::Letters {
            rows: 4,
            cols: 3,
            alphabet: "ABC",
        },
        531_441,
        451_260,
    ),
    Family::new(
        Boards::Letters {
            rows: 5,
            cols: 4,
            alphabet: "AB",
        },
        1_048_576,
        5_686_852,
    ),
    Family::new(
        Boards::Letters {
            rows: 4,
            cols: 5,
            alphabet: "AB",
        },
        1_048_576,
        5_526_004,
    ),
    Family::new(Boards::Pieces { side: 4 }, 1_521, 552),
    Family::new(Boards::Pieces { side: 5 }, 219_476, 99_954),
];

/// A set of boards, how many they are, and the sum of their answers.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    boards: Boards,
    count: usize,
    sum: usize,
}

#[derive(Clone, Copy, Debug)]
enum Boards {
    Letters {
        rows: usize,
        cols: usize,
        alphabet: &'static str,
    },
    /// Every set of pieces that do not overlap.
    Pieces { side: usize },
}

impl Family {
    const fn new(boards: Boards, count: usize, sum: usize) -> Self {
        Self { boards, count, sum }
    }

    /// Compares every path with the reference on every board, and then checks the totals.
    ///
    /// # Errors
    ///
    /// The first board on which they differ, or the totals if those are wrong.
    pub fn run(self) -> Result<(), Failure> {
        let (mut count, mut sum) = (0, 0);
        let mut play = |game: Game, text: String| {
            count += 1;
            sum += Subject::new(game, text).check(&Facts::default(), || self.to_string())?;
            Ok(())
        };
        match self.boards {
            Boards::Letters {
                rows,
                cols,
                alphabet,
            } => {
                for cells in (0..rows * cols)
                    .map(|_| alphabet.chars())
                    .multi_cartesian_product()
                {
                    play(
                        Game::Friends4,
                        cells.chunks(cols).map(String::from_iter).join("\n"),
                    )?;
                }
            }
            Boards::Pieces { side } => {
                let mut board = vec![vec![0; side]; side];
                each_set(&mut board, &placements(side), &mut |text| {
                    play(Game::BlockGame, text)
                })?;
            }
        }
        if (count, sum) == (self.count, self.sum) {
            return Ok(());
        }
        Err(Failure::without_board(
            self,
            format!("actual {count} boards, sum {sum}"),
        ))
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.boards {
            Boards::Letters {
                rows,
                cols,
                alphabet,
            } => write!(f, "friends4 {rows}x{cols} of {alphabet}")?,
            Boards::Pieces { side } => write!(f, "block-game {side}x{side}")?,
        }
        write!(f, " ({} boards, sum {})", self.count, self.sum)
    }
}

fn placements(side: usize) -> Vec<[Place; 4]> {
    iproduct!(0..side, 0..side)
        .array_combinations()
        .filter(|cells| is_shape(cells))
        .collect()
}

/// Visits the board, and then every way to add some of `placements` to it.
fn each_set(
    board: &mut [Vec<usize>],
    placements: &[[Place; 4]],
    visit: &mut impl FnMut(String) -> Result<(), Failure>,
) -> Result<(), Failure> {
    visit(board.iter().map(|row| row.iter().join(" ")).join("\n"))?;
    for (index, cells) in placements.iter().enumerate() {
        if cells.iter().all(|&(r, c)| board[r][c] == 0) {
            let id = placements.len() - index;
            paint(board, cells, id);
            each_set(board, &placements[index + 1..], visit)?;
            paint(board, cells, 0);
        }
    }
    Ok(())
}

fn paint(board: &mut [Vec<usize>], cells: &[Place], id: usize) {
    for &(r, c) in cells {
        board[r][c] = id;
    }
}
