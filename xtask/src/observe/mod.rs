//! Running one board through every path of a crate, and comparing what each says.

mod block_game;
mod friends4;

use std::panic::{self, AssertUnwindSafe};

use ::friends4::Pos;

use crate::{
    Failure,
    facts::{Facts, Place, Verdict},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Friends4,
    BlockGame,
}

/// A board as text, which need not be legal.
pub(crate) struct Subject {
    pub game: Game,
    pub text: String,
    /// What to pass to `friends4::solution` in place of the true size.
    pub m: Option<usize>,
    pub n: Option<usize>,
}

/// What the reference says, and what each path says.
struct Observations {
    reference: Facts,
    paths: Vec<(&'static str, Facts)>,
}

impl Subject {
    pub const fn new(game: Game, text: String) -> Self {
        Self {
            game,
            text,
            m: None,
            n: None,
        }
    }

    /// Holds every path and the reference to `claims`, and then every path to the reference.
    /// Returns the answer on which they agree, or 0 if they agree on an error.
    pub fn check(&self, claims: &Facts, title: impl FnOnce() -> String) -> Result<usize, Failure> {
        let Observations { reference, paths } = match self.game {
            Game::Friends4 => friends4::observe(self),
            Game::BlockGame => block_game::observe(self),
        };
        let sources = || paths.iter().map(|(name, facts)| (*name, facts));
        let mut problems = contradictions(claims, sources().chain([("reference", &reference)]));
        if problems.is_empty() {
            problems = contradictions(&reference, sources());
        }
        match reference.result {
            _ if !problems.is_empty() => Err(Failure {
                title: title(),
                board: self.text.clone(),
                problems,
            }),
            Some(Verdict::Answer(answer)) => Ok(answer),
            _ => Ok(0),
        }
    }

    /// The lines, but for blank ones at either end.
    fn rows(&self) -> Vec<&str> {
        let text = self.text.strip_prefix('\u{feff}').unwrap_or(&self.text);
        let mut rows: Vec<&str> = text
            .lines()
            .flat_map(|line| line.split('\r'))
            .skip_while(|row| row.trim().is_empty())
            .collect();
        while rows.pop_if(|row| row.trim().is_empty()).is_some() {}
        rows
    }
}

fn contradictions<'a>(
    expected: &Facts,
    sources: impl Iterator<Item = (&'a str, &'a Facts)>,
) -> Vec<String> {
    sources
        .flat_map(|(name, actual)| {
            expected
                .contradictions(actual)
                .map(move |line| format!("{name:<9}  {line}"))
        })
        .collect()
}

/// A path that panics fails its case, and the run goes on.
fn path(name: &'static str, run: impl FnOnce() -> Facts) -> (&'static str, Facts) {
    let panicked = |_| Facts {
        result: Some(Verdict::Panic),
        ..Facts::default()
    };
    (
        name,
        panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(panicked),
    )
}

const fn place(pos: Pos) -> Place {
    (pos.row, pos.col)
}
