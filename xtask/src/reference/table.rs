//! A Block Game board with real black blocks on it.

use itertools::{Itertools, iproduct};

use crate::facts::{Cover, Place};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Free,
    Black,
    Piece(u32),
}

pub(super) struct Table(Vec<Vec<Cell>>);

impl Table {
    pub(super) fn new(board: &[Vec<u32>]) -> Self {
        let cell = |&id: &u32| if id == 0 { Cell::Free } else { Cell::Piece(id) };
        Self(
            board
                .iter()
                .map(|row| row.iter().map(cell).collect())
                .collect(),
        )
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let text = |cell: &Cell| match cell {
            Cell::Free => "0".to_owned(),
            Cell::Black => "*".to_owned(),
            Cell::Piece(id) => id.to_string(),
        };
        self.0
            .iter()
            .map(|row| row.iter().map(text).join(" "))
            .collect()
    }

    /// The row in which the block stops, unless the column is full to the top.
    pub(super) fn drop_black(&mut self, c: usize) -> Option<usize> {
        let free = self
            .0
            .iter()
            .take_while(|row| row.get(c) == Some(&Cell::Free))
            .count();
        let r = free.checked_sub(1)?;
        self.0[r][c] = Cell::Black;
        Some(r)
    }

    pub(super) fn clear_if_full(&mut self, cells: &[Place]) -> bool {
        let is_full = holes(cells).all(|(r, c)| self.0[r][c] == Cell::Black);
        if is_full {
            for (r, c) in bounding_box(cells) {
                self.0[r][c] = Cell::Free;
            }
        }
        is_full
    }

    /// Drops a block towards each hole. If the piece does not go, the blocks are taken back.
    pub(super) fn try_to_remove(&mut self, cells: &[Place]) -> bool {
        let dropped = holes(cells)
            .filter_map(|(_, c)| Some((self.drop_black(c)?, c)))
            .collect_vec();
        let is_gone = self.clear_if_full(cells);
        for (r, c) in dropped {
            self.0[r][c] = Cell::Free;
        }
        is_gone
    }

    /// What is over each hole of a piece, or `None` if it could not go even from an empty board.
    pub(super) fn covers(&self, cells: &[Place]) -> Option<Vec<Cover>> {
        let (top, left) = bounding_box(cells)[0];
        let alone = cells
            .iter()
            .map(|&(r, c)| (r - top, c - left))
            .collect_vec();
        let mut empty = Self(vec![vec![Cell::Free; 3]; 3]);
        for &(r, c) in &alone {
            empty.0[r][c] = Cell::Piece(1);
        }
        let over = |(r, c): Place| {
            let ids = self.0[..=r].iter().filter_map(|row| match row[c] {
                Cell::Piece(id) => Some(id),
                Cell::Free | Cell::Black => None,
            });
            ((r, c), ids.dedup().collect_vec())
        };
        empty.try_to_remove(&alone).then(|| {
            holes(cells)
                .map(over)
                .filter(|(_, ids)| !ids.is_empty())
                .collect()
        })
    }
}

pub(super) fn bounding_box(cells: &[Place]) -> Vec<Place> {
    let span = |coordinate: fn(&Place) -> usize| {
        let (low, high) = cells
            .iter()
            .map(coordinate)
            .minmax()
            .into_option()
            .unwrap_or_default();
        low..=high
    };
    iproduct!(span(|cell| cell.0), span(|cell| cell.1)).collect()
}

fn holes(cells: &[Place]) -> impl Iterator<Item = Place> {
    bounding_box(cells)
        .into_iter()
        .filter(|place| !cells.contains(place))
}
