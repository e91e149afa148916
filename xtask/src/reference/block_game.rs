//! Block Game, played with real black blocks.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{
    check_outline, forbid, places,
    table::{Table, bounding_box},
};
use crate::facts::{Facts, Fault, Landing, Place};

pub(crate) fn parse(rows: &[&str]) -> Result<Vec<Vec<u32>>, Fault> {
    let cells = |row: &&str| {
        row.split_whitespace()
            .map(|cell| cell.parse().ok())
            .collect()
    };
    let board: Vec<Vec<Option<u32>>> = rows.iter().map(cells).collect();
    check_outline(&board)?;
    forbid(&board, "bad-tile", |(r, c)| board[r][c].is_none())?;
    Ok(board
        .into_iter()
        .map(|row| row.into_iter().flatten().collect())
        .collect())
}

pub(crate) fn facts(board: &[Vec<u32>]) -> Facts {
    let pieces = match check(board) {
        Ok(pieces) => pieces,
        Err(fault) => return Facts::of_result(Err(fault)),
    };
    let side = board.len();
    let judge = (4..=50).contains(&side)
        && board[0].len() == side
        && pieces.iter().all(|&(id, _)| id <= 200);
    let mut table = Table::new(board);
    let mut left = pieces.clone();
    let mut removed = Vec::new();
    loop {
        let before = removed.len();
        removed.extend(
            left.extract_if(.., |(_, cells)| table.try_to_remove(cells))
                .map(|(id, _)| id),
        );
        if removed.len() == before {
            break;
        }
    }
    removed.sort_unstable();
    let answer = removed.len();
    Facts {
        judge: Some(judge),
        removed: Some(removed),
        stuck: Some(
            left.iter()
                .map(|(id, cells)| (*id, table.covers(cells)))
                .collect(),
        ),
        boxes: Some(
            pieces
                .iter()
                .map(|(_, cells)| bounding_box(cells))
                .collect(),
        ),
        pieces: Some(pieces),
        replay: Some(Ok(())),
        ..Facts::of_result(Ok(answer))
    }
}

/// Drops black blocks as an outcome says, and checks that each lands there and each piece goes.
pub(crate) fn replay(board: &[Vec<u32>], removals: &[(u32, [Place; 2])]) -> Result<(), String> {
    let cells = cells_by_id(board);
    let mut table = Table::new(board);
    for (id, drops) in removals {
        for &(r, c) in drops {
            let landed = table.drop_black(c);
            if landed != Some(r) {
                return Err(format!(
                    "a block for piece {id} stops in row {landed:?}, not at {:?}",
                    (r, c)
                ));
            }
        }
        if !cells
            .get(id)
            .is_some_and(|cells| table.clear_if_full(cells))
        {
            return Err(format!("piece {id} does not go"));
        }
    }
    Ok(())
}

/// Drops a block into each of the `columns` of a legal board, and then tries every piece that is
/// near.
pub(crate) fn play(board: &[Vec<u32>], columns: &[usize]) -> (Vec<Landing>, Vec<String>) {
    let (mut table, mut left) = (Table::new(board), cells_by_id(board));
    let landing = |&c: &usize| {
        if c >= board[0].len() {
            return Err("absent");
        }
        let r = table.drop_black(c).ok_or("full")?;
        // Each place of a piece's box is within two steps of each of its cells.
        let near = board[r.saturating_sub(2)..].iter().take(5);
        let ids = near.flat_map(|row| row[c.saturating_sub(2)..].iter().take(5));
        let gone = ids
            .copied()
            .find(|id| left.get(id).is_some_and(|cells| table.clear_if_full(cells)));
        Ok((r, gone.inspect(|id| drop(left.remove(id)))))
    };
    (columns.iter().map(landing).collect(), table.rows())
}

/// Four cells, in a box of six, with three of them in a line: that leaves J, L and T.
pub(crate) fn is_shape(cells: &[Place]) -> bool {
    let in_line = |coordinate: fn(&Place) -> usize| {
        cells.iter().any(|a| {
            cells
                .iter()
                .filter(|b| coordinate(a) == coordinate(b))
                .count()
                == 3
        })
    };
    cells.len() == 4
        && bounding_box(cells).len() == 6
        && (in_line(|cell| cell.0) || in_line(|cell| cell.1))
}

/// The pieces, in the reading order of their first cells.
fn check(board: &[Vec<u32>]) -> Result<Vec<(u32, Vec<Place>)>, Fault> {
    check_outline(board)?;
    let pieces = cells_by_id(board)
        .into_iter()
        .sorted_by_key(|(_, cells)| cells[0])
        .collect_vec();
    if let Some(place) = pieces
        .iter()
        .filter_map(|(_, cells)| first_stray(cells))
        .min()
    {
        return Err(("repeated-id", place));
    }
    match pieces.iter().find(|(_, cells)| !is_shape(cells)) {
        Some((_, cells)) => Err(("bad-shape", cells[0])),
        None => Ok(pieces),
    }
}

fn cells_by_id(board: &[Vec<u32>]) -> BTreeMap<u32, Vec<Place>> {
    let mut cells: BTreeMap<u32, Vec<Place>> = BTreeMap::new();
    for (r, c) in places(board).filter(|&(r, c)| board[r][c] != 0) {
        cells.entry(board[r][c]).or_default().push((r, c));
    }
    cells
}

/// The first of these cells that is not joined to the very first.
fn first_stray(cells: &[Place]) -> Option<Place> {
    let mut strays: BTreeSet<Place> = cells[1..].iter().copied().collect();
    let mut joined = vec![cells[0]];
    while let Some((r, c)) = joined.pop() {
        let around = [
            (r.wrapping_sub(1), c),
            (r + 1, c),
            (r, c.wrapping_sub(1)),
            (r, c + 1),
        ];
        joined.extend(around.into_iter().filter(|place| strays.remove(place)));
    }
    strays.first().copied()
}
