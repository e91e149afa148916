//! Tools that are broken or old, and what must hold with the compiler of a Mac too.

use std::process::Command;

use rstest::rstest;

use crate::common::{Desk, NO_SHRINKING, has_tools, right_solution, skip, succeeds};

#[rstest]
#[case::store_stub("py", &["python3", "python"], "Python was not found", "Python 3.7")]
#[case::node("js", &["node", "nodejs"], "dyld: Library not loaded", "Node.js 14.18")]
#[case::xcode_stub("cpp", &["g++", "clang++", "c++"], "No developer tools", "xcode-select")]
#[case::java_stub("java", &["java"], "Unable to locate a Java Runtime", "a JDK, version 11")]
fn a_broken_tool_is_not_blamed_on_the_file(
    #[case] extension: &str,
    #[case] tools: &[&str],
    #[case] said: &str,
    #[case] advice: &str,
) {
    let script = format!("echo {said} >&2; exit 1");
    let desk = Desk::new(extension, right_solution("friends4", extension));
    let desk = tools
        .iter()
        .fold(desk, |desk, tool| desk.with_tool(tool, &script));
    let run = desk.check("friends4", &[]);
    assert_eq!(run.code, 2);
    assert!(
        run.err.contains(said) && run.err.contains(advice),
        "{}",
        run.err
    );
    assert!(!run.err.contains("내 풀이"), "{}", run.err);
}

#[rstest]
#[case("3, 6, 15", false)]
#[case("3, 7, 0", true)]
fn the_lowest_python(#[case] version: &str, #[case] is_enough: bool) {
    if has_tools("py") {
        let probe = include_str!("../../harness/probe.py");
        let script = format!("import sys; sys.version_info = {version}\n{probe}");
        assert_eq!(
            succeeds(Command::new("python3").args(["-c", &script])),
            is_enough
        );
    }
}

#[rstest]
#[case("12.22.12", false)]
#[case("14.17.6", false)]
#[case("14.18.0", true)]
#[case("16.0.0", true)]
fn the_lowest_node(#[case] version: &str, #[case] is_enough: bool) {
    if has_tools("js") {
        let probe = include_str!("../../harness/probe.cjs");
        let script = format!(
            "Object.defineProperty(process.versions, 'node', {{ value: '{version}' }});{probe}"
        );
        assert_eq!(
            succeeds(Command::new("node").args(["-e", &script])),
            is_enough
        );
    }
}

#[test]
fn the_next_name_of_a_tool_is_tried() {
    if has_tools("js") {
        let desk = Desk::new("js", right_solution("friends4", "js"))
            .with_tool("node", "exit 1")
            .with_tool("nodejs", r#"PATH=${PATH#*:} exec node "$@""#);
        let run = desk.check("friends4", &["--cases", "2"]);
        assert_eq!(run.code, 0, "{}", run.err);
    }
}

fn gcc(source: &str) -> Option<Desk> {
    has_tools("cpp").then(|| Desk::new("cpp", source))
}

/// Makes a desk on which `g++` is clang with libc++, as it is on a Mac.
fn mac(source: &str) -> Option<Desk> {
    let has_hardening = |clang: &&str| {
        let flags = "-stdlib=libc++ -include vector -dM -E -x c++ -";
        let macros = Command::new(clang).args(flags.split(' ')).output();
        macros
            .is_ok_and(|it| String::from_utf8_lossy(&it.stdout).contains("_LIBCPP_HARDENING_MODE"))
    };
    let Some(clang) = ["clang++-19", "clang++"].into_iter().find(has_hardening) else {
        skip("clang with libc++ 18 or later");
        return None;
    };
    let script = format!(r#"exec {clang} -stdlib=libc++ "$@""#);
    Some(Desk::new("cpp", source).with_tool("g++", &script))
}

#[test]
fn libcxx_finds_the_judges_header() {
    let right = right_solution("friends4", "cpp");
    if let Some(desk) = mac(&right.replace("<iostream>", "<bits/stdc++.h>")) {
        let run = desk.check("friends4", &["--cases", "20"]);
        assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    }
}

#[test]
fn libcxx_checks_bounds() {
    let source = "int solution(int m, int n, std::vector<std::string> board) {
        std::vector<int> h(n);
        return 14 + 0 * h[n];
    }";
    if let Some(desk) = mac(source) {
        let run = desk.check("friends4", &["--cases", "1", "--json", NO_SHRINKING]);
        assert_eq!(run.json()["verdict"], "runtime-error");
    }
}

/// The first board is the published example, on which the solution is right and stays inside its
/// arrays. The report is about the second board.
#[rstest]
#[case::gcc(gcc, "std::swap(met[0], met[25]);")]
#[case::clang(mac, "met[25] = 1;")]
fn an_address_outside_an_array_is_no_error_but_a_write_there_is(
    #[case] desk_for: fn(&str) -> Option<Desk>,
    #[case] fault: &str,
) {
    let source = format!(
        r#"int a[30][30], met[25];
        int solution(int, int, std::vector<std::string> board) {{
            std::fill(a[0], a[0] + 900, 0);
            std::fill(&a[0][0], &a[30][0], 0);
            std::fill(&a[0][0], &a[0][900], 0);
            if (board[0] != "CCBDE") {fault}
            return 14;
        }}"#
    );
    if let Some(desk) = desk_for(&source) {
        let run = desk.check("friends4", &["--cases=2", "--json", NO_SHRINKING]);
        let found = run.json();
        assert_eq!(found["verdict"], "runtime-error");
        assert_eq!(found["tried"], 2);
        let trace = found["trace"].as_str().unwrap();
        assert!(trace.contains("내 풀이.cpp:6"), "{trace}");
    }
}
