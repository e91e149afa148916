//! Running the real binary.
#![allow(dead_code, reason = "each test file uses a part of this")]

use std::{
    env,
    fs::{self, File},
    io::{Seek, Write},
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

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
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall"));
    command
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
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

/// One of the right solutions in `tests/solutions`.
pub fn right_solution(game: &str, extension: &str) -> String {
    let name = format!("tests/solutions/{}.{extension}", game.replace('-', "_"));
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name))
        .unwrap()
        .replace("\r\n", "\n")
}

/// The same, with one piece of text replaced.
pub fn changed_solution(game: &str, extension: &str, old: &str, new: &str) -> String {
    let source = right_solution(game, extension);
    assert!(source.contains(old), "{old:?} is not in the solution");
    source.replace(old, new)
}

/// Whether a language can be run here. If not, the test is skipped, or under CI it fails.
pub fn has_tools(extension: &str) -> bool {
    let tool = match extension {
        "py" => "python3",
        "js" => "node",
        "cpp" => "g++",
        _ => "javac",
    };
    let is_there = Command::new(tool)
        .arg("--version")
        .output()
        .is_ok_and(|output| output.status.success());
    assert!(is_there || env::var_os("CI").is_none(), "{tool} is missing");
    if !is_there {
        // The test runner hides what `eprintln!` prints.
        eprintln!("skipped: {tool} is not installed");
    }
    is_there
}

/// A user's folder with a solution in it, and a folder for temporary files.
pub struct Desk {
    home: TempDir,
    temp: TempDir,
    name: String,
}

impl Desk {
    pub fn new(extension: &str, source: impl AsRef<[u8]>) -> Self {
        let (home, temp) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let name = format!("내 풀이.{extension}");
        fs::write(home.path().join(&name), source).unwrap();
        Self { home, temp, name }
    }

    pub fn command(&self, game: &str, options: &[&str]) -> Command {
        let mut command = command(&["check", game, &self.name]);
        command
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
