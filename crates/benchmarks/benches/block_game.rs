//! Each way to an answer beside a plain loop, on the same boards.

use std::hint::black_box;

use benchmarks::{race, take_turns};
use block_game::{Shape, internals, solution};
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

type Rows = Vec<Vec<u32>>;
type Solver = fn(&[Vec<u32>]) -> usize;

/// What most people write: try a box of six at every place, until a scan removes nothing.
fn plain_loop(rows: &[Vec<u32>]) -> usize {
    let side = rows.len();
    let mut cells = rows.concat();
    let mut total = 0;
    let mut found = true;
    while std::mem::take(&mut found) {
        for (height, width) in [(2, 3), (3, 2)] {
            for top in 0..=side - height {
                for corner in top * side..=(top + 1) * side - width {
                    if can_go(&cells, side, corner, height, width) {
                        for row in 0..height {
                            cells[corner + row * side..][..width].fill(0);
                        }
                        total += 1;
                        found = true;
                    }
                }
            }
        }
    }
    total
}

fn can_go(cells: &[u32], side: usize, corner: usize, height: usize, width: usize) -> bool {
    let (mut piece, mut gaps) = (None, 0);
    for row in 0..height {
        for at in (corner + row * side..).take(width) {
            let is_fine = match cells[at] {
                0 => gaps < 2 && (at % side..at).step_by(side).all(|above| cells[above] == 0),
                id => *piece.get_or_insert(id) == id,
            };
            if !is_fine {
                return false;
            }
            gaps += usize::from(cells[at] == 0);
        }
    }
    true
}

/// 200 pieces on 50×50. This fraction of them is drawn from the removable shapes, the rest from
/// all.
fn scattered(fraction: f64, rng: &mut Pcg64) -> Rows {
    let mut rows = vec![vec![0; 50]; 50];
    let mut id = 1;
    while id <= 200 {
        let must_go = rng.random_bool(fraction);
        let pool = Shape::all()
            .filter(|shape| shape.is_removable() || !must_go)
            .collect_vec();
        let shape = *pool.choose(rng).unwrap();
        let [top, left] =
            [shape.height(), shape.width()].map(|size| rng.random_range(0..=50 - size));
        let cells = shape.cells().map(|pos| (top + pos.row, left + pos.col));
        if cells.iter().all(|&(row, col)| rows[row][col] == 0) {
            for (row, col) in cells {
                rows[row][col] = id;
            }
            id += 1;
        }
    }
    rows
}

fn races() {
    const BOARDS: usize = 2000;
    let mut rng = Pcg64::seed_from_u64(1);
    for (work, fraction) in [("any shapes", 0.0), ("mostly removable", 0.9)] {
        let boards = (0..BOARDS)
            .map(|_| scattered(fraction, &mut rng))
            .collect_vec();
        let total = |solver: Solver| boards.iter().map(|rows| solver(black_box(rows))).sum();
        let [plain, ours @ ..] = race(
            BOARDS,
            [
                &|| total(plain_loop),
                &|| total(|rows| solution(rows).unwrap()),
                &|| total(|rows| internals::portable(rows).unwrap()),
                &|| total(|rows| internals::readable(rows).unwrap()),
            ],
        );
        let [best, portable, readable] = ours.map(|ours| plain / ours);
        let micros = ours[0] / 1000.0;
        println!(
            "{work}: solution {micros:.1} us, {best:.0}x; portable {portable:.0}x; readable {readable:.1}x"
        );
    }
}

/// A board full of flat pieces, each of which waits for the one above it.
fn tall_stack(side: usize) -> Rows {
    let mut rows = vec![vec![0; side]; side];
    for (id, (level, stack)) in (1..).zip(iproduct!(0..side / 2, 0..side / 3)) {
        rows[2 * level][3 * stack] = id;
        rows[2 * level + 1][3 * stack..][..3].fill(id);
    }
    rows
}

/// A hundred boards of 100×100 have as many cells as one of 1000×1000.
fn growth(name: &str, solver: Solver) {
    let solve = |rows: &Rows| {
        let answer = solver(black_box(rows));
        assert_eq!(answer, (rows.len() / 2) * (rows.len() / 3));
        answer
    };
    let (small, large) = (tall_stack(100), tall_stack(1000));
    let [small, large] = take_turns(
        1_000_000,
        [&|| (0..100).map(|_| solve(&small)).sum(), &|| solve(&large)],
    );
    println!("{name} on a tall stack: {small:.1} ns a cell at 100x100, {large:.1} ns at 1000x1000");
}

fn main() {
    races();
    growth("solution", |rows| solution(rows).unwrap());
    growth("solve", |rows| internals::readable(rows).unwrap());
}
