//! Tetris. The arrows steer a falling piece and turn it, and Space drops it. Full rows go, and
//! score more on a higher level. Every ten rows bring the next level, on which the pieces fall
//! faster.
//!
//! The pieces come from a bag of all seven. After every twelve, a row of garbage rises. The game is
//! over when that pushes a block out, or when a new piece has no room.

use std::time::Duration;

use grid_core::Direction::{Down, Up};
use grid_core::{Error, Grid, Offset, Pos};
use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg64;

use crate::game::{Board, Falling, Game, Key, Piece, Scenes, Scored, Table};

/// Each piece as the steps from its pivot to its blocks: I, O, T, S, Z, J and L.
const SHAPES: [[(isize, isize); 4]; 7] = [
    [(0, -1), (0, 0), (0, 1), (0, 2)],
    [(-1, 0), (-1, 1), (0, 0), (0, 1)],
    [(-1, 0), (0, -1), (0, 0), (0, 1)],
    [(-1, 0), (-1, 1), (0, -1), (0, 0)],
    [(-1, -1), (-1, 0), (0, 0), (0, 1)],
    [(-1, -1), (0, -1), (0, 0), (0, 1)],
    [(-1, 1), (0, -1), (0, 0), (0, 1)],
];
const SQUARE: u8 = 1;
/// A piece that turns takes the first of these steps at which it fits.
const KICKS: [(isize, isize); 8] = [
    (0, 0),
    (0, -1),
    (0, 1),
    (-1, 0),
    (1, 0),
    (0, -2),
    (0, 2),
    (-2, 0),
];
/// The points for 0 to 4 rows, on level 1.
const POINTS: [usize; 5] = [0, 100, 300, 500, 800];
/// The milliseconds between two steps of a piece, from level 1 on.
const PACES: [u64; 10] = [800, 650, 500, 400, 300, 220, 160, 120, 90, 60];
const PIECES_BEFORE_GARBAGE: usize = 12;
const HELP: &str = "Left, Right  move\nUp           turn\nDown         lower\nSpace        drop";

/// The piece that the player steers. It is not on the board, so it can't collide with itself.
#[derive(Clone, Copy)]
struct Steered {
    shape: u8,
    pivot: Pos,
    arms: [Offset; 4],
}

struct Tetris {
    piece: Steered,
    /// The shapes to come. The next one is the last.
    bag: Vec<u8>,
    lines: usize,
    locked: usize,
}

pub fn deal(mut rng: Pcg64) -> Result<Game, Error> {
    let mut bag = Vec::new();
    let piece = draw(&mut bag, &mut rng);
    let mut tetris = Tetris {
        piece,
        bag,
        lines: 0,
        locked: 0,
    };
    let mut table = Table::new(Grid::filled(20, 10, Piece::Gap)?, rng, HELP);
    tetris.tell(&mut table)?;
    let mut game = Game::new(table, move |table, key| tetris.press(table, key));
    game.tick = Duration::from_millis(30);
    Ok(game)
}

impl Tetris {
    fn press(&mut self, table: &mut Table, key: Key) -> Result<Scenes, Error> {
        let (piece, board) = (self.piece, &table.board);
        let moved = match key {
            Key::Arrow(Up) => piece.turned(board),
            Key::Arrow(way) => piece.moved(way, board),
            Key::Clock => piece.moved(Down, board),
            Key::Space => Some(piece.dropped(board)),
            Key::Undo => None,
        };
        self.piece = moved.unwrap_or(piece);
        let locks = key == Key::Space || key == Key::Clock && moved.is_none();
        let scenes = if locks {
            self.lock(table)?
        } else {
            Scenes::new()
        };
        self.tell(table)?;
        Ok(scenes)
    }

    fn lock(&mut self, table: &mut Table) -> Result<Scenes, Error> {
        let places = self.piece.places(&table.board).into_iter().flatten();
        let mut lock = table.board.record(Down, Piece::Gap, Piece::kind);
        lock.place(places.map(|pos| (pos, Piece::Block(self.piece.shape))))?;
        let rows = lock
            .collapse(Down, |row| row.iter().all(|&it| it != Piece::Gap))
            .len();
        let mut scenes = vec![Scored::new(lock.finish(), POINTS[rows] * self.level())];
        (self.lines, self.locked) = (self.lines + rows, self.locked + 1);

        if self.locked.is_multiple_of(PIECES_BEFORE_GARBAGE) {
            let mut row = vec![Piece::Garbage; table.board.width()];
            row[table.rng.random_range(0..table.board.width())] = Piece::Gap;
            let mut rise = table.board.record(Down, Piece::Gap, Piece::kind);
            table.status.is_over = !rise.push_in(Down, row)?.is_empty();
            scenes.push(Scored::new(rise.finish(), 0));
        }
        self.piece = draw(&mut self.bag, &mut table.rng);
        table.status.is_over |= self.piece.places(&table.board).is_none();
        Ok(scenes)
    }

