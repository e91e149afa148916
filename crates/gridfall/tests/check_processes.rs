//! Solutions that misbehave end promptly and leave nothing behind.
#![cfg(unix)]

mod common;

use std::{fs, process::Command, thread, time::Duration};

use common::{Desk, gridfall, has_tools};
use rstest::rstest;
use serde_json::json;

fn python(body: &str) -> String {
    format!("import os, subprocess, sys\ndef solution(m, n, board):\n    {body}\n")
}

#[rstest]
#[case::endless_loop("while True: pass", "time-limit")]
#[case::flood(
    "while True: print('x' * 999); print('y' * 999, file=sys.stderr)",
    "time-limit"
)]
#[case::killed("os.kill(os.getpid(), 9)", "runtime-error")]
#[case::early_exit("sys.exit(0)", "runtime-error")]
#[case::abrupt_exit("os._exit(0)", "runtime-error")]
#[case::reads_its_input("return input()", "runtime-error")]
#[case::prints_and_returns_nothing("print(14)", "wrong-answer")]
#[case::returns_text("return '14\\nanswer 15'", "wrong-answer")]
fn each_gets_a_verdict_and_no_answer(#[case] body: &str, #[case] verdict: &str) {
    if has_tools("py") {
        let limit = if verdict == "time-limit" { "0.3" } else { "5" };
        let run =
            Desk::new("py", python(body)).check("friends4", &["--json", "--time-limit", limit]);
        let found = run.json();
        assert_eq!(
            (run.code, &found["verdict"], &found["got"]),
            (1, &json!(verdict), &json!(null))
        );
        assert_eq!(found["board"], json!(["AA", "AA"]));
    }
}

fn wait_until(is_done: impl Fn() -> bool) {
    assert!((0..3000).any(|_| is_done() || {
        thread::sleep(Duration::from_millis(10));
        false
    }));
}

#[test]
fn ctrl_c_kills_grandchildren_and_removes_the_folder() {
    if has_tools("py") {
        let note = tempfile::NamedTempFile::new().unwrap();
        let body = "child = subprocess.Popen(['sleep', '600']); open(os.environ['NOTE'], 'w').write(f'{child.pid}'); child.wait()";
        let desk = Desk::new("py", python(body));
        let mut check = desk
            .command("friends4", &["--time-limit", "600"])
            .env("NOTE", note.path())
            .spawn()
            .unwrap();
        let grandchild = || fs::read_to_string(note.path()).unwrap();
        wait_until(|| !grandchild().is_empty());
        let interrupt = format!("kill -INT {}", check.id());
        assert!(
            Command::new("sh")
                .args(["-c", &interrupt])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(check.wait().unwrap().code(), Some(130));
        desk.assert_tidy();
        wait_until(|| {
            let state = Command::new("ps")
                .args(["-o", "stat=", "-p", &grandchild()])
                .output()
                .unwrap()
                .stdout;
            matches!(state.trim_ascii().first(), None | Some(b'Z'))
        });
    }
}

#[test]
fn a_command_that_is_right_passes() {
    let script = r#"echo thinking; "$0" solve; echo"#;
    for game in ["friends4", "block-game"] {
        let run = gridfall(
            &[
                "check",
                game,
                "--cases",
                "30",
                "--",
                "sh",
                "-c",
                script,
                env!("CARGO_BIN_EXE_gridfall"),
            ],
            "",
        );
        assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    }
}

#[rstest]
#[case::wrong("echo 1", "Wrong answer")]
#[case::silent("true", "Runtime error")]
#[case::fails("echo 4; printf '\\033[2Joops' >&2; exit 3", "\u{fffd}[2Joops")]
#[case::floods("yes", "Time limit")]
fn a_command_that_is_wrong_is_shown_its_input(#[case] script: &str, #[case] part: &str) {
    let limit = if part == "Time limit" { "0.2" } else { "5" };
    let run = gridfall(
        &[
            "check",
            "friends4",
            "--time-limit",
            limit,
            "--",
            "sh",
            "-c",
            script,
        ],
        "",
    );
    assert_eq!(run.code, 1);
    assert!(
        run.out.contains(part) && run.out.contains("\n2 2\nAA\nAA\n"),
        "{}",
        run.out
    );
}

#[rstest]
#[case::no_such_program(&["--", "/nonexistent"], "cannot run")]
#[case::no_such_file(&["nothing.py"], "cannot read")]
#[case::other_language(&["a.kt"], "-- COMMAND")]
#[case::no_time(&["a.py", "--time-limit", "nan"], "0.001 to 86400")]
fn bad_usage_is_refused(#[case] arguments: &[&str], #[case] part: &str) {
    let run = gridfall(&[&["check", "friends4"], arguments].concat(), "");
    assert!(run.code == 2 && run.err.contains(part), "{}", run.err);
}

#[test]
fn a_slow_command_that_fails_at_once_is_still_shrunk() {
    let script = "sleep 0.3; echo 1";
    let arguments = ["check", "friends4", "--json", "--", "sh", "-c", script];
    assert_eq!(
        gridfall(&arguments, "").json()["board"],
        json!(["AA", "AA"])
    );
}
