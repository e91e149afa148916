//! Solutions that misbehave end promptly and leave nothing behind.

use std::{
    fs,
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use rstest::rstest;
use serde_json::json;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use tempfile::NamedTempFile;

use crate::common::{Desk, NO_SHRINKING, command, gridfall, has_tools, succeeds};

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

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(10);
    while !is_done() {
        assert!(Instant::now() < deadline, "gave up waiting");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Returns the letter that `ps` gives a process's state, if the process is there.
fn state_of(pid: &str) -> Option<u8> {
    let ps = Command::new("ps").args(["-o", "stat=", "-p", pid]).output();
    ps.unwrap().stdout.trim_ascii().first().copied()
}

fn on_one_board(desk: &Desk, time_limit: &str) -> Command {
    desk.command("friends4", &["--cases", "1", "--time-limit", time_limit])
}

/// Makes the same command, to be started with exactly these signals ignored. A background job
/// inherits some as ignored, and a shell is not allowed to undo that.
fn ignoring(signals: &str, command: &Command) -> Command {
    const LAUNCHER: &str = "
import os, resource, signal, sys
for name in 'HUP INT QUIT TERM TSTP'.split():
    action = signal.SIG_IGN if name in sys.argv[1].split() else signal.SIG_DFL
    signal.signal(getattr(signal, 'SIG' + name), action)
# SIGQUIT could put a core file on the desk.
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
os.execvp(sys.argv[2], sys.argv[2:])";
    let mut launcher = Command::new("python3");
    launcher
        .args(["-c", LAUNCHER, signals])
        .arg(command.get_program())
        .args(command.get_args())
        .envs(
            command
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
    if let Some(folder) = command.get_current_dir() {
        launcher.current_dir(folder);
    }
    launcher
}

/// A check that is running. It is killed if a test gives up on it.
struct Check(Child);

impl Check {
    /// Starts it, and waits until the solution has written a process's id to the file `NOTE`.
    fn start(mut command: Command, note: &Path) -> (Self, String) {
        command.env("NOTE", note).stdout(Stdio::null());
        let check = Self(command.spawn().unwrap());
        let pid = || fs::read_to_string(note).unwrap();
        wait_until(|| !pid().is_empty());
        (check, pid())
    }

    fn send(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.0.id());
        assert!(succeeds(Command::new("sh").args(["-c", &kill])));
    }

    fn wait(&mut self) -> ExitStatus {
        wait_until(|| self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Check {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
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
        let body = "child = subprocess.Popen(['sleep', '60']); open(os.environ['NOTE'], 'w').write(f'{child.pid}'); child.wait()";
        let desk = Desk::new("py", python(body));
        let check = ignoring("", &on_one_board(&desk, "60"));
        // These are ignored under `nohup cargo test &`.
        let in_background = ignoring("HUP INT QUIT", &check);
        let (mut check, grandchild) = Check::start(in_background, note.path());
        check.send(signal);
        assert_eq!(check.wait().signal(), Some(number));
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
    if has_tools("py") {
        let note = NamedTempFile::new().unwrap();
        let solution = r#"echo $$ > "$NOTE"; while [ -e "$NOTE" ]; do sleep 0.01; done; echo 14"#;
        let check = command(&["check", "friends4", "--cases=1", "--", "sh", "-c", solution]);
        let (mut check, _) = Check::start(ignoring(ignored, &check), note.path());
        sent.split(' ').for_each(|signal| check.send(signal));
        drop(note);
        let status = check.wait();
        assert_eq!(
            (status.success(), status.signal()),
            (fatal.is_none(), fatal)
        );
    }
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
        let check = ignoring("", &on_one_board(&desk, "1.5"));
        let (mut check, solution) = Check::start(check, note.path());
        check.send("TSTP");
        for pid in [solution, check.0.id().to_string()] {
            wait_until(|| state_of(&pid) == Some(b'T'));
        }
        let path = note.path().to_owned();
        drop(note);
        thread::sleep(Duration::from_millis(1600));
        check.send("CONT");
        // After a time limit it would be run again, and write the note again.
        assert!(check.wait().success() && !path.exists());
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
