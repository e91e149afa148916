//! The time that `grid-core` takes for each cell, on small grids and on a large one.

use std::{cell::RefCell, hint::black_box};

use benchmarks::{race, take_turns};
use grid_core::Direction::{Down, Left, Right};
use grid_core::{Grid, Kind, Pattern, Places, Pos};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const CELLS: usize = 1_000_000;

/// A cell of 16 bytes.
#[derive(Clone, Copy, PartialEq)]
enum Wide {
    Gap,
    Tile(u64),
}

/// A fifth of the cells are gaps, and the rest have four colours.
fn noise(side: usize, rng: &mut Pcg64) -> Grid<u8> {
    Grid::from_fn(side, side, |_| rng.random_range(0..5)).unwrap()
}

/// One region, a cell wide, that winds from the top left corner to the centre.
fn spiral(side: usize, _: &mut Pcg64) -> Grid<u8> {
    let mut grid = Grid::filled(side, side, 0).unwrap();
    let (mut pos, mut way) = (Pos::new(0, 0), Right);
    let lengths = (1..side).rev().step_by(2).flat_map(|len| [len; 2]);
    for len in [side - 1].into_iter().chain(lengths) {
        grid.fill(grid.ray(pos, way).take(len + 1), 1).unwrap();
        (pos, way) = (pos.step(way * len.cast_signed()).unwrap(), way.clockwise());
    }
    assert_eq!(grid.regions(|&cell| (cell == 1).then_some(())).count(), 1);
    grid
}

fn measure<T: Copy + PartialEq>(cell_type: &str, cell: fn(u8) -> T) {
    let rng = &mut Pcg64::seed_from_u64(1);
    let gap = cell(0);
    let (tile, kind) = (
        |&cell: &T| (cell != gap).then_some(cell),
        Kind::loose_unless(gap),
    );
    let changing = |grid: &Grid<T>, change: &dyn Fn(&mut Grid<T>)| {
        let mut copy = grid.clone();
        change(&mut copy);
        black_box(copy).width()
    };
    let mut on = |make: fn(usize, &mut Pcg64) -> Grid<u8>,
                  name: &str,
                  work: &dyn Fn(&Grid<T>) -> usize| {
        let [small, large] = [100, 1000].map(|side| -> Vec<Grid<T>> {
            (0..CELLS / (side * side))
                .map(|_| make(side, rng).map(|&value| cell(value)))
                .collect()
        });
        let [small, large] = take_turns(
            CELLS,
            [&|| small.iter().map(work).sum(), &|| {
                large.iter().map(work).sum()
            }],
        );
        let growth = large / small;
        println!(
            "{cell_type:<4} {name:<16} {small:>6.2} ns a cell at 100x100, {growth:.1}x that at 1000x1000"
        );
    };
    on(noise, "settle down", &|grid| {
        changing(grid, &|grid| grid.settle(Down, &kind))
    });
    on(noise, "settle left", &|grid| {
        changing(grid, &|grid| grid.settle(Left, &kind))
    });
    on(noise, "merge", &|grid| {
        changing(grid, &|grid| {
            grid.merge(Down, gap, &kind, |a, b| (a == b).then_some(*a));
        })
    });
    on(noise, "drop_shapes", &|grid| {
        let bodies = || grid.matches(Pattern::Region(1), tile);
        changing(grid, &|grid| {
            grid.drop_shapes(Down, bodies(), |&cell| cell == gap)
                .unwrap();
        })
    });
    on(noise, "move_cells", &|grid| {
        let below = |grid: &Grid<T>, pos| grid.wrapping_step(pos, Down);
        changing(grid, &|grid| {
            grid.move_cells(grid.positions(), below, |&cell| cell == gap)
                .unwrap();
        })
    });
    on(noise, "settle_joined", &|grid| {
        changing(grid, &|grid| {
            let rounds = grid.cascade_matches(Down, gap, &kind, |_| Places::new());
            let rounds = rounds.falling(|fall| fall.settle_joined(|a, _, b| a == b));
            rounds.settling_first().for_each(drop);
        })
    });
    on(noise, "squares", &|grid| {
        grid.matched(Pattern::Square(2), tile).len()
    });
    on(noise, "runs", &|grid| {
        grid.matched(Pattern::Run(3), tile).len()
    });
    on(noise, "regions", &|grid| {
        grid.matched(Pattern::Region(4), tile).len()
    });
    on(spiral, "spiral: matches", &|grid| {
        grid.matches(Pattern::Region(9), tile).flatten().count()
    });
    on(spiral, "spiral: regions", &|grid| {
        grid.regions(tile).count()
    });
    on(spiral, "spiral: flood", &|grid| {
        grid.flood((0, 0), tile).len()
    });
}

