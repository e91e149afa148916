//! Match-3. Space picks a gem up, and an arrow swaps it with its neighbour. Runs of three go, and
//! the rest fall and slide in under the blockers. A swap that makes no run is taken back.
//!
//! A match of four or more leaves a star. When a star goes, it blasts its row and its column, which
//! can set off other stars. Each gem that goes scores the number of its link in the chain. If no
//! swap would make a run, the gems are shuffled. The game is over after twenty swaps.

use grid_core::Direction::{self, Down};
use grid_core::{Error, Fall, Grid, Matches, Pattern, Places, Pos};
use itertools::{Itertools, iproduct};
use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg64;

use crate::game::{Board, Game, Key, Piece, Scenes, Scored, Table};

const BLOCKERS: [(usize, usize); 4] = [(2, 1), (2, 7), (4, 3), (4, 5)];
const SWAPS: usize = 20;
/// Some gems have no order that can be played. The game is over if this many shuffles find none.
const SHUFFLES: usize = 10_000;
const HELP: &str = "Arrows  move\nSpace   pick up, then\nArrows  swap\n\n\
                    Line up three.\nFour leave a <star>,\nwhich blasts a cross.";

pub fn deal(mut rng: Pcg64) -> Result<Game, Error> {
    let mut board = Board::default();
    while !is_playable(&board) {
        board = Grid::from_fn(7, 9, |_| new_gem(&mut rng))?;
        board.fill(BLOCKERS, Piece::Blocker)?;
    }
    let mut table = Table::new(board, rng, HELP);
    (table.status.cursor, table.status.moves_left) = (Some(Pos::new(3, 4)), Some(SWAPS));
    Ok(Game::new(table, press))
}

fn press(table: &mut Table, key: Key) -> Result<Scenes, Error> {
    let (gems, held) = (gems(&table.board), std::mem::take(&mut table.status.chosen));
    match (key, held.first()) {
        (Key::Space, None) => table.status.chosen = gems & Places::from_iter(table.status.cursor),
        (Key::Space, Some(_)) | (Key::Undo | Key::Clock, _) => {}
        (Key::Arrow(way), None) => {
            table.status.cursor = table.beside_cursor(way).or(table.status.cursor);
        }
        (Key::Arrow(way), Some(from)) => match from.step(way) {
            Some(to) if gems.contains(to) => return swap(table, from, to),
            _ => table.status.chosen = held,
        },
    }
    Ok(Scenes::new())
}

fn swap(table: &mut Table, from: Pos, to: Pos) -> Result<Scenes, Error> {
    let (board, status) = (&mut table.board, &mut table.status);
    let mut swap = board.record(Down, Piece::Gap, Piece::kind);
    swap.swap(from, to)?;
    if runs(swap.grid()).is_empty() {
        swap.swap(from, to)?;
        return Ok(vec![Scored::new(swap.finish(), 0)]);
    }
    let mut scenes = vec![Scored::new(swap.finish(), 0)];
    let rounds = board.cascade_matches(Down, Piece::Gap, Piece::kind, runs);
    let rounds = rounds.falling(blast_and_slide).leaving(|run, board| {
        let swapped = [to, from].into_iter().find(|pos| run.contains(pos));
        let pos = swapped.or(run.first()).filter(|_| run.len() >= 4)?;
        Some((pos, Piece::Star(board[pos].colour()?)))
    });
    for scene in rounds.pouring(|_| new_gem(&mut table.rng)).animated() {
        let gone = scene.tiles().iter().filter(|it| it.ended_at().is_none());
        let points = gone.count() * scene.link().unwrap_or(0);
        scenes.push(Scored::new(scene, points));
    }
    (status.cursor, status.moves_left) = (Some(to), status.moves_left.map(|left| left - 1));
    status.is_over = status.moves_left == Some(0);
    if !status.is_over && !is_playable(board) {
        let shuffled = shuffle(board, &mut table.rng)?;
        status.is_over = shuffled.is_empty();
        scenes.extend(shuffled);
    }
    Ok(scenes)
}

