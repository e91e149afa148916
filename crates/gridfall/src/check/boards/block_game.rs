//! The boards for Block Game.

use std::{convert::identity, iter};

use block_game::{
    Board, JUDGE_IDS, Piece, Pos, Shape,
    generate::{Generator, Kind},
};
use itertools::{Itertools, chain, iproduct};

use super::{covers, packed};
use crate::puzzle::Puzzle;

/// These are the rows of the published example that are not empty.
const EXAMPLE: &str = "0000004000 0000044000 0000304000 0002300055 1222330005 1110000005";

/// Each of these boards shows one mistake, such as missing that a piece waits for a later one.
const EDGES: [&str; 8] = [
    "0000",
    "1002 1222 1100",
    "2001 2221 0011",
    "2220 0200 0010 0010 0011",
    "22200 02000 00100 00111",
    "22200 02000 00000 00010 00111",
    "333000 030000 002000 002220 000100 001110",
    "3330000 0300000 0002000 0022200 0000001 0000111",
];

/// Piece 1 is stuck only because piece 2 is in one of its holes, or only because it is above them.
const BLOCKED: [&str; 2] = ["1022 1112 0002", "222 002 100 111"];

/// When copies of this piece are stacked, each waits for the one above it.
const FLAT: &str = "100 111";

pub fn examples() -> Vec<Puzzle> {
    vec![on_the_floor(EXAMPLE)]
}

/// The packed boards and the hardest ones are slow to make, so they are made only if they are
/// reached. The iterator's size is exact all the same.
pub fn search(seed: u64) -> impl Iterator<Item = Puzzle> {
    use Kind::{Chain, Dense, Extreme, Random, Sparse};
    let mut generator = Generator::new(seed);
    let mut make =
        |kind: Kind, side: usize| generator.board(kind, side, side).expect("a legal size");
    let mut boards = shapes_in_corners().collect_vec();
    boards.extend(EDGES.map(on_the_floor));
    let busy = [Dense, Random, Chain, Dense, Extreme];
    boards.extend(iproduct!(4..=9, 0..8, busy).map(|(side, _, kind)| make(kind, side).into()));
    boards.extend(every_id());
    boards.extend(covers::boards().map(puzzle));
    let middling = iproduct!([10, 13, 17, 21], busy).map(|(side, kind)| (kind, side));
    let large = [(Chain, 33), (Random, 34), (Extreme, 49)];
    let largest = [Sparse, Random, Extreme, Extreme, Extreme, Extreme].map(|kind| (kind, 50));
    let larger = chain!(middling, large, largest).map(|(kind, side)| make(kind, side).into());
    let (packed, larger) = (packed::boards(seed).map(puzzle), larger.collect_vec());
    chain!(
        boards,
        packed,
        larger,
        iter::once_with(|| hardest(generator)).flatten()
    )
}

/// Picks the hardest of many boards of the largest size.
fn hardest(mut generator: Generator) -> [Puzzle; 9] {
    let mut make = |kind: Kind| generator.board(kind, 50, 50).expect("a legal size");
    let mut chains = (0..60).map(|_| make(Kind::Chain)).collect_vec();
    let longest = chains.iter().max_by_key(|chain| chain.answer());
    let numbered = longest.map(numbered_both_ways).into_iter().flatten();
    let orders: [fn(Pos) -> (usize, usize); 5] = [
        |at| (at.row, at.col),
        |at| (at.row, !at.col),
        |at| (!at.row, at.col),
        |at| (at.col, at.row),
        |at| (!at.col, at.row),
    ];
    let slowest = orders.into_iter().filter_map(|order| {
        let index = chains.iter().position_max_by_key(|it| scans(it, order))?;
        Some(Puzzle::from(chains.remove(index)))
    });
    let mut dense = [Kind::Dense; 12].map(|kind| Puzzle::from(make(kind)));
    dense.sort_by_key(Puzzle::answer);
    let [fewest, .., most] = dense;
    let boards = chain!(slowest, numbered, [fewest, most]);
    boards.collect_array().expect("five orders and two pairs")
}

/// Makes the smallest square board that holds a drawing at its bottom left.
fn on_the_floor(drawing: &str) -> Puzzle {
    let (height, width) = size_of_drawing(drawing);
    let side = height.max(width);
    let mut rows = vec![vec![0; side]; side];
    stamp(&mut rows, drawing, Pos::new(side - height, 0), identity);
    puzzle(rows)
}

