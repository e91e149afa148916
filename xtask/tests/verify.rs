//! `cargo xtask verify` as its users see it, above all when something is wrong.

use std::{fs, process::Command};

use rstest::rstest;

const GOOD: &str = "[[case]]\nname = \"good\"\nboard = \"\"\"\nAA\nAA\n\"\"\"\nanswer = 4\n";

/// Runs verify on a folder with one file in it. Returns whether it passed, and what it printed.
fn verify(file: &str, content: impl AsRef<[u8]>, options: &[&str]) -> (bool, String) {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command
        .arg("verify")
        .arg(dir.path())
        .args(options)
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn the_whole_suite_passes_from_any_folder() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command
        .arg("verify")
        .current_dir(std::env::temp_dir())
        .output()
        .unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && out.contains("random boards"),
        "{out}"
    );
}

#[test]
fn a_folder_that_the_path_leaves_does_not_name_the_game() {
    let dir = tempfile::tempdir().unwrap();
    for folder in ["friends4/block-game", "friends4/mine"] {
        fs::create_dir_all(dir.path().join(folder)).unwrap();
    }
    fs::write(dir.path().join("friends4/mine/a.toml"), GOOD).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.current_dir(dir.path().join("friends4/block-game"));
    let output = command.args(["verify", "../mine"]).output().unwrap();
    assert!(output.stdout.ends_with(b"1 passed, 0 failed\n"));
}

#[test]
fn a_failure_is_shown_in_full_and_the_run_goes_on() {
    let wrong = GOOD.replace("good", "wrong").replace('4', "5");
    let (passed, out) = verify("friends4/a.toml", wrong + GOOD, &[]);
    assert!(!passed);
    for part in [
        "a.toml:1: wrong",
        "    AA\n    AA\n",
        "expected 5, actual 4",
    ] {
        assert!(out.contains(part), "{out}");
    }
    assert!(out.ends_with("\n1 passed, 1 failed\n"), "{out}");
}

#[rstest]
#[case::wrong_rounds("answer = 4\nrounds = [2, 2]", "expected [2, 2], actual [4]")]
#[case::no_error("error = \"ragged\"", "expected error \"ragged\", actual 4")]
#[case::unknown_key("answer = 4\nanwser = 4", "unknown field `anwser`")]
#[case::no_expectation("", "expects nothing")]
#[case::two_expectations("answer = 4\nerror = \"empty\"", "`answer` does not go with an error")]
#[case::key_of_the_other_game("answer = 4\nremoved = []", "`removed` does not go with friends4")]
fn a_bad_case_fails_alone(#[case] keys: &str, #[case] message: &str) {
    let (passed, out) = verify(
        "friends4/a.toml",
        GOOD.replace("answer = 4", keys) + GOOD,
        &[],
    );
    assert!(!passed && out.contains(message), "{out}");
    assert!(out.ends_with("\n1 passed, 1 failed\n"), "{out}");
}

#[rstest]
#[case::not_toml("friends4/a.toml", b"[[case", "line 1")]
#[case::not_utf8("friends4/a.toml", b"\xFF", "cannot read it")]
#[case::unknown_table("friends4/a.toml", b"[[cases]]", "unknown field `cases`")]
#[case::empty("friends4/a.toml", b"", "no [[case]]")]
#[case::no_game("other/a.toml", GOOD.as_bytes(), "game is unknown")]
#[case::no_file("friends4/a.txt", GOOD.as_bytes(), "found no case")]
fn a_bad_file_fails(#[case] file: &str, #[case] content: &[u8], #[case] message: &str) {
    let (passed, out) = verify(file, content, &[]);
    assert!(!passed && out.contains(message), "{out}");
    assert!(out.ends_with("\n0 passed, 1 failed\n"), "{out}");
}

#[test]
fn crlf_and_a_byte_order_mark_do_not_matter() {
    let text = format!("\u{feff}{}", GOOD.replace('\n', "\r\n"));
    let (passed, out) = verify("friends4/deeper/a.toml", text, &[]);
    assert!(passed && out.ends_with("\n1 passed, 0 failed\n"), "{out}");
}

#[rstest]
#[case("goo", "1 passed, 0 failed\n")]
#[case("nothing", "0 passed, 1 failed\n")]
fn the_filter_picks_by_name(#[case] filter: &str, #[case] last_line: &str) {
    let text = GOOD.replace("good", "wrong").replace('4', "5") + GOOD;
    let (_, out) = verify("friends4/a.toml", text, &["--filter", filter]);
    assert!(out.ends_with(last_line), "{out}");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let (_, out) = verify(
        "friends4/a.toml",
        GOOD.replace("good", "\\u001b[2J").replace('4', "5"),
        &[],
    );
    assert!(out.contains("\\u{1b}[2J"), "{out}");
}
