//! Friends 4 Block.

use std::collections::BTreeSet;

use super::{check_outline, forbid, places};
use crate::facts::{Facts, Fault, Place};

pub(crate) fn facts(rows: &[&str], size: (usize, usize)) -> Facts {
    let mut board: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    if let Err(fault) = check(&board, size) {
        return Facts::of_result(Err(fault));
    }
    let judge = [board.len(), board[0].len()]
        .iter()
        .all(|side| (2..=30).contains(side))
        && board.iter().flatten().all(char::is_ascii_uppercase);
    let (mut rounds, mut steps) = (Vec::new(), Vec::new());
    let (mut letters, mut falls) = (Vec::new(), Vec::new());
    loop {
        let cleared = tiles_in_squares(&board);
        if cleared.is_empty() {
            break;
        }
        let take = |&(r, c): &Place| std::mem::replace(&mut board[r][c], '.');
        letters.push(cleared.iter().map(take).collect());
        rounds.push(cleared.len());
        falls.push(fall(&mut board));
        steps.push((
            Vec::from_iter(cleared),
            board.iter().map(String::from_iter).collect(),
        ));
    }
    let answer = rounds.iter().sum();
    Facts {
        judge: Some(judge),
        rounds: Some(rounds),
        steps: Some(steps),
        falls: Some(falls),
        letters: Some(letters),
        ..Facts::of_result(Ok(answer))
    }
}

fn check(board: &[Vec<char>], (m, n): (usize, usize)) -> Result<(), Fault> {
    check_outline(board)?;
    let (height, width) = (board.len(), board[0].len());
    if n != width {
        return Err(("size-mismatch", (0, n.min(width))));
    }
    if m != height {
        return Err(("size-mismatch", (m.min(height), 0)));
    }
    forbid(
        board,
        "bad-tile",
        |(r, c)| !matches!(board[r][c], 'A'..='Z' | 'a'..='z' | '.'),
    )?;
    let first_is_upper = board
        .iter()
        .flatten()
        .find(|&&tile| tile != '.')
        .is_some_and(|&tile| tile <= 'Z');
    forbid(board, "mixed-case", |(r, c)| {
        board[r][c] != '.' && (board[r][c] <= 'Z') != first_is_upper
    })?;
    forbid(board, "floating-tile", |(r, c)| {
        board[r][c] != '.' && r + 1 < height && board[r + 1][c] == '.'
    })
}

fn tiles_in_squares(board: &[Vec<char>]) -> BTreeSet<Place> {
    let mut tiles = BTreeSet::new();
    for (r, c) in places(board).filter(|&(r, c)| r > 0 && c > 0 && board[r][c] != '.') {
        let square = [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)];
        if square.iter().all(|&(y, x)| board[y][x] == board[r][c]) {
            tiles.extend(square);
        }
    }
    tiles
}

/// Lets each tile, from the bottom row up, sink one cell at a time. Returns those that moved.
fn fall(board: &mut [Vec<char>]) -> Vec<(Place, Place)> {
    let mut moves = Vec::new();
    for start in (0..board.len()).rev() {
        for c in 0..board[0].len() {
            let mut r = start;
            while board[r][c] != '.' && r + 1 < board.len() && board[r + 1][c] == '.' {
                board[r + 1][c] = board[r][c];
                board[r][c] = '.';
                r += 1;
            }
            if r != start {
                moves.push(((start, c), (r, c)));
            }
        }
    }
    moves
}