fn shapes_in_corners() -> impl Iterator<Item = Puzzle> {
    let corners = [(1, 0), (0, 0), (0, 1), (1, 1)];
    let in_corner = |shape: Shape, (down, right): (usize, usize)| {
        let (top, left) = (down * (4 - shape.height()), right * (4 - shape.width()));
        let mut rows = vec![vec![0; 4]; 4];
        for pos in shape.cells() {
            rows[top + pos.row][left + pos.col] = 1;
        }
        puzzle(rows)
    };
    iproduct!(Shape::all(), corners)
        .filter(move |&(shape, corner)| shape.is_removable() || corner == corners[0])
        .map(move |(shape, corner)| in_corner(shape, corner))
}

/// Makes boards that use every id for a piece that goes, for one that is blocked, and for one that
/// blocks.
fn every_id() -> Vec<Puzzle> {
    const SIDE: usize = 12;
    let ids = JUDGE_IDS.collect_vec();
    let going = ids.chunks(SIDE * SIDE / 6).map(|ids| {
        let mut rows = vec![vec![0; SIDE]; SIDE];
        let corners = iproduct!((0..SIDE).step_by(2), (0..SIDE).step_by(3));
        for (&id, corner) in ids.iter().zip(corners) {
            stamp(&mut rows, FLAT, corner.into(), |_| id);
        }
        puzzle(rows)
    });
    let stuck = BLOCKED.into_iter().flat_map(|drawing| {
        let (height, width) = size_of_drawing(drawing);
        ids.chunks(SIDE / width).map(move |ids| {
            let mut rows = vec![vec![0; SIDE]; SIDE];
            for (&id, col) in ids.iter().zip((0..SIDE).step_by(width)) {
                let other = (id + JUDGE_IDS.end() / 2) % JUDGE_IDS.end() + 1;
                stamp(&mut rows, drawing, Pos::new(SIDE - height, col), |digit| {
                    if digit == 1 { other } else { id }
                });
            }
            puzzle(rows)
        })
    });
    going.chain(stuck).collect()
}

/// Keeps the pieces that go, and numbers them in the order of their going: once up, and once down.
/// A solver that scans the pieces by id needs a scan for each piece on one of the two boards.
fn numbered_both_ways(chain: &Board) -> [Puzzle; 2] {
    let outcome = chain.solve();
    let rising = |turn: u32| JUDGE_IDS.start() + turn;
    let falling = |turn: u32| JUDGE_IDS.end() - turn;
    [rising, falling].map(|id_at| {
        let mut rows = vec![vec![0; chain.grid().width()]; chain.grid().height()];
        for (turn, removal) in (0..).zip(outcome.removals()) {
            for pos in removal.piece().cells() {
                rows[pos.row][pos.col] = id_at(turn);
            }
        }
        puzzle(rows)
    })
}

/// Counts the scans that a solver needs to clear a board, if it meets the pieces in this order.
fn scans(board: &Board, order: fn(Pos) -> (usize, usize)) -> usize {
    let key = |piece: Piece| order(piece.bounds().corner());
    let covers = |upper: Piece, lower: Piece| {
        iproduct!(upper.cells(), lower.holes())
            .any(|(cell, hole)| cell.col == hole.col && cell.row <= hole.row)
    };
    let mut gone: Vec<(Piece, usize)> = Vec::new();
    for removal in board.solve().removals() {
        let piece = removal.piece();
        let waits = gone.iter().filter(|&&(upper, _)| covers(upper, piece));
        let scan = waits
            .map(|&(upper, scan)| scan + usize::from(key(upper) > key(piece)))
            .max();
        gone.push((piece, scan.unwrap_or(1)));
    }
    gone.iter().map(|&(_, scan)| scan).max().unwrap_or(0)
}

fn size_of_drawing(drawing: &str) -> (usize, usize) {
    let rows = || drawing.split(' ');
    (rows().count(), rows().map(str::len).fold(0, usize::max))
}

fn stamp(rows: &mut [Vec<u32>], drawing: &str, corner: Pos, id_of: impl Fn(u32) -> u32) {
    for (row, line) in rows[corner.row..].iter_mut().zip(drawing.split(' ')) {
        let cells = row[corner.col..].iter_mut().zip(line.bytes());
        for (cell, digit) in cells.filter(|&(_, digit)| digit != b'0') {
            *cell = id_of(u32::from(digit - b'0'));
        }
    }
}

fn puzzle(rows: Vec<Vec<u32>>) -> Puzzle {
    Puzzle::of_ids(rows).expect("a legal board")
}
