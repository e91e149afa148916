//! The boards to try, from the smallest up: many small ones, which are cheap, and few large ones.

mod block_game;
mod covers;
mod friends4;
mod packed;

use itertools::Either::{Left, Right};

use crate::{
    generator::Generator,
    puzzle::{Game, Puzzle},
};

/// Returns the number of boards to try, and the boards.
///
/// If `cases` is less than the list's length, the examples and an even sample of the rest are
/// taken. If it is more, random boards are added: one in ten of any size, and the others small.
pub fn list(game: Game, seed: u64, cases: Option<u32>) -> (usize, impl Iterator<Item = Puzzle>) {
    let (examples, rest) = match game {
        Game::Friends4 => (
            friends4::examples(),
            Left(friends4::search(seed).into_iter()),
        ),
        Game::BlockGame => (block_game::examples(), Right(block_game::search(seed))),
    };
    let (all, _) = rest.size_hint();
    let count = cases.map_or(examples.len() + all, |cases| cases as usize);
    let wanted = count.saturating_sub(examples.len()).min(all);
    let is_sampled = move |index: usize| (index + 1) * wanted / all > index * wanted / all;
    let numbered = rest.enumerate();
    let sample = numbered.filter_map(move |(index, board)| is_sampled(index).then_some(board));
    let mut generator = Generator::new(game, !seed);
    let more = (0..).map(move |turn: usize| {
        let side = 4 + turn % 7;
        generator.board(turn / 10 + turn, (turn % 10 != 9).then_some((side, side)))
    });
    let boards = examples.into_iter().chain(sample).chain(more);
    (count, boards.take(count))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn there_are_as_many_as_asked_and_the_judge_could_send_them(
        #[values(Game::Friends4, Game::BlockGame)] game: Game,
        #[values(None, Some(1), Some(50), Some(700))] cases: Option<u32>,
    ) {
        let (count, boards) = list(game, 3, cases);
        let boards: Vec<_> = boards.collect();
        assert_eq!(boards.len(), cases.map_or(count, |cases| cases as usize));
        assert!(
            boards
                .iter()
                .all(|puzzle| puzzle.board().judge_objection().is_none())
        );
    }

    #[test]
    fn the_block_game_list_knows_its_length() {
        let boards = block_game::search(0);
        assert_eq!(boards.size_hint().0, boards.count());
    }

    /// A solution's time grows with the area that it is given, and a user waits for all of it.
    #[test]
    fn the_block_game_list_is_no_more_than_seventy_of_the_largest_boards() {
        let area: usize = list(Game::BlockGame, 0, None)
            .1
            .map(|puzzle| puzzle.size().0.pow(2))
            .sum();
        assert!(area <= 70 * 50 * 50, "{area}");
    }
}
