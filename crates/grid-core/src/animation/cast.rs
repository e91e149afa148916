//! The tiles that stand still on a stage, and the plain changes that make them agree with a board.

use alloc::vec::Vec;

use super::{Cause, Cue, Sprite, TileId};
use crate::{Grid, Pos};

#[derive(Clone, Debug)]
pub(super) struct Cast<T> {
    /// It has no tile at a gap, and none of those that take part in the scene which is being shown.
    pub(super) grid: Grid<Option<(TileId, T)>>,
    empty: T,
    ids_given: u64,
    /// The cues that the game has not been given yet.
    pub(super) cues: Vec<Cue<T>>,
}

impl<T: Clone + PartialEq> Cast<T> {
    pub(super) fn new(board: &Grid<T>, empty: T) -> Self {
        let mut cast = Self {
            grid: Grid::default(),
            empty,
            ids_given: 0,
            cues: Vec::new(),
        };
        cast.follow(board, Cause::Start);
        cast
    }

    pub(super) const fn new_id(&mut self) -> TileId {
        self.ids_given += 1;
        TileId(self.ids_given)
    }

    /// Changes each cell that differs from the `board`.
    pub(super) fn follow(&mut self, board: &Grid<T>, cause: Cause) {
        self.take_size_of(board);
        for (pos, cell) in board.cells() {
            if *cell == self.empty {
                self.clear(pos);
            } else {
                self.show(pos, cell, cause);
            }
        }
    }

    /// Gives the grid the size of the `board`. The tiles that are then outside go.
    pub(super) fn take_size_of(&mut self, board: &Grid<T>) {
        if self.grid.bounds() == board.bounds() {
            return;
        }
        let mut resized = board.map(|_| None);
        for pos in self.grid.positions() {
            match resized.get_mut(pos) {
                Some(cell) => *cell = self.grid[pos].take(),
                None => self.clear(pos),
            }
        }
        self.grid = resized;
    }

    /// Takes the tile at `pos` away for a scene, which says that it has this `value`.
    pub(super) fn lift(&mut self, pos: Pos, value: &T) -> TileId {
        let id = self.show(pos, value, Cause::Unrecorded);
        self.grid[pos] = None;
        id
    }

    /// Makes `pos` a gap, if it is not one.
    pub(super) fn clear(&mut self, pos: Pos) {
        if let Some((id, _)) = self.grid[pos].take() {
            let cause = Cause::Unrecorded;
            self.cues.push(Cue::Gone { id, cause });
        }
    }

    /// Gives `pos` a tile of this `value`, if it does not have one.
    fn show(&mut self, pos: Pos, value: &T, cause: Cause) -> TileId {
        let id = match &self.grid[pos] {
            Some((id, old)) if old == value => return *id,
            Some((id, _)) => *id,
            None => self.new_id(),
        };
        let before = self.grid[pos].replace((id, value.clone()));
        let values = (before.as_ref().map(|(_, old)| old), Some(value));
        self.cues.extend(Cue::of_change(id, pos, values, cause));
        id
    }

    #[expect(clippy::cast_precision_loss, reason = "a screen has few cells")]
    pub(super) fn sprites(&self) -> impl Iterator<Item = Sprite<'_, T>> {
        self.grid.cells().filter_map(|(pos, cell)| {
            let (id, value) = cell.as_ref()?;
            Some(Sprite::still(*id, value, (pos.row as f32, pos.col as f32)))
        })
    }
}
