//! Solutions that misbehave end promptly and leave nothing behind.

use std::{
    fs,
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use rstest::rstest;
use serde_json::json;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use tempfile::NamedTempFile;

use crate::common::{Desk, NO_SHRINKING, gridfall, has_tools, succeeds};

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
        let limit = if verdict == "time-limit" { "0.05" } else { "5" };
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

fn send(signal: &str, process: &Child) {
    let kill = format!("kill -{signal} {}", process.id());
    assert!(succeeds(Command::new("sh").args(["-c", &kill])));
}

/// Returns the letter that `ps` gives a process's state, if the process is there.
fn state_of(pid: &str) -> Option<u8> {
    let ps = Command::new("ps").args(["-o", "stat=", "-p", pid]).output();
    ps.unwrap().stdout.trim_ascii().first().copied()
}

fn on_one_board(desk: &Desk, time_limit: &str) -> Command {
    desk.command("friends4", &["--cases", "1", "--time-limit", time_limit])
}

/// Starts a check, and waits until the solution has written a process's id to the file `NOTE`.
fn start(mut command: Command, note: &Path) -> (Child, String) {
    let check = command
        .env("NOTE", note)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let pid = || fs::read_to_string(note).unwrap();
    wait_until(|| !pid().is_empty());
    (check, pid())
}

#[rstest]
#[case::ctrl_c("INT", SIGINT)]
#[case::ctrl_backslash("QUIT", SIGQUIT)]
#[case::closed_window("HUP", SIGHUP)]
#[case::kill("TERM", SIGTERM)]
fn an_interrupt_kills_grandchildren_and_removes_the_folder(
    #[case] signal: &str,
    #[case] number: i32,
) {
    if has_tools("py") {
        let note = NamedTempFile::new().unwrap();
        let body = "child = subprocess.Popen(['sleep', '600']); open(os.environ['NOTE'], 'w').write(f'{child.pid}'); child.wait()";
        let desk = Desk::new("py", python(body));
        // With no `ulimit`, Ctrl-\ could leave a core file on the desk.
        let mut check = desk.command_after("ulimit -c 0", "friends4");
        check.args(["--cases", "1", "--time-limit", "600"]);
        let (mut check, grandchild) = start(check, note.path());
        send(signal, &check);
        assert_eq!(check.wait().unwrap().signal(), Some(number));
        desk.assert_tidy();
        wait_until(|| matches!(state_of(&grandchild), None | Some(b'Z')));
    }
}

/// The solution runs until its note is removed, which is after the signals have been sent.
#[rstest]
#[case::nohup("HUP", "HUP", None)]
#[case::background_job("INT QUIT", "INT QUIT", None)]
#[case::all("HUP INT QUIT TERM TSTP", "HUP INT QUIT TERM TSTP", None)]
#[case::the_others_still_count("HUP", "HUP TERM", Some(SIGTERM))]
fn a_signal_that_was_ignored_stays_ignored(
    #[case] ignored: &str,
    #[case] sent: &str,
    #[case] fatal: Option<i32>,
) {
    let note = NamedTempFile::new().unwrap();
    let solution = r#"echo $$ > "$NOTE"; while [ -e "$NOTE" ]; do sleep 0.01; done; echo 14"#;
    let launcher = format!(r#"trap '' {ignored}; exec "$@""#);
    let mut command = Command::new("sh");
    command
        .args(["-c", &launcher, "sh", env!("CARGO_BIN_EXE_gridfall")])
        .args([
            "check", "friends4", "--cases", "1", "--", "sh", "-c", solution,
        ]);
    let (mut check, _) = start(command, note.path());
    sent.split(' ').for_each(|signal| send(signal, &check));
    drop(note);
    wait_until(|| matches!(state_of(&check.id().to_string()), None | Some(b'Z')));
    let status = check.wait().unwrap();
    assert_eq!(
        (status.success(), status.signal()),
        (fatal.is_none(), fatal)
    );
}

#[test]
fn ctrl_z_stops_the_solution_and_its_clock() {
    if has_tools("py") {
        let note = NamedTempFile::new().unwrap();
        let body = "note = os.environ['NOTE']; open(note, 'w').write(f'{os.getpid()}')
    while os.path.exists(note): pass
    __import__('time').sleep(0.05)
    return 14";
        let desk = Desk::new("py", python(body));
        let (mut check, solution) = start(on_one_board(&desk, "1.5"), note.path());
        send("TSTP", &check);
        for pid in [solution, check.id().to_string()] {
            wait_until(|| state_of(&pid) == Some(b'T'));
        }
        let path = note.path().to_owned();
        drop(note);
        thread::sleep(Duration::from_millis(1600));
        send("CONT", &check);
        // After a time limit it would be run again, and write the note again.
        wait_until(|| matches!(state_of(&check.id().to_string()), None | Some(b'Z')));
        assert!(check.wait().unwrap().success() && !path.exists());
    }
}

#[rstest]
#[case::python(
    "py",
    "def solution(m, n, board):\n    queue = []\n    while True: queue.append([0] * 999)"
)]
#[case::javascript(
    "js",
    "function solution(m, n, board) { const queue = []; while (true) queue.push(Array(999).fill(0)); }"
)]
#[case::cpp(
    "cpp",
    "std::vector<std::string> queue; int solution(int m, int, std::vector<std::string> board) { while (m) queue.emplace_back(9999, 'x'); return -1; }"
)]
#[case::java(
    "java",
    "class Solution { int solution(int m, int n, String[] board) { var queue = new java.util.ArrayList<int[]>(); while (m > 0) queue.add(new int[999]); return -1; } }"
)]
fn a_queue_that_grows_for_ever_is_stopped(#[case] extension: &str, #[case] source: &str) {
    if has_tools(extension) {
        let options = ["--json", "--memory-limit", "128", NO_SHRINKING];
        let found = Desk::new(extension, source)
            .check("friends4", &options)
            .json();
        assert_eq!(found["verdict"], "runtime-error");
        let trace = found["trace"].as_str().unwrap();
        assert!(trace.ends_with("more than 128 MiB of memory"), "{trace}");
    }
}

