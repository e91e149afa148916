//! Plain access to cells in `grid-core`, `grid` and `ndarray`.

use std::hint::black_box;

use benchmarks::race;
use grid_core::Grid;
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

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

/// No branch here depends on a cell, so there is nothing to learn from repeating one grid.
fn main() {
    let mut rng = Pcg64::seed_from_u64(1);
    for side in [30, 1000] {
        let ours: Grid<u8> = Grid::from_fn(side, side, |_| rng.random_range(0..3)).unwrap();
        let cells = ours.as_slice().to_vec();
        let grid = grid::Grid::from_vec(cells.clone(), side);
        let array = ndarray::Array2::from_shape_vec((side, side), cells).unwrap();
        let in_order = || (0..black_box(side)).flat_map(|row| (0..side).map(move |col| (row, col)));
        let shuffled = in_order().sorted_by_key(|(row, col)| (row * 7919 + col * 104_729) % 1009);
        let shuffled = shuffled.collect_vec();
        let scattered = || shuffled.iter().copied();
        let compare = |work: &str, entrants: [&dyn Fn() -> u32; 3]| {
            let repeats = 1_000_000 / (side * side);
            let [a, b, c] = entrants.map(|run| move || (0..repeats).map(|_| run() as usize).sum());
            let [ours, grid, array] = race(repeats, [&a, &b, &c]);
            println!(
                "{work} at {side}x{side}: grid {:.2}x, ndarray {:.2}x",
                grid / ours,
                array / ours
            );
        };
        compare(
            "index in order",
            [
                &|| sum_by_index(in_order(), |place| ours[place]),
                &|| sum_by_index(in_order(), |place| grid[place]),
                &|| sum_by_index(in_order(), |place| array[place]),
            ],
        );
        compare(
            "index scattered",
            [
                &|| sum_by_index(scattered(), |place| ours[place]),
                &|| sum_by_index(scattered(), |place| grid[place]),
                &|| sum_by_index(scattered(), |place| array[place]),
            ],
        );
        compare(
            "iterate cells",
            [
                &|| sum(black_box(&ours).iter()),
                &|| sum(black_box(&grid).iter()),
                &|| sum(black_box(&array).iter()),
            ],
        );
        compare(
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
        compare(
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
