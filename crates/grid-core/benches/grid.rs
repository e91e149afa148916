//! `grid-core` beside other grid crates and hand-written loops, on the same cells.

use std::hint::black_box;

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use grid_core::{Direction, Grid, Kind};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const SIDES: [usize; 2] = [30, 1000];

/// Enough different grids that the branch predictor cannot learn them. A third of cells are gaps.
fn random_grids(side: usize) -> Vec<Grid<u8>> {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut grid = || Grid::from_fn(side, side, |_| rng.random_range(0..3)).unwrap();
    (0..1_000_000 / (side * side)).map(|_| grid()).collect()
}

fn sum<'a>(cells: impl Iterator<Item = &'a u8>) -> u32 {
    cells.map(|&cell| u32::from(cell)).sum()
}

#[inline(never)]
fn sum_by_index(
    places: impl Iterator<Item = (usize, usize)>,
    at: impl Fn((usize, usize)) -> u8,
) -> u32 {
    places.map(|place| u32::from(at(place))).sum()
}

fn access(criterion: &mut Criterion) {
    for side in SIDES {
        let ours = random_grids(side).swap_remove(0);
        let cells = ours.as_slice().to_vec();
        let total = sum(cells.iter());
        let grid = grid::Grid::from_vec(cells.clone(), side);
        let array = ndarray::Array2::from_shape_vec((side, side), cells).unwrap();
        let in_order = || (0..black_box(side)).flat_map(|row| (0..side).map(move |col| (row, col)));
        let shuffled = in_order().sorted_by_key(|(row, col)| (row * 7919 + col * 104_729) % 1009);
        let shuffled = shuffled.collect_vec();
        let scattered = || shuffled.iter().copied();
        let mut race = |work: &str, entrants: [&dyn Fn() -> u32; 3]| {
            let mut group = criterion.benchmark_group(format!("{work} {side}"));
            for (name, run) in ["grid-core", "grid", "ndarray"].into_iter().zip(entrants) {
                assert_eq!(run(), total);
                group.bench_function(name, |bencher| bencher.iter(run));
            }
        };
        race(
            "index in order",
            [
                &|| sum_by_index(in_order(), |place| ours[place]),
                &|| sum_by_index(in_order(), |place| grid[place]),
                &|| sum_by_index(in_order(), |place| array[place]),
            ],
        );
        race(
            "index scattered",
            [
                &|| sum_by_index(scattered(), |place| ours[place]),
                &|| sum_by_index(scattered(), |place| grid[place]),
                &|| sum_by_index(scattered(), |place| array[place]),
            ],
        );
        race(
            "iterate cells",
            [
                &|| sum(black_box(&ours).iter()),
                &|| sum(black_box(&grid).iter()),
                &|| sum(black_box(&array).iter()),
            ],
        );
        race(
            "iterate rows",
            [
                &|| black_box(&ours).rows().map(|row| sum(row.iter())).sum(),
                &|| black_box(&grid).iter_rows().map(sum).sum(),
                &|| {
                    black_box(&array)
                        .rows()
                        .into_iter()
                        .map(|row| sum(row.iter()))
                        .sum()
                },
            ],
        );
        race(
            "iterate columns",
            [
                &|| black_box(&ours).columns().map(sum).sum(),
                &|| black_box(&grid).iter_cols().map(sum).sum(),
                &|| {
                    black_box(&array)
                        .columns()
                        .into_iter()
                        .map(|col| sum(col.iter()))
                        .sum()
                },
            ],
        );
    }
}

fn settle_by_hand(cells: &mut [u8], side: usize) {
    for col in 0..side {
        let mut free = side;
        for row in (0..side).rev() {
            if cells[row * side + col] != 0 {
                free -= 1;
                cells.swap(row * side + col, free * side + col);
            }
        }
    }
}

fn settle(criterion: &mut Criterion) {
    for side in SIDES {
        let grids = random_grids(side);
        let flat = grids
            .iter()
            .map(|grid| grid.as_slice().to_vec())
            .collect_vec();
        let ours = |grid: &mut Grid<u8>| grid.settle(Direction::Down, Kind::loose_unless(0));
        let by_hand = |cells: &mut Vec<u8>| settle_by_hand(cells, black_box(side));
        let (mut grid, mut cells) = (grids[0].clone(), flat[0].clone());
        ours(&mut grid);
        by_hand(&mut cells);
        assert_eq!(grid.into_vec(), cells);

        let mut group = criterion.benchmark_group(format!("settle {side}"));
        group.bench_function("grid-core", |bencher| {
            let all = |grids: &mut Vec<Grid<u8>>| grids.iter_mut().for_each(ours);
            bencher.iter_batched_ref(|| grids.clone(), all, BatchSize::PerIteration);
        });
        group.bench_function("column loop", |bencher| {
            let all = |grids: &mut Vec<Vec<u8>>| grids.iter_mut().for_each(by_hand);
            bencher.iter_batched_ref(|| flat.clone(), all, BatchSize::PerIteration);
        });
    }
}

/// One colour everywhere is the worst case for a search that looks at a cell twice.
fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("growth");
    for side in [100, 1000] {
        let grid = Grid::filled(side, side, 1_u8).unwrap();
        let searches: [(&str, usize, &dyn Fn() -> usize); 3] = [
            ("regions", 1, &|| grid.regions(Some).count()),
            ("runs", side, &|| {
                grid.runs(Direction::Right, 3, Some).count()
            }),
            ("squares", (side / 2 + 1).pow(2), &|| {
                grid.squares(side / 2, Some).count()
            }),
        ];
        group.throughput(Throughput::Elements((side * side) as u64));
        for (name, count, search) in searches {
            assert_eq!(search(), count);
            group.bench_function(BenchmarkId::new(name, side), |bencher| bencher.iter(search));
        }
    }
}

criterion_group!(benches, access, settle, growth);
criterion_main!(benches);
