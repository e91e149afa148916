//! Finding, reading and running fixture files. Their format is in `fixtures/README.md`.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use serde::Deserialize;
use toml::{Spanned, Table};
use walkdir::WalkDir;

use crate::{
    Failure,
    facts::{Facts, Place, Verdict},
    observe::{Game, Subject},
};

const MAX_FILE_MIB: u64 = 16;

/// Runs every case under `dir` whose name contains `filter`. To find none is a failure.
#[must_use]
pub fn run(dir: &Path, filter: &str) -> Vec<Result<(), Failure>> {
    let mut checks = Vec::new();
    for entry in WalkDir::new(dir).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_toml(entry.path()) => {
                let failed = |error: FileError| {
                    vec![Err(Failure::without_board(entry.path().display(), error))]
                };
                checks.extend(run_file(entry.path(), filter).unwrap_or_else(failed));
            }
            Ok(_) => {}
            Err(error) => checks.push(Err(Failure::without_board(dir.display(), error))),
        }
    }
    if checks.is_empty() {
        let problem = match filter {
            "" => "found no case: expected .toml files in folders named friends4 or block-game"
                .to_owned(),
            _ => format!("found no case whose name contains {filter:?}"),
        };
        checks.push(Err(Failure::without_board(dir.display(), problem)));
    }
    checks
}

#[derive(Debug, thiserror::Error)]
enum FileError {
    #[error("cannot read it: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it is over the limit of {MAX_FILE_MIB} MiB")]
    TooLarge,
    #[error("{0}")]
    Malformed(#[from] toml::de::Error),
    #[error("it has no [[case]]")]
    NoCases,
    #[error("its game is unknown: expected it in a folder named friends4 or block-game")]
    NoGame,
}

#[derive(Debug, thiserror::Error)]
enum CaseError {
    #[error("{0}")]
    Malformed(#[from] toml::de::Error),
    #[error("it expects nothing: give an `answer` or an `error`")]
    NoExpectation,
    #[error("`{0}` does not go with {1}")]
    Misplaced(&'static str, &'static str),
}

/// The cases stay raw at first, so that a fault in one does not hide the others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cases {
    #[serde(default)]
    case: Vec<Spanned<Table>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    #[serde(rename = "name")]
    _name: String,
    board: String,
    m: Option<usize>,
    n: Option<usize>,
    answer: Option<usize>,
    rounds: Option<Vec<usize>>,
    removed: Option<Vec<u32>>,
    judge: Option<bool>,
    error: Option<String>,
    at: Option<Place>,
}

fn is_toml(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn run_file(path: &Path, filter: &str) -> Result<Vec<Result<(), Failure>>, FileError> {
    let game = game_of(path)?;
    let text = read(path)?;
    let Cases { case: cases } = toml::from_str(&text)?;
    if cases.is_empty() {
        return Err(FileError::NoCases);
    }
    let mut checks = Vec::new();
    for case in cases {
        let name = case
            .get_ref()
            .get("name")
            .and_then(|name| name.as_str())
            .unwrap_or("")
            .to_owned();
        if name.contains(filter) {
            let start = case.span().start;
            let title = || {
                format!(
                    "{}:{}: {name}",
                    path.display(),
                    text[..start].matches('\n').count() + 1
                )
            };
            checks.push(match prepare(game, case.get_ref()) {
                Ok((subject, claims)) => subject.check(&claims, title).map(drop),
                Err(error) => Err(Failure::without_board(title(), error)),
            });
        }
    }
    Ok(checks)
}

fn game_of(path: &Path) -> Result<Game, FileError> {
    let named = |folder: &Path| match folder.file_name()?.to_str()? {
        "friends4" => Some(Game::Friends4),
        "block-game" => Some(Game::BlockGame),
        _ => None,
    };
    // The path as it is written comes first, since a link may lead to a folder of another name.
    let (written, real) = (std::path::absolute(path)?, path.canonicalize()?);
    let since_last_step_up = written
        .ancestors()
        .take_while(|folder| !folder.ends_with(".."));
    since_last_step_up
        .chain(real.ancestors())
        .find_map(named)
        .ok_or(FileError::NoGame)
}

fn read(path: &Path) -> Result<String, FileError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_MIB << 20 {
        return Err(FileError::TooLarge);
    }
    let text = io::read_to_string(file.take(MAX_FILE_MIB << 20))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn prepare(game: Game, table: &Table) -> Result<(Subject, Facts), CaseError> {
    let has = |key: &&str| table.contains_key(*key);
    let refuse = |keys: &[&'static str], with: &'static str| {
        keys.iter()
            .copied()
            .find(has)
            .map_or(Ok(()), |key| Err(CaseError::Misplaced(key, with)))
    };
    let Case {
        board: text,
        m,
        n,
        answer,
        rounds,
        removed,
        judge,
        error,
        at,
        ..
    } = table.clone().try_into()?;
    match game {
        Game::Friends4 => refuse(&["removed"], "friends4")?,
        Game::BlockGame => refuse(&["rounds", "m", "n"], "block-game")?,
    }
    let result = if let Some(code) = error {
        refuse(&["answer", "rounds", "removed", "judge"], "an error")?;
        Verdict::Error(code)
    } else {
        let answer = answer.ok_or(CaseError::NoExpectation)?;
        refuse(&["at"], "an answer")?;
        Verdict::Answer(answer)
    };
    let claims = Facts {
        result: Some(result),
        at,
        judge,
        rounds,
        removed,
        ..Facts::default()
    };
    Ok((Subject { game, text, m, n }, claims))
}
