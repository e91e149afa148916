//! Eight puzzles on `grid-core` beside hand-written loops, on the same boards.
//!
//! Each figure is the hand loop's time over ours: below 1, we lose.

#[expect(clippy::pedantic, reason = "these are written as in a contest")]
mod hand;
#[expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]
mod on_grid;

use std::hint::black_box;

use benchmarks::race;

/// A board, flat and in reading order with 0 for a gap, and a seed for the moves.
struct Case {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    seed: u64,
}

/// The generator `SplitMix64`.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((((z ^ (z >> 31)) >> 32) * bound as u64) >> 32) as usize
    }
}

const PIECES: [[(usize, usize); 4]; 6] = [
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(0, 0), (1, 0), (1, 1), (1, 2)],
    [(0, 1), (1, 0), (1, 1), (1, 2)],
    [(0, 0), (0, 1), (1, 1), (1, 2)],
];

type Play = fn(&Case) -> usize;

/// Races the two `plays` on so many `boards` that the CPU can't learn them.
fn compare(
    name: &str,
    (rows, cols): (usize, usize),
    values: &[u8],
    boards: usize,
    plays: [Play; 2],
) {
    let mut dice = Dice(1);
    let case = |_| Case {
        rows,
        cols,
        cells: (0..rows * cols)
            .map(|_| values[dice.below(values.len())])
            .collect(),
        seed: dice.below(1 << 30) as u64,
    };
    let cases: Vec<Case> = (0..boards).map(case).collect();
    let total = |play: Play| cases.iter().map(|case| play(black_box(case))).sum();
    let [by_hand, ours] = race(boards, [&|| total(plays[0]), &|| total(plays[1])]);
    let (micros, ratio) = (ours / 1000.0, by_hand / ours);
    println!("{name:<9} {rows:>3}x{cols:<3} {micros:>7.2} us {ratio:>5.2}x");
}

fn main() {
    macro_rules! compare {
        ($play:ident, $size:expr, $values:expr, $boards:expr) => {
            compare(
                stringify!($play),
                $size,
                &$values,
                $boards,
                [hand::$play, on_grid::$play],
            )
        };
    }
    compare!(squares, (30, 30), [1, 2, 3, 4], 5000);
    compare!(match3, (9, 9), [1, 2, 3, 4, 5], 20_000);
    compare!(match3, (50, 50), [1, 2, 3, 4, 5], 500);
    compare!(puyo, (12, 6), [1, 2, 3, 4], 20_000);
    compare!(same_game, (15, 15), [1, 2, 3, 4, 5], 500);
    compare!(tilt, (100, 100), [0, 0, 0, 0, 1, 2], 50);
    compare!(slide, (4, 4), [0, 0, 1, 2], 10_000);
    compare!(tetris, (24, 10), [0], 1000);
}
