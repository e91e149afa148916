//! Six game searches on `Grid` and on a bitboard, beside the same searches on fixed arrays.
//!
//! Each figure is the fixed array's time over ours: below 1, we lose.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::similar_names,
    clippy::wildcard_imports,
    reason = "the boards are small, and the versions of a search share their names and sizes"
)]

#[expect(clippy::pedantic, reason = "these are written as in a contest")]
mod hand;
mod on_bits;
#[expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]
mod on_grid;
mod shared;

use std::hint::black_box;

use benchmarks::race;
use itertools::Itertools;
use shared::Tally;

const SEEDS: u64 = 12;

type Search = fn(u64) -> Tally;

/// Races the `searches`, of which the first is the one by hand. Their checksums must agree.
fn compare<const N: usize>(name: &str, searches: [Search; N]) {
    let nodes: u64 = (0..SEEDS).map(|seed| searches[0](seed).nodes).sum();
    let entrants = searches.map(|search| {
        let tallies = move || (0..SEEDS).map(move |seed| search(black_box(seed)));
        move || tallies().fold(0, |all, tally| all ^ tally.checksum ^ tally.nodes) as usize
    });
    let times = race(nodes as usize, entrants.each_ref().map(|run| run as _));
    let ratios = ["Grid", "bitboard"].iter().zip(&times[1..]);
    let ratios = ratios.map(|(board, time)| format!("{board} {:.2}x", times[0] / time));
    println!(
        "{name:<18} by hand {:>4.0} ns a node   {}",
        times[0],
        ratios.format("   ")
    );
}

fn main() {
    macro_rules! compare {
        ($search:ident: $($version:ident),+) => {
            compare(stringify!($search), [hand::$search, $($version::$search),+])
        };
    }
    compare!(puyo_beam: on_grid, on_bits);
    compare!(same_game_playouts: on_grid, on_bits);
    compare!(tetris_placements: on_grid, on_bits);
    compare!(connect_four: on_grid, on_bits);
    compare!(match3_swaps: on_grid, on_bits);
    compare!(expectimax_2048: on_grid, on_bits);
}
