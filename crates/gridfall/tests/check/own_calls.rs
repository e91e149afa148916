//! Files that call their own `solution` while they load, as in `print(solution(...))`.

use rstest::rstest;

use crate::common::{Desk, Run, changed_solution, has_tools, right_solution};

/// Writes a solution that is right on the first example, and runs `fault` in its own call alone.
fn calling_itself(extension: &str, fault: &str) -> String {
    let template = match extension {
        "py" => {
            "def solution(m, n, board):\n    if m == 2:\n        FAULT\n    return 14\nprint(solution(2, 2, ['AA', 'AA']))\n"
        }
        "js" => {
            "const solution = (m, n, board) => { if (m === 2) { FAULT } return 14; };\nconsole.log(solution(2, 2, ['AA', 'AA']));\n"
        }
        "mjs" => {
            "export function solution(m, n, board) { if (m === 2) { FAULT } return 14; }\n[2].forEach((m) => solution(m, 2, ['AA', 'AA']));\n"
        }
        "cpp" => {
            "int solution(int m, int, std::vector<std::string> board) { if (m == 2) { FAULT } return 14; }\nint own = solution(2, 2, {\"AA\", \"AA\"});\n"
        }
        _ => {
            "class Solution { static int own = solution(2, 2, null); static int solution(int m, int n, String[] board) { if (m == 2) { FAULT } return 14; } }"
        }
    };
    template.replace("FAULT", fault)
}

fn check(extension: &str, source: &str, options: &[&str]) -> Run {
    Desk::new(extension, source).check("friends4", &[&["--cases", "1"], options].concat())
}

#[rstest]
#[case::python("py", "board[9]", "IndexError: list index out of range")]
#[case::python_killed("py", "__import__('os')._exit(3)", ": 3")]
#[case::python_recursion("py", "solution(m, n, board)", "RecursionError")]
#[case::javascript("js", "board[9][0];", "TypeError: Cannot read")]
#[case::javascript_no_error("js", "throw 7;", "Uncaught 7")]
#[case::module("mjs", "solution(m, n, board);", "RangeError: Maximum call stack")]
#[case::cpp("cpp", "board.at(9);", "vector")]
#[case::java("java", "m /= n - 2;", "java.lang.ArithmeticException: / by zero")]
#[case::java_recursion("java", "solution(m, n, board);", "java.lang.StackOverflowError")]
fn a_crash_is_a_runtime_error(#[case] extension: &str, #[case] fault: &str, #[case] why: &str) {
    if has_tools(extension) {
        let run = check(extension, &calling_itself(extension, fault), &[]);
        let verdict = "Runtime error: a call that the file makes itself gave no answer: ";
        let said = run.last_line().strip_prefix(verdict);
        assert!(
            said.is_some_and(|said| said.contains(why)),
            "{}{}",
            run.out,
            run.err
        );
        assert!(!run.out.to_lowercase().contains("harness"), "{}", run.out);
        assert_eq!(run.code, 1);
    }
}

#[rstest]
#[case::python("py", "while True: pass")]
#[case::javascript("js", "for (;;);")]
#[case::module("mjs", "for (;;);")]
#[case::cpp("cpp", "for (volatile int turn = 0;; turn = 0);")]
#[case::java("java", "while (n > 0);")]
fn an_endless_loop_is_a_time_limit(#[case] extension: &str, #[case] fault: &str) {
    if has_tools(extension) {
        let source = calling_itself(extension, fault);
        let run = check(extension, &source, &["--json", "--time-limit", "0.1"]);
        assert_eq!(run.json()["verdict"], "time-limit");
        assert_eq!(run.code, 1);
    }
}

#[rstest]
#[case::python("py", "print(m)", "")]
#[case::javascript("js", "console.log(m);", "")]
#[case::method("js", "", "class Other { solution(board) { return board; } }")]
#[case::module("mjs", "console.log(m);", "")]
#[case::cpp("cpp", "", "")]
#[case::java("java", "", "")]
fn a_call_that_returns_is_no_fault(
    #[case] extension: &str,
    #[case] body: &str,
    #[case] rest: &str,
) {
    if has_tools(extension) {
        let run = check(extension, &(calling_itself(extension, body) + rest), &[]);
        assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    }
}