    const fn level(&self) -> usize {
        1 + self.lines / 10
    }

    /// Tells the renderer all that is not on the board.
    fn tell(&self, table: &mut Table) -> Result<(), Error> {
        let places = |piece: Steered| piece.places(&table.board).filter(|_| !table.status.is_over);
        let (shape, mut next) = (
            self.bag[self.bag.len() - 1],
            Grid::filled(2, 4, Piece::Gap)?,
        );
        let blocks = SHAPES[usize::from(shape)].map(|arm| Pos::new(1, 1).step(arm));
        next.fill(blocks.into_iter().flatten(), Piece::Block(shape))?;
        table.status.falling = Some(Falling {
            piece: Piece::Block(self.piece.shape),
            places: places(self.piece).unwrap_or_default(),
            ghost: places(self.piece.dropped(&table.board)).unwrap_or_default(),
            pace: Duration::from_millis(PACES[self.level().min(PACES.len()) - 1]),
            next,
            level: self.level(),
            lines: self.lines,
        });
        Ok(())
    }
}

/// Takes the next piece from the `bag`, and keeps at least one more in it, to be shown.
fn draw(bag: &mut Vec<u8>, rng: &mut Pcg64) -> Steered {
    if bag.len() < 2 {
        let mut shapes = [0, 1, 2, 3, 4, 5, 6];
        shapes.shuffle(rng);
        bag.splice(..0, shapes);
    }
    let shape = bag.remove(bag.len() - 1);
    let (pivot, arms) = (Pos::new(1, 4), SHAPES[usize::from(shape)].map(Offset::from));
    Steered { shape, pivot, arms }
}

impl Steered {
    fn places(self, board: &Board) -> Option<Vec<Pos>> {
        board.placement(self.pivot, self.arms, |&it| it == Piece::Gap)
    }

    fn moved(self, by: impl Into<Offset>, board: &Board) -> Option<Self> {
        let pivot = self.pivot.step(by)?;
        Some(Self { pivot, ..self }).filter(|moved| moved.places(board).is_some())
    }

    fn turned(self, board: &Board) -> Option<Self> {
        let arms = self.arms.map(Offset::clockwise);
        let turned = Some(Self { arms, ..self }).filter(|_| self.shape != SQUARE)?;
        KICKS.iter().find_map(|kick| turned.moved(kick, board))
    }

