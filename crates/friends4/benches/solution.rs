//! Each way to an answer beside a plain loop, on the same boards.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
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

fn races(criterion: &mut Criterion) {
    let solvers: [(&str, Solver); 5] = [
        ("plain loop", plain_loop),
        ("solution", solution),
        ("without PEXT", internals::without_pext),
        ("portable", internals::portable),
        ("readable", internals::readable),
    ];
    let mut rng = Pcg64::seed_from_u64(1);
    for (least_side, letters) in [(30, 2), (30, 4), (30, 26), (2, 3)] {
        let noise = |_| {
            let [m, n] = [(); 2].map(|()| rng.random_range(least_side..=30));
            let mut tile = || char::from(b'A' + rng.random_range(0..letters));
            (0..m).map(|_| (0..n).map(|_| tile()).collect()).collect()
        };
        let boards: Vec<Rows> = (0..1000).map(noise).collect();
        let expected = total(plain_loop, &boards);
        let mut group =
            criterion.benchmark_group(format!("sides {least_side}-30, {letters} letters"));
        group.throughput(Throughput::Elements(1000));
        for (name, solver) in solvers {
            group.bench_function(name, |b| {
                b.iter(|| assert_eq!(total(solver, &boards), expected));
            });
        }
    }
}

/// Two columns hold one nest of squares, which goes in `side / 2` rounds. The rest never match.
fn one_nest(side: usize) -> (Rows, usize) {
    let filler = "YZ".repeat(side / 2 - 1);
    let row = |row: usize| ["AA", "BB"][row.min(side - 1 - row) % 2].to_owned() + &filler;
    ((0..side).map(row).collect(), 2 * side)
}

/// A round for every four cells: the most that there can be, less one.
fn longest(side: usize) -> (Rows, usize) {
    let board = Generator::new(1).board(Kind::Longest, side, side).unwrap();
    (board.to_rows(), side * side - 4)
}

fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("growth");
    for side in [100, 1000] {
        group.throughput(Throughput::Elements((side * side) as u64));
        for (name, (rows, answer)) in [("one nest", one_nest(side)), ("longest", longest(side))] {
            group.bench_function(format!("{name} {side}"), |b| {
                b.iter(|| assert_eq!(solution(side, side, black_box(&rows)), Ok(answer)));
            });
        }
    }
}

criterion_group!(benches, races, growth);
criterion_main!(benches);