/// A gap can slide all the way up a tall grid, so this times a tile's step and not a cell.
fn slides() {
    let rng = &mut Pcg64::seed_from_u64(1);
    let kind = |cell: &u8| match cell {
        0 => Kind::Empty,
        1 => Kind::Fixed,
        _ => Kind::Loose,
    };
    // Every step leads one row down.
    let depth = |grid: &Grid<u8>| -> usize {
        let tiles = grid.cells().filter(|(_, cell)| kind(cell) == Kind::Loose);
        tiles.map(|(pos, _)| pos.row).sum()
    };
    let steps = |start: &Grid<u8>| -> usize {
        let mut grid = start.clone();
        let rounds = grid.cascade_matches(Down, 0, kind, |_| Places::new());
        rounds.settling_first().sliding().for_each(drop);
        depth(&grid) - depth(start)
    };
    let [small, large] = [100, 1000].map(|side| {
        let grid = noise(side, rng);
        take_turns(steps(&grid), [&|| steps(&grid)])[0]
    });
    let growth = large / small;
    println!("sliding: {small:.0} ns a step at 100x100, {growth:.1}x that at 1000x1000");
}

fn one_cell_flood() {
    const FLOODS: usize = 1000;
    let grid = Grid::from_fn(2000, 2000, |pos| (pos.row + pos.col) % 2).unwrap();
    let floods = || {
        let cells: usize = (0..FLOODS).map(|at| grid.flood((at, at), Some).len()).sum();
        assert_eq!(cells, FLOODS);
        cells
    };
    let [time] = take_turns(FLOODS, [&floods]);
    println!("a flood of one cell at 2000x2000: {time:.0} ns");
}

/// The worst case of `match_at`: the one match is the whole grid.
fn match_of_everything() {
    let grid = Grid::filled(1000, 1000, 1_u8).unwrap();
    let key = |&cell: &u8| Some(cell);
    for pattern in [
        Pattern::Line(500),
        Pattern::Run(3),
        Pattern::Square(2),
        Pattern::Region(4),
    ] {
        let listed = || grid.matches(pattern, key).map(|places| places.len()).sum();
        let [all, one] = race(
            1,
            [&listed, &|| grid.match_at((500, 500), pattern, key).len()],
        );
        println!(
            "match_at, {pattern:?} of one colour: {:.2} of the time of matches",
            one / all
        );
    }
}

/// Times a small `job` on what `prepare` makes of a grid of 100×100, and of one of 1000×1000.
fn small_job<Input>(name: &str, prepare: impl Fn(Grid<u8>) -> Input, job: impl Fn(&Input) -> bool) {
    const CALLS: usize = 1000;
    let rng = &mut Pcg64::seed_from_u64(1);
    let [small, large] = [100, 1000].map(|side| prepare(noise(side, rng)));
    let calls = |input| (0..CALLS).filter(|_| job(black_box(input))).count();
    let [small, large] = race(CALLS, [&|| calls(&small), &|| calls(&large)]);
    let growth = large / small;
    println!("{name:<21} {small:>6.1} ns at 100x100, {growth:.1}x that at 1000x1000");
}

fn small_jobs() {
    let all = |grid: Grid<u8>| grid.places_where(|_| true);
    let one = Places::from_iter([(50, 50)]);
    small_job("Places::len", all, |large| large.len() > 1);
    small_job("first of Places::iter", all, |large| {
        large.iter().next().is_some()
    });
    small_job("one & large", all, |large| &one & large == one);
    small_job("large & one", all, |large| large & &one == one);
    small_job("one - large", all, |large| (&one - large).is_empty());
    let changeable = |grid: Grid<u8>| RefCell::new(grid);
    let part = Grid::filled(2, 2, 1).unwrap();
    small_job("paste of 2x2", changeable, |grid| {
        grid.borrow_mut().paste((50, 50), &part).is_ok()
    });
    small_job("a tick of one cell", changeable, |grid| {
        let (mut grid, aside) = (grid.borrow_mut(), |_: &Grid<u8>, pos: Pos| pos.step(Right));
        (grid[(50, 50)], grid[(50, 51)]) = (1, 0);
        grid.move_cells([(50, 50)], aside, |&cell| cell == 0)
            .is_ok()
    });
    let pairs = |grid: Grid<u8>| grid.matches(Pattern::Region(2), |&cell| Some(cell));
    small_job("Matches::len", pairs, |matches| matches.len() > 1);
}

fn main() {
    measure("u8", |value| value);
    measure("char", char::from);
    measure("wide", |value| {
        if value == 0 {
            Wide::Gap
        } else {
            Wide::Tile(value.into())
        }
    });
    slides();
    one_cell_flood();
    small_jobs();
    match_of_everything();
}
