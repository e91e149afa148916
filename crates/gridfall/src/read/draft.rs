//! From rows of cells to a board, or to a problem at the cell that causes it.

use grid_core::Pos;

use super::{
    cells::{self, MOST_KEPT},
    problem::{Cause, Problem},
    span::Span,
};
use crate::{
    puzzle::{Game, Puzzle},
    text::excerpt,
};

/// A layer of a document, and the game that the user insists on.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub game: Option<Game>,
}

/// A row as it was written. An empty cell is an empty span.
pub struct Row {
    pub span: Span,
    pub cells: Vec<Span>,
}

impl Row {
    pub fn of_line(span: Span, text: &str) -> Self {
        Self {
            span,
            cells: cells::split(span, text),
        }
    }
}

/// A size that the text gives for a board.
#[derive(Clone, Copy)]
pub struct Claim {
    pub size: (usize, usize),
    pub span: Span,
}

/// How sure it is that some text was meant as a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Such as a single word.
    Faint,
    /// A legal board that might be something else, such as `["easy", "hard"]`, or an illegal one
    /// that probably is.
    Plausible,
    Certain,
}

pub struct Finding {
    pub span: Span,
    pub strength: Strength,
    pub result: Result<Puzzle, Problem>,
}

impl Finding {
    /// Text that does not look like a board by its form is judged by what it holds.
    pub fn new(span: Span, has_the_form: bool, result: Result<Puzzle, Problem>) -> Self {
        let strength = match result
            .as_ref()
            .map(|puzzle| (puzzle.size(), puzzle.answer()))
        {
            _ if has_the_form => Strength::Certain,
            Ok((_, 1..) | ((4.., 2..), _)) => Strength::Certain,
            Ok(((2.., 2..), _)) => Strength::Plausible,
            _ => Strength::Faint,
        };
        Self {
            span,
            strength,
            result,
        }
    }

    pub fn problem(problem: Problem) -> Self {
        Self::new(problem.span, true, Err(problem))
    }

    pub fn at_most(mut self, strength: Strength) -> Self {
        self.strength = self.strength.min(strength);
        self
    }

    pub fn is_board(&self) -> bool {
        self.strength > Strength::Faint
    }

    pub fn refuse(&mut self, cause: Cause) {
        self.result = Err(cause.at(self.span));
    }

    pub fn hold_to(&mut self, claim: Claim) {
        self.strength = Strength::Certain;
        if let Ok(puzzle) = &self.result
            && puzzle.size() != claim.size
        {
            let (claimed, found) = (claim.size, puzzle.size());
            self.result = Err(Cause::WrongSize { claimed, found }.at(claim.span));
        }
    }
}

/// If each row is one number, such as `02000`, its digits are the cells.
pub fn unfold_digits(rows: &mut [Row], text: &str) {
    let is_one_field = |row: &Row| {
        row.cells.len() <= MOST_KEPT && row.cells.iter().skip(1).all(|cell| cell.is_empty())
    };
    // A row with a letter in it, such as `0O2`, has been split into characters already.
    let runs_together = |row: &Row| row.cells.array_windows().all(|[a, b]| a.end() == b.start());
    if rows
        .iter()
        .all(|row| is_one_field(row) || runs_together(row))
    {
        for row in rows.iter_mut().filter(|row| is_one_field(row)) {
            row.cells = row
                .cells
                .first()
                .map_or_else(Vec::new, |&only| cells::characters(only, text));
        }
    }
}

impl Source<'_> {
    /// `whole` is where to point if there is no cell to point at.
    pub fn solve(self, rows: &[Row], whole: Span) -> Result<Puzzle, Problem> {
        let rows = &rows[..rows.len().min(MOST_KEPT)];
        let place = |pos: Pos| match rows.get(pos.row) {
            Some(row) => row.cells.get(pos.col).copied().unwrap_or(row.span),
            None => whole,
        };
        let found = self.game_of(rows);
        if let (Some(found), Some(wanted)) = (found, self.game)
            && found != wanted
        {
            return Err(Cause::OtherGame { found, wanted }.at(whole));
        }
        let (result, bad_cell) = if found.or(self.game) == Some(Game::BlockGame) {
            let id = |cell: &str| {
                if matches!(cell, "" | ".") {
                    Some(0)
                } else {
                    cells::whole_number(cell)
                }
            };
            let (ids, bad_cell) = self.read_cells(rows, id, 0);
            let result =
                Puzzle::of_ids(ids).map_err(|error| (error.code(), error.pos(), error.into()));
            (
                result,
                bad_cell.map(|(pos, found)| (pos, Cause::NotAnId { found, pos })),
            )
        } else {
            let tile = |cell: &str| {
                if cell.is_empty() {
                    Some(friends4::EMPTY)
                } else {
                    cell.parse().ok()
                }
            };
            let (letters, bad_cell) = self.read_cells(rows, tile, friends4::EMPTY);
            let result = Puzzle::of_letters(letters)
                .map_err(|error| (error.code(), error.pos(), error.into()));
            (
                result,
                bad_cell.map(|(pos, found)| (pos, Cause::NotALetter { found, pos })),
            )
        };
        // As in the libraries, a bad outline is reported before a bad cell, and all else after it.
        match (result, bad_cell) {
            (Ok(puzzle), None) => Ok(puzzle),
            (Err(("too-large" | "ragged", pos, cause)), _)
            | (_, Some((pos, cause)))
            | (Err((_, pos, cause)), None) => Err(Cause::at(cause, place(pos))),
        }
    }

    /// The game of most cells, of those that are letters or numbers.
    fn game_of(self, rows: &[Row]) -> Option<Game> {
        let (mut letters, mut numbers) = (0_usize, 0_usize);
        for cell in rows.iter().flat_map(|row| &row.cells) {
            let first = cell
                .of(self.text)
                .bytes()
                .find(|&byte| byte != b'-')
                .unwrap_or(b'.');
            letters += usize::from(first.is_ascii_alphabetic());
            numbers += usize::from(first.is_ascii_digit());
        }
        (letters + numbers > 0).then_some(if numbers > letters {
            Game::BlockGame
        } else {
            Game::Friends4
        })
    }

    /// Reads every cell, with `stand_in` for those that cannot be read, and gives the first of those.
    fn read_cells<T: Copy, R: FromIterator<T>>(
        self,
        rows: &[Row],
        read: impl Fn(&str) -> Option<T>,
        stand_in: T,
    ) -> (Vec<R>, Option<(Pos, String)>) {
        let mut bad_cell = None;
        let mut read_at = |pos: Pos, cell: &str| {
            read(cell).unwrap_or_else(|| {
                bad_cell.get_or_insert_with(|| (pos, excerpt(cell)));
                stand_in
            })
        };
        let read_row = |(row, Row { cells, .. }): (usize, &Row)| {
            let cells = cells.iter().enumerate();
            cells
                .map(|(col, cell)| read_at(Pos::new(row, col), cell.of(self.text)))
                .collect()
        };
        (rows.iter().enumerate().map(read_row).collect(), bad_cell)
    }
}
