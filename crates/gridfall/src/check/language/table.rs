//! What differs from one language to the next.

use super::comments::Syntax;
use crate::puzzle::Game;

/// A tool's arguments come in groups, each of which is split at its spaces. `GAME` stands for the
/// game's name, and `MEMORY` for the limit in MiB.
pub type Arguments = &'static [&'static str];

pub struct Language {
    pub extensions: &'static [&'static str],
    /// These names for the interpreter or compiler are tried in order.
    pub tools: &'static [&'static str],
    /// The user is told to install this if no tool works.
    pub package: &'static str,
    /// The copy of the user's file gets this name.
    pub source: &'static str,
    pub syntax: Syntax,
    /// Each file of the harness is given by its name and its text.
    pub harness: &'static [(&'static str, &'static str)],
    /// The probe succeeds if the tool works and is new enough. It must not read the user's file.
    pub probe: Arguments,
    /// The build may print the solutions that it found, as a call names them, with the chosen one
    /// first.
    pub build: Option<Arguments>,
    /// This build leaves the harness out, so that its errors are the user's own.
    pub build_alone: Option<Arguments>,
    /// This build has no trap that a right solution can reach. The first of these command lines
    /// that the compiler accepts is used.
    pub lenient_build: &'static [Arguments],
    /// This slower build makes a crash name its line, in a language whose crashes have no trace.
    pub traced_build: &'static [Arguments],
    /// These arguments make the tool run the harness. If there are none, a [`Build`] is run.
    pub run: Option<Arguments>,
    /// This is true if the harness can give fresh state to many boards in one process.
    pub takes_many: bool,
    /// This is true if the harness buffers what the solution prints, unless it is told not to.
    pub buffers_output: bool,
    /// These brackets enclose a row of numbers in a call.
    pub row_brackets: [char; 2],
    friends4: Usage,
    block_game: Usage,
}

/// A usage shows the user how to define and call a game's solution.
pub struct Usage {
    pub signature: &'static str,
    /// The user can paste this line, once `NAME`, `SIZE` and `ROWS` are filled in.
    pub call: &'static str,
}

impl Language {
    pub const fn usage(&self, game: Game) -> &Usage {
        match game {
            Game::Friends4 => &self.friends4,
            Game::BlockGame => &self.block_game,
        }
    }
}

/// A solution that is compiled to a program may be built in up to three ways.
#[derive(Clone, Copy)]
pub enum Build {
    First,
    Lenient,
    Traced,
}

impl Build {
    /// Gives the name of the program, which is the same on every system.
    pub const fn program(self) -> &'static str {
        match self {
            Self::First => "solution.exe",
            Self::Lenient => "lenient.exe",
            Self::Traced => "traced.exe",
        }
    }
}

pub const LANGUAGES: [&Language; 4] = [&PYTHON, &JAVASCRIPT, &CPP, &JAVA];

macro_rules! harness {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../harness/", $name)))),+]
    };
}

const C_COMMENTS: &[(&str, &str)] = &[("//", "\n"), ("/*", "*/")];

const PYTHON: Language = Language {
    extensions: &["py"],
    tools: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python"]
    },
    package: "Python 3.7 or later",
    source: "gridfall_solution.py",
    syntax: Syntax {
        comments: &[("#", "\n")],
        long_quotes: &["\"\"\"", "'''"],
        has_docstrings: true,
    },
    harness: harness!("harness.py", "probe.py"),
    probe: &["probe.py"],
    build: None,
    build_alone: None,
    lenient_build: &[],
    traced_build: &[],
    run: Some(&["-B -X utf8 harness.py GAME"]),
    takes_many: cfg!(unix),
    buffers_output: true,
    row_brackets: ['[', ']'],
    friends4: Usage {
        signature: "def solution(m, n, board)",
        call: "print(NAME(SIZE, [ROWS]))",
    },
    block_game: Usage {
        signature: "def solution(board)",
        call: "print(NAME([ROWS]))",
    },
};

const JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    package: "Node.js 14.18 or later",
    source: "gridfall_solution.js",
    syntax: Syntax {
        comments: C_COMMENTS,
        long_quotes: &["`"],
        has_docstrings: false,
    },
    harness: harness!("harness.cjs", "probe.cjs"),
    probe: &["probe.cjs"],
    build: None,
    build_alone: None,
    lenient_build: &[],
    traced_build: &[],
    run: Some(&["--max-old-space-size=MEMORY harness.cjs GAME"]),
    takes_many: true,
    buffers_output: false,
    row_brackets: ['[', ']'],
    friends4: Usage {
        signature: "function solution(m, n, board)",
        call: "console.log(NAME(SIZE, [ROWS]));",
    },
    block_game: Usage {
        signature: "function solution(board)",
        call: "console.log(NAME([ROWS]));",
    },
};

