//! The README's transcripts and its picture are what the command gives today.

mod common;

use common::{Desk, changed_solution, gridfall, has_tools};

const README: &str = include_str!("../README.md");
const BOARD: &str = r#"["CCBDE", "AAADE", "AAABF", "CCBBF"]"#;

fn assert_shown(output: &str) {
    assert!(
        README.contains(&format!("\n{output}```")),
        "the README should show:\n{output}"
    );
}

#[test]
fn the_picture_is_current() {
    let drawn = gridfall(&["explain", "--svg", "-"], BOARD).out;
    assert!(
        drawn == include_str!("../storyboard.svg"),
        "draw it again, as the README shows"
    );
}

#[test]
fn the_transcripts_are_current() {
    assert_shown(&gridfall(&["explain"], BOARD).out);
    assert_shown(
        &gridfall(
            &["solve"],
            r#"solution(4, 5, ["CCBDE", "AAADE", "AAAB", "CCBBF"])"#,
        )
        .err,
    );
    if has_tools("py") {
        let desk = Desk::new("py", changed_solution("friends4", "py", "\"-\"", "\"X\""));
        assert_shown(&desk.check("friends4", &[]).out);
    }
}