#[rstest]
#[case::python_name("py", "no_such_name", "NameError")]
#[case::python_input("py", "solution(*input().split())", "EOFError")]
#[case::python_import("py", "from os import no_such_name", "ImportError")]
#[case::javascript_name("js", "solution(no_such_name)", "ReferenceError")]
#[case::javascript_syntax("js", "solution(1 2)", "\nsolution(1 2)\n")]
fn a_failure_outside_the_call_is_not_checked(
    #[case] extension: &str,
    #[case] last_line: &str,
    #[case] part: &str,
) {
    if has_tools(extension) {
        let run = check(
            extension,
            &(calling_itself(extension, "m") + last_line),
            &[],
        );
        assert!(run.code == 2 && run.err.contains(part), "{}", run.err);
    }
}

const SCANNER: &str = "static java.util.Scanner input = new java.util.Scanner(System.in);";

#[rstest]
#[case::python("py", "import sys\nprint(solution(2, 2, sys.stdin.read().split()))")]
#[case::python_descriptor("py", "print(solution(2, 2, open(0).read().split()))")]
#[case::javascript(
    "js",
    "solution(2, 2, require('fs').readFileSync(0, 'utf8').match(/.+/g));"
)]
#[cfg_attr(
    unix,
    case::javascript_device(
        "js",
        "solution(2, 2, require('fs').readFileSync('/dev/stdin', 'utf8').match(/.+/g));"
    )
)]
#[case::cpp(
    "cpp",
    "int own = [] { char row[9] = {}; std::scanf(\"%8s\", row); return std::stoi(row); }();"
)]
#[case::cpp_endless("cpp", "int own = [] { while (std::getchar() != 'A'); return 0; }();")]
#[case::java("java", "static int rows = input.nextInt();")]
#[case::java_instance("java", "int rows = input.nextInt();")]
fn a_file_that_fails_for_want_of_input_is_not_checked(#[case] extension: &str, #[case] line: &str) {
    if has_tools(extension) {
        let source = match extension {
            "java" => changed_solution(
                "friends4",
                "java",
                "class Solution {",
                &format!("class Solution {{ {SCANNER} {line}"),
            ),
            _ => right_solution("friends4", extension) + line,
        };
        let run = check(extension, &source, &["--time-limit", "0.5"]);
        assert!(
            run.code == 2 && run.err.contains("that read input"),
            "{}{}",
            run.out,
            run.err
        );
    }
}

#[rstest]
#[case::python("py", "import sys\nfor line in sys.stdin:\n    m, n = line.split()")]
#[case::later(
    "mjs",
    "process.stdin.on('end', () => solution(2, 2, null)).resume();\nexport {};"
)]
fn a_file_that_can_do_without_input_is_checked(#[case] extension: &str, #[case] lines: &str) {
    if has_tools(extension) {
        let source =
            right_solution("friends4", extension).replace("require.main === module", "false");
        let desk = Desk::new(extension, source + lines);
        let run = desk.check("friends4", &["--cases", "9"]);
        assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    }
}

/// A property that is defined like this can't be defined again, so the file must load only once.
#[rstest]
#[case::a_comment("// solution(2, 2, [])")]
#[case::a_block_comment("/* it's\nsolution(2, 2, []) */")]
#[case::a_call("console.log(solution(2, 2, ['AA', 'AA']));")]
#[case::a_method_with_a_comment("class Other { solution(m, n, b) // note\n{ return m; } }")]
#[case::a_method_with_brackets(
    "const other = { solution(m = Number(Math.abs(1))) { return m; } };"
)]
#[case::strings(
    "if (['solution(1)', \"solution(1)\", `solution(${1})`].some((s) => s.length !== 11)) throw 7;"
)]
fn what_only_looks_like_a_call_is_left_alone(#[case] lines: &str) {
    const EXTENSION: &str = "Object.defineProperty(Array.prototype, 'end', { value() {} });\n";
    if has_tools("js") {
        let run = check(
            "js",
            &format!("function solution() {{ return 14; }}\n{EXTENSION}{lines}"),
            &[],
        );
        assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    }
}

#[test]
fn a_call_in_a_template_is_watched() {
    if has_tools("js") {
        let source = "const solution = (m, n, b) => b.length;\nconsole.log(`it's ${solution()}`);";
        assert_eq!(
            check("js", source, &["--json"]).json()["verdict"],
            "runtime-error"
        );
    }
}
