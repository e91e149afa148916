//! Same Game. Space takes the group of two or more equal gems under the cursor. The rest fall, and
//! empty columns close to the left. A group of n scores (n − 1)², and an empty board 500 more. The
//! game is over when no group remains.

use grid_core::Direction::{Down, Left};
use grid_core::{Error, Grid, Pattern, Pos};
use rand::RngExt;
use rand_pcg::Pcg64;

use crate::game::{Game, Key, Piece, Scenes, Scored, Table};

const COLOURS: u8 = 3;
const GROUP: Pattern = Pattern::Region(2);
const EMPTY_BOARD_BONUS: usize = 500;
const HELP: &str =
    "Arrows  move\nSpace   take a group\nu       undo\n\nLarge groups score\nfar more.";

pub fn deal(mut rng: Pcg64) -> Result<Game, Error> {
    let board = Grid::from_fn(7, 9, |_| Piece::Gem(rng.random_range(0..COLOURS)))?;
    let mut table = Table::new(board, rng, HELP);
    point_at(&mut table, Some(Pos::new(6, 0)));
    Ok(Game::new(table, press).with_undo())
}

fn press(table: &mut Table, key: Key) -> Result<Scenes, Error> {
    let (group, mut scenes) = (&table.status.chosen, Scenes::new());
    if let Key::Arrow(way) = key {
        point_at(table, table.beside_cursor(way));
    } else if key == Key::Space && !group.is_empty() {
        let mut points = (group.len() - 1).pow(2);
        let mut click = table.board.record(Down, Piece::Gap, Piece::kind);
        click.fill(group, Piece::Gap)?;
        click.settle();
        let closed = click.collapse(Left, |column| column.iter().all(|&it| it == Piece::Gap));
        let scene = click.finish();
        if closed.len() == table.board.width() {
            points += EMPTY_BOARD_BONUS;
        }
        scenes.push(Scored::new(scene, points));
        table.status.is_over = table.board.matched(GROUP, Piece::colour).is_empty();
        point_at(table, table.status.cursor);
    }
    Ok(scenes)
}

/// Moves the cursor, if there is a place for it, and chooses the group there.
fn point_at(table: &mut Table, cursor: Option<Pos>) {
    if let Some(pos) = cursor {
        table.status.cursor = cursor;
        table.status.chosen = table.board.match_at(pos, GROUP, Piece::colour);
    }
}

#[cfg(test)]
mod tests {
    use grid_core::{Direction::Right, Places};

    use super::*;
    use crate::games::Title;
    use crate::games::testing::{board, game, play};

    #[rstest::rstest]
    #[case::the_rest_falls("bc/ab/aa", "../.c/bb", 4, false)]
    #[case::a_column_closes("abc/aad", ".c./bd.", 4, true)]
    #[case::one_gem_is_no_group("ab/cb", "ab/cb", 0, false)]
    #[case::the_last_group("aa", "..", 1 + EMPTY_BOARD_BONUS, true)]
    fn space_takes_the_group_at_the_cursor(
        #[case] start: &str,
        #[case] end: &str,
        #[case] score: usize,
        #[case] is_over: bool,
    ) {
        let mut game = game(Title::Samegame, start, (board(start).height() - 1, 1));
        play(&mut game, [Key::Arrow(Left), Key::Space]);
        assert_eq!(
            (game.table.status.score, game.table.status.is_over),
            (score, is_over)
        );
        assert_eq!(game.table.board, board(end));
    }

    #[test]
    fn an_undo_takes_back_one_move_and_even_the_last() {
        let mut game = game(Title::Samegame, "aabb", (0, 1));
        play(
            &mut game,
            [Key::Arrow(Left), Key::Space, Key::Arrow(Right), Key::Space],
        );
        assert!(game.table.status.is_over);
        let earlier = [(); 3].map(|()| {
            game.press(Key::Undo).unwrap();
            (
                game.table.board.clone(),
                game.table.status.score,
                game.table.status.is_over,
            )
        });
        let expected = [("bb..", 1), ("aabb", 0), ("aabb", 0)];
        assert_eq!(
            earlier,
            expected.map(|(text, score)| (board(text), score, false))
        );
    }

    #[test]
    fn the_cursor_stops_at_the_edge_and_shows_its_group() {
        let mut game = game(Title::Samegame, "abb", (0, 0));
        play(&mut game, [Right; 3].map(Key::Arrow));
        assert_eq!(game.table.status.cursor, Some(Pos::new(0, 2)));
        assert_eq!(
            game.table.status.chosen,
            Places::from_iter([(0, 1), (0, 2)])
        );
    }
}
