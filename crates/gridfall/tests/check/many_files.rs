//! `gridfall check` on several files and folders at once.

use std::fs;

use itertools::Itertools;
use rstest::rstest;
use serde_json::Value;

use crate::common::{NO_SHRINKING, Run, command, has_tools};

/// Checks paths in a folder of solutions, on the first published example, whose answer is 14.
fn check(arguments: &[&str]) -> Run {
    let home = tempfile::tempdir().unwrap();
    let returning = |answer: &str| format!("function solution(m, n, board) {{ return {answer} }}");
    for (name, source) in [
        ("right.js", returning("14")),
        ("broken.js", returning(")")),
        ("group/b.js", returning("14")),
        ("group/a/철수.js", returning("-1")),
        ("group/notes.txt", String::new()),
        ("group/.hidden.js", String::new()),
        ("group/node_modules/library.js", String::new()),
        ("alone/right.js", returning("14")),
        ("empty/notes.txt", String::new()),
    ] {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    let mut check = command(&["check", "friends4", "--cases", "1"]);
    let output = check.args(arguments).current_dir(&home).output();
    output.unwrap().into()
}

#[test]
fn each_file_gets_a_line_and_then_come_the_totals() {
    if has_tools("js") {
        let run = check(&["right.js", "broken.js", "group"]);
        assert_eq!(
            run.out.replace('\\', "/"),
            r#"right.js         Passed         1 board
broken.js        Not checked    broken.js fails while it is loaded, before any board
group/a/철수.js  Wrong answer   ["AA","AA"]: expected 4, got -1
group/b.js       Passed         1 board

For a full report, check one file alone.
4 files: 2 passed, 1 wrong answer, 1 not checked.
"#
        );
    }
}

#[rstest]
#[case::one_file_in_a_folder(&["alone"], 0, "alone/right.js passed")]
#[case::a_failure(&["group"], 1, "group/a/철수.js wrong-answer, group/b.js passed")]
#[case::bad_paths(
    &["none.js", "empty", "group/notes.txt", "group/a"],
    2,
    "none.js not-checked, empty not-checked, group/notes.txt not-checked, group/a/철수.js wrong-answer"
)]
fn json_keeps_the_order_and_the_exit_code_is_the_highest(
    #[case] paths: &[&str],
    #[case] code: i32,
    #[case] expected: &str,
) {
    if has_tools("js") {
        let run = check(&[paths, &["--json"]].concat());
        let summary = |line| {
            let record: Value = serde_json::from_str(line).unwrap();
            assert_eq!(
                record["error"].is_string(),
                record["verdict"] == "not-checked"
            );
            let fields = ["file", "verdict"].map(|field| record[field].as_str().unwrap());
            fields.join(" ").replace('\\', "/")
        };
        let summary = run.out.lines().map(summary).join(", ");
        assert_eq!((run.code, summary.as_str()), (code, expected));
    }
}

#[test]
fn the_json_of_one_file_has_no_more_fields() {
    if has_tools("js") {
        let passed = r#"{"verdict":"passed","game":"friends4","tried":1}"#;
        assert_eq!(check(&["right.js", "--json"]).out.trim_end(), passed);
    }
}

#[rstest]
#[case::python(
    "py",
    "def solution(m, n, board): return {}['\\x1b']",
    r"KeyError: '\x1b'"
)]
#[case::escape(
    "py",
    "def solution(m, n, board): raise OSError('\\x1b[2J\\nanswer 4')",
    "OSError: \u{fffd}[2J answer 4"
)]
#[case::javascript(
    "js",
    "function solution() { throw new RangeError('row 9') }",
    "RangeError: row 9"
)]
#[case::cpp(
    "cpp",
    "#include <stdexcept>\nint solution(int, int, std::vector<std::string>) { throw std::out_of_range(\"row 9\"); }",
    "row 9"
)]
#[case::java(
    "java",
    "class Solution { int solution(int m, int n, String[] board) { return m / 0; } }",
    "java.lang.ArithmeticException: / by zero"
)]
fn a_crash_is_shown_by_its_exception(
    #[case] extension: &str,
    #[case] source: &str,
    #[case] exception: &str,
) {
    if has_tools(extension) {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(format!("crash.{extension}")), source).unwrap();
        let mut check = command(&["check", "friends4", NO_SHRINKING]);
        let run = Run::from(check.arg(home.path()).output().unwrap());
        let ending = format!("expected 14, got no answer: {exception}\n");
        assert!(run.out.contains(&ending), "{}", run.out);
    }
}
