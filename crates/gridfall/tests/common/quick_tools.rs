//! Scripts that start the real tools sooner. None changes what is compiled or run.

use std::{fs, process::Command, sync::LazyLock};

use super::succeeds;

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

/// Gives a tool's name and the script to put in its place, if there is one that works here.
pub fn for_extension(extension: &str) -> Option<(&'static str, &'static str)> {
    let (tool, script) = match extension {
        "py" => ("python3", &PYTHON),
        "cpp" => ("g++", &CPP),
        "java" => ("java", &JAVA),
        _ => return None,
    };
    Some((tool, script.as_deref()?))
}

/// A version manager's `python3` can take several times as long to start as the system's.
static PYTHON: LazyLock<Option<String>> = LazyLock::new(|| {
    let is_there = succeeds(Command::new("/usr/bin/python3").arg("--version"));
    is_there.then(|| r#"exec /usr/bin/python3 "$@""#.to_owned())
});

/// Every build starts with these two headers. They are taken precompiled only if the flags suit.
static CPP: LazyLock<Option<String>> = LazyLock::new(|| {
    let header = format!("{FOLDER}/first.h");
    fs::write(&header, "#include <string>\n#include <vector>\n").unwrap();
    let mut compiler = Command::new("g++");
    compiler
        .args(["-std=gnu++17", "-O2", "-D_GLIBCXX_ASSERTIONS"])
        .args([
            "-fsanitize=return,bounds",
            "-fsanitize-undefined-trap-on-error",
        ])
        .args(["-x", "c++-header", &header]);
    succeeds(&mut compiler).then(|| with_option("g++", &format!("--include={header}")))
});

/// Java loads its compiler much sooner from an archive of the compiler's classes.
static JAVA: LazyLock<Option<String>> = LazyLock::new(|| {
    let mut java = Command::new("java");
    java.args(["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"])
        .arg("-XX:ArchiveClassesAtExit=compiler.jsa")
        .args(["-m", "jdk.compiler/com.sun.tools.javac.Main", "-d", "."])
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/harness/Build.java"));
    let option = format!("-XX:SharedArchiveFile={FOLDER}/compiler.jsa");
    succeeds(java.current_dir(FOLDER)).then(|| with_option("java -Xlog:disable", &option))
});

/// The script is first on the PATH, so it takes itself off to find the real tool.
fn with_option(tool: &str, option: &str) -> String {
    let quoted = option.replace('\'', r"'\''");
    format!(r#"PATH=${{PATH#*:}} exec {tool} '{quoted}' "$@""#)
}