/// Four processes hold 50 MB each: the same 50 MB, unless the children make their own.
#[cfg(target_os = "linux")]
#[rstest]
#[case::shared("pass", "passed")]
#[case::copied("hoard = b'y' * len(hoard); time.sleep(5)", "runtime-error")]
fn memory_that_forks_share_counts_once(#[case] in_child: &str, #[case] verdict: &str) {
    let body = format!(
        "import time
    hoard = b'x' * 50_000_000
    for _ in range(3):
        if os.fork() == 0:
            {in_child}; time.sleep(0.3); os._exit(0)
    for _ in range(3): os.wait()
    return 14"
    );
    if has_tools("py") {
        let options = ["--json", "--cases=1", "--memory-limit=128", NO_SHRINKING];
        let run = Desk::new("py", python(&body)).check("friends4", &options);
        assert_eq!(run.json()["verdict"], verdict, "{}", run.out);
    }
}

#[test]
fn the_memory_of_a_commands_child_counts() {
    if has_tools("py") {
        let script = "python3 -c 'import time; hoard = b\"x\" * 2**28; time.sleep(60)'; echo 14";
        let run = gridfall(
            &[
                "check",
                "friends4",
                "--memory-limit",
                "128",
                NO_SHRINKING,
                "--",
                "sh",
                "-c",
                script,
            ],
            "",
        );
        assert!(
            run.out.contains("128 MiB of memory (see --memory-limit)"),
            "{}",
            run.out
        );
    }
}

#[test]
fn a_helper_that_a_command_leaves_running_is_no_time_limit() {
    let script = "sleep 600 & echo 14";
    let run = gridfall(
        &[
            "check", "friends4", "--cases", "1", "--", "sh", "-c", script,
        ],
        "",
    );
    assert_eq!(run.code, 0, "{}", run.out);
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
    let limit = if part == "Time limit" { "0.1" } else { "5" };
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
#[case::no_memory(&["a.py", "--memory-limit", "0"], "128..=")]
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
