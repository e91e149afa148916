//! What the fixtures cannot hold: messages, the stored form, and boards too big to read.

use friends4::{Board, MAX_SIDE, Objection, Pos, solution};
use grid_core::Grid;
use rstest::rstest;

#[rstest]
#[case(&[], "the board is empty: expected a tile at row 0, column 0")]
#[case(&["AAA", "AA"], "row 1 has length 2: expected 3, like row 0")]
#[case(&["A\u{1b}"], "'\\u{1b}' at row 0, column 1 is not a tile")]
#[case(&["Kk"], "cannot tell whether 'k' at row 0, column 1 is 'K'")]
#[case(&["kK"], "cannot tell whether 'K' at row 0, column 1 is 'k'")]
#[case(&["A", "."], "the tile 'A' at row 0, column 0 floats")]
fn a_message_says_what_and_where(#[case] rows: &[&str], #[case] start: &str) {
    let message = Board::from_rows(rows).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[rstest]
#[case(0, 0, 0, 0, "empty")]
#[case(3, 0, 3, 0, "empty")]
#[case(1025, 1, 1025, 1, "too-large")]
#[case(1, 1025, 1, 1025, "too-large")]
#[case(2, 2, usize::MAX, usize::MAX, "size-mismatch")]
#[case(2, 2, 0, 0, "size-mismatch")]
fn sizes_are_checked(
    #[case] rows: usize,
    #[case] cols: usize,
    #[case] m: usize,
    #[case] n: usize,
    #[case] code: &str,
) {
    assert_eq!(
        solution(m, n, &vec!["A".repeat(cols); rows])
            .unwrap_err()
            .code(),
        code
    );
}

#[test]
fn the_largest_board_is_solved_and_checked_to_its_last_cell() {
    let mut rows = vec!["Z".repeat(MAX_SIDE); MAX_SIDE];
    assert_eq!(solution(MAX_SIDE, MAX_SIDE, &rows), Ok(MAX_SIDE * MAX_SIDE));
    rows[MAX_SIDE - 1].replace_range(MAX_SIDE - 1.., "[");
    assert_eq!(
        solution(MAX_SIDE, MAX_SIDE, &rows).unwrap_err().pos(),
        Pos::new(1023, 1023)
    );
}

#[rstest]
#[case("A", Objection::Size)]
#[case(".A\nAA", Objection::EmptyCell)]
#[case("aa\naa", Objection::LowerCase)]
fn the_judge_gives_its_reason(#[case] board: Board, #[case] objection: Objection) {
    assert_eq!(board.judge_objection(), Some(objection));
}

#[test]
fn a_round_names_the_letters_that_went() {
    let board: Board = "AABB\nAABB".parse().unwrap();
    assert_eq!(
        String::from_iter(board.rounds().next().unwrap().letters()),
        "AABBAABB"
    );
}

#[rstest]
#[case(Grid::filled(3, 0, 'A'), "empty")]
#[case(Grid::filled(1025, 1, 'A'), "too-large")]
#[case(Grid::filled(1, 1025, 'A'), "too-large")]
#[case("A1".parse(), "bad-tile")]
#[case("Aa".parse(), "mixed-case")]
#[case("A\n.".parse(), "floating-tile")]
fn a_grid_is_checked_like_rows(
    #[case] grid: Result<Grid<char>, grid_core::Error>,
    #[case] code: &str,
) {
    assert_eq!(Board::from_grid(grid.unwrap()).unwrap_err().code(), code);
}

#[cfg(feature = "serde")]
mod stored_form {
    use super::*;

    #[test]
    fn is_a_list_of_strings() {
        let (board, json) = (Board::from_rows(&[".b", "ab"]).unwrap(), r#"[".b","ab"]"#);
        assert_eq!(serde_json::to_string(&board).unwrap(), json);
        assert_eq!(serde_json::from_str::<Board>(json).unwrap(), board);
    }

    #[test]
    fn of_a_round_has_its_events_and_the_board_after_them() {
        let round = Board::from_rows(&["B.", "AA", "AA"])
            .unwrap()
            .rounds()
            .next();
        let json = concat!(
            r#"{"cleared":[{"row":1,"col":0},{"row":1,"col":1},{"row":2,"col":0},{"row":2,"col":1}],"#,
            r#""letters":["A","A","A","A"],"#,
            r#""fell":[{"from":{"row":0,"col":0},"to":{"row":2,"col":0}}],"#,
            r#""board":["..","..","B."]}"#
        );
        assert_eq!(serde_json::to_string(&round).unwrap(), json);
    }

    #[rstest]
    #[case("[]".into(), "empty")]
    #[case(r#"["AB", "A"]"#.into(), "row 1 has length 1")]
    #[case(r#"["A", "."]"#.into(), "floats")]
    #[case(format!("{:?}", vec!["A"; 1025]), "reaches row 1024, column 0")]
    #[case(format!("{:?}", ["A".repeat(2000)]), "reaches row 0, column 1024")]
    #[case(format!("{:?}", vec![""; 2000]), "empty")]
    #[case("[1]".into(), "a row of letters")]
    #[case("1".into(), "a list")]
    fn is_validated(#[case] json: String, #[case] part: &str) {
        let message = serde_json::from_str::<Board>(&json)
            .unwrap_err()
            .to_string();
        assert!(message.contains(part), "{message}");
    }
}
