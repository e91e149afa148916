//! The generators keep what their docs promise.
#![cfg(feature = "generate")]

use std::collections::BTreeSet;

use friends4::{
    Board,
    generate::{Generator, Kind},
};
use rstest::rstest;

fn sample(kind: Kind) -> impl Iterator<Item = Board> {
    (0..20).map(move |seed| Generator::new(seed).board(kind, 30, 30).unwrap())
}

#[test]
fn every_kind_is_within_the_judges_limits() {
    for (seed, &kind) in (0..120).zip(Kind::ALL.iter().cycle()) {
        let board = Generator::new(seed).judge_board(kind);
        assert!(board.is_within_judge_limits(), "{board}");
    }
}

/// Each round takes two tiles from each of two neighbouring columns, which bounds the rounds.
#[test]
fn the_longest_cascade_is_within_one_round_of_the_bound() {
    let mut generator = Generator::new(1);
    for (rows, cols) in (4..=30)
        .step_by(3)
        .flat_map(|rows| [2, 3, 8, 29, 30].map(|cols| (rows, cols)))
    {
        let rounds = generator
            .board(Kind::Longest, rows, cols)
            .unwrap()
            .rounds()
            .count();
        assert!(
            rounds + 1 >= (rows / 2) * (cols / 2),
            "{rounds} rounds on {rows}x{cols}"
        );
    }
}

#[rstest]
#[case(Kind::Dense, 600..=900)]
#[case(Kind::Sparse, 20..=100)]
#[case(Kind::Random, 100..=700)]
fn kinds_differ_in_how_much_goes(
    #[case] kind: Kind,
    #[case] mean: std::ops::RangeInclusive<usize>,
) {
    let found = sample(kind).map(|board| board.answer()).sum::<usize>() / 20;
    assert!(mean.contains(&found), "{found}");
}

#[test]
fn a_wandering_cascade_clears_one_square_a_round_for_long() {
    let rounds: Vec<_> = sample(Kind::Cascade)
        .flat_map(|board| board.rounds())
        .collect();
    assert!(rounds.iter().all(|round| round.cleared().len() == 4));
    assert!(rounds.len() >= 20 * 15, "{}", rounds.len());
}

#[test]
fn extremes_have_the_four_extreme_sizes() {
    let boards = (0..40).map(|seed| Generator::new(seed).judge_board(Kind::Extreme));
    let sizes: BTreeSet<_> = boards
        .map(|board| (board.grid().height(), board.grid().width()))
        .collect();
    assert_eq!(sizes, [(2, 2), (2, 30), (30, 2), (30, 30)].into());
}

#[rstest]
#[case(0, 5, "empty")]
#[case(usize::MAX, 0, "empty")]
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
#[case(Kind::Random, "WWIII IWIWW WWIII IWIWI", 0xbecb_2a4e)]
#[case(Kind::Dense, "WWWWI WWIII WWIIW WWWWW", 0x2b05_74e7)]
#[case(Kind::Sparse, "AUEPD OALII TWHII HKEZF", 0x3195_a078)]
#[case(Kind::Cascade, "IWIWI IWIWI TTIWI TTIWI", 0x4a7a_2ee2)]
#[case(Kind::Longest, "IUOBI IUOBI UOBFF UOBFF", 0xb0b8_dec5)]
#[case(Kind::Extreme, "ZZZZZ ZZZZZ ZZZZZ ZZZZZ", 0x1719_54e6)]
fn a_seed_gives_the_boards_that_it_always_gave(
    #[case] kind: Kind,
    #[case] small: &str,
    #[case] checksum: u32,
) {
    let mut generator = Generator::new(7);
    let board = generator.board(kind, 4, 5).unwrap().to_string();
    assert!(board.split_whitespace().eq(small.split(' ')), "{board}");
    let bytes = (0..20).flat_map(|_| generator.judge_board(kind).to_string().into_bytes());
    let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    assert_eq!(bytes.fold(0, mix), checksum);
}
