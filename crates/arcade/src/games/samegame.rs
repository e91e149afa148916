//! Same Game. Space takes the group of two or more equal gems under the cursor. The rest fall, and
//! empty columns close to the left. A group of n scores (n − 1)², and an empty board 500 more. The
//! game is over when no group is left.

use grid_core::Direction::{Down, Left};
use grid_core::{Error, Grid, Pattern, Pos};
use rand::RngExt;
use rand_pcg::Pcg64;

use crate::game::{Game, Key, Piece, Scenes};

const COLOURS: u8 = 3;
const GROUP: Pattern = Pattern::Region(2);
const EMPTY_BOARD_BONUS: usize = 500;
const HELP: &str = "Arrows  move\nSpace   take a group\n\nLarge groups score\nfar more.";

pub fn deal(mut rng: Pcg64) -> Result<Game, Error> {
    let board = Grid::from_fn(7, 9, |_| Piece::Gem(rng.random_range(0..COLOURS)))?;
    let mut game = Game::new(board, rng, HELP, press);
    point_at(&mut game, Some(Pos::new(6, 0)));
    Ok(game)
}

fn press(game: &mut Game, key: Key) -> Result<Scenes, Error> {
    let (group, mut scenes) = (&game.status.chosen, Scenes::new());
    if let Key::Arrow(way) = key {
        point_at(game, game.beside_cursor(way));
    } else if !group.is_empty() {
        game.status.score += (group.len() - 1).pow(2);
        let mut click = game.board.record(Down, Piece::Gap, Piece::kind);
        click.fill(group, Piece::Gap)?;
        click.settle();
        let closed = click.collapse(Left, |column| column.iter().all(|&it| it == Piece::Gap));
        scenes.push(click.finish());
        if closed.len() == game.board.width() {
            game.status.score += EMPTY_BOARD_BONUS;
        }
        game.status.is_over = game.board.matched(GROUP, Piece::colour).is_empty();
        point_at(game, game.status.cursor);
    }
    Ok(scenes)
}

/// Moves the cursor, if there is a place for it, and chooses the group there.
fn point_at(game: &mut Game, cursor: Option<Pos>) {
    if let Some(pos) = cursor {
        game.status.cursor = cursor;
        game.status.chosen = game.board.match_at(pos, GROUP, Piece::colour);
    }
}

#[cfg(test)]
mod tests {
    use grid_core::{Direction::Right, Places};

    use super::*;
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
        let mut game = game(deal, start, (board(start).height() - 1, 1));
        play(&mut game, [Key::Arrow(Left), Key::Space]);
        assert_eq!((game.status.score, game.status.is_over), (score, is_over));
        assert_eq!(game.board, board(end));
    }

    #[test]
    fn the_cursor_stops_at_the_edge_and_shows_its_group() {
        let mut game = game(deal, "abb", (0, 0));
        play(&mut game, [Right; 3].map(Key::Arrow));
        assert_eq!(game.status.cursor, Some(Pos::new(0, 2)));
        assert_eq!(game.status.chosen, Places::from_iter([(0, 1), (0, 2)]));
    }
}
