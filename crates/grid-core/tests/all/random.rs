//! Grids for the tests, most of them seeded, and what their characters mean.
#![expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]

use grid_core::{Direction, Grid, Kind, Offset, Pattern, Pos};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn kind(cell: &char) -> Kind {
    match cell {
        '.' => Kind::Empty,
        '#' => Kind::Hole,
        '=' | 'O' => Kind::Fixed,
        _ => Kind::Loose,
    }
}

pub fn tile(cell: &char) -> Option<char> {
    (*cell != '.').then_some(*cell)
}

pub fn is_gap(cell: &char) -> bool {
    *cell == '.'
}

pub fn walls() -> impl Strategy<Value = Direction> {
    select(Direction::ALL.to_vec())
}

/// Grids with a side of 0, and on both sides of each size at which the library works differently.
pub fn grids(alphabet: &'static str) -> impl Strategy<Value = Grid<char>> {
    // One, two and three words in a row, and the same in a column.
    let long = || select(vec![31, 32, 33, 63, 64, 65, 66, 127, 128, 129]);
    // 256 cells fit in a set without allocating. At 4,096, a walk starts with a sparse set, and
    // at 8,192 cells of four bytes, columns are swept by rows.
    let switches = [
        (15, 17),
        (16, 16),
        (1, 257),
        (63, 65),
        (64, 64),
        (64, 128),
        (63, 131),
    ];
    let sizes = prop_oneof![
        12 => (0..13_usize, 0..13_usize),
        3 => (1..6_usize, long()),
        3 => (long(), 1..6_usize),
        1 => select(switches.to_vec()),
    ];
    (sizes, any::<u64>()).prop_map(move |((rows, cols), seed)| {
        let (mut rng, alphabet) = (Pcg64::seed_from_u64(seed), alphabet.as_bytes());
        let cell = |_| char::from(alphabet[rng.random_range(0..alphabet.len())]);
        Grid::from_fn(rows, cols, cell).unwrap()
    })
}

/// A few places spread over the grid, with its corners, and one place off it.
pub fn samples(grid: &Grid<char>) -> Vec<Pos> {
    let spread = grid.positions().step_by(grid.iter().len() / 7 + 1);
    let outside = Pos::new(0, grid.width());
    spread
        .chain(grid.positions().next_back())
        .chain([outside])
        .collect()
}

/// The places of each lane, starting at the wall.
pub fn lanes(grid: &Grid<char>, wall: Direction) -> Vec<Vec<Pos>> {
    (0..)
        .map_while(|lane| grid.lane_positions(wall, lane).map(Iterator::collect))
        .collect()
}

/// Grids of up to 7×7, which shrink to a small case when a test fails.
pub fn small_grids(alphabet: &str) -> impl Strategy<Value = Grid<char>> + use<> {
    let cell = select(alphabet.chars().collect::<Vec<_>>());
    (0..8_usize, 0..8_usize).prop_flat_map(move |(rows, cols)| {
        prop::collection::vec(cell.clone(), rows * cols)
            .prop_map(move |cells| Grid::from_vec(rows, cols, cells).unwrap())
    })
}

/// The cells of each lane, starting at the wall.
pub fn lane_texts(grid: &Grid<char>, wall: Direction) -> Vec<String> {
    grid.lanes(wall).map(Iterator::collect).collect()
}

pub fn offsets() -> impl Strategy<Value = Offset> {
    (-2..3_isize, -2..3_isize).prop_map(Offset::from)
}

pub fn grid(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

pub fn patterns() -> impl Strategy<Value = Pattern> {
    let kinds = [
        Pattern::Square,
        Pattern::Run,
        Pattern::Line,
        Pattern::Region,
    ];
    (select(kinds.to_vec()), 0..7_usize).prop_map(|(kind, size)| kind(size))
}

/// A refill that repeats itself, so that two of them give the same cells.
pub fn supply() -> impl FnMut(Pos) -> char {
    let mut letters = "aabcbbcaccab".chars().cycle();
    move |_| letters.next().unwrap()
}
