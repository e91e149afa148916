//! Every way in which two or three Block Game pieces can cover one another.
//!
//! A piece covers another if it lies in one of its holes, or above one. A piece that can never go
//! covers itself. Who covers whom is a *pattern*, and a solution sees it in the order in which it
//! meets the pieces: by id, from the top or from the bottom. Some 30,000 groups of pieces fit on
//! 5×5, so a group is kept only if it shows a new pattern in one of those orders.

use std::{collections::HashSet, iter};

use block_game::{EMPTY, Pos, Shape};
use itertools::{Itertools, iproduct};

type Rows = Vec<Vec<u32>>;

/// A board larger than this has no new pattern of three pieces.
const LARGEST_SIDE: usize = 5;

/// Makes a board for each new pattern, followed by its mirror image.
pub fn boards() -> impl Iterator<Item = Rows> {
    let mut seen = HashSet::new();
    let mut boards = Vec::new();
    for side in 4..=LARGEST_SIDE {
        for mut group in groups::<2>(side).chain(groups::<3>(side)) {
            group.sort_by_key(|piece| piece.cells.trailing_zeros());
            let mut is_new = seen.insert((Order::FromTop, pattern(&group)));
            group.sort_by_key(|piece| piece.cells.leading_zeros());
            is_new |= seen.insert((Order::FromBottom, pattern(&group)));
            // A pattern that is not new has already had every order of ids.
            if is_new {
                let orders = group.iter().copied().permutations(group.len());
                let unseen = orders.filter(|by_id| seen.insert((Order::ById, pattern(by_id))));
                let unseen = unseen.map(|by_id| draw(&by_id, side));
                boards.extend(iter::once(draw(&group, side)).chain(unseen));
            }
        }
    }
    let reversed = |row: &Vec<u32>| row.iter().rev().copied().collect();
    let with_mirror = move |rows: Rows| [rows.clone(), rows.iter().map(reversed).collect()];
    boards.into_iter().flat_map(with_mirror).unique()
}

#[derive(PartialEq, Eq, Hash)]
enum Order {
    ById,
    FromTop,
    FromBottom,
}

/// A placed shape is held as two sets of [`bit`]s.
#[derive(Clone, Copy)]
struct Placed {
    cells: u32,
    /// The shafts are the shape's holes and all the cells above them.
    shafts: u32,
}

impl Placed {
    fn new(shape: Shape, top: usize, left: usize) -> Self {
        let cell = |pos: Pos| bit(top + pos.row, left + pos.col);
        let shaft = |pos: Pos| (0..=top + pos.row).map(move |row| bit(row, left + pos.col));
        Self {
            cells: shape.cells().into_iter().map(cell).sum(),
            shafts: shape.holes().into_iter().flat_map(shaft).unique().sum(),
        }
    }

    const fn covers(self, other: Self) -> bool {
        self.cells & other.shafts != 0
    }
}

/// Gives the bit of a cell. Later cells in reading order get higher bits.
const fn bit(row: usize, col: usize) -> u32 {
    1 << (row * LARGEST_SIDE + col)
}

/// Lists the sets of `N` pieces that don't overlap, and in which each covers another or is covered.
fn groups<const N: usize>(side: usize) -> impl Iterator<Item = Vec<Placed>> {
    let places = Shape::all().flat_map(move |shape| {
        iproduct!(0..=side - shape.height(), 0..=side - shape.width())
            .map(move |(top, left)| Placed::new(shape, top, left))
    });
    let is_group = |group: &[Placed; N]| {
        let cells = group.iter().fold(0, |cells, piece| cells | piece.cells);
        let pairs = (0..N).flat_map(|a| (0..a).map(move |b| (group[a], group[b])));
        let links = pairs.filter(|&(a, b)| a.covers(b) || b.covers(a));
        cells.count_ones() as usize == 4 * N && links.count() >= N - 1
    };
    places.array_combinations().filter(is_group).map(Vec::from)
}

/// Encodes who covers whom, with a bit for each ordered pair. A leading 1 keeps groups of different
/// sizes apart.
fn pattern(group: &[Placed]) -> u16 {
    iproduct!(group, group).fold(1, |bits, (a, b)| bits << 1 | u16::from(a.covers(*b)))
}

fn draw(by_id: &[Placed], side: usize) -> Rows {
    let id_at = |row, col| {
        let mut pieces = (1..).zip(by_id);
        let piece = pieces.find(|(_, piece)| piece.cells & bit(row, col) != 0);
        piece.map_or(EMPTY, |(id, _)| id)
    };
    (0..side)
        .map(|row| (0..side).map(|col| id_at(row, col)).collect())
        .collect()
}

#[cfg(test)]
mod tests {
    use block_game::{Board, Piece};

    use super::*;

    /// The count is from a separate enumeration of all groups on 6×6.
    #[test]
    fn every_pattern_is_there_in_every_order_of_ids() {
        let covers = |(upper, lower): (&Piece, &Piece)| {
            iproduct!(upper.cells(), lower.holes())
                .any(|(cell, hole)| cell.col == hole.col && cell.row <= hole.row)
        };
        let patterns = boards().map(|rows| {
            let mut pieces = Board::from_rows(&rows).unwrap().pieces().to_vec();
            pieces.sort_by_key(|piece| piece.id());
            iproduct!(&pieces, &pieces).map(covers).collect_vec()
        });
        assert_eq!(patterns.unique().count(), 348);
    }
}
