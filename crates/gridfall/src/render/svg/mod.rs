//! A storyboard: a panel for each step, in rows, on a white page.

mod panel;
mod story;

use itertools::Itertools;
use panel::{CAPTION, CELL, RULER};
use svg::{
    Document,
    node::element::{Rectangle, Text, Title},
    parser::Event::{self, Tag},
};

use crate::puzzle::{Board, Puzzle};

/// No board with a longer side is drawn, since its cells would be too small to read on any page.
pub const MAX_SIDE: usize = 64;

const PAGE_WIDTH: usize = 900;
/// Renderers refuse a side over 32,767 pixels, so a taller storyboard is scaled down.
const PAGE_HEIGHT: usize = 32_000;
const MARGIN: usize = 20;
const LINE: usize = 20;
const INK: &str = "#1f2328";
/// No character of a caption or a note is taken to be wider than this.
const CHARACTER: usize = 8;

pub fn storyboard(puzzle: &Puzzle) -> String {
    let board = puzzle.board();
    let mut story = match &board {
        Board::Friends4(board) => story::of_friends4(board),
        Board::BlockGame(board) => story::of_block_game(board),
    };
    story.notes.extend(super::objection_note(&board));
    let (heading, answer) = (super::title(puzzle), puzzle.answer());
    let title = format!("{heading}: the answer is {answer}");

    let (rows, cols) = puzzle.size();
    let longest_caption = story
        .panels
        .iter()
        .map(|panel| panel.caption.len())
        .max()
        .unwrap_or(0);
    let step_x = (RULER + cols * CELL).max(RULER + longest_caption * CHARACTER) + MARGIN;
    let step_y = CAPTION + RULER + rows * CELL + MARGIN;
    let across = (PAGE_WIDTH / step_x).clamp(1, story.panels.len());
    let width = MARGIN + (across * step_x).max(title.len() * 11 + MARGIN);
    let notes = story
        .notes
        .iter()
        .flat_map(|note| wrap(note, (width - 2 * MARGIN) / (CHARACTER - 1)))
        .collect_vec();
    let top = MARGIN + 2 * LINE;
    let notes_top = top + story.panels.len().div_ceil(across) * step_y;
    let height = notes_top + notes.len() * LINE + MARGIN;

    let shown_height = height.min(PAGE_HEIGHT);
    let mut page = Document::new()
        .set("width", width * shown_height / height)
        .set("height", shown_height)
        .set("viewBox", (0, 0, width, height))
        .set("role", "img")
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("font-size", 13)
        .set("fill", INK)
        .add(Title::new(&title))
        .add(
            Rectangle::new()
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        )
        .add(
            text(&title, MARGIN, MARGIN + LINE - 4)
                .set("font-size", 18)
                .set("font-weight", "bold"),
        );
    for (index, panel) in story.panels.iter().enumerate() {
        let (x, y) = (
            MARGIN + index % across * step_x,
            top + index / across * step_y,
        );
        page = page.add(panel.draw().set("transform", format!("translate({x} {y})")));
    }
    for (index, note) in notes.iter().enumerate() {
        page = page.add(text(note, MARGIN, notes_top + (index + 1) * LINE - 6));
    }
    format!("{page}\n")
}

/// Says whether a text's first element is `svg`, with only XML's preamble before it.
pub fn starts_picture(text: &str) -> bool {
    let is_content = |event: &Event| matches!(event, Tag(..) | Event::Text(_) | Event::Error(_));
    let first = svg::Parser::new(text).find(is_content);
    matches!(first, Some(Tag("svg", ..)))
}

fn text(words: &str, x: usize, y: usize) -> Text {
    Text::new(words).set("x", x).set("y", y)
}

/// Breaks a note into lines, since SVG text does not wrap by itself.
fn wrap(note: &str, width: usize) -> impl Iterator<Item = String> {
    note.split(' ')
        .map(str::to_owned)
        .coalesce(move |line, word| {
            if line.len() + word.len() < width {
                Ok(format!("{line} {word}"))
            } else {
                Err((line, word))
            }
        })
}

#[cfg(test)]
#[test]
fn a_very_tall_storyboard_is_scaled_down() {
    let board = friends4::generate::Generator::new(0).board(
        friends4::generate::Kind::Longest,
        MAX_SIDE,
        MAX_SIDE,
    );
    let page = storyboard(&board.unwrap().into());
    assert!(page.lines().next().unwrap().contains(r#" height="32000""#));
}
