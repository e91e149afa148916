//! What it costs to play a cascade as scenes, and to show those on a stage.

use std::hint::black_box;
use std::time::{Duration, Instant};

use benchmarks::{race, take_turns};
use grid_core::animation::{Scene, Stage, Tile};
use grid_core::{Direction::Down, Grid, Kind, Pattern};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// No chain has this many rounds.
const WHOLE: usize = usize::MAX;

fn colour(rng: &mut Pcg64) -> u8 {
    rng.random_range(1..=6)
}

fn boards(side: usize, count: usize) -> Vec<Grid<u8>> {
    let rng = &mut Pcg64::seed_from_u64(1);
    let board = |_| Grid::from_fn(side, side, |_| colour(rng)).unwrap();
    (0..count).map(board).collect()
}

/// Up to `most` rounds of match-3 with a straight fall and a refill, as scenes and as plain rounds.
fn cascades(side: usize, count: usize, most: usize) {
    let boards = boards(side, count);
    let play = |is_animated: bool| -> usize {
        let rng = &mut Pcg64::seed_from_u64(2);
        let cleared = |mut board: Grid<u8>| -> usize {
            let rounds = board.cascade_pattern(Down, 0, Pattern::Run(3));
            let rounds = rounds.pouring(|_| colour(rng));
            if is_animated {
                let scenes = rounds.animated().take(most);
                scenes.map(|scene| scene.round().cleared().len()).sum()
            } else {
                rounds.take(most).map(|round| round.cleared().len()).sum()
            }
        };
        boards.iter().cloned().map(cleared).sum()
    };
    let [plain, animated] = race(boards.len(), [&|| play(false), &|| play(true)]);
    let (micros, ratio) = (plain / 1e3, animated / plain);
    let part = if most == WHOLE {
        "whole chains"
    } else {
        "the first rounds"
    };
    println!("{side}x{side}, {part}: plain rounds {micros:.1} us a board, scenes {ratio:.1}x that");
}

/// The same cascades on a stage. Each part needs the one before it, so they are timed in one run.
fn staging(side: usize, count: usize) {
    let (boards, mut best) = (boards(side, count), [Duration::MAX; 3]);
    for _ in 0..30 {
        let (rng, mut times) = (&mut Pcg64::seed_from_u64(2), [Duration::ZERO; 3]);
        for mut board in boards.iter().cloned() {
            let mut stage = Stage::new(board.clone(), 0, Duration::from_millis(80));
            stage.advance(Duration::ZERO, &board);
            let rounds = board.cascade_pattern(Down, 0, Pattern::Run(3));
            let scenes = rounds.pouring(|_| colour(rng)).animated();
            let scenes: Vec<Scene<u8>> = timed(&mut times[0], || scenes.collect());
            timed(&mut times[1], || stage.queue(scenes));
            let cues = timed(&mut times[2], || stage.advance(Duration::MAX, &board));
            assert!(stage.sprites().map(|sprite| sprite.value()).eq(&board));
            black_box(cues);
        }
        best = [0, 1, 2].map(|part| best[part].min(times[part]));
    }
    let [_, queueing, showing] = best.map(|time| time.div_duration_f64(best[0]));
    println!(
        "{side}x{side}: queueing {queueing:.2}x the making of the scenes, all their cues {showing:.1}x"
    );
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *total += start.elapsed();
    result
}

/// A straight fall in which half the cells are gaps: alone, after a swap, and before one.
fn fall_beside_a_swap(side: usize) {
    let start = boards(side, 1)[0].map(|cell| cell % 2);
    let play = |swaps_before: bool, swaps_after: bool| -> usize {
        let mut grid = start.clone();
        let corners = ((side - 1, 0), (side - 1, 1));
        grid.fill([corners.0, corners.1], 1).unwrap();
        let mut fall = grid.record(Down, 0, Kind::loose_unless(0));
        if swaps_before {
            fall.swap(corners.0, corners.1).unwrap();
        }
        fall.settle();
        if swaps_after {
            fall.swap(corners.0, corners.1).unwrap();
        }
        fall.finish().tiles().len()
    };
    let [alone, after, before] = take_turns(
        1,
        [&|| play(false, false), &|| play(true, false), &|| {
            play(false, true)
        }],
    );
    let (after, before) = (after / alone, before / alone);
    println!(
        "{side}x{side}: a fall after a swap {after:.1}x the fall alone, before a swap {before:.1}x"
    );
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
    for (side, count) in [(9, 2000), (90, 10), (500, 1)] {
        cascades(side, count, WHOLE);
        cascades(side, count, 3);
    }
    staging(9, 2000);
    staging(50, 50);
    fall_beside_a_swap(300);
    let [small, large] = [20, 200].map(|side| {
        let count = slide(side).tiles().iter().map(steps).sum();
        take_turns(count, [&|| slide(side).ticks()])[0]
    });
    let growth = large / small;
    println!("slide: {small:.0} ns a step at 20x20, {growth:.1}x that at 200x200");
}
