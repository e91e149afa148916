//! From what size on a `Grid` beats the bitboard, and what a step or a mirror image costs.

use std::hint::black_box;

use benchmarks::{race, take_turns};
use grid_core::Direction::{self, Down};
use grid_core::bitboard::{BitGrid, BitPlaces, Size, Values, unroll};
use grid_core::{Grid, Kind, Pattern};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const CELLS: usize = 200_000;

/// Boards of four colours, on which a fifth of the cells are gaps.
fn noise<S: Size, V: Values>() -> (Vec<Grid<u8>>, Vec<BitGrid<S, V>>) {
    let rng = &mut Pcg64::seed_from_u64(1);
    let both = |_| {
        let grid = Grid::from_fn(S::ROWS, S::COLS, |_| rng.random_range(0..5)).unwrap();
        let board = BitGrid::from_grid(&grid).unwrap();
        (grid, board)
    };
    (0..CELLS / (S::ROWS * S::COLS)).map(both).unzip()
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]
fn tile(&cell: &u8) -> Option<u8> {
    (cell != 0).then_some(cell)
}

/// Prints the `Grid`'s time over the bitboard's. A job that changes its board works on a copy.
fn beside_grid<S: Size, V: Values>(_: BitGrid<S, V>) {
    let (grids, boards) = noise::<S, V>();
    print!("{:>2}x{:<2}", S::ROWS, S::COLS);
    let job = |name: &str, on_grid: fn(&Grid<u8>) -> usize, on_bits: fn(BitGrid<S, V>) -> usize| {
        let on_grids = || grids.iter().map(on_grid).sum();
        let [grid, bits] = race(
            1,
            [&on_grids, &|| boards.iter().copied().map(on_bits).sum()],
        );
        print!("   {name} {:>5.2}x", grid / bits);
    };
    job(
        "settle",
        |grid| {
            let mut grid = grid.clone();
            grid.settle(Down, Kind::loose_unless(0));
            black_box(grid)[(S::ROWS / 4, 0)].into()
        },
        |mut board| {
            board.settle(Down);
            black_box(board)[(S::ROWS / 4, 0)].into()
        },
    );
    job(
        "matched",
        |grid| grid.matched(Pattern::Run(3), tile).len(),
        |board| board.matched(Pattern::Run(3)).len(),
    );
    job(
        "matches",
        |grid| {
            grid.matches(Pattern::Region(4), tile)
                .map(|it| it.len())
                .sum()
        },
        |board| board.matches(Pattern::Region(4)).map(BitPlaces::len).sum(),
    );
    job(
        "cascade",
        |grid| {
            grid.clone()
                .cascade_pattern(Down, 0, Pattern::Run(3))
                .count()
        },
        |mut board| board.cascade_pattern(Down, Pattern::Run(3)).count(),
    );
    println!();
}

/// Prints the time of a step that is a constant, of one that is not, and of a mirror image.
fn single_operations<S: Size, V: Values>(_: BitGrid<S, V>) {
    let sets = noise::<S, V>()
        .1
        .iter()
        .map(BitGrid::occupied)
        .collect_vec();
    let constant = for_all(&sets, |set| {
        unroll!(for way in Direction::ALL {
            let _ = black_box(set.step(way));
        });
    });
    let variable = for_all(&sets, |set| {
        for way in Direction::ALL {
            let _ = black_box(set.step(black_box(way)));
        }
    });
    let mirrors = for_all(&sets, |set| {
        let _ = black_box([set.flip_left_right(), set.flip_top_bottom()]);
    });
    let [constant, variable, mirrors] = take_turns(sets.len(), [&constant, &variable, &mirrors]);
    println!(
        "{:>2}x{:<2}   a constant step {:.1} ns   any other step {:.1} ns   a mirror image {:.1} ns",
        S::ROWS,
        S::COLS,
        constant / 4.0,
        variable / 4.0,
        mirrors / 2.0
    );
}

fn for_all<T: Copy>(items: &[T], work: impl Fn(T)) -> impl Fn() -> usize {
    move || {
        items.iter().copied().for_each(&work);
        items.len()
    }
}

fn main() {
    macro_rules! at_sizes {
        ($measure:ident: $($rows:literal x $cols:literal),+) => {
            $($measure(<BitGrid![rows: $rows, cols: $cols, values: 5]>::new());)+
        };
    }
    at_sizes!(single_operations: 6 x 7, 24 x 10);
    at_sizes!(beside_grid: 8 x 8, 16 x 16, 32 x 32, 40 x 32, 64 x 64);
}
