//! A report fits a screen or two, shows what the solution did, and ends with the verdict.
//!
//! If `--cases` is one more than the published examples, the last board is of the largest size.

use rstest::rstest;

use crate::common::{Desk, NO_SHRINKING, changed_solution, gridfall, has_tools};

/// The solution is right on the examples, and on the large board it floods both streams and
/// crashes.
#[rstest]
#[case::friends4("friends4", "m, n, board", "{4: 14, 6: 15}", "30x30")]
#[case::block_game("block-game", "board", "{10: 2}", "50x50")]
fn the_longest_report_is_cut(
    #[case] game: &str,
    #[case] parameters: &str,
    #[case] answers: &str,
    #[case] size: &str,
) {
    let source = format!(
        "
import sys
def solution({parameters}):
    if len(board) < 30:
        return {answers}[len(board)]
    for line in range(999):
        print(line, 'x' * 999)
        print(line, file=sys.stderr)
    raise ValueError
"
    );
    if has_tools("py") {
        let cases = if game == "friends4" { "3" } else { "2" };
        let run = Desk::new("py", source).check(game, &["--cases", cases, NO_SHRINKING]);
        assert!(run.out.lines().count() <= 150, "{}", run.out);
        let verdict = format!("Runtime error on this {size} board");
        assert!(run.last_line().starts_with(&verdict), "{}", run.out);
        assert!(run.out.contains("... 975 more lines ...") && run.out.contains("ValueError"));

        let line = |prefix| run.out.lines().find_map(|line| line.strip_prefix(prefix));
        let board = line("echo '").unwrap().strip_suffix("' | gridfall explain");
        let answer = format!("Answer: {}", line("expected  ").unwrap());
        assert_eq!(gridfall(&["explain"], board.unwrap()).last_line(), answer);
    }
}

/// Each solution is right on the first example, which has 4 rows, and fails on the second, which
/// has 6.
#[rstest]
#[case::python(
    "py",
    "print('loading')\ndef solution(m, n, board):\n    print('rows', m)\n    return {4: 14}[m]"
)]
#[case::javascript(
    "js",
    "console.log('loading'); function solution(m, n, board) { console.log('rows', m); while (m > 4); return 14 }"
)]
#[case::cpp(
    "cpp",
    "#include <iostream>\nint solution(int m, int, std::vector<std::string>) { std::ios::sync_with_stdio(false); std::cout << \"rows \" << m; while (m > 4) std::cin.get(); return 14; }"
)]
#[case::java(
    "java",
    "class Solution { int solution(int m, int n, String[] b) { System.out.print(\"rows \" + m); return 14; } }"
)]
fn what_it_printed_on_the_failing_board_is_shown(#[case] extension: &str, #[case] source: &str) {
    if has_tools(extension) {
        let limit = if source.contains("while") {
            "0.3"
        } else {
            "10"
        };
        let options = ["--time-limit", limit, NO_SHRINKING];
        let out = Desk::new(extension, source).check("friends4", &options).out;
        assert!(out.contains("It printed:\nrows 6\n\n"), "{out}");
    }
}

/// Python's output is buffered, so each of these ends with the last line still in the buffer.
#[rstest]
#[case::wrong_answer("return 0", "10")]
#[case::exception("raise ValueError", "10")]
#[case::exit("sys.exit(0)", "10")]
#[case::abrupt_exit("os._exit(1)", "10")]
#[case::killed("os.kill(os.getpid(), 9)", "10")]
#[case::out_of_memory("hoard = b'x' * 2**27; time.sleep(60)", "10")]
#[case::endless_loop("while True: pass", "0.5")]
#[case::endless_loop_that_lets_no_thread_run("sum(range(10**15))", "0.5")]
fn python_loses_no_output(#[case] end: &str, #[case] time_limit: &str) {
    let source = format!(
        "import os, sys, time
def solution(m, n, board):
    for line in range(3000): print(line)
    print('last', end='')
    {end}"
    );
    if has_tools("py") {
        let options = [
            "--time-limit",
            time_limit,
            "--memory-limit=128",
            NO_SHRINKING,
        ];
        let out = Desk::new("py", source).check("friends4", &options).out;
        assert!(
            out.contains("\n11\n... 2977 more lines ...\n2989\n"),
            "{out}"
        );
        assert!(out.contains("\n2999\nlast\n"), "{out}");
    }
}

/// A write to the system for each `print` is what makes a talkative solution slow.
#[cfg(target_os = "linux")]
#[test]
fn python_prints_many_lines_in_one_write() {
    let source = r"
def writes():
    return int(open('/proc/self/io').read().split('syscw:')[1].split()[0])
def solution(m, n, board):
    before = writes()
    for line in range(10000): print(line)
    return 14 if writes() - before < 1000 else -1";
    if has_tools("py") {
        let run = Desk::new("py", source).check("friends4", &["--cases", "1", NO_SHRINKING]);
        assert_eq!(run.code, 0, "{}", run.out);
    }
}

#[test]
fn an_endless_loop_in_python_has_its_line() {
    if has_tools("py") {
        let source = "def spin():\n    while True: pass\ndef solution(m, n, board):\n    spin()\n";
        let run = Desk::new("py", source).check("friends4", &["--time-limit", "0.5", NO_SHRINKING]);
        let places = "내 풀이.py:2, in spin: while True: pass\n내 풀이.py:4, in solution: spin()\n";
        assert!(run.out.contains(places), "{}", run.out);
        assert!(
            run.last_line()
                .starts_with("Time limit on this small board")
        );
    }
}

