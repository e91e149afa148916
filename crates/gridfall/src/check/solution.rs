//! A solution that is ready to run: a file that has been built in a temporary folder, or a command.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use itertools::Itertools;
use tempfile::TempDir;

use super::{
    Error,
    language::{self, Language, PROGRAM, Step},
    process::Process,
};
use crate::{
    puzzle::{Game, Puzzle, Rows},
    text::decode,
};

pub const MAX_SOURCE_MIB: u64 = 4;
const BUILD_LIMIT: Duration = Duration::from_mins(2);

pub struct Solution {
    folder: TempDir,
    pub form: Form,
}

pub enum Form {
    File(SourceFile),
    Command(Vec<OsString>),
}

pub struct SourceFile {
    pub name: String,
    pub language: &'static Language,
    game: Game,
}

impl SourceFile {
    pub fn signature(&self) -> &'static str {
        self.language.signatures[self.game as usize]
    }

    /// Output about the copy, as if it were about the user's own file.
    pub fn with_own_name(&self, output: &str) -> String {
        output.trim_end().replace(self.language.source, &self.name)
    }

    /// A line that calls the solution on this board.
    pub fn call(&self, puzzle: &Puzzle) -> String {
        let [open, close] = self.language.row_brackets;
        let rows = match puzzle.rows() {
            Rows::Letters(rows) => rows.iter().map(|row| format!("\"{row}\"")).join(", "),
            Rows::Ids(rows) => rows
                .iter()
                .map(|row| format!("{open}{}{close}", row.iter().join(",")))
                .join(", "),
        };
        let (m, n) = puzzle.size();
        self.language.calls[self.game as usize]
            .replace("SIZE", &format!("{m}, {n}"))
            .replace("ROWS", &rows)
    }
}

impl Solution {
    pub fn from_command(command: &[OsString]) -> Result<Self, Error> {
        Ok(Self {
            folder: temporary_folder()?,
            form: Form::Command(command.to_vec()),
        })
    }

    pub fn from_file(path: &Path, game: Game) -> Result<Self, Error> {
        let language = language::of(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let source = read_source(path)?;
        let folder = temporary_folder()?;
        fs::write(
            folder.path().join(language.source),
            decode(&source).as_bytes(),
        )?;
        fs::write(folder.path().join(language.harness.0), language.harness.1)?;
        let file = SourceFile {
            name: path.display().to_string(),
            language,
            game,
        };
        for &step in language.build {
            let mut process = start_step(folder.path(), &file, step)?;
            let status = process.wait(BUILD_LIMIT)?;
            if !status.is_some_and(|status| status.success()) {
                let [_, output] = process.finish();
                let output = status.map_or_else(
                    || "The compiler ran out of time.".to_owned(),
                    |_| file.with_own_name(&output),
                );
                return Err(Error::DoesNotCompile {
                    signature: file.signature(),
                    file: file.name,
                    output,
                });
            }
        }
        Ok(Self {
            folder,
            form: Form::File(file),
        })
    }

    /// The lines of the user's file at which it crashes on `puzzle`, if a second build can tell.
    /// That build replaces the first, so this comes last.
    pub fn places_of_crash(&self, puzzle: &Puzzle) -> Result<Vec<String>, Error> {
        const RUN_LIMIT: Duration = Duration::from_secs(10);
        const MOST_PLACES: usize = 8;
        let Form::File(
            file @ SourceFile {
                language:
                    Language {
                        traced_build: Some(step),
                        source,
                        ..
                    },
                ..
            },
        ) = &self.form
        else {
            return Ok(Vec::new());
        };
        let status = start_step(self.folder.path(), file, *step)?.wait(BUILD_LIMIT)?;
        if !status.is_some_and(|status| status.success()) {
            return Ok(Vec::new());
        }
        let mut process = self.start(std::slice::from_ref(puzzle))?;
        process.wait(RUN_LIMIT)?;
        let [_, report] = process.finish();
        // Where a long report has a gap, the line before it may have lost the end of its number.
        let start = report
            .rsplit_once("\n...")
            .and_then(|(head, _)| head.rsplit_once('\n'));
        let lines = start
            .map_or(&report[..], |(whole_lines, _)| whole_lines)
            .lines();
        let places = lines.filter_map(|line| Some(&line[line.find(source)?..]));
        let places = places.unique().take(MOST_PLACES);
        Ok(places
            .map(|place| format!("  at {}", file.with_own_name(place)))
            .collect())
    }

    pub fn answers_path(&self) -> PathBuf {
        self.folder.path().join("answers.txt")
    }

    /// Starts a fresh process on these boards.
    pub fn start(&self, boards: &[Puzzle]) -> Result<Process, Error> {
        let boards_path = self.folder.path().join("boards.txt");
        fs::write(&boards_path, boards.iter().map(input_of).join(""))?;
        match &self.form {
            Form::File(file) => {
                fs::write(self.answers_path(), "")?;
                start_step(self.folder.path(), file, file.language.run)
            }
            Form::Command(words) => {
                let mut command = Command::new(&words[0]);
                command
                    .args(&words[1..])
                    .stdin(File::open(boards_path)?)
                    .stdout(Stdio::piped());
                Process::start(command).map_err(|source| Error::CannotStart {
                    program: words[0].display().to_string(),
                    source,
                })
            }
        }
    }
}

/// A board as harnesses and commands read it.
pub fn input_of(puzzle: &Puzzle) -> String {
    let (m, n) = puzzle.size();
    let rows = match puzzle.rows() {
        Rows::Letters(rows) => rows.join("\n"),
        Rows::Ids(rows) => rows.iter().map(|row| row.iter().join(" ")).join("\n"),
    };
    format!("{m} {n}\n{rows}\n")
}

fn temporary_folder() -> io::Result<TempDir> {
    TempDir::with_prefix("gridfall-")
}

fn read_source(path: &Path) -> Result<Vec<u8>, Error> {
    const LIMIT: u64 = MAX_SOURCE_MIB << 20;
    let mut source = Vec::new();
    match File::open(path).and_then(|file| file.take(LIMIT + 1).read_to_end(&mut source)) {
        Ok(length) if length as u64 > LIMIT => Err(Error::TooLarge(path.into())),
        Ok(_) => Ok(source),
        Err(source) => Err(Error::Unreadable {
            path: path.into(),
            source,
        }),
    }
}

fn start_step(
    folder: &Path,
    file: &SourceFile,
    (names, arguments): Step,
) -> Result<Process, Error> {
    let game = ["FRIENDS4", "BLOCK_GAME"][file.game as usize];
    let built = names.is_empty().then(|| folder.join(PROGRAM));
    for program in names.iter().map(PathBuf::from).chain(built) {
        let mut command = Command::new(&program);
        command.args(
            arguments
                .iter()
                .map(|argument| argument.replace("GAME", game)),
        );
        // What a compiler or the solution leaves behind goes with the folder.
        command
            .current_dir(folder)
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.stdin(Stdio::null()).stdout(Stdio::null());
        match Process::start(command) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            started => {
                return started.map_err(|source| Error::CannotStart {
                    program: program.display().to_string(),
                    source,
                });
            }
        }
    }
    Err(Error::MissingTool {
        program: names.first().unwrap_or(&PROGRAM),
        package: file.language.package,
    })
}
