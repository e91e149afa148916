//! Boards as text, and play with no terminal.

use grid_core::{Error, Grid};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::game::{Board, Game, Key, Piece, Scenes};

/// A slash ends a row. A small letter is a gem, a capital a star, and a digit that power of two.
pub fn board(text: &str) -> Board {
    let piece = |sign: char| match u8::try_from(sign).unwrap() {
        b'.' => Ok(Piece::Gap),
        b'=' => Ok(Piece::Blocker),
        gem @ b'a'..=b'z' => Ok(Piece::Gem(gem - b'a')),
        star @ b'A'..=b'Z' => Ok(Piece::Star(star - b'A')),
        power @ b'1'..=b'9' => Ok(Piece::Number(1 << (power - b'0'))),
        _ => Err("no piece"),
    };
    Grid::parse_chars(&text.replace('/', "\n"), piece).unwrap()
}

/// The game that `deal` gives, but on the board `text`.
pub fn game(deal: fn(Pcg64) -> Result<Game, Error>, text: &str, cursor: (usize, usize)) -> Game {
    let mut game = deal(Pcg64::seed_from_u64(1)).unwrap();
    (game.board, game.status.cursor) = (board(text), Some(cursor.into()));
    game
}

/// Presses the `keys`, and checks that their scenes alone lead to the game's board.
pub fn play(game: &mut Game, keys: impl IntoIterator<Item = Key>) -> Scenes {
    let mut copy = game.board.clone();
    let scenes: Vec<_> = keys
        .into_iter()
        .flat_map(|key| game.press(key).unwrap())
        .collect();
    for scene in &scenes {
        scene.replay(&mut copy, Piece::Gap).unwrap();
    }
    assert_eq!(copy, game.board);
    scenes
}
