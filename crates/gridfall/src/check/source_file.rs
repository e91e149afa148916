//! A solution as written for the judge, built and ready to run.

use std::{cell::OnceCell, fs, io, io::prelude::*, path::Path, process::Stdio};

use itertools::Itertools;

use super::{
    error::Error,
    harness::{self, Messages},
    language::{self, Build},
    options::Options,
    process::{Process, Terms},
    workshop::{Workshop, complaint, read_source},
};
use crate::{
    puzzle::{Puzzle, Rows},
    text::printable,
};

type Running = (Process, Messages);

pub struct SourceFile<'a> {
    pub name: String,
    pub workshop: Workshop<'a>,
    /// The build found these solutions, named as in a call. The first is the one that runs.
    callees: Vec<String>,
    /// Each of these says whether a later build has succeeded, once that build has been needed.
    has_lenient_build: OnceCell<bool>,
    has_traced_build: OnceCell<bool>,
}

impl<'a> SourceFile<'a> {
    pub fn build(path: &Path, options: &'a Options) -> Result<Self, Error> {
        let name = printable(&path.to_string_lossy());
        let Some(language) = language::of(path) else {
            return Err(Error::UnknownLanguage {
                file: name,
                expected: language::extensions(),
            });
        };
        let mut file = Self {
            workshop: Workshop::new(language, &read_source(path, language)?, options)?,
            name,
            callees: Vec::new(),
            has_lenient_build: OnceCell::new(),
            has_traced_build: OnceCell::new(),
        };
        let Some(build) = language.build else {
            return Ok(file);
        };
        let (ending, output) = file.workshop.run_tool(build)?;
        if ending.is_success() {
            file.callees = output.stdout.lines().map(printable).collect();
            return Ok(file);
        }
        let alone = language.build_alone.map(|it| file.workshop.run_tool(it));
        let own_errors = alone.transpose()?.filter(|(it, _)| !it.is_success());
        let (ending, output) = own_errors.unwrap_or((ending, output));
        Err(Error::DoesNotCompile {
            output: file.with_own_name(&complaint(ending, &output)),
            file: file.name,
        })
    }

    /// Makes a build if this is the first time that it is needed, and says whether it can be run.
    pub fn prepare(&self, build: Build) -> Result<bool, Error> {
        let language = self.workshop.language;
        let (is_ready, attempts) = match build {
            Build::First => return Ok(true),
            Build::Lenient => (&self.has_lenient_build, language.lenient_build),
            Build::Traced => (&self.has_traced_build, language.traced_build),
        };
        if let Some(&is_ready) = is_ready.get() {
            return Ok(is_ready);
        }
        let has_succeeded = self.workshop.try_in_turn(attempts)?;
        Ok(*is_ready.get_or_init(|| has_succeeded))
    }

    /// Tells whether the file reads standard input, by offering it one byte in a run of its own.
    pub fn reads_input(
        &self,
        build: Build,
        boards: &[Puzzle],
        terms: Terms,
    ) -> Result<bool, Error> {
        let (mut input, mut offer) = io::pipe()?;
        offer.write_all(b"\n")?;
        drop(offer);
        let (process, _) = self.start(build, boards, terms, input.try_clone()?.into())?;
        process.run()?;
        Ok(input.read(&mut [0])? == 0)
    }

    /// Starts a fresh process on these boards.
    pub fn start(
        &self,
        build: Build,
        boards: &[Puzzle],
        terms: Terms,
        stdin: Stdio,
    ) -> Result<Running, Error> {
        let folder = self.workshop.folder.path();
        let input = boards.iter().map(harness::input_of).join("");
        fs::write(folder.join("boards.txt"), input)?;
        let messages = Messages::create(&folder.join("answers.txt"))?;
        Ok((self.workshop.start_harness(build, terms, stdin)?, messages))
    }

    /// Replaces the copy's name in some output with that of the user's own file.
    pub fn with_own_name(&self, output: &str) -> String {
        output.replace(self.workshop.language.source, &self.name)
    }

    pub fn no_solution(&self) -> Error {
        let Workshop { language, .. } = self.workshop;
        Error::NoSolution {
            file: self.name.clone(),
            signature: language.usage(self.workshop.options.game).signature,
        }
    }

    /// Says which solution was checked, if there was a choice.
    pub fn choice(&self) -> Option<String> {
        let (chosen, others) = self.callees.split_first()?;
        let others = others.iter().map(|other| format!("`{other}`")).join(" or ");
        (!others.is_empty()).then(|| format!("Checked `{chosen}`, and not {others}."))
    }

    /// Writes a line of code that calls the solution on this board.
    pub fn call(&self, puzzle: &Puzzle) -> String {
        let Workshop { language, .. } = self.workshop;
        let [open, close] = language.row_brackets;
        let rows = match puzzle.rows() {
            Rows::Letters(rows) => rows.iter().map(|row| format!("\"{row}\"")).join(", "),
            Rows::Ids(rows) => rows
                .iter()
                .map(|row| format!("{open}{}{close}", row.iter().join(",")))
                .join(", "),
        };
        let (m, n) = puzzle.size();
        let callee = self.callees.first().map_or("solution", String::as_str);
        // A row may spell `SIZE` or `NAME`, and a class `ROWS`, so the order matters here.
        let call = language.usage(puzzle.game()).call;
        call.replace("SIZE", &format!("{m}, {n}"))
            .replacen("ROWS", &rows, 1)
            .replacen("NAME", callee, 1)
    }
}
