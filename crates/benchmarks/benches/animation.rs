//! The time of an animated fall, for each step that a tile makes, on a small grid and a large one.

use benchmarks::take_turns;
use grid_core::animation::{Scene, Tile};
use grid_core::{Direction::Down, Fall, Grid, Kind, Places};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

type OwnFall = fn(&mut Fall<'_, u8>);

/// One fall with a refill. A fifth of the cells are gaps, and one in twenty is fixed.
fn scene(side: usize, fall: OwnFall) -> Scene<u8> {
    let rng = &mut Pcg64::seed_from_u64(1);
    let mut grid = Grid::from_fn(side, side, |_| rng.random_range(0..20_u8)).unwrap();
    let kind = |cell: &u8| match cell {
        0..4 => Kind::Empty,
        4 => Kind::Fixed,
        _ => Kind::Loose,
    };
    let rounds = grid.cascade_matches(Down, 0, kind, |_| Places::new());
    let rounds = rounds.settling_first().falling(fall).pouring(|_| 9);
    rounds.animated().next().unwrap()
}

/// Every step leads one row down. Those of a new tile outside the grid don't count.
fn steps(tile: &Tile<u8>) -> usize {
    let (start, end) = (tile.place_at(0).0, tile.place_at(usize::MAX).0);
    end.abs_diff(start.max(-1))
}

fn main() {
    let falls: [(&str, OwnFall); 3] = [
        ("settle", |fall| fall.settle()),
        ("settle_joined", |fall| fall.settle_joined(|a, _, b| a == b)),
        ("slide", |fall| fall.slide()),
    ];
    for (name, fall) in falls {
        let [small, large] = [20, 200].map(|side| {
            let count = scene(side, fall).tiles().iter().map(steps).sum();
            take_turns(count, [&|| scene(side, fall).ticks()])[0]
        });
        let growth = large / small;
        println!("{name:<13} {small:>4.0} ns a step at 20x20, {growth:.1}x that at 200x200");
    }
}
