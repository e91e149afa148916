//! Seeded boards of every size that the judge sends, and of the sizes at which a fast path changes.

use std::{collections::BTreeSet, ops::Range};

use block_game::generate as blocks;
use friends4::generate as letters;
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use crate::{
    Failure,
    facts::Facts,
    observe::{Game, Subject},
};

const SEED: u64 = 2018;

/// One row or column, and both sides of each boundary between words.
const EDGE_SIDES: [usize; 8] = [1, 2, 31, 32, 33, 63, 64, 65];

/// Checks each board as it was made, and then once more with a few cells changed.
pub fn run() -> impl Iterator<Item = Result<(), Failure>> {
    let mut rng = Pcg64::seed_from_u64(SEED);
    friends4_boards()
        .chain(block_game_boards())
        .chain(at_the_limit())
        .enumerate()
        .flat_map(move |(index, (kind, subject))| {
            let changed = Subject::new(subject.game, change(&subject, &mut rng));
            [(subject, "as made"), (changed, "changed")].map(|(subject, state)| {
                let title =
                    || format!("random board {index} ({:?}, {kind}, {state})", subject.game);
                subject.check(&Facts::default(), title).map(drop)
            })
        })
}

fn friends4_boards() -> impl Iterator<Item = (&'static str, Subject)> {
    let mut generator = letters::Generator::new(SEED);
    let sizes = iproduct!(friends4::JUDGE_SIDES, friends4::JUDGE_SIDES).chain(edge_sizes());
    // In a column of three words, a tile can fall past a whole word.
    let sizes = sizes.chain(iproduct!([95, 96, 97, 129], 2..8));
    sizes
        .zip(letters::Kind::ALL.iter().cycle())
        .map(move |((rows, cols), &kind)| {
            let board = generator.board(kind, rows, cols).expect("a legal size");
            (kind.name(), Subject::new(Game::Friends4, board.to_string()))
        })
}

fn block_game_boards() -> impl Iterator<Item = (&'static str, Subject)> {
    let mut generator = blocks::Generator::new(SEED);
    let squares = block_game::JUDGE_SIDES.flat_map(|side| [(side, side); 15]);
    let sizes = squares.chain(iproduct!(1..=12, 1..=12)).chain(edge_sizes());
    sizes
        .zip(blocks::Kind::ALL.iter().cycle())
        .map(move |((rows, cols), &kind)| {
            let board = generator.board(kind, rows, cols).expect("a legal size");
            (
                kind.name(),
                Subject::new(Game::BlockGame, board.to_string()),
            )
        })
}

/// The longest side that is allowed, and one more, in each direction.
fn at_the_limit() -> impl Iterator<Item = (&'static str, Subject)> {
    let games = [(Game::Friends4, "A", ""), (Game::BlockGame, "0", " ")];
    let sizes = [(1024, 2), (1025, 2), (2, 1024), (2, 1025)];
    iproduct!(games, sizes).map(|((game, cell, separator), (rows, cols))| {
        let row = vec![cell; cols].join(separator);
        ("limit", Subject::new(game, vec![row; rows].join("\n")))
    })
}

fn edge_sizes() -> impl Iterator<Item = (usize, usize)> {
    iproduct!(EDGE_SIDES, EDGE_SIDES).flat_map(|size| [size; 2])
}

/// Makes a board that the generators never do: most often an illegal one.
fn change(subject: &Subject, rng: &mut Pcg64) -> String {
    let separator = if subject.game == Game::Friends4 {
        ""
    } else {
        " "
    };
    let cells = |row: &str| {
        row.split(separator)
            .filter(|cell| !cell.is_empty())
            .map(str::to_owned)
            .collect_vec()
    };
    let mut rows = subject.text.lines().map(cells).collect_vec();
    match (subject.game, rng.random_range(0..4)) {
        (Game::Friends4, 0) => return subject.text.to_lowercase(),
        (Game::Friends4, 1) => empty_the_tops(&mut rows, rng),
        (Game::Friends4, _) => overwrite(
            &mut rows,
            &[".", "a", "z", "@", "[", "`", "{", "1", "\0", "é"],
            rng,
        ),
        (Game::BlockGame, 0) => enlarge_ids(&mut rows, rng),
        (Game::BlockGame, 1) => merge_two_ids(&mut rows, rng),
        (Game::BlockGame, _) => {
            overwrite(&mut rows, &["0", "0", "1", "200", "4294967295", "-1"], rng);
        }
    }
    rows.iter().map(|row| row.join(separator)).join("\n")
}

/// Each changed cell becomes one of `odd_cells`, or a copy of its left neighbour.
fn overwrite(rows: &mut [Vec<String>], odd_cells: &[&str], rng: &mut Pcg64) {
    const CHANGES: Range<usize> = 1..4;
    for _ in 0..rng.random_range(CHANGES) {
        let row = &mut rows[rng.random_range(0..rows.len())];
        let col = rng.random_range(0..row.len());
        row[col] = match odd_cells.choose(rng) {
            Some(&odd) if rng.random() => odd.to_owned(),
            _ => row[col.saturating_sub(1)].clone(),
        };
    }
}

fn empty_the_tops(rows: &mut [Vec<String>], rng: &mut Pcg64) {
    for col in 0..rows[0].len() {
        let depth = rng.random_range(0..=rows.len());
        for row in &mut rows[..depth] {
            row[col] = ".".into();
        }
    }
}

fn enlarge_ids(rows: &mut [Vec<String>], rng: &mut Pcg64) {
    if rng.random() {
        merge_two_ids(rows, rng);
    }
    for cell in rows.iter_mut().flatten().filter(|cell| *cell != "0") {
        cell.push_str("00000");
    }
}

fn merge_two_ids(rows: &mut [Vec<String>], rng: &mut Pcg64) {
    let ids: BTreeSet<String> = rows
        .iter()
        .flatten()
        .filter(|cell| *cell != "0")
        .cloned()
        .collect();
    let ids = Vec::from_iter(ids);
    if let Some([kept, lost]) = ids.sample_array(rng) {
        for cell in rows.iter_mut().flatten().filter(|cell| **cell == lost) {
            cell.clone_from(&kept);
        }
    }
}
