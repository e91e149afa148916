//! What it costs to play a cascade as scenes.

use benchmarks::{race, take_turns};
use grid_core::animation::{Scene, Tile};
use grid_core::{Direction::Down, Grid, Kind, Pattern};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// Whole match-3 cascades with a straight fall and a refill, as scenes and as plain rounds.
fn cascades(side: usize, boards: usize) {
    let colour = |rng: &mut Pcg64| rng.random_range(1..=6_u8);
    let rng = &mut Pcg64::seed_from_u64(1);
    let board = |_| Grid::from_fn(side, side, |_| colour(rng)).unwrap();
    let boards: Vec<Grid<u8>> = (0..boards).map(board).collect();
    let play = |is_animated: bool| -> usize {
        let rng = &mut Pcg64::seed_from_u64(2);
        let cleared = |mut board: Grid<u8>| -> usize {
            let rounds = board.cascade_pattern(Down, 0, Pattern::Run(3));
            let rounds = rounds.pouring(|_| colour(rng));
            if is_animated {
                let scenes = rounds.animated();
                scenes.map(|scene| scene.round().cleared().len()).sum()
            } else {
                rounds.map(|round| round.cleared().len()).sum()
            }
        };
        boards.iter().cloned().map(cleared).sum()
    };
    let [plain, animated] = race(boards.len(), [&|| play(false), &|| play(true)]);
    let (micros, ratio) = (plain / 1e3, animated / plain);
    println!("{side}x{side}: plain rounds {micros:.1} us a board, scenes {ratio:.1}x that");
}

/// One sliding fall with a refill. A fifth of the cells are gaps, and one in twenty is fixed.
fn slide(side: usize) -> Scene<u8> {
    let rng = &mut Pcg64::seed_from_u64(1);
    let mut grid = Grid::from_fn(side, side, |_| rng.random_range(0..20_u8)).unwrap();
    let kind = |cell: &u8| match cell {
        0..4 => Kind::Empty,
        4 => Kind::Fixed,
        _ => Kind::Loose,
    };
    let mut fall = grid.record(Down, 0, kind).pouring(|_| 9);
    fall.slide();
    fall.finish()
}

/// Every step leads one row down. Those of a new tile outside the grid don't count.
fn steps(tile: &Tile<u8>) -> usize {
    let (start, end) = (tile.place_at(0).0, tile.place_at(usize::MAX).0);
    end.abs_diff(start.max(-1))
}

fn main() {
    for (side, boards) in [(9, 2000), (90, 10), (500, 1)] {
        cascades(side, boards);
    }
    let [small, large] = [20, 200].map(|side| {
        let count = slide(side).tiles().iter().map(steps).sum();
        take_turns(count, [&|| slide(side).ticks()])[0]
    });
    let growth = large / small;
    println!("slide: {small:.0} ns a step at 20x20, {growth:.1}x that at 200x200");
}
