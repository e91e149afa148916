//! Running the real binary.
#![allow(dead_code, reason = "each test file uses a part of this")]

#[cfg(unix)]
mod quick_tools;

use std::{
    env,
    fs::{self, File},
    io::{self, Seek, Write},
    path::Path,
    process::{Command, Output},
    sync::OnceLock,
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

/// This option saves time in a test to which the size of the failing board is of no interest.
pub const NO_SHRINKING: &str = "--shrink-seconds=0";

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    pub fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or(&self.err)
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall"));
    command
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR")
        // Node reads these at every start.
        .env_remove("NODE_EXTRA_CA_CERTS");
    command
}

pub fn input(text: &str) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file.rewind().unwrap();
    file
}

pub fn gridfall(arguments: &[&str], text: &str) -> Run {
    command(arguments)
        .stdin(input(text))
        .output()
        .unwrap()
        .into()
}

/// Reads one of the right solutions in `tests/solutions`.
pub fn right_solution(game: &str, extension: &str) -> String {
    let extension = extension.replace("mjs", "js");
    let name = format!("tests/solutions/{}.{extension}", game.replace('-', "_"));
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name))
        .unwrap()
        .replace("\r\n", "\n")
}

/// Reads a right solution, and replaces one piece of its text.
pub fn changed_solution(game: &str, extension: &str, old: &str, new: &str) -> String {
    let source = right_solution(game, extension);
    assert!(source.contains(old), "{old:?} is not in the solution");
    source.replace(old, new)
}

/// Says whether a language can be run here. If not, the test is skipped, or under CI it fails.
pub fn has_tools(extension: &str) -> bool {
    // Each tool is asked once, since it can take a tenth of a second to start.
    static FOUND: [OnceLock<bool>; 4] = [const { OnceLock::new() }; 4];
    let (tool, found) = match extension {
        "py" => ("python3", &FOUND[0]),
        "js" | "mjs" => ("node", &FOUND[1]),
        "cpp" => ("g++", &FOUND[2]),
        "java" => ("javac", &FOUND[3]),
        _ => panic!("no language has the extension {extension}"),
    };
    let is_there = *found.get_or_init(|| succeeds(Command::new(tool).arg("--version")));
    if !is_there {
        skip(tool);
    }
    is_there
}

pub fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

/// Says that this test is skipped, or under CI fails it.
pub fn skip(missing: &str) {
    assert!(env::var_os("CI").is_none(), "{missing} is missing");
    let test = thread::current().name().unwrap_or("a test").to_owned();
    // The test runner hides what `eprintln!` prints, but not what is written to the stream.
    let line = format!("SKIPPED {test}: {missing} is not installed\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// A desk is a user's folder with a solution in it, a folder for temporary files, and one for
/// tools.
pub struct Desk {
    home: TempDir,
    temp: TempDir,
    tools: TempDir,
    name: String,
}

impl Desk {
    pub fn new(extension: &str, source: impl AsRef<[u8]>) -> Self {
        let [home, temp, tools] = [(); 3].map(|()| TempDir::new().unwrap());
        let name = format!("내 풀이.{extension}");
        fs::write(home.path().join(&name), source).unwrap();
        let desk = Self {
            home,
            temp,
            tools,
            name,
        };
        #[cfg(unix)]
        if let Some((tool, script)) = quick_tools::for_extension(extension) {
            return desk.with_tool(tool, script);
        }
        desk
    }

    /// Puts a shell script of this name first on the PATH.
    #[cfg(unix)]
    pub fn with_tool(self, name: &str, script: &str) -> Self {
        // A child writes it, since a file that another thread's child holds open can't be run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        let path = self.tools.path().join(name);
        assert!(succeeds(
            Command::new("sh").args(["-c", write]).arg(path).arg(script)
        ));
        self
    }

    pub fn command(&self, game: &str, options: &[&str]) -> Command {
        let mut command = command(&["check", game, &self.name]);
        let mut path = vec![self.tools.path().to_owned()];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        command
            .env("PATH", env::join_paths(path).unwrap())
            .args(options)
            .current_dir(&self.home)
            .env("TMPDIR", self.temp.path());
        command
    }

    pub fn check(&self, game: &str, options: &[&str]) -> Run {
        let output = self.command(game, options).output().unwrap();
        self.assert_tidy();
        output.into()
    }

    pub fn assert_tidy(&self) {
        let count = |folder: &TempDir| fs::read_dir(folder).unwrap().count();
        assert_eq!(
            (count(&self.home), count(&self.temp)),
            (1, 0),
            "a file was left behind"
        );
    }
}
