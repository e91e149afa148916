//! The generators keep what their docs promise.
#![cfg(feature = "generate")]

use std::collections::BTreeSet;

use block_game::{
    Board, Piece,
    generate::{Generator, Kind},
};
use rstest::rstest;

fn sample(kind: Kind) -> impl Iterator<Item = Board> {
    (0..60).map(move |seed| Generator::new(seed).board(kind, 50, 50).unwrap())
}

/// How many scans over the pieces, in the order of `key`, remove something.
fn scans<K: Ord>(board: &Board, key: impl Fn(&Piece) -> K) -> usize {
    let mut left = board.pieces().to_vec();
    left.sort_by_key(key);
    let mut grid = board.grid().clone();
    let scan = || {
        let before = left.len();
        left.retain(|piece| {
            let is_open = piece
                .holes()
                .iter()
                .all(|hole| (0..=hole.row).all(|row| grid[(row, hole.col)] == 0));
            if is_open {
                grid.fill(piece.cells(), 0).unwrap();
            }
            !is_open
        });
        left.len() < before
    };
    std::iter::repeat_with(scan)
        .take_while(|&removed| removed)
        .count()
}

#[test]
fn every_kind_is_within_the_judges_limits() {
    for (seed, &kind) in (0..200).zip(Kind::ALL.iter().cycle()) {
        let board = Generator::new(seed).judge_board(kind);
        assert!(board.is_within_judge_limits(), "{board}");
    }
}

#[rstest]
#[case::reading_order(|row, col| (row, col))]
#[case::right_to_left(|row, col| (row, 50 - col))]
#[case::bottom_up(|row, col| (50 - row, col))]
#[case::by_columns(|row, col| (col, row))]
#[case::by_columns_from_the_right(|row, col| (50 - col, row))]
fn some_chain_is_long_for_each_order_of_scanning(
    #[case] order: fn(usize, usize) -> (usize, usize),
) {
    let key = |piece: &Piece| order(piece.bounds().corner().row, piece.bounds().corner().col);
    let longest = sample(Kind::Chain)
        .map(|board| scans(&board, key))
        .max()
        .unwrap();
    assert!(longest >= 20, "{longest}");
}

#[test]
fn dense_boards_use_every_id_and_sparse_ones_few() {
    assert!(sample(Kind::Dense).all(|board| board.pieces().len() == 200));
    assert!(sample(Kind::Dense).any(|board| board.answer() == 200));
    assert!(sample(Kind::Sparse).all(|board| (10..40).contains(&board.pieces().len())));
}

#[test]
fn extremes_have_the_extreme_sizes_and_ids() {
    let sides: BTreeSet<_> = (0..20)
        .map(|seed| {
            Generator::new(seed)
                .judge_board(Kind::Extreme)
                .grid()
                .width()
        })
        .collect();
    assert_eq!(sides, [4, 50].into());
    assert!(sample(Kind::Extreme).all(|board| {
        [1, 200]
            .iter()
            .all(|id| board.grid().as_slice().contains(id))
    }));
}

#[rstest]
#[case(0, 5, "empty")]
#[case(usize::MAX, usize::MAX, "too-large")]
#[case(1025, 1, "too-large")]
fn a_bad_size_is_an_error(#[case] rows: usize, #[case] cols: usize, #[case] code: &str) {
    assert_eq!(
        Generator::new(0)
            .board(Kind::Random, rows, cols)
            .unwrap_err()
            .code(),
        code
    );
}

/// Release a52e3ae made these: a small board, and a checksum of the twenty that follow it.
#[rstest]
#[case(Kind::Random, "0 0 0 0 0 31 31 31 0 31 0 0 0 0 0 0", 0x1123_3a7c)]
#[case(
    Kind::Dense,
    "0 0 0 0 0 31 31 31 132 31 0 0 132 132 132 0",
    0x04cf_a4d2
)]
#[case(Kind::Sparse, "0 0 0 0 0 31 31 31 0 31 0 0 0 0 0 0", 0x78d8_2a62)]
#[case(
    Kind::Chain,
    "0 0 0 0 31 132 0 0 31 132 132 132 31 31 0 0",
    0xd18b_2dfe
)]
#[case(Kind::Extreme, "0 0 0 0 0 0 0 0 0 0 1 0 1 1 1 0", 0x8a07_7f70)]
fn a_seed_gives_the_boards_that_it_always_gave(
    #[case] kind: Kind,
    #[case] small: &str,
    #[case] checksum: u32,
) {
    let mut generator = Generator::new(7);
    let board = generator.board(kind, 4, 4).unwrap().to_string();
    assert!(board.split_whitespace().eq(small.split(' ')), "{board}");
    let bytes = (0..20).flat_map(|_| generator.judge_board(kind).to_string().into_bytes());
    let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    assert_eq!(bytes.fold(0, mix), checksum);
}