    fn dropped(mut self, board: &Board) -> Self {
        while let Some(lower) = self.moved(Down, board) {
            self = lower;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Direction::{Left, Right};
    use grid_core::Places;
    use itertools::Itertools;
    use rand::SeedableRng;
    use rstest::rstest;

    use super::*;
    use crate::games::Title;
    use crate::games::testing::{board, play};

    const BAR: u8 = 0;
    const T: u8 = 2;

    /// A game in the well `text`, in which all pieces have one `shape`.
    fn well(text: &str, shape: u8, lines: usize, locked: usize) -> Game {
        let (mut bag, mut rng) = (vec![shape; 9], Pcg64::seed_from_u64(1));
        let piece = draw(&mut bag, &mut rng);
        let mut tetris = Tetris {
            piece,
            bag,
            lines,
            locked,
        };
        Game::new(Table::new(board(text), rng, HELP), move |table, key| {
            tetris.press(table, key)
        })
    }

    /// `<`, `>` and `v` move, `@` turns, `!` drops, and `.` is the clock.
    fn keys(signs: &str) -> impl Iterator<Item = Key> {
        signs.chars().map(|sign| match sign {
            '<' => Key::Arrow(Left),
            '>' => Key::Arrow(Right),
            'v' => Key::Arrow(Down),
            '@' => Key::Arrow(Up),
            '!' => Key::Space,
            _ => Key::Clock,
        })
    }

    fn falling(game: &Game) -> &Falling {
        game.table.status.falling.as_ref().unwrap()
    }

    /// The well with its blocks as `#`, the steered piece as `o`, and its ghost as `:`.
    fn picture(game: &Game) -> String {
        let mut signs = game
            .table
            .board
            .map(|&piece| if piece == Piece::Gap { '.' } else { '#' });
        signs.fill(&falling(game).ghost, ':').unwrap();
        signs.fill(&falling(game).places, 'o').unwrap();
        signs.to_string().replace('\n', "/")
    }

    #[rstest]
    #[case::the_wall_stops_it(T, "<<<<<", ".o...../ooo..../.:...../:::....")]
    #[case::it_turns_in_open_air(T, "@", "....o../....oo./....o:./....:..")]
    #[case::it_is_kicked_from_the_wall(T, "@<<<<@", "......./ooo..../:o:..../.:.....")]
    #[case::it_is_kicked_from_the_floor(BAR, "vv@", "....o../....o../....o../....o..")]
    #[case::a_square_does_not_turn(SQUARE, "@", "....oo./....oo./....::./....::.")]
    #[case::the_key_does_not_lock_it(BAR, "vvv", "......./......./......./...oooo")]
    #[case::the_clock_locks_it(BAR, "...", "......./...oooo/...::::/...####")]
    #[case::a_drop_locks_it(BAR, "<<<!", "......./...oooo/...::::/####...")]
    fn a_piece_is_steered(#[case] shape: u8, #[case] signs: &str, #[case] end: &str) {
        let mut game = well("......./......./......./.......", shape, 0, 0);
        play(&mut game, keys(signs));
        assert_eq!(picture(&game), end);
    }

    #[rstest]
    #[case::one_row("......./......./......./###....", "!", 0, 100, 1)]
    #[case::four_rows(
        "......./......./......./####.##/####.##/####.##/####.##",
        "@!",
        0,
        800,
        1
    )]
    #[case::up_to_the_next_level("......./......./......./###....", "!", 9, 100, 2)]
    #[case::on_level_three("......./......./......./###....", "!", 20, 300, 3)]
    fn full_rows_go_and_score(
        #[case] start: &str,
        #[case] signs: &str,
        #[case] lines: usize,
        #[case] score: usize,
        #[case] level: usize,
    ) {
        let mut game = well(start, BAR, lines, 0);
        play(&mut game, keys(signs));
        assert!(!picture(&game).contains('#'));
        assert_eq!(
            (game.table.status.score, falling(&game).level),
            (score, level)
        );
        assert_eq!(falling(&game).pace < Duration::from_millis(800), level > 1);
    }

    #[rstest]
    #[case::the_stack_rises("......./......./......./......./.......", false)]
    #[case::a_block_is_pushed_out("#....../......./......./......./.......", true)]
    fn garbage_comes_after_the_twelfth_piece(#[case] start: &str, #[case] is_over: bool) {
        let mut game = well(start, BAR, 0, 11);
        play(&mut game, keys("!"));
        let count = |row: usize, piece: Piece| {
            game.table
                .board
                .row(row)
                .unwrap()
                .iter()
                .filter(|&&it| it == piece)
                .count()
        };
        assert_eq!(
            (count(3, Piece::Block(BAR)), count(4, Piece::Garbage)),
            (4, 6)
        );
        assert_eq!(game.table.status.is_over, is_over);
    }

    #[test]
    fn each_bag_has_all_seven_and_the_next_piece_is_the_one_shown() {
        let mut game = Title::Tetris.start(1).unwrap();
        for _ in 0..3 {
            let shapes = (0..7).map(|_| {
                let Falling { piece, next, .. } = falling(&game).clone();
                game.table.board = game.table.board.map(|_| Piece::Gap);
                play(&mut game, keys("!"));
                let shown = next.places_where(|&it| it == falling(&game).piece);
                assert_eq!(
                    shown.shifted((0, 3)),
                    Some(Places::from_iter(&falling(&game).places))
                );
                format!("{piece:?}")
            });
            assert_eq!(shapes.sorted().dedup().count(), 7);
        }
    }

    #[test]
    fn the_game_is_over_when_a_new_piece_has_no_room() {
        let mut game = well("......./......./.......", BAR, 0, 0);
        play(&mut game, keys("!"));
        assert!(!game.table.status.is_over);
        play(&mut game, keys("!"));
        assert!(game.table.status.is_over);
        assert_eq!(picture(&game), "......./...####/...####");
    }
}
