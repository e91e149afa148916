//! The renderer: from a stage's sprites to a screen of characters. It knows no game.

use std::ops::Range;

use crossterm::style::{Color, ContentStyle, StyledContent, Stylize};
use grid_core::animation::Sprite;
use grid_core::{Direction, Error, Grid, Offset, Pos, Rect};

use crate::game::{Falling, Piece, Status, Table};
use crate::show::Show;

/// The size of the screen, in characters.
pub const ROWS: u16 = 24;
pub const COLS: u16 = 80;

/// The most rows that a board takes, and that one of its cells takes. A cell is twice as wide.
const BOARD_ROWS: usize = 21;
const CELL_ROWS: usize = 5;

/// Where the panel has room for the next piece.
const NEXT: Pos = Pos::new(5, 8);

/// A colour and a mark for each gem, so that they differ without the colour too.
const GEMS: [(Color, char); 6] = [
    (Color::Red, '@'),
    (Color::Green, '#'),
    (Color::Yellow, 'O'),
    (Color::Cyan, 'X'),
    (Color::Magenta, '~'),
    (Color::Blue, '%'),
];

/// The usual colours of the seven pieces of Tetris.
const BLOCKS: [Color; 7] = [
    Color::Cyan,
    Color::Yellow,
    Color::Magenta,
    Color::Green,
    Color::Red,
    Color::Blue,
    Color::DarkYellow,
];

/// The characters of a box: its top, its middle and its bottom.
type Frame = [[char; 3]; 3];

