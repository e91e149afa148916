//! What the fixtures cannot hold: messages, the stored form, and boards too big to read.

use block_game::{Board, DropError, MAX_SIDE, Objection, Reason, Shape, solution};
use grid_core::Grid;
use rstest::rstest;

#[rstest]
#[case("", "the board is empty: expected a number at row 0, column 0")]
#[case("0 0\n0", "row 1 has length 1: expected 2, like row 0")]
#[case("0 \u{1b}", "\"\\u{1b}\" at row 0, column 1 is not an id")]
#[case("7 0 7", "id 7 is at row 0, column 0 and again at row 0, column 2")]
#[case("0 5 5\n5 5 0", "id 5 at row 0, column 1 has the shape .##/##.:")]
#[case(&"5 ".repeat(13), "id 5 at row 0, column 0 has the shape of 13 cells:")]
fn a_message_says_what_and_where(#[case] text: &str, #[case] start: &str) {
    let message = text.parse::<Board>().unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[rstest]
#[case(0, 0, "empty")]
#[case(3, 0, "empty")]
#[case(1025, 1, "too-large")]
#[case(1, 1025, "too-large")]
fn sizes_are_checked(#[case] rows: usize, #[case] cols: usize, #[case] code: &str) {
    assert_eq!(
        solution(&vec![vec![0; cols]; rows]).unwrap_err().code(),
        code
    );
}

#[test]
fn a_board_of_nothing_but_bars_is_an_error() {
    assert_eq!(
        solution(&vec![[1; 100]; 100]).unwrap_err().code(),
        "bad-shape"
    );
}

/// Flat pieces in stacks, each waiting for the one above, with ids that count down from the
/// greatest.
fn stacks() -> Vec<Vec<u32>> {
    let mut rows = vec![vec![0; MAX_SIDE]; MAX_SIDE];
    let corners = (0..512).flat_map(|level| (0..341).map(move |stack| (2 * level, 3 * stack)));
    for (id, (top, left)) in (0..=u32::MAX).rev().zip(corners) {
        rows[top][left] = id;
        rows[top + 1][left..left + 3].fill(id);
    }
    rows
}

#[test]
fn the_largest_board_is_solved() {
    assert_eq!(solution(&stacks()), Ok(512 * 341));
}

#[test]
fn the_largest_board_names_every_cover() {
    let mut rows = stacks();
    // The first piece of the first stack is turned over.
    rows[0][..3].fill(u32::MAX);
    rows[1][1..3].fill(0);
    let outcome = Board::from_rows(&rows).unwrap().solve();
    assert_eq!(
        (outcome.removals().len(), outcome.stuck().len()),
        (512 * 340, 512)
    );
    let Reason::Covered(covers) = outcome.stuck()[511].reason() else {
        panic!("it has a removable shape")
    };
    assert_eq!(
        covers
            .iter()
            .map(|cover| cover.by().len())
            .collect::<Vec<_>>(),
        [511, 511]
    );
}

#[rstest]
#[case(&[[0; 4]; 5], Objection::NotSquare)]
#[case(&[[0; 51]; 51], Objection::Size)]
#[case(&[[201, 0, 0, 0], [201, 201, 201, 0], [0; 4], [0; 4]], Objection::Id)]
fn the_judge_gives_its_reason(#[case] rows: &[impl AsRef<[u32]>], #[case] objection: Objection) {
    assert_eq!(
        Board::from_rows(rows).unwrap().judge_objection(),
        Some(objection)
    );
}

#[test]
fn covers_are_compared_and_shown_by_what_they_say() {
    let reason = |text: &str| {
        text.parse::<Board>().unwrap().solve().stuck()[1]
            .reason()
            .clone()
    };
    let covered = reason("2 2 2\n0 2 0\n1 0 0\n1 1 1");
    assert_eq!(covered, reason("2 2 2\n0 2 0\n1 0 0\n1 1 1\n3 3 3\n0 3 0"));
    assert_ne!(covered, reason("4 4 4\n0 4 0\n1 0 0\n1 1 1"));
    assert!(format!("{covered:?}").contains("by: [2]"));
    assert!(Shape::all().any(|shape| format!("{shape:?}") == r#"Shape(".#.\n###")"#));
}

#[rstest]
#[case(Grid::filled(3, 0, 0), "empty")]
#[case(Grid::filled(1025, 1, 0), "too-large")]
#[case(Grid::filled(1, 1025, 0), "too-large")]
#[case(Grid::from_rows([[7, 0, 7]]), "repeated-id")]
#[case(Grid::filled(2, 2, 7), "bad-shape")]
fn a_grid_is_checked_like_rows(
    #[case] grid: Result<Grid<u32>, grid_core::Error>,
    #[case] code: &str,
) {
    assert_eq!(Board::from_grid(grid.unwrap()).unwrap_err().code(), code);
}

#[test]
fn a_drop_that_fails_says_why_and_changes_nothing() {
    let board: Board = "17 0 0\n17 17 17".parse().unwrap();
    let mut game = board.play();
    assert!(matches!(
        game.drop_block(0),
        Err(DropError::Full { lane: 0, .. })
    ));
    assert!(matches!(
        game.drop_block(3),
        Err(DropError::NoSuchLane { lanes: 3, .. })
    ));
    assert_eq!(game, board.play());
    game.drop_block(1).unwrap();
    assert_eq!(format!("{game:2}"), "17  *  0\n17 17 17");
    assert_eq!(game.pieces().len(), 1);
    game.drop_block(2).unwrap();
    assert_eq!(game.pieces().len(), 0);
}

#[cfg(feature = "serde")]
mod stored_form {
    use super::*;

    #[test]
    fn is_a_list_of_lists_of_numbers() {
        let (board, json) = (
            "7 0 0\n7 7 7".parse::<Board>().unwrap(),
            "[[7,0,0],[7,7,7]]",
        );
        assert_eq!(serde_json::to_string(&board).unwrap(), json);
        assert_eq!(serde_json::from_str::<Board>(json).unwrap(), board);
    }

    #[test]
    fn of_an_outcome_names_each_piece_and_its_fate() {
        use serde_json::{Value, json};

        let board: Board = "2 2 2 3 0\n0 2 0 3 0\n1 0 0 3 3\n1 1 1 0 0"
            .parse()
            .unwrap();
        let at = |row: usize, col: usize| json!({ "row": row, "col": col });
        let piece = |id: u32, cells: [Value; 4], holes: [Value; 2]| json!({ "id": id, "cells": cells, "holes": holes });
        let one = piece(
            1,
            [at(2, 0), at(3, 0), at(3, 1), at(3, 2)],
            [at(2, 1), at(2, 2)],
        );
        let two = piece(
            2,
            [at(0, 0), at(0, 1), at(0, 2), at(1, 1)],
            [at(1, 0), at(1, 2)],
        );
        let three = piece(
            3,
            [at(0, 3), at(1, 3), at(2, 3), at(2, 4)],
            [at(0, 4), at(1, 4)],
        );
        let covers = [at(2, 1), at(2, 2)].map(|hole| json!({ "hole": hole, "by": [2] }));
        let outcome = json!({
            "removals": [{ "piece": three, "drops": [at(1, 4), at(0, 4)] }],
            "stuck": [{ "piece": two, "reason": "shape" }, { "piece": one, "reason": { "covered": covers } }],
        });
        assert_eq!(json!(board.solve()), outcome);

        let mut game = board.play();
        let landings =
            json!([{ "pos": at(1, 4), "removed": null }, { "pos": at(0, 4), "removed": three }]);
        assert_eq!(
            json!([4, 4].map(|col| game.drop_block(col).unwrap())),
            landings
        );
    }

    #[rstest]
    #[case("[[]]".into(), "empty")]
    #[case("[[0, 0], [0]]".into(), "row 1 has length 1")]
    #[case("[[-1]]".into(), "-1")]
    #[case("[[1]]".into(), "has the shape #")]
    #[case(format!("{:?}", [[0; 1025]]), "reaches row 0, column 1024")]
    #[case(format!("{:?}", [[0]; 1025]), "reaches row 1024, column 0")]
    fn is_validated(#[case] json: String, #[case] part: &str) {
        let message = serde_json::from_str::<Board>(&json)
            .unwrap_err()
            .to_string();
        assert!(message.contains(part), "{message}");
    }
}