fn blast_and_slide(fall: &mut Fall<'_, Piece>) {
    let is_star = |piece: &Piece| matches!(piece, Piece::Star(_));
    let stars = fall.values().iter().positions(is_star);
    let mut lit: Places = stars.map(|number| fall.cleared()[number]).collect();
    while !lit.is_empty() {
        let is_hit = |pos: &Pos| lit.iter().any(|at| at.row == pos.row || at.col == pos.col);
        // A star that this round's match has just made is safe.
        let targets = gems(fall.grid()) - Places::from_iter(fall.cleared());
        let hit: Places = targets.iter().filter(is_hit).collect();
        lit = fall.grid().places_where(is_star) & &hit;
        fall.wait();
        fall.fill(hit, Piece::Gap).expect("they are on the board");
    }
    fall.slide();
}

fn shuffle(board: &mut Board, rng: &mut Pcg64) -> Result<Scenes, Error> {
    let (before, mut ends) = (board.clone(), Vec::from_iter(gems(board)));
    for _ in 0..SHUFFLES {
        ends.shuffle(rng);
        let mut shuffle = board.record(Down, Piece::Gap, Piece::kind);
        shuffle.rearrange(gems(&before).iter().zip(&ends))?;
        if is_playable(shuffle.grid()) {
            return Ok(vec![Scored::new(shuffle.finish(), 0)]);
        }
        drop(shuffle);
        board.clone_from(&before);
    }
    Ok(Scenes::new())
}

/// Whether there is no run, and some swap would make one.
fn is_playable(board: &Board) -> bool {
    let gems = gems(board);
    let makes_run = |(from, way): (Pos, Direction)| {
        let (mut board, to) = (board.clone(), from.step(way).filter(|to| gems.contains(to)));
        to.is_some_and(|to| board.swap(from, to).is_ok() && !runs(&board).is_empty())
    };
    runs(board).is_empty() && iproduct!(&gems, Direction::ALL).any(makes_run)
}

fn runs(board: &Board) -> Matches {
    board.matches(Pattern::Run(3), Piece::colour)
}

fn gems(board: &Board) -> Places {
    board.places_where(|piece| piece.colour().is_some())
}

fn new_gem(rng: &mut Pcg64) -> Piece {
    Piece::Gem(rng.random_range(0..5))
}

#[cfg(test)]
mod tests {
    use grid_core::Direction::{Left, Right};
    use grid_core::animation::{Change, Scene};
    use rand::SeedableRng;

    use super::*;
    use crate::games::Title;
    use crate::games::testing::{board, game, play};

    fn swap_towards(game: &mut Game, way: Direction) -> Vec<Scene<Piece>> {
        play(game, [Key::Space, Key::Arrow(way)])
    }

    /// Each swap of two gems that would put three of a colour in a line, found with no help.
    fn good_swaps(board: &Board) -> Vec<(Pos, Direction)> {
        let is_good = |&(a, way): &(Pos, Direction)| {
            let b = board
                .step(a, way)
                .filter(|b| board[a].colour().and(board[b].colour()).is_some());
            let mut after = board.clone();
            b.is_some_and(|b| after.swap(a, b).is_ok() && has_run(&after))
        };
        iproduct!(board.positions(), [Right, Down])
            .filter(is_good)
            .collect()
    }

    fn has_run(board: &Board) -> bool {
        iproduct!(board.positions(), [Right, Down]).any(|(pos, way)| {
            let line = board
                .ray(pos, way)
                .take(3)
                .filter_map(|at| board[at].colour());
            Some(line.collect()) == board[pos].colour().map(|colour| vec![colour; 3])
        })
    }

    #[test]
    fn a_game_starts_with_no_run_and_a_swap_and_stays_so_until_its_swaps_are_spent() {
        for seed in 0..5 {
            let mut game = deal(Pcg64::seed_from_u64(seed)).unwrap();
            for _ in 0..SWAPS {
                assert!(!game.table.status.is_over && !has_run(&game.table.board));
                let not_gems = game
                    .table
                    .board
                    .places_where(|piece| piece.colour().is_none());
                assert_eq!(not_gems, Places::from_iter(BLOCKERS));
                let (pos, way) = good_swaps(&game.table.board).pop().unwrap();
                game.table.status.cursor = Some(pos);
                swap_towards(&mut game, way);
            }
            assert!(game.table.status.is_over && game.table.status.score >= 3 * SWAPS);
        }
    }

