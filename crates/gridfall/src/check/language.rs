//! The languages. Each is a row of this table and a file in `harness/`.
//!
//! Its commands run in a folder that holds the harness, a UTF-8 copy of the user's file, and
//! `boards.txt`, in which each board is a line `ROWS COLS` and then its rows. The harness loads the
//! solution afresh for each board, and appends lines to `answers.txt`:
//!
//! - `ready`, once the file has loaded, or `missing` if it has no fitting `solution`;
//! - `answer VALUE` for each board.
//!
//! If the solution fails, the harness prints its trace to standard error and exits.

use std::path::Path;

use itertools::Itertools;

/// Names for a program, the most usual first, and its arguments. `GAME` stands for the game's name.
pub type Step = (&'static [&'static str], &'static [&'static str]);

pub struct Language {
    pub extensions: &'static [&'static str],
    /// What to install.
    pub package: &'static str,
    /// The name of the copy of the user's file.
    pub source: &'static str,
    /// The harness's name and text.
    pub harness: (&'static str, &'static str),
    pub build: &'static [Step],
    /// For a language whose crashes have no trace: a slower build whose crashes name a line.
    pub traced_build: Option<Step>,
    /// With no names for the program, it is the one that was built.
    pub run: Step,
    /// Whether the harness can give fresh state to many boards in one process.
    pub takes_many: bool,
    /// For Friends 4 Block, and for Block Game.
    pub signatures: [&'static str; 2],
    /// A line to paste, likewise.
    pub calls: [&'static str; 2],
    /// What stands around a row of numbers.
    pub row_brackets: [char; 2],
}

/// The name of a compiled solution.
pub const PROGRAM: &str = "solution.exe";

const CPP_COMPILERS: &[&str] = &["g++", "clang++", "c++"];

const LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["py"],
        package: "Python 3",
        source: "gridfall_solution.py",
        harness: ("harness.py", include_str!("../../harness/harness.py")),
        build: &[],
        traced_build: None,
        run: (
            if cfg!(windows) {
                &["py", "python"]
            } else {
                &["python3", "python"]
            },
            &["-B", "-X", "utf8", "harness.py", "GAME"],
        ),
        takes_many: cfg!(unix),
        signatures: ["def solution(m, n, board)", "def solution(board)"],
        calls: ["print(solution(SIZE, [ROWS]))", "print(solution([ROWS]))"],
        row_brackets: ['[', ']'],
    },
    Language {
        extensions: &["js", "cjs"],
        package: "Node.js",
        source: "gridfall_solution.js",
        harness: ("harness.cjs", include_str!("../../harness/harness.cjs")),
        build: &[],
        traced_build: None,
        run: (&["node", "nodejs"], &["harness.cjs", "GAME"]),
        takes_many: true,
        signatures: ["function solution(m, n, board)", "function solution(board)"],
        calls: [
            "console.log(solution(SIZE, [ROWS]));",
            "console.log(solution([ROWS]));",
        ],
        row_brackets: ['[', ']'],
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        package: "a C++ compiler (g++ or clang++)",
        source: "gridfall_solution.cpp",
        harness: ("harness.cpp", include_str!("../../harness/harness.cpp")),
        build: &[(
            CPP_COMPILERS,
            &[
                "-std=gnu++17",
                "-O2",
                "-w",
                "-D_GLIBCXX_ASSERTIONS",
                "-DGRIDFALL_GAME",
                "harness.cpp",
                "-o",
                PROGRAM,
            ],
        )],
        traced_build: Some((
            CPP_COMPILERS,
            &[
                "-std=gnu++17",
                "-g",
                "-w",
                "-fsanitize=address,bounds,return,integer-divide-by-zero",
                "-D_GLIBCXX_ASSERTIONS",
                "-DGRIDFALL_GAME",
                "harness.cpp",
                "-o",
                PROGRAM,
            ],
        )),
        run: (&[], &[]),
        takes_many: false,
        signatures: [
            "int solution(int m, int n, vector<string> board)",
            "int solution(vector<vector<int>> board)",
        ],
        calls: [
            "cout << solution(SIZE, {ROWS}) << endl;",
            "cout << solution({ROWS}) << endl;",
        ],
        row_brackets: ['{', '}'],
    },
    Language {
        extensions: &["java"],
        package: "a JDK, version 11 or later",
        source: "gridfall_solution.java",
        harness: ("Harness.java", include_str!("../../harness/Harness.java")),
        build: &[
            (
                &["javac"],
                &["-J-XX:-UsePerfData", "-d", "harness", "Harness.java"],
            ),
            (
                &["java"],
                &["-XX:-UsePerfData", "-cp", "harness", "Harness", "compile"],
            ),
        ],
        traced_build: None,
        run: (
            &["java"],
            &[
                "-XX:-UsePerfData",
                "-XX:+UseSerialGC",
                "-cp",
                "harness",
                "Harness",
                "GAME",
            ],
        ),
        takes_many: true,
        signatures: [
            "class Solution { public int solution(int m, int n, String[] board) }",
            "class Solution { public int solution(int[][] board) }",
        ],
        calls: [
            "System.out.println(new Solution().solution(SIZE, new String[] {ROWS}));",
            "System.out.println(new Solution().solution(new int[][] {ROWS}));",
        ],
        row_brackets: ['{', '}'],
    },
];

pub fn of(file: &Path) -> Option<&'static Language> {
    let extension = file.extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES
        .iter()
        .find(|language| language.extensions.contains(&extension.as_str()))
}

pub fn extensions() -> String {
    LANGUAGES
        .iter()
        .map(|language| format!(".{}", language.extensions[0]))
        .join(", ")
}