/// Returns the last line of a report on a solution that never finishes its first large board.
fn verdict_when_slow(on_others: &str) -> String {
    let slow = format!(
        "global total
    if m == 30:
        first = open('first', 'a+'); first.seek(0)
        if not first.read(): first.write(str(board))
        first.seek(0)
        if first.read() == str(board): __import__('time').sleep(60)
    if __import__('os').path.exists('first'): {on_others}"
    );
    let desk = Desk::new(
        "py",
        changed_solution("friends4", "py", "global total", &slow),
    );
    let run = desk.check(
        "friends4",
        &[
            "--cases",
            "3",
            "--time-limit",
            "0.5",
            "--shrink-seconds",
            "1",
        ],
    );
    assert_eq!(run.code, 1);
    run.last_line().to_owned()
}

#[test]
fn a_right_solution_that_is_slow_is_told_just_that() {
    if has_tools("py") {
        assert_eq!(
            verdict_when_slow("pass"),
            "Time limit: right on the 2 boards that it finished, but it took more than 0.5 s on \
             a large one (30x30). To wait longer, raise --time-limit."
        );
    }
}

/// 1,024 lines of 3 bytes and 1,024 blank ones make 4 KiB.
#[rstest]
#[case::on_the_first_board(4, &[], "(see --time-limit), and printed 2,048 lines (4.00 KiB)\n")]
#[case::on_a_large_board(30, &[], "(30x30), and printed 2,048 lines (4.00 KiB). To wait")]
#[case::as_json(30, &["--json"], r#""printed_lines":2048"#)]
fn a_time_limit_says_how_much_was_printed(
    #[case] slow_from: usize,
    #[case] options: &[&str],
    #[case] part: &str,
) {
    let source = format!(
        "import sys, time
def solution(m, n, board):
    if m >= {slow_from}:
        for _ in range(1024): print('ab'); print(file=sys.stderr)
        time.sleep(60)
    return {{4: 14, 6: 15}}[m]"
    );
    if has_tools("py") {
        let options = [&["--cases=3", "--time-limit=0.3", NO_SHRINKING], options].concat();
        let out = Desk::new("py", source).check("friends4", &options).out;
        assert!(out.contains(part), "{out}");
    }
}

#[test]
fn a_slow_solution_that_was_seen_to_be_wrong_is_not_called_right() {
    if has_tools("py") {
        assert!(verdict_when_slow("return -1").starts_with("Wrong answer on this small board"));
    }
}

#[test]
fn the_default_limits_are_stated() {
    let help = gridfall(&["check", "-h"], "").out;
    assert!(
        help.contains("[default: 10]") && help.contains("[default: 1024]"),
        "{help}"
    );
}

#[rstest]
#[case::runaway_recursion(
    "sys.setrecursionlimit(10**6)",
    "solution(m, n, board)",
    "RecursionError"
)]
#[case::recursion_as_a_cause(
    "sys.setrecursionlimit(10**5)\ndef deep(): deep()",
    "try: deep()\n    finally: board[99]",
    "IndexError"
)]
#[case::detached(
    "sys.stderr = io.TextIOWrapper(sys.stderr.detach())",
    "board[99]",
    "IndexError"
)]
#[case::no_room_to_import(
    "sys.path.clear(); sys.setrecursionlimit(40)",
    "board[99]",
    "IndexError"
)]
#[case::closed("sys.stderr.close()", "board[99]", "IndexError")]
#[case::own_hook("sys.excepthook = lambda *_: None", "board[99]", "IndexError")]
#[case::a_thread_that_stays(
    "import threading, time",
    "threading.Thread(target=time.sleep, args=[99]).start(); board[99]",
    "IndexError"
)]
fn a_python_trace_is_shown_whatever_the_solution_has_set(
    #[case] setting: &str,
    #[case] body: &str,
    #[case] error: &str,
) {
    if has_tools("py") {
        let source = format!("import io, sys\n{setting}\ndef solution(m, n, board):\n    {body}\n");
        let options = ["--json", "--cases", "1", NO_SHRINKING];
        let report = Desk::new("py", source).check("friends4", &options).json();
        let trace = report["trace"].as_str().unwrap();
        assert_eq!(report["verdict"], "runtime-error");
        assert!(
            trace.contains(error) && !trace.contains("harness"),
            "{trace}"
        );
    }
}

/// Each `@` marks a place that the trace must name, and is taken out of the file.
#[rstest]
#[case::recursion(
    "js",
    "function solution(m, n, b) { return m ? @solution(0, n, b) : b[99]@[0]; }"
)]
#[case::module(
    "mjs",
    "export const solution = (m, n, b) => m ? @solution (0, n, b) : b[99]@[0];"
)]
#[case::own_call(
    "js",
    "function solution(m, n, b) { return b[99]@[0]; } @solution(2, 2, []);"
)]
fn a_javascript_trace_has_the_files_own_columns(#[case] extension: &str, #[case] marked: &str) {
    if has_tools(extension) {
        let desk = Desk::new(extension, marked.replace('@', ""));
        let report = desk
            .check("friends4", &["--json", "--cases", "1", NO_SHRINKING])
            .json();
        let trace = report["trace"].as_str().unwrap();
        for (earlier, (at, _)) in marked.match_indices('@').enumerate() {
            assert!(
                trace.contains(&format!(":1:{})", at + 1 - earlier)),
                "{trace}"
            );
        }
    }
}

#[test]
fn a_late_exception_is_not_said_to_have_been_stopped() {
    if has_tools("py") {
        let source =
            "import time\ndef solution(m, n, board):\n    time.sleep(0.2)\n    board[99]\n";
        let run = Desk::new("py", source).check("friends4", &["--cases", "1", NO_SHRINKING]);
        assert!(
            run.out.contains("IndexError") && !run.out.contains("stopped"),
            "{}",
            run.out
        );
    }
}
