//! `gridfall check` on the real interpreters and compilers.

use rstest::rstest;
use serde_json::json;

use crate::common::{Desk, NO_SHRINKING, Run, changed_solution, has_tools, right_solution};

/// The right solutions print, change their argument, have a `main` or a package, and never reset a
/// global. Each is saved as CP949, with Korean in a comment.
#[rstest]
fn a_right_solution_passes(
    #[values("py", "js", "cpp", "java")] extension: &str,
    #[values("friends4", "block-game")] game: &str,
) {
    if has_tools(extension) {
        let comment = if extension == "py" { "#" } else { "//" };
        let code = right_solution(game, extension).replace(|c: char| !c.is_ascii(), "?");
        let source = format!("{comment} 똠방각하의 풀이\n{code}");
        let run = Desk::new(extension, encoding_rs::EUC_KR.encode(&source).0)
            .check(game, &["--cases", "80"]);
        assert_eq!(
            run.out, "Passed on 80 boards. That is evidence, not proof.\n",
            "{}",
            run.err
        );
        assert_eq!(run.code, 0);
    }
}

#[rstest]
#[case::marks("py", "# 표시\nFULL, EMPTY = '■', '□'")]
#[case::name("py", "# 표시\n개수 = 0")]
#[case::javascript("js", "// 표시\nconst EMPTY = '□';")]
#[case::cpp("cpp", "// 표시\nauto EMPTY = \"□\";")]
#[case::java("java", "// 표시\nclass Solution { char empty = '□'; }")]
fn cp949_outside_a_comment_gets_no_verdict(#[case] extension: &str, #[case] source: &str) {
    let run = Desk::new(extension, encoding_rs::EUC_KR.encode(source).0).check("friends4", &[]);
    assert_eq!((run.code, run.out.as_str()), (2, ""));
    assert!(
        run.err.contains("must be saved as UTF-8: line 2"),
        "{}",
        run.err
    );
}

#[test]
fn a_wrong_solution_with_cp949_in_a_comment_gets_its_verdict() {
    if has_tools("py") {
        let source = encoding_rs::EUC_KR
            .encode("def solution(m, n, board): return -1 # 오답")
            .0;
        let run = Desk::new("py", source).check("friends4", &["--json", NO_SHRINKING]);
        assert_eq!(run.json()["verdict"], "wrong-answer");
    }
}

#[rstest]
#[case::python("py", "\"-\"", "\"X\"", r#"print(solution(2, 2, ["XX", "XX"]))"#)]
#[case::javascript(
    "js",
    "\"-\"",
    "\"X\"",
    r#"console.log(solution(2, 2, ["XX", "XX"]));"#
)]
#[case::cpp(
    "cpp",
    "'-'",
    "'X'",
    r#"cout << solution(2, 2, {"XX", "XX"}) << endl;"#
)]
#[case::java(
    "java",
    "'-'",
    "'X'",
    r#"System.out.println(new Solution().solution(2, 2, new String[] {"XX", "XX"}));"#
)]
fn x_for_the_empty_mark_is_found(
    #[case] extension: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] call: &str,
) {
    if has_tools(extension) {
        let run = Desk::new(extension, changed_solution("friends4", extension, old, new))
            .check("friends4", &["--json"]);
        let found = run.json();
        assert_eq!(
            (run.code, &found["verdict"], &found["call"]),
            (1, &json!("wrong-answer"), &json!(call))
        );
        assert_eq!(
            [&found["board"], &found["expected"], &found["got"]],
            [&json!(["XX", "XX"]), &json!(4), &json!(0)]
        );
    }
}

