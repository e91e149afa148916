//! Showing a play: as text, as JSON or as a picture.

mod block_game;
mod drawing;
mod friends4;
pub mod json;
pub mod svg;

use std::io::{self, Write};

pub use drawing::Palette;

use crate::puzzle::{Board, Puzzle};

/// Writes the whole play, as `gridfall explain` shows it.
pub fn write_play(out: &mut dyn Write, puzzle: &Puzzle, palette: Palette) -> io::Result<()> {
    let board = puzzle.board();
    writeln!(out, "{}", palette.heading(&title(puzzle)))?;
    if let Some(note) = objection_note(&board) {
        writeln!(out, "{note}")?;
    }
    match &board {
        Board::Friends4(board) => friends4::write_rounds(out, board, palette)?,
        Board::BlockGame(board) => block_game::write_outcome(out, board, palette)?,
    }
    palette.write_heading(out, &format!("Answer: {}", puzzle.answer()))
}

/// Writes only the board, with its rows and columns numbered.
pub fn write_board(out: &mut dyn Write, puzzle: &Puzzle, palette: Palette) -> io::Result<()> {
    match puzzle.board() {
        Board::Friends4(board) => friends4::draw(board.grid(), &[], palette),
        Board::BlockGame(board) => {
            block_game::draw(board.grid(), board.grid().bounds(), None, palette)
        }
    }
    .write(out)
}

fn title(puzzle: &Puzzle) -> String {
    let (rows, cols) = puzzle.size();
    format!("{}, {rows}x{cols}", puzzle.game())
}

fn objection_note(board: &Board) -> Option<String> {
    let why = board.judge_objection()?;
    Some(format!("The judge would not send this board: {why}."))
}
