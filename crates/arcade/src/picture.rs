//! The renderer: from a stage's sprites to a screen of characters. It knows no game.

use std::ops::Range;

use crossterm::style::{Color, ContentStyle, StyledContent, Stylize};
use grid_core::animation::{Sprite, Stage};
use grid_core::{Error, Grid, Offset, Pos, Rect};

use crate::game::{Piece, Status};

/// The size of the screen, in characters.
pub const ROWS: u16 = 24;
pub const COLS: u16 = 80;

/// The most rows that a board takes, and that one of its cells takes. A cell is twice as wide.
const BOARD_ROWS: usize = 21;
const CELL_ROWS: usize = 5;

/// A colour and a mark for each gem, so that they differ without the colour too.
const GEMS: [(Color, char); 6] = [
    (Color::Red, '@'),
    (Color::Green, '#'),
    (Color::Yellow, 'O'),
    (Color::Cyan, 'X'),
    (Color::Magenta, '~'),
    (Color::Blue, '%'),
];

/// The characters of a box: its top, its middle and its bottom.
type Frame = [[char; 3]; 3];

const ROUND: Frame = [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']];
const DOUBLE: Frame = [['╔', '═', '╗'], ['║', ' ', '║'], ['╚', '═', '╝']];
const SOLID: Frame = [['▒'; 3]; 3];

pub type Picture = Grid<StyledContent<char>>;

/// The whole screen, for a game whose board has these `bounds`.
pub fn draw(stage: &Stage<Piece>, bounds: Rect, status: &Status) -> Result<Picture, Error> {
    let (plain, is_at_rest) = (ContentStyle::new(), stage.scene().is_none());
    let side = CELL_ROWS.min(BOARD_ROWS / bounds.height());
    let (height, width) = (bounds.height() * side, bounds.width() * 2 * side);
    let tile_at = |pos: Pos| Rect::new((pos.row * side, pos.col * 2 * side), side, 2 * side - 1);

    // The board is a picture of its own, which cuts off a tile that is on its way in.
    let mut board = Grid::filled(height, width, plain.apply(' '))?;
    for sprite in stage.sprites() {
        draw_sprite(&mut board, &sprite, side);
    }
    // The game is ahead of the stage, so what it has chosen may not be there yet.
    let chosen = status.chosen.iter().filter(|_| is_at_rest);
    for at in chosen.flat_map(|pos| tile_at(pos).positions()) {
        board[at] = board[at].reverse();
    }
    if let Some(pos) = status.cursor.filter(|_| !status.is_over) {
        let edge = boxed(tile_at(pos), DOUBLE).filter(|&(_, sign)| sign != ' ');
        edge.for_each(|(at, sign)| board[at] = sign.bold());
    }

    let mut screen = Grid::filled(ROWS.into(), COLS.into(), plain.apply(' '))?;
    for (at, sign) in boxed(Rect::new((0, 0), height + 2, width + 3), ROUND) {
        screen[at] = plain.apply(sign);
    }
    screen.paste((1, 2), &board)?;
    let is_over = status.is_over && is_at_rest;
    let help = if is_over { "GAME OVER" } else { status.help };
    let moves = status.moves_left.map(|left| format!("Moves   {left}\n"));
    let (score, moves) = (status.score, moves.unwrap_or_default());
    let panel = format!("Score   {score}\n{moves}\n{help}\n\nq or Ctrl-C  quit");
    for (row, line) in (1..).zip(panel.lines()) {
        for (col, sign) in (width + 4..COLS.into()).zip(line.chars()) {
            screen[(row, col)] = plain.apply(sign);
        }
    }
    Ok(screen)
}

/// Draws a `sprite` on a board whose cells are `side` rows high.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "the numbers are small, and are rounded to whole characters"
)]
fn draw_sprite(board: &mut Picture, sprite: &Sprite<'_, Piece>, side: usize) {
    let (colour, frame, mark) = look(*sprite.value());
    let ((row, col), rows) = (sprite.point(), side as f32);
    let corner = Offset::new(
        (row * rows).round() as isize,
        (col * 2.0 * rows).round() as isize,
    );
    let margin = |length: usize| (length as f32 / 2.0 * (1.0 - sprite.size())).round() as usize;
    let (width, top, left) = (2 * side - 1, margin(side), margin(2 * side - 1));
    let shrunk = Rect::new(
        (top, left),
        side.saturating_sub(2 * top),
        width.saturating_sub(2 * left),
    );
    // A tile that has shrunk too far for its frame is only a mark, and then a dot.
    let frame = boxed(shrunk, frame).filter(|_| shrunk.height() >= 3);
    let mark = if sprite.size() < 0.3 { "·" } else { &mark };
    let start = width.saturating_sub(mark.chars().count()) / 2;
    let mark = (start..)
        .map(|col| Pos::new(side / 2, col))
        .zip(mark.chars());
    for (at, sign) in frame.chain(mark) {
        if let Some(glyph) = at.step(corner).and_then(|at| board.get_mut(at)) {
            *glyph = sign.with(colour);
        }
    }
}