/// `-idirafter` offers the harness's `bits/stdc++.h` to a standard library that has none.
const DIALECT: &str = "-std=gnu++17 -w -idirafter . -include string -include vector";
/// The first flag checks indices in libstdc++, and the second in libc++.
const BOUNDS_CHECKS: &str =
    "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
/// These flags stop a function that ends without `return`. A trap needs no sanitizer library.
const TRAPS: &str = "-fsanitize=return -fsanitize-undefined-trap-on-error";
/// This flag stops every index outside a plain array, even one that only forms an address.
const INDEX_TRAPS: &str = "-fsanitize=bounds";
/// This flag stops only a read or a write, and only one outside the whole array. It misses some.
const ACCESS_TRAPS: &str = "-fsanitize=object-size";
/// Clang needs this flag too, for an index that is no constant. GCC refuses it.
const CLANG_ACCESS_TRAPS: &str = "-fsanitize=local-bounds";
const SANITIZERS: &str = "-g -fsanitize=address,bounds,return,integer-divide-by-zero";
/// Windows gives a program 1 or 2 MiB of stack, where other systems give 8.
const STACK: &str = if cfg!(windows) {
    "-Wl,--stack=16777216"
} else {
    ""
};

macro_rules! cpp_build {
    ($($flags:expr),+) => {
        &[DIALECT, BOUNDS_CHECKS, $($flags),+, "-DGRIDFALL_GAME harness.cpp", STACK]
    };
}

const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx"],
    tools: &["g++", "clang++", "c++"],
    package: "a C++17 compiler (g++ or clang++; on a Mac, `xcode-select --install`)",
    source: "gridfall_solution.cpp",
    syntax: Syntax {
        comments: C_COMMENTS,
        long_quotes: &[],
        has_docstrings: false,
    },
    harness: harness!("harness.cpp", "bits/stdc++.h"),
    probe: &[DIALECT, TRAPS, INDEX_TRAPS, "-M -x c++ -"],
    build: Some(cpp_build!(TRAPS, INDEX_TRAPS, "-O2 -o solution.exe")),
    build_alone: Some(&[DIALECT, "-fsyntax-only gridfall_solution.cpp"]),
    lenient_build: &[
        cpp_build!(
            TRAPS,
            ACCESS_TRAPS,
            CLANG_ACCESS_TRAPS,
            "-O2 -o lenient.exe"
        ),
        cpp_build!(TRAPS, ACCESS_TRAPS, "-O2 -o lenient.exe"),
    ],
    traced_build: &[cpp_build!(SANITIZERS, "-o traced.exe")],
    run: None,
    takes_many: false,
    buffers_output: false,
    row_brackets: ['{', '}'],
    friends4: Usage {
        signature: "int solution(int m, int n, vector<string> board)",
        call: "cout << NAME(SIZE, {ROWS}) << endl;",
    },
    block_game: Usage {
        signature: "int solution(vector<vector<int>> board)",
        call: "cout << NAME({ROWS}) << endl;",
    },
};

const JVM: &str = "-XX:-UsePerfData -XX:+UseSerialGC -XX:+DisplayVMOutputToStderr -cp .";
const SHORT_RUN: &str = "-XX:TieredStopAtLevel=1";

const JAVA: Language = Language {
    extensions: &["java"],
    tools: &["java"],
    package: "a JDK, version 11 or later",
    source: "gridfall_solution.java",
    syntax: Syntax {
        comments: C_COMMENTS,
        long_quotes: &["\"\"\""],
        has_docstrings: false,
    },
    harness: harness!("Build.java", "Harness.java"),
    // Only a JDK has the first module, and the second came in version 11.
    probe: &[JVM, "--add-modules jdk.compiler,java.net.http -version"],
    // `java` runs its own compiler, since the `javac` on the PATH may be of another version.
    build: Some(&[JVM, SHORT_RUN, "Build.java GAME list"]),
    build_alone: None,
    lenient_build: &[],
    traced_build: &[],
    // A small space for new objects keeps garbage from counting against the limit.
    run: Some(&[JVM, "-Xmn16m -XmxMEMORYm Harness GAME"]),
    takes_many: true,
    buffers_output: false,
    row_brackets: ['{', '}'],
    friends4: Usage {
        signature: "class Solution { public int solution(int m, int n, String[] board) }",
        call: "System.out.println(NAME(SIZE, new String[] {ROWS}));",
    },
    block_game: Usage {
        signature: "class Solution { public int solution(int[][] board) }",
        call: "System.out.println(NAME(new int[][] {ROWS}));",
    },
};
