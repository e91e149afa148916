//! Each way to an answer beside a plain loop, on the same boards.

use std::hint::black_box;

use benchmarks::{race, take_turns};
use friends4::{
    Error,
    generate::{Generator, Kind},
    internals, solution,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

type Rows = Vec<String>;
type Solver = fn(usize, usize, &[String]) -> Result<usize, Error>;

/// What a careful programmer would write: flat bytes, a pass to mark, and a pass to compact.
fn plain_loop(m: usize, n: usize, rows: &[String]) -> Result<usize, Error> {
    let mut tiles: Vec<u8> = rows.concat().into();
    let mut doomed = vec![false; tiles.len()];
    let mut total = 0;
    loop {
        let mut any = false;
        for row in 1..m {
            for at in row * n + 1..(row + 1) * n {
                let square = [at, at - 1, at - n, at - n - 1];
                if tiles[at] != 0 && square[1..].iter().all(|&other| tiles[other] == tiles[at]) {
                    any = true;
                    for corner in square {
                        doomed[corner] = true;
                    }
                }
            }
        }
        if !any {
            return Ok(total);
        }
        for col in 0..n {
            let mut gap = 0;
            for at in (0..m).rev().map(|row| row * n + col) {
                let tile = std::mem::take(&mut tiles[at]);
                if doomed[at] {
                    doomed[at] = false;
                    gap += 1;
                } else {
                    tiles[at + gap * n] = tile;
                }
            }
            total += gap;
        }
    }
}

fn total(solver: Solver, boards: &[Rows]) -> usize {
    let solve = |rows: &Rows| solver(rows.len(), rows[0].len(), black_box(rows)).unwrap();
    boards.iter().map(solve).sum()
}

fn races() {
    const BOARDS: usize = 20_000;
    let mut rng = Pcg64::seed_from_u64(1);
    for (least_side, letters) in [(30, 2), (30, 4), (30, 26), (2, 3)] {
        let noise = |_| {
            let [m, n] = [(); 2].map(|()| rng.random_range(least_side..=30));
            let mut tile = || char::from(b'A' + rng.random_range(0..letters));
            (0..m).map(|_| (0..n).map(|_| tile()).collect()).collect()
        };
        let boards: Vec<Rows> = (0..BOARDS).map(noise).collect();
        print!("sides {least_side} to 30, {letters} letters: ");
        compare(&boards);
    }
    print!("the longest cascade at 200x200: ");
    compare(&[longest(200).0]);
}

fn compare(boards: &[Rows]) {
    let [plain, ours @ ..] = race(
        boards.len(),
        [
            &|| total(plain_loop, boards),
            &|| total(solution, boards),
            &|| total(internals::without_pext, boards),
            &|| total(internals::portable, boards),
            &|| total(internals::readable, boards),
        ],
    );
    let [best, without_pext, portable, readable] = ours.map(|ours| plain / ours);
    println!(
        "solution {:.2} us, {best:.1}x; without PEXT {without_pext:.1}x; portable {portable:.1}x; \
         readable {readable:.2}x",
        ours[0] / 1000.0
    );
}

/// Two columns hold one nest of squares, which goes in `side / 2` rounds. The rest never match.
fn one_nest(side: usize) -> (Rows, usize) {
    let filler = "YZ".repeat(side / 2 - 1);
    let row = |row: usize| ["AA", "BB"][row.min(side - 1 - row) % 2].to_owned() + &filler;
    ((0..side).map(row).collect(), 2 * side)
}

/// A board that takes about one round for every four cells, which is the most that there can be.
fn longest(side: usize) -> (Rows, usize) {
    let board = Generator::new(1).board(Kind::Longest, side, side).unwrap();
    (board.to_rows(), side * side - 4)
}

/// A hundred boards of 100×100 have as many cells as one of 1000×1000.
fn growth(name: &str, make: fn(usize) -> (Rows, usize)) {
    let solve = |(rows, answer): &(Rows, usize)| {
        assert_eq!(
            solution(rows.len(), rows.len(), black_box(rows)),
            Ok(*answer)
        );
        *answer
    };
    let (small, large) = (make(100), make(1000));
    let [small, large] = take_turns(
        1_000_000,
        [&|| (0..100).map(|_| solve(&small)).sum(), &|| solve(&large)],
    );
    println!("{name}: {small:.2} ns a cell at 100x100, {large:.2} ns at 1000x1000");
}

fn main() {
    races();
    growth("one nest", one_nest);
    growth("the longest cascade", longest);
}
