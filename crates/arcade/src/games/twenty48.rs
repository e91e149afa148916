//! In 2048, an arrow slides all the numbers that way, and two equal ones that meet become their
//! sum, which is scored. If anything moved, a 2 or sometimes a 4 appears. The game is over when no
//! arrow would move anything.

use grid_core::{Direction, Error, Grid, Pos};
use rand::{RngExt, seq::IteratorRandom};
use rand_pcg::Pcg64;

use crate::game::{Board, Game, Key, Piece, Scenes, Scored, Table};

const SIDE: usize = 4;
const HELP: &str = "Arrows  slide\nu       undo\n\nEqual numbers merge.\nCan you make 2048?";

pub fn deal(mut rng: Pcg64) -> Result<Game, Error> {
    let mut board = Grid::filled(SIDE, SIDE, Piece::Gap)?;
    for _ in 0..2 {
        let (gap, number) = new_number(&board, &mut rng);
        board.fill(gap, number)?;
    }
    Ok(Game::new(Table::new(board, rng, HELP), press).with_undo())
}

fn press(table: &mut Table, key: Key) -> Result<Scenes, Error> {
    let Key::Arrow(wall) = key else {
        return Ok(Scenes::new());
    };
    let mut slide = table.board.record(wall, Piece::Gap, Piece::kind);
    let mut points = 0;
    let has_moved = slide.merge(|&a, &b| {
        let sum = sum(a, b)?;
        points += sum as usize;
        Some(Piece::Number(sum))
    });
    if has_moved {
        let (gap, number) = new_number(slide.grid(), &mut table.rng);
        slide.fill(gap, number)?;
    }
    let scene = slide.finish();
    let merged = |&a: &Piece, &b: &Piece| sum(a, b).map(Piece::Number);
    let can_slide = |wall| {
        table
            .board
            .clone()
            .merge(wall, Piece::Gap, Piece::kind, merged)
    };
    table.status.is_over = !Direction::ALL.into_iter().any(can_slide);
    Ok(vec![Scored::new(scene, points)])
}

/// What two pieces add up to, if they merge.
const fn sum(a: Piece, b: Piece) -> Option<u32> {
    match (a, b) {
        (Piece::Number(a), Piece::Number(b)) if a == b => Some(a + b),
        _ => None,
    }
}

fn new_number(board: &Board, rng: &mut Pcg64) -> (Option<Pos>, Piece) {
    let gaps = board.places_where(|&piece| piece == Piece::Gap);
    let number = if rng.random_ratio(1, 10) { 4 } else { 2 };
    (gaps.iter().choose(rng), Piece::Number(number))
}

#[cfg(test)]
mod tests {
    use grid_core::Direction::{Left, Up};
    use rand::SeedableRng;

    use super::*;
    use crate::games::Title;
    use crate::games::testing::{board, game, play};

    fn numbers(game: &Game) -> usize {
        game.table
            .board
            .places_where(|&piece| piece != Piece::Gap)
            .len()
    }

    #[test]
    fn a_slide_scores_its_sums_and_brings_one_new_number() {
        let mut game = game(Title::Twenty48, "1122", (0, 0));
        play(&mut game, [Key::Arrow(Left)]);
        assert_eq!(game.table.board.as_slice()[..2], [4, 8].map(Piece::Number));
        assert_eq!((game.table.status.score, numbers(&game)), (4 + 8, 3));
    }

    #[rstest::rstest]
    #[case::a_gap("12/2.", false)]
    #[case::a_pair("11/23", false)]
    #[case::neither("12/21", true)]
    fn a_slide_that_moves_nothing_brings_nothing_and_may_end_the_game(
        #[case] text: &str,
        #[case] is_over: bool,
    ) {
        let mut game = game(Title::Twenty48, text, (0, 0));
        play(&mut game, [Key::Space, Key::Arrow(Up)]);
        assert_eq!(
            (game.table.board, game.table.status.is_over),
            (board(text), is_over)
        );
    }

    #[test]
    fn a_slide_that_is_taken_back_and_made_again_brings_the_same_number() {
        let mut game = game(Title::Twenty48, "11....../........", (0, 0));
        let first = play(&mut game, [Key::Arrow(Left)]);
        game.press(Key::Undo).unwrap();
        assert_eq!(game.table.status.score, 0);
        assert_eq!(play(&mut game, [Key::Arrow(Left)]), first);
    }

    #[test]
    fn a_game_begins_with_two_numbers_and_ends_on_a_full_board() {
        let mut game = deal(Pcg64::seed_from_u64(1)).unwrap();
        assert_eq!(numbers(&game), 2);
        while !game.table.status.is_over {
            play(&mut game, Direction::ALL.map(Key::Arrow));
        }
        assert_eq!(numbers(&game), SIDE * SIDE);
    }
}
