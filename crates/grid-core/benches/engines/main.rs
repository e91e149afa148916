//! Three engines on the bitboard, beside the same engines on a specialist's own words.
//!
//! Each figure is the specialist's time over ours: below 1, we lose.
#![expect(
    clippy::cast_possible_truncation,
    clippy::similar_names,
    reason = "the counts are small, and `seed` and `seen` are the usual words"
)]

#[expect(
    clippy::pedantic,
    unused_assignments,
    reason = "these are written as in a contest"
)]
mod hand;
mod on_bits;
mod shared;

use std::hint::black_box;

use benchmarks::race;
use itertools::Itertools;
use shared::Search;

const SEEDS: u64 = 12;

/// Races the version by hand against ours. Their checksums must agree.
fn compare(name: &str, versions: [fn(u64) -> Search; 2]) {
    let searches = versions.map(|prepare| (0..SEEDS).map(black_box).map(prepare).collect_vec());
    let nodes: u64 = searches[0].iter().map(|search| search().nodes).sum();
    let [hand, ours] = searches.map(|searches| {
        move || {
            let tallies = searches.iter().map(|search| search());
            tallies.fold(0, |all, tally| all ^ tally.checksum ^ tally.nodes) as usize
        }
    });
    let [hand, ours] = race(nodes as usize, [&hand, &ours]);
    println!(
        "{name:<13} by hand {hand:>4.0} ns a node   bitboard {:.2}x",
        hand / ours
    );
}

fn main() {
    macro_rules! compare {
        ($search:ident: $Board:ident) => {
            compare(
                stringify!($search),
                [
                    shared::$search::<hand::$Board>,
                    shared::$search::<on_bits::$Board>,
                ],
            )
        };
    }
    compare!(four_solved: Discs);
    compare!(tetris_moves: Stack);
    compare!(tilt_maze: Marbles);
}
