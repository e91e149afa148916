//! Finding the solutions that the paths on the command line stand for.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{error::Error, language};

/// An entry is a file to check, or a path with the reason why it gives none.
pub type Entry = (PathBuf, Result<(), Error>);

/// Lists a file by itself, or the solutions at any depth in a folder, sorted by name.
pub fn entries(path: &Path) -> Vec<Entry> {
    if !path.is_dir() {
        return vec![(path.into(), Ok(()))];
    }
    let walk = WalkDir::new(path).min_depth(1).sort_by_file_name();
    let mut entries = Vec::new();
    for entry in walk.into_iter().filter_entry(is_own) {
        match entry {
            Ok(entry) if is_solution(entry.path()) => entries.push((entry.into_path(), Ok(()))),
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(path).to_owned();
                let (file, source) = (path.display().to_string(), error.into());
                entries.push((path, Err(Error::Unreadable { file, source })));
            }
        }
    }
    if entries.is_empty() {
        let (folder, expected) = (path.display().to_string(), language::extensions());
        entries.push((path.into(), Err(Error::EmptyFolder { folder, expected })));
    }
    entries
}

/// Hidden files and installed packages are no one's solutions, and must not be run.
fn is_own(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !["node_modules", "site-packages"].contains(&&*name)
}

/// A broken link counts, so that it is reported. A pipe doesn't, since reading it may never end.
fn is_solution(path: &Path) -> bool {
    language::of(path).is_some() && (path.is_file() || !path.exists())
}