const ROUND: Frame = [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']];
const DOUBLE: Frame = [['╔', '═', '╗'], ['║', ' ', '║'], ['╚', '═', '╝']];
const SOLID: Frame = [['▒'; 3]; 3];

pub type Picture = Grid<StyledContent<char>>;

/// The whole screen.
pub fn draw(show: &Show, table: &Table) -> Result<Picture, Error> {
    let (plain, board) = (ContentStyle::new(), draw_board(show, table)?);
    let mut screen = Grid::filled(ROWS.into(), COLS.into(), plain.apply(' '))?;
    for (at, sign) in boxed(
        Rect::new((0, 0), board.height() + 2, board.width() + 3),
        ROUND,
    ) {
        screen[at] = plain.apply(sign);
    }
    screen.paste((1, 2), &board)?;
    let (panel, left) = (panel(show, &table.status), board.width() + 4);
    for (row, line) in (1..).zip(panel.lines()) {
        write(&mut screen, Pos::new(row, left), line, plain);
    }
    if let Some(Falling { next, .. }) = &table.status.falling {
        for (pos, &piece) in next.cells().filter(|&(_, &piece)| piece != Piece::Gap) {
            let (colour, _, mark) = look(piece);
            let at = Pos::new(NEXT.row + pos.row, left + NEXT.col + 2 * pos.col);
            write(&mut screen, at, &mark, plain.with(colour));
        }
    }
    Ok(screen)
}

/// The text beside the board.
fn panel(show: &Show, status: &Status) -> String {
    let counts = match (&status.falling, status.moves_left) {
        (Some(Falling { level, lines, .. }), _) => {
            format!("Level   {level}\nRows    {lines}\n\nNext\n\n")
        }
        (None, Some(moves)) => format!("Moves   {moves}\n"),
        (None, None) => String::new(),
    };
    let is_over = status.is_over && show.is_at_rest();
    let help = if is_over { "GAME OVER" } else { status.help };
    format!(
        "Score   {}\n{counts}\n{help}\n\nq or Ctrl-C  quit",
        show.score
    )
}

/// The board is a picture of its own, which cuts off a tile that is on its way in.
fn draw_board(show: &Show, Table { board, status, .. }: &Table) -> Result<Picture, Error> {
    let (plain, bounds) = (ContentStyle::new(), board.bounds());
    let side = CELL_ROWS.min(BOARD_ROWS / bounds.height());
    let (height, width) = (bounds.height() * side, bounds.width() * 2 * side);
    let tile_at = |pos: Pos| Rect::new((pos.row * side, pos.col * 2 * side), side, 2 * side - 1);

    // A board with cells of one row has no gaps between them, so it needs a margin of its own.
    let mut board = Grid::filled(height, width + usize::from(side == 1), plain.apply(' '))?;
    for sprite in show.stage.sprites() {
        draw_sprite(&mut board, &sprite, side);
    }
    // The steered piece is not on the stage, so each key shows in the next frame.
    if let Some(falling) = &status.falling {
        let (colour, _, mark) = look(falling.piece);
        // The stage may be behind, and still show a block where the ghost is.
        let ghost = falling
            .ghost
            .iter()
            .map(|&pos| (pos, "::"))
            .filter(|_| show.is_at_rest());
        for (pos, mark) in ghost.chain(falling.places.iter().map(|&pos| (pos, &*mark))) {
            write(&mut board, tile_at(pos).corner(), mark, plain.with(colour));
        }
    }
    // The game is ahead of the stage, so what it has chosen may not be there yet.
    let chosen = status.chosen.iter().filter(|_| show.is_at_rest());
    for at in chosen.flat_map(|pos| tile_at(pos).positions()) {
        board[at] = board[at].reverse();
    }
    if let Some(pos) = status.cursor.filter(|_| !status.is_over) {
        let edge = boxed(tile_at(pos), DOUBLE).filter(|&(_, sign)| sign != ' ');
        edge.for_each(|(at, sign)| board[at] = sign.bold());
    }
    Ok(board)
}

/// Writes a line of `text` from `start` on, as far as the picture goes.
fn write(picture: &mut Picture, start: Pos, text: &str, style: ContentStyle) {
    for (at, sign) in picture.ray(start, Direction::Right).zip(text.chars()) {
        picture[at] = style.apply(sign);
    }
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
        Piece::Block(shape) => (BLOCKS[usize::from(shape)], SOLID, "██".into()),
        Piece::Garbage => (Color::Grey, SOLID, "▒▒".into()),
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

    use grid_core::Direction::{Left, Right};
    use grid_core::Places;
    use itertools::Itertools;

    use super::*;
    use crate::game::{Game, Key, Scored};
    use crate::games::{Title, testing::game};

    /// Seven rows make each tile three characters high.
    fn tall(top: &str) -> Game {
        let rows = top.to_owned() + &format!("/{}", ".".repeat(top.len())).repeat(6);
        game(Title::Match3, &rows, (6, 0))
    }

    /// The characters of the board's top row of tiles.
    fn top_row(picture: &Picture, tiles: usize) -> [String; 3] {
        let signs = |row| picture.row(row).unwrap()[2..][..6 * tiles].iter();
        [1, 2, 3].map(|row| signs(row).map(StyledContent::content).collect())
    }

    #[test]
    fn pieces_differ_without_their_colours() {
        let (mut game, cursor) = (tall("abA=3"), Some(Pos::new(0, 1)));
        (game.table.status.cursor, game.table.status.chosen) = (cursor, Places::from_iter(cursor));
        let picture = draw(&Show::new(&game), &game.table).unwrap();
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
        let mut game = tall("a.");
        (game.tick, game.table.status.is_over) = (Duration::from_secs(6), true);
        let mut show = Show::new(&game);
        let mut fall = game.table.board.record(Right, Piece::Gap, Piece::kind);
        fall.settle();
        fall.fill([(0, 1)], Piece::Gap).unwrap();
        show.add(vec![Scored::new(fall.finish(), 0)], &game);
        let frames = [2, 4, 6, 4, 2].map(|seconds| {
            show.advance(Duration::from_secs(seconds), &game);
            let picture = draw(&show, &game.table).unwrap();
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

    #[test]
    fn steering_and_a_lock_are_shown_with_no_time_passing() {
        let mut game = Title::Tetris.start(1).unwrap();
        let mut show = Show::new(&game);
        let mut shown_after = |key: Key| {
            show.add(game.press(key).unwrap(), &game);
            let well = draw_board(&show, &game.table).unwrap();
            ['█', ':'].map(|sign| well.places_where(|glyph| *glyph.content() == sign))
        };
        let [piece, ghost] = shown_after(Key::Clock);
        let [moved, moved_ghost] = shown_after(Key::Arrow(Left));
        assert_eq!((piece.len(), ghost.len()), (8, 8));
        assert_eq!(
            [piece, ghost].map(|places| places.shifted(Left * 2)),
            [Some(moved), Some(moved_ghost.clone())]
        );
        let [blocks, _] = shown_after(Key::Space);
        assert_eq!((blocks.len(), blocks & &moved_ghost), (16, moved_ghost));
    }
}