#[rstest]
#[case::python("py", "return len(removed)", "return [][0]", "IndexError")]
#[case::javascript("js", "return total", "return null.x", "TypeError")]
#[case::cpp("cpp", "return total", "return map.at(99)[0]", "out_of_range")]
#[case::cpp_index("cpp", "return total", "return map[99][0]", "내 풀이.cpp:40")]
#[case::cpp_no_return("cpp", "return total;", "", "내 풀이.cpp:31")]
#[case::module(
    "mjs",
    "module.exports = { solution }",
    "export {}; solution = (_) => null.x",
    "내 풀이.mjs:30"
)]
#[case::java("java", "return total", "return board[99][0]", "내 풀이.java:20")]
fn a_crash_comes_with_its_own_trace(
    #[case] extension: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] part: &str,
) {
    if has_tools(extension) {
        let source = changed_solution("block-game", extension, old, new);
        let found = Desk::new(extension, source)
            .check("block-game", &["--json"])
            .json();
        assert_eq!(
            [&found["verdict"], &found["got"]],
            [&json!("runtime-error"), &json!(null)]
        );
        assert_eq!(found["board"], json!(vec![[0; 4]; 4]));
        let trace = found["trace"].as_str().unwrap();
        assert!(
            trace.contains(part) && !trace.to_lowercase().contains("harness"),
            "{trace}"
        );
    }
}

/// On the first example, `m` is 4 and `n` is 5, and the answer is right.
#[rstest]
#[case::a_plain_array("", "int met[25] = {}; met['Z' - 'A'] = 1;")]
#[case::a_vector_of_bool("std::vector<bool> met(25);", "met['Z' - 'A'] = true;")]
#[case::a_constant_vector_of_bool("const std::vector<bool> met(25);", "m = met[m - n];")]
fn a_cpp_index_out_of_range_is_a_runtime_error(#[case] global: &str, #[case] fault: &str) {
    if has_tools("cpp") {
        let source = format!(
            "{global}\nint solution(int m, int n, std::vector<std::string>) {{\n{fault}\nreturn 14; }}"
        );
        let options = ["--json", "--cases=1", NO_SHRINKING];
        let found = Desk::new("cpp", source).check("friends4", &options).json();
        assert_eq!(found["verdict"], "runtime-error");
        let trace = found["trace"].as_str().unwrap();
        assert!(trace.contains("내 풀이.cpp:3"), "{trace}");
    }
}

#[rstest]
fn what_cannot_be_checked_is_explained(
    #[values("py", "js", "cpp", "java")] extension: &str,
    #[values("no function", "other game", "syntax", "no tool")] fault: &str,
) {
    if has_tools(extension) {
        let right = right_solution("friends4", extension);
        let (source, part) = match fault {
            "no function" => (right.replace("solution", "solve"), "solution("),
            "other game" => (right_solution("block-game", extension), "solution("),
            "syntax" => (right + "\nint f() {", "내 풀이"),
            _ => (right, "install"),
        };
        let desk = Desk::new(extension, source);
        let mut command = desk.command("friends4", &[]);
        if fault == "no tool" {
            command.env("PATH", "/nonexistent");
        }
        let run = Run::from(command.output().unwrap());
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{}", run.err);
        assert!(
            run.err.contains(part) && run.err.contains("help: "),
            "{}",
            run.err
        );
        assert!(!run.err.to_lowercase().contains("harness"), "{}", run.err);
        desk.assert_tidy();
    }
}

#[rstest]
#[case::public_class_of_another_name(
    "java",
    "class Solution {",
    "public class Main {}\nclass Solution {"
)]
#[case::class_of_another_name(
    "java",
    "class Solution {",
    "public class Week3 { static void x() {} } class Kakao {"
)]
#[case::undeclared_global("js", "let total = 0;", "if (typeof total === 'undefined') total = 0;")]
#[case::state_that_no_harness_resets(
    "js",
    "return total",
    "Math.calls = (Math.calls ?? -1) + 1; return total + Math.calls"
)]
#[case::export("js", "if (require.main === module)", "export { solution }; //")]
#[case::import("mjs", "if (require.main === module)", "import fs from 'fs'; //")]
#[case::unittest(
    "py",
    "if __name__ == \"__main__\":",
    "import unittest\nunittest.main()\nif False:"
)]
#[case::unittest_of_python_3_12(
    "py",
    "if __name__ == \"__main__\":",
    "import unittest\nraise SystemExit(5)\nif False:"
)]
#[case::python_arguments("py", "total = 0", "import sys\ntotal = len(sys.argv[1:])")]
#[case::javascript_arguments("js", "let total = 0;", "let total = process.argv.slice(2).length;")]
#[case::float("py", "return total", "return total / 1")]
#[case::coding_line("py", "\"\"\"A right", "# -*- coding: cp949 -*-\n\"\"\"A right")]
#[case::macros(
    "cpp",
    "const char EMPTY",
    "#define board b\n#define cout if (0) cout\n#define Board B\n#define double long double\nconst char EMPTY"
)]
fn other_habits_pass(#[case] extension: &str, #[case] old: &str, #[case] new: &str) {
    if has_tools(extension) {
        let run = Desk::new(extension, changed_solution("friends4", extension, old, new))
            .check("friends4", &["--cases", "5"]);
        assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    }
}