fn look(piece: Piece) -> (Color, Frame, String) {
    let gem = |number: usize| GEMS[number % GEMS.len()];
    match piece {
        Piece::Gap | Piece::Blocker => (Color::DarkGrey, SOLID, String::new()),
        Piece::Gem(colour) => (gem(colour.into()).0, ROUND, gem(colour.into()).1.into()),
        Piece::Star(colour) => (
            gem(colour.into()).0,
            ROUND,
            format!("<{}>", gem(colour.into()).1),
        ),
        Piece::Number(number) => (gem(number.ilog2() as usize).0, ROUND, number.to_string()),
    }
}

/// Each place of `rect`, with the character that a box has there.
fn boxed(rect: Rect, frame: Frame) -> impl Iterator<Item = (Pos, char)> {
    let part =
        |at: usize, all: Range<usize>| usize::from(at > all.start) + usize::from(at + 1 == all.end);
    rect.positions().map(move |at| {
        (
            at,
            frame[part(at.row, rect.rows())][part(at.col, rect.columns())],
        )
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use grid_core::{Direction::Right, Places};
    use itertools::Itertools;

    use super::*;
    use crate::games::testing::board;

    const TICK: Duration = Duration::from_secs(6);

    /// Seven rows make each tile three characters high.
    fn tall(top: &str) -> Grid<Piece> {
        board(&(top.to_owned() + &format!("/{}", ".".repeat(top.len())).repeat(6)))
    }

    /// The characters of the board's top row of tiles.
    fn top_row(picture: &Picture, tiles: usize) -> [String; 3] {
        let signs = |row| picture.row(row).unwrap()[2..][..6 * tiles].iter();
        [1, 2, 3].map(|row| signs(row).map(StyledContent::content).collect())
    }

    #[test]
    fn pieces_differ_without_their_colours() {
        let (grid, cursor) = (tall("abA=3"), Some(Pos::new(0, 1)));
        let status = Status {
            cursor,
            chosen: Places::from_iter(cursor),
            ..Status::default()
        };
        let picture = draw(
            &Stage::new(grid.clone(), Piece::Gap, TICK),
            grid.bounds(),
            &status,
        )
        .unwrap();
        assert_eq!(
            top_row(&picture, 5),
            [
                "╭───╮ ╔═══╗ ╭───╮ ▒▒▒▒▒ ╭───╮ ",
                "│ @ │ ║ # ║ │<@>│ ▒▒▒▒▒ │ 8 │ ",
                "╰───╯ ╚═══╝ ╰───╯ ▒▒▒▒▒ ╰───╯ ",
            ]
        );
        assert_eq!(picture[(2, 10)], '#'.green().reverse());
        assert!(GEMS.iter().map(|gem| gem.1).sorted().dedup().count() == GEMS.len());
    }

    #[test]
    fn a_tile_glides_and_then_shrinks_away_before_the_game_is_over() {
        let mut grid = tall("a.");
        let mut stage = Stage::new(grid.clone(), Piece::Gap, TICK);
        let mut fall = grid.record(Right, Piece::Gap, Piece::kind);
        fall.settle();
        fall.fill([(0, 1)], Piece::Gap).unwrap();
        stage.queue([fall.finish()]);
        let status = Status {
            is_over: true,
            ..Status::default()
        };
        let frames = [2, 4, 6, 4, 2].map(|seconds| {
            stage.advance(Duration::from_secs(seconds), &grid);
            let picture = draw(&stage, grid.bounds(), &status).unwrap();
            let text = picture.map(StyledContent::content).to_string();
            let [_, middle, _] = top_row(&picture, 2);
            middle
                + if text.contains("GAME OVER") {
                    "over"
                } else {
                    ""
                }
        });
        let expected = [
            "  │ @ │     ",
            "      │ @ │ ",
            "        @   ",
            "        ·   ",
            "            over",
        ];
        assert_eq!(frames, expected);
    }
}
