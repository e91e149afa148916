//! A temporary folder with a harness and a copy of the user's file, and a tool that works there.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

use super::{
    error::Error,
    language::{Arguments, Build, Language},
    options::Options,
    process::{Ending, Output, Process, Terms},
};
use crate::puzzle::Game;

const MAX_SOURCE_MIB: u64 = 4;
const TOOL_TIME: Duration = Duration::from_secs(100);
const TOOL_MEMORY_MIB: u32 = 2048;

pub struct Workshop<'a> {
    pub folder: TempDir,
    pub language: &'static Language,
    tool: &'static str,
    pub options: &'a Options,
}

impl<'a> Workshop<'a> {
    /// Fills a new folder, and takes the first of the language's tools that passes its probe.
    pub fn new(
        language: &'static Language,
        source: &str,
        options: &'a Options,
    ) -> Result<Self, Error> {
        let folder = TempDir::with_prefix("gridfall-")?;
        for (name, text) in language.harness.iter().chain([&(language.source, source)]) {
            let path = folder.path().join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }
        let mut workshop = Self {
            folder,
            language,
            tool: language.tools[0],
            options,
        };
        let (package, mut first_broken) = (language.package, None);
        for &program in language.tools {
            workshop.tool = program;
            let output = match workshop.run_tool(language.probe) {
                Ok((ending, _)) if ending.is_success() => return Ok(workshop),
                Ok((ending, output)) => complaint(ending, &output),
                Err(Error::CannotStart { source, .. }) => match source.kind() {
                    io::ErrorKind::NotFound => continue,
                    _ => source.to_string(),
                },
                Err(error) => return Err(error),
            };
            first_broken.get_or_insert(Error::BrokenTool {
                program,
                package,
                output,
            });
        }
        let program = language.tools[0];
        Err(first_broken.unwrap_or(Error::MissingTool { program, package }))
    }

    pub fn run_tool(&self, arguments: Arguments) -> Result<(Ending, Output), Error> {
        let mut terms = self.options.terms();
        (terms.time, terms.memory_mib) = (TOOL_TIME, TOOL_MEMORY_MIB);
        // A compiler grows slowly.
        terms.measure_every *= 10;
        let tool = self.tool_with(arguments, terms);
        self.start(tool, terms, Stdio::null())?.run()
    }

    /// Runs the tool with each command line until one succeeds, and says whether one did.
    pub fn try_in_turn(&self, attempts: &[Arguments]) -> Result<bool, Error> {
        for arguments in attempts {
            let (ending, _) = self.run_tool(arguments)?;
            if ending.is_success() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Starts the harness: in the language's tool, or else as the program of this build.
    pub fn start_harness(
        &self,
        build: Build,
        terms: Terms,
        input: Stdio,
    ) -> Result<Process, Error> {
        let command = match self.language.run {
            Some(arguments) => self.tool_with(arguments, terms),
            None => Command::new(self.folder.path().join(build.program())),
        };
        self.start(command, terms, input)
    }

    fn tool_with(&self, arguments: Arguments, terms: Terms) -> Command {
        let game = match self.options.game {
            Game::Friends4 => "FRIENDS4",
            Game::BlockGame => "BLOCK_GAME",
        };
        let memory = terms.memory_mib.to_string();
        let words = arguments.iter().flat_map(|group| group.split_whitespace());
        let mut command = Command::new(self.tool);
        command.args(words.map(|word| word.replace("GAME", game).replace("MEMORY", &memory)));
        command
    }

    fn start(&self, mut command: Command, terms: Terms, input: Stdio) -> Result<Process, Error> {
        let folder = self.folder.path();
        let unbuffered = if terms.is_unbuffered { "1" } else { "" };
        command
            .stdin(input)
            .env("PYTHONUNBUFFERED", unbuffered)
            // What a compiler or the solution leaves behind goes with the folder.
            .current_dir(folder)
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        Process::start(command, terms)
    }
}

/// Gives what a failed run said on standard error, or else how it ended.
pub fn complaint(ending: Ending, output: &Output) -> String {
    let said = output.stderr.screenful();
    match ending {
        Ending::Exited(_) if !said.is_empty() => said,
        _ => format!("{said}\n({ending})").trim_start().to_owned(),
    }
}

/// Reads a solution. Bytes that cannot be decoded are replaced, so only its comments may have any.
pub fn read_source(path: &Path, language: &Language) -> Result<String, Error> {
    const LIMIT: u64 = MAX_SOURCE_MIB << 20;
    let file = path.display().to_string();
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LIMIT + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > LIMIT => {
            let limit_mib = MAX_SOURCE_MIB;
            return Err(Error::TooLarge { file, limit_mib });
        }
        Ok(_) => {}
        Err(source) => return Err(Error::Unreadable { file, source }),
    }
    let (source, _, has_replaced) = encoding_rs::UTF_8.decode(&bytes);
    if has_replaced
        && let Some(line) = language
            .syntax
            .first_line_of_code_with(char::REPLACEMENT_CHARACTER, &source)
    {
        return Err(Error::NotUtf8 { file, line });
    }
    Ok(source.into_owned())
}
