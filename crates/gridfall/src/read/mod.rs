//! Finding the boards in whatever was pasted.
//!
//! Bytes become *documents* (`input`). A document is split into its code and its comments
//! (`layers`). In each layer, one grammar finds bracketed lists (`token`, `tree`, `lists`) and
//! another finds bare rows (`bare`). Both give rows of cells, which remember where they were written
//! (`draft`). This file then decides which of those *findings* the user meant.

mod bare;
mod blank_lines;
mod cells;
mod diagnostic;
mod draft;
mod input;
mod layers;
mod lists;
mod problem;
mod record;
mod span;
#[cfg(test)]
mod tests;
mod token;
mod tree;

pub use diagnostic::Diagnostic;
use diagnostic::Locator;
use draft::{Finding, Source, Strength};
use input::Document;
pub use input::Input;
use layers::Layers;
use problem::Cause;
use span::Span;

use crate::puzzle::{Game, Puzzle};

pub enum Event {
    Board { puzzle: Puzzle, line: usize },
    Message(Diagnostic),
}

/// Reads the documents of one input, in order.
pub struct Reader {
    game: Option<Game>,
    has_found: bool,
}

impl Reader {
    pub const fn new(game: Option<Game>) -> Self {
        Self {
            game,
            has_found: false,
        }
    }

    pub fn read<'a>(
        &mut self,
        document: &'a mut Document,
    ) -> impl Iterator<Item = Event> + use<'a> {
        let is_wanted = |puzzle: &Puzzle| self.game.is_none_or(|game| game == puzzle.game());
        let findings = if let Some(puzzle) = document.plain.take().filter(is_wanted) {
            vec![Finding::new(Span::new(0..0), true, Ok(puzzle))]
        } else if let Some(problem) = document.fault() {
            vec![Finding::problem(problem)]
        } else {
            self.choose(&document.text)
        };
        self.has_found = true;
        let mut locator = Locator::new(&document.text, document.first_line);
        findings
            .into_iter()
            .map(move |finding| match finding.result {
                Ok(puzzle) => Event::Board {
                    puzzle,
                    line: locator.line_of(finding.span),
                },
                Err(problem) => Event::Message(locator.describe(problem)),
            })
    }

    /// Takes the most convincing class of findings, and warns of any other that may be a board.
    fn choose(&self, text: &str) -> Vec<Finding> {
        let Layers { code, comments } = Layers::of(text);
        let code = self.find(&code);
        let comments = comments
            .map(|comments| self.find(&comments))
            .unwrap_or_default();
        let best = |findings: &[Finding]| findings.iter().map(|finding| finding.strength).max();
        let (best_code, best_comment) = (best(&code), best(&comments));
        let is_convincing = |finding: &Finding| {
            finding.strength == Strength::Certain || finding.is_board() && finding.result.is_ok()
        };
        let comments_win = !self.has_found
            && !code.iter().any(is_convincing)
            && (best_code < Some(Strength::Plausible) || comments.iter().any(is_convincing));
        let (mut chosen, mut others, least) = match (best_code, best_comment) {
            (_, Some(least)) if least > Strength::Faint && comments_win => (comments, code, least),
            (Some(least), _) if least > Strength::Faint => (code, comments, least),
            _ if self.has_found && !record::is_attempted(text) => {
                (code, comments, Strength::Plausible)
            }
            _ => return vec![last_resort(text, code)],
        };
        chosen.retain(|finding| finding.strength >= least.min(Strength::Plausible));
        for finding in chosen.iter_mut().filter(|finding| finding.strength < least) {
            finding.refuse(Cause::PassedOver);
        }
        others.retain(Finding::is_board);
        for finding in &mut others {
            finding.refuse(if comments_win {
                Cause::PassedOver
            } else {
                Cause::CommentedOut
            });
        }
        chosen.append(&mut others);
        chosen.sort_by_key(|finding| finding.span.start());
        chosen
    }

    fn find(&self, text: &str) -> Vec<Finding> {
        let source = Source {
            text,
            game: self.game,
        };
        let mut findings = match lists::find(source) {
            Ok(findings) => findings,
            Err(problem) => return vec![Finding::problem(problem)],
        };
        let boards = findings.iter().filter(|finding| finding.is_board());
        let taken: Vec<Span> = boards.map(|finding| finding.span).collect();
        findings.extend(bare::find(source, &taken));
        findings
    }
}

/// What hardly looks like a board, such as a single row, is one only if there is nothing else.
fn last_resort(text: &str, faint: Vec<Finding>) -> Finding {
    let is_alone = |finding: &Finding| {
        let around = [&text[..finding.span.start()], &text[finding.span.end()..]];
        around
            .iter()
            .all(|text| !text.contains(char::is_alphanumeric))
    };
    let is_spoilt_list =
        |finding: &Finding| finding.result.is_err() && finding.span.of(text).starts_with('[');
    let is_only_one = faint.len() == 1;
    let first = faint.into_iter().next();
    let start = Span::new(0..text.len()).trim(text).start();
    first
        .filter(|finding| is_alone(finding) || is_only_one && is_spoilt_list(finding))
        .unwrap_or_else(|| Finding::problem(Cause::NoBoard.at(Span::new(start..start))))
}
