//! Boards as text, and play with no terminal.

use grid_core::{Grid, animation::Scene};

use super::Title;
use crate::game::{Board, Game, Key, Piece};

/// A slash ends a row. A small letter is a gem, a capital a star, and a digit that power of two.
pub fn board(text: &str) -> Board {
    let piece = |sign: char| match u8::try_from(sign).unwrap() {
        b'.' => Ok(Piece::Gap),
        b'=' => Ok(Piece::Blocker),
        b'#' => Ok(Piece::Garbage),
        gem @ b'a'..=b'z' => Ok(Piece::Gem(gem - b'a')),
        star @ b'A'..=b'Z' => Ok(Piece::Star(star - b'A')),
        power @ b'1'..=b'9' => Ok(Piece::Number(1 << (power - b'0'))),
        _ => Err("no piece"),
    };
    Grid::parse_chars(&text.replace('/', "\n"), piece).unwrap()
}

/// A new game of this `title`, but on the board `text`.
pub fn game(title: Title, text: &str, cursor: (usize, usize)) -> Game {
    let mut game = title.start(1).unwrap();
    (game.table.board, game.table.status.cursor) = (board(text), Some(cursor.into()));
    game
}

/// Presses the `keys`, and checks that their scenes alone lead to the game's board.
pub fn play(game: &mut Game, keys: impl IntoIterator<Item = Key>) -> Vec<Scene<Piece>> {
    let mut copy = game.table.board.clone();
    let scored = keys.into_iter().flat_map(|key| game.press(key).unwrap());
    let scenes: Vec<_> = scored.map(|scored| scored.scene).collect();
    for scene in &scenes {
        scene.replay(&mut copy, Piece::Gap).unwrap();
    }
    assert_eq!(copy, game.table.board);
    scenes
}
