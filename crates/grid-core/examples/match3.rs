//! A match-3 to play in a terminal: `cargo run -p grid-core --example match3 -- SEED`.
//!
//! Type a row, a column and `u`, `r`, `d` or `l` to swap that tile with its neighbour, or anything
//! else for a hint. A match of four or more leaves a capital, which clears the tiles of its row
//! when it goes. A `=` is a blocker: it never moves, and tiles slide in under it. The game ends
//! after twenty swaps, or when no swap makes a match.

use std::{env, error::Error, io};

use grid_core::Direction::{self, Down};
use grid_core::{Grid, Kind, Pattern, Places, Pos, animation::Scene};
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

type Board = Grid<char>;

const BLOCKERS: [(usize, usize); 4] = [(2, 1), (2, 6), (4, 3), (4, 4)];

#[expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]
fn colour(tile: &char) -> Option<char> {
    tile.is_alphabetic().then(|| tile.to_ascii_lowercase())
}

/// Each match, with the rows of the capitals in it.
fn blasts(board: &Board) -> Vec<Places> {
    let with_rows = |run: Places| {
        let capitals = run.iter().filter(|&pos| board[pos].is_uppercase());
        let rows = capitals.flat_map(|pos| board.ray((pos.row, 0), Direction::Right));
        &run | rows.filter(|pos| board[pos] != '=').collect::<Places>()
    };
    board
        .matches(Pattern::Run(3), colour)
        .map(with_rows)
        .collect()
}

/// A capital for a large match, unless it has just used one.
fn reward(blast: &Places, board: &Board) -> Option<(Pos, char)> {
    let is_plain = blast.iter().all(|pos| board[pos].is_lowercase());
    let pos = blast.first().filter(|_| is_plain && blast.len() >= 4)?;
    Some((pos, board[pos].to_ascii_uppercase()))
}

fn resolve(board: &mut Board, rng: &mut Pcg64) -> Vec<Scene<char>> {
    let kind = |tile: &char| match tile {
        '.' => Kind::Empty,
        '=' => Kind::Fixed,
        _ => Kind::Loose,
    };
    let rounds = board.cascade_matches(Down, '.', kind, blasts);
    let rounds = rounds.leaving(reward).sliding();
    let rounds = rounds.pouring(|_| rng.random_range('a'..='e'));
    rounds.animated().collect()
}

fn new_board(rng: &mut Pcg64) -> Result<Board, grid_core::Error> {
    let mut board = Grid::from_fn(8, 8, |_| rng.random_range('a'..='e'))?;
    board.fill(BLOCKERS, '=')?;
    resolve(&mut board, rng);
    Ok(board)
}

/// The board after a swap, if that moves two tiles and makes a match.
fn swapped(board: &Board, pos: Pos, way: Direction) -> Option<Board> {
    let (mut board, other) = (board.clone(), board.step(pos, way)?);
    colour(board.get(pos)?).and(colour(&board[other]))?;
    board.swap(pos, other).ok()?;
    let matches = |pos| !board.match_at(pos, Pattern::Run(3), colour).is_empty();
    (matches(pos) || matches(other)).then_some(board)
}

fn hint(board: &Board) -> Option<(Pos, Direction)> {
    iproduct!(board.positions(), Direction::ALL)
        .find(|&(pos, way)| swapped(board, pos, way).is_some())
}

fn typed_swap(board: &Board, line: &str) -> Option<Board> {
    let (row, col, way) = line.split_whitespace().collect_tuple()?;
    let pos = Pos::new(row.parse().ok()?, col.parse().ok()?);
    let way = ["u", "r", "d", "l"].iter().position(|&name| name == way)?;
    swapped(board, pos, Direction::ALL[way])
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Pcg64::seed_from_u64(env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?);
    let mut board = new_board(&mut rng)?;
    let (mut lines, mut score, mut swaps_left) = (io::stdin().lines(), 0, 20);
    while let Some((pos, way)) = hint(&board).filter(|_| swaps_left > 0) {
        println!("\n  {}", (0..board.width()).format(" "));
        for (number, row) in board.rows().enumerate() {
            println!("{number} {}", row.iter().format(" "));
        }
        println!("Score {score}, {swaps_left} swaps left. Type a swap, such as: 3 4 r");
        let Some(line) = lines.next() else { break };
        if let Some(next) = typed_swap(&board, &line?) {
            (board, swaps_left) = (next, swaps_left - 1);
            for scene in resolve(&mut board, &mut rng) {
                score += scene.link().unwrap_or(0) * scene.round().cleared().len();
            }
        } else {
            println!("That makes no match. Hint: {pos}, {way:?}.");
        }
    }
    println!("The game is over, with a score of {score}.");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_keeps_the_board_full_and_replays_on_a_copy() {
        let mut rng = Pcg64::seed_from_u64(1);
        let mut board = new_board(&mut rng).unwrap();
        let (mut capitals_left, mut slides) = (0, 0);
        for _ in 0..100 {
            let Some((pos, way)) = hint(&board) else {
                break;
            };
            board = swapped(&board, pos, way).unwrap();
            let mut copy = board.clone();
            for scene in resolve(&mut board, &mut rng) {
                scene.replay(&mut copy, '.').unwrap();
                capitals_left += scene.round().left().len();
                let moves = scene.round().moves().unwrap().iter();
                slides += moves
                    .filter(|step| step.from().col != step.to().col)
                    .count();
            }
            assert_eq!(copy, board);
            let not_tiles = board.places_where(|tile| colour(tile).is_none());
            assert_eq!(not_tiles, Places::from_iter(BLOCKERS));
        }
        assert!(capitals_left > 0 && slides > 0);
    }

    #[test]
    fn a_capital_clears_its_row() {
        let board = "abc\nAde\nafg".parse().unwrap();
        assert_eq!(
            blasts(&board),
            [Places::from_iter([(0, 0), (1, 0), (1, 1), (1, 2), (2, 0)])]
        );
    }

    #[rstest::rstest]
    #[case::makes_a_run("0 2 d", Some("aaa\ncdb"))]
    #[case::makes_none("0 0 d", None)]
    #[case::off_the_board("0 3 l", None)]
    #[case::no_swap("?", None)]
    fn a_swap_must_make_a_match(#[case] line: &str, #[case] after: Option<&str>) {
        let board = "aab\ncda".parse().unwrap();
        assert_eq!(
            typed_swap(&board, line),
            after.map(|text| text.parse().unwrap())
        );
    }

    #[test]
    fn a_blocker_is_not_swapped() {
        assert_eq!(typed_swap(&"aa=a".parse().unwrap(), "0 2 r"), None);
    }

    #[test]
    fn a_board_with_no_swap_has_no_hint() {
        assert_eq!(hint(&"abc\ndea\nbcd".parse().unwrap()), None);
    }
}
