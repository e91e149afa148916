//! The boards for Friends 4 Block.

use std::iter;

use friends4::generate::{Generator, Kind};
use itertools::{Itertools, iproduct};

use crate::puzzle::Puzzle;

const EXAMPLES: [&str; 2] = [
    "CCBDE AAADE AAABF CCBBF",
    "TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ",
];

/// Each of these boards shows one mistake, such as counting a shared tile twice.
const EDGES: [&str; 9] = [
    "AB BA",
    "AAA AAA",
    "AA AA AA",
    "AAB AAA CAA",
    "AAA AAB",
    "AAB AAC",
    "BCAA DEAA",
    "BB AA AA BB CC CC",
    "CBD EBF AAB AAB",
];

/// With their letters shifted through the alphabet, these boards put every letter in a square, in a
/// fall, in a later round, and among the tiles that stay.
const ROLES: [&str; 2] = ["AA AA", "CDE BBF AAG AAH BBI"];

pub fn examples() -> Vec<Puzzle> {
    EXAMPLES.map(puzzle).into()
}

pub fn search(seed: u64) -> Vec<Puzzle> {
    use Kind::{Cascade, Dense, Extreme, Random};
    let mut generator = Generator::new(seed);
    let mut make = |kind: Kind, (rows, cols): (usize, usize)| {
        Puzzle::from(generator.board(kind, rows, cols).expect("a legal size"))
    };
    let mut boards = EDGES.map(puzzle).to_vec();
    boards.extend(iproduct!(ROLES, 0..26).map(|(rows, turns)| puzzle(&turned(rows, turns))));
    let kinds = [Random, Dense, Random, Cascade, Extreme];
    let small = iproduct!(2..=8, 2..=8).sorted_by_key(|(rows, cols)| rows * cols);
    boards.extend(iproduct!(small, kinds).map(|(size, kind)| make(kind, size)));
    boards.extend(letter_pairs());
    let larger = [
        (2, 30),
        (30, 2),
        (12, 5),
        (5, 12),
        (10, 10),
        (30, 4),
        (4, 30),
        (16, 17),
        (29, 21),
        (21, 29),
    ];
    boards.extend(iproduct!(larger, Kind::ALL).map(|(size, &kind)| make(kind, size)));
    boards.extend([2, 30].map(longest_fall));
    boards.push(puzzle(&vec!["Z".repeat(30); 30].join(" ")));
    let largest = Kind::ALL.iter().chain(&kinds).chain(&kinds);
    boards.extend(largest.map(|&kind| make(kind, (30, 30))));
    boards
}

fn puzzle(rows: &str) -> Puzzle {
    Puzzle::of_letters(rows.split(' ').map(str::to_owned).collect()).expect("a legal board")
}

fn turned(rows: &str, turns: u8) -> String {
    let turn = |tile: u8| match tile {
        b' ' => ' ',
        _ => char::from(b'A' + (tile - b'A' + turns) % 26),
    };
    rows.bytes().map(turn).collect()
}

/// Makes boards that put every two letters side by side, for a solution that confuses some pair.
fn letter_pairs() -> Vec<Puzzle> {
    let pairs = ('A'..='Z')
        .array_combinations::<2>()
        .map(String::from_iter)
        .collect_vec();
    let rows = pairs.chunks(15).map(<[String]>::concat);
    rows.map(|row| puzzle(&format!("{row} {row}"))).collect()
}

/// Makes a board in whose last two columns the top row falls all the way down, and forms a square.
fn longest_fall(cols: usize) -> Puzzle {
    let pairs = iter::once("BB").chain(["AA"; 28]).chain(["BB"]);
    puzzle(&pairs.map(|pair| "CD".repeat(cols / 2 - 1) + pair).join(" "))
}