    #[test]
    fn a_bad_swap_is_taken_back_and_costs_nothing() {
        let mut game = game(Title::Match3, "ab", (0, 0));
        let scenes = swap_towards(&mut game, Right);
        assert_eq!((scenes.len(), scenes[0].ticks()), (1, 2));
        assert_eq!(
            (game.table.board, game.table.status.moves_left),
            (board("ab"), Some(SWAPS))
        );
    }

    #[rstest::rstest]
    #[case::picked_up((0, 2), Right)]
    #[case::swapped_with((0, 3), Left)]
    fn a_blocker_is_not_moved(#[case] cursor: (usize, usize), #[case] way: Direction) {
        let mut game = game(Title::Match3, "aa=a", cursor);
        assert_eq!(
            (swap_towards(&mut game, way), game.table.board),
            (vec![], board("aa=a"))
        );
    }

    #[test]
    fn four_leave_a_star_where_the_swap_ends() {
        let scenes = swap_towards(&mut game(Title::Match3, "bcab/aada", (0, 2)), Down);
        assert_eq!(scenes[1].round().left(), [(Pos::new(1, 2), Piece::Star(0))]);
    }

    #[test]
    fn a_gem_scores_the_number_of_its_link() {
        // The blockers keep the refill out. The `a`s go, and two `b`s then fall beside the third.
        let mut game = game(Title::Match3, "====/cbba/baad", (1, 3));
        swap_towards(&mut game, Down);
        assert_eq!(game.table.status.score, 3 + 3 * 2);
    }

    #[test]
    fn a_new_star_is_safe_from_the_blast_of_its_own_match() {
        let mut game = game(Title::Match3, "=====/bcdae/Aaabc", (1, 3));
        let round = swap_towards(&mut game, Down).remove(1);
        let star = round.tiles().iter().find(|tile| tile.began_at().is_none());
        assert_eq!(star.unwrap().ended_at(), Some(Pos::new(2, 3)));
    }

    #[test]
    fn no_key_plays_when_the_game_is_over() {
        let mut game = game(Title::Match3, "aaba", (0, 3));
        game.table.status.is_over = true;
        assert_eq!(swap_towards(&mut game, Left), []);
    }

    #[test]
    fn a_blast_follows_its_match_and_sets_off_another_star() {
        // The blockers keep the refill out.
        let mut game = game(Title::Match3, "=====/bcade/Aadbc/Cdbeb/dbece", (1, 2));
        let round = swap_towards(&mut game, Down).remove(1);
        let broken_at = |tick: usize| -> Places {
            let events = round
                .tiles()
                .iter()
                .filter_map(|tile| tile.events().first());
            let broken = events.filter(|event| {
                matches!(event.change(), Change::Broken(_)) && event.tick() == tick
            });
            broken.map(grid_core::animation::Event::pos).collect()
        };
        assert_eq!(
            (round.matches()[0].len(), round.round().left()),
            (3, &[][..])
        );
        assert_eq!(
            broken_at(1),
            Places::from_iter([(1, 0), (2, 3), (2, 4), (3, 0), (4, 0)])
        );
        assert_eq!(
            broken_at(2),
            Places::from_iter([(3, 1), (3, 2), (3, 3), (3, 4)])
        );
        assert_eq!(game.table.status.score, 3 + 5 + 4);
    }

    #[rstest::rstest]
    #[case::shuffled("========/aabacbdb", false)]
    #[case::with_no_order_to_play("======/aabacd", true)]
    fn gems_with_no_good_swap_are_shuffled(#[case] start: &str, #[case] is_over: bool) {
        let mut game = game(Title::Match3, start, (1, 3));
        let scenes = swap_towards(&mut game, Left);
        assert_eq!(
            (scenes.len(), game.table.status.is_over),
            (3 - usize::from(is_over), is_over)
        );
        assert_eq!(
            (
                has_run(&game.table.board),
                good_swaps(&game.table.board).is_empty()
            ),
            (false, is_over)
        );
    }
}