#[rstest]
#[case::whole("14.0", "Passed")]
#[case::half("14.5", "Wrong answer")]
fn a_cpp_answer_is_not_rounded(#[case] answer: &str, #[case] verdict: &str) {
    if has_tools("cpp") {
        // The first board is the published example, whose answer is 14.
        let source =
            format!("double solution(int, int, std::vector<std::string>) {{ return {answer}; }}");
        let run = Desk::new("cpp", source).check("friends4", &["--cases", "1"]);
        assert!(run.last_line().starts_with(verdict), "{}", run.out);
    }
}

#[test]
fn the_order_of_a_python_set_depends_only_on_the_seed() {
    if has_tools("py") {
        let desk = Desk::new("py", "def solution(m, n, board): return hash('A') // 2");
        let got = |seed| {
            desk.check("friends4", &["--json", "--seed", seed, NO_SHRINKING])
                .json()["got"]
                .take()
        };
        assert_eq!(got("0"), got("0"));
        assert_ne!(got("0"), got("18446744073709551615"));
    }
}

#[test]
fn of_two_java_solutions_the_checked_one_is_named() {
    if has_tools("java") {
        let method = "int solution(int[][] board) { return -1; }";
        let source = format!(
            "interface Api {{ int solution(int[][] board); }}
             class Second {{ static {method} }}
             class Outer {{ class First {{ {method} }} }}"
        );
        let out = Desk::new("java", source)
            .check("block-game", &[NO_SHRINKING])
            .out;
        let callee = "new Outer().new First().solution";
        assert!(
            out.contains(&format!("Checked `{callee}`, and not `Second.solution`.")),
            "{out}"
        );
        assert!(
            out.contains(&format!("println({callee}(new int[][] {{")),
            "{out}"
        );
    }
}

#[test]
fn a_korean_java_class_needs_no_locale() {
    if has_tools("java") {
        let source = r#"package 카카오;
            class 풀이 { int solution(int[][] b) { System.out.println("보드"); return b[99][0]; } }"#;
        let desk = Desk::new("java", source);
        let mut check = desk.command("block-game", &["--cases=1", NO_SHRINKING]);
        let run = Run::from(check.env("LC_ALL", "C").output().unwrap());
        for part in [
            "\n보드\n",
            "at 카카오.풀이.solution(",
            "new 풀이().solution(",
        ] {
            assert!(run.out.contains(part), "{}{}", run.out, run.err);
        }
    }
}

#[rstest]
#[case::python("py", "import no_such_thing")]
#[case::inside_solution("py", "def solution(board): import no_such_thing")]
#[case::require("js", "require('no_such_thing')")]
#[case::import("mjs", "import 'no_such_thing'")]
fn a_missing_module_is_named(#[case] extension: &str, #[case] source: &str) {
    if has_tools(extension) {
        let run = Desk::new(extension, source).check("block-game", &[]);
        let message = "needs the module `no_such_thing`, which is not installed";
        assert!(run.code == 2 && run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn a_syntax_error_in_a_module_has_its_line() {
    if has_tools("js") {
        let run = Desk::new("js", "export function solution(board) {}\n)").check("block-game", &[]);
        assert!(
            run.code == 2 && run.err.contains("\n내 풀이.js:2\n"),
            "{}",
            run.err
        );
    }
}
