//! Gravity with sinks: fixed cells that swallow what lands on them.

use alloc::vec::Vec;
use core::mem;

use super::{Kind, Move, sweep::Sweep};
use crate::{Direction, Grid};

/// # Let cells fall into sinks
impl<T: Clone + PartialEq> Grid<T> {
    /// [Settles](Self::settle) the grid, and lets fixed cells swallow what lands on them.
    ///
    /// `swallows` gets a fixed cell and a loose cell that reaches it, and returns whether the loose
    /// cell is swallowed. A swallowed cell is replaced by `empty`, which counts as a gap whatever
    /// `kind` says. A cell that is not swallowed comes to rest, and holds up the cells behind it.
    ///
    /// ```
    /// # use grid_core::{Direction, Grid, Kind};
    /// let kind = |cell: &char| match cell {
    ///     '.' => Kind::Empty,
    ///     '=' | 'O' => Kind::Fixed,
    ///     _ => Kind::Loose,
    /// };
    /// let mut grid: Grid<char> = "ab.O.\n\
    ///                             c..=.".parse()?;
    /// let drained = grid.drain(Direction::Right, '.', kind, |&fixed, _| fixed == 'O');
    /// assert_eq!(grid.to_string(), "...O.\n\
    ///                               ..c=.");
    /// assert_eq!(drained.values(), ['b', 'a']);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn drain(
        &mut self,
        wall: Direction,
        empty: T,
        kind: impl Fn(&T) -> Kind,
        mut swallows: impl FnMut(&T, &T) -> bool,
    ) -> Drained<T> {
        let gap = empty.clone();
        let kind = move |cell: &T| {
            if *cell == empty {
                Kind::Empty
            } else {
                kind(cell)
            }
        };
        let mut drained = Drained {
            swallowed: Vec::new(),
            values: Vec::new(),
            moves: Vec::new(),
        };
        let Some(sweep) = Sweep::new(self, wall) else {
            return drained;
        };
        let (lanes, cols, cells) = (
            0..self.lane_count(wall),
            self.cols,
            self.cells.as_mut_slice(),
        );
        // `sink` is the cell that the next loose cell will land on, if it will land on a fixed
        // cell.
        sweep.lane_by_lane(lanes, |index, cursor, sink: &mut Option<usize>| match kind(
            &cells[index],
        ) {
            Kind::Empty | Kind::Hole => {}
            Kind::Fixed => (*cursor, *sink) = (sweep.behind(index), Some(index)),
            Kind::Loose => {
                *sink = sink.filter(|&sink| swallows(&cells[sink], &cells[index]));
                if let Some(sink) = *sink {
                    drained.swallowed.extend(Move::between(index, sink, cols));
                    drained
                        .values
                        .push(mem::replace(&mut cells[index], gap.clone()));
                } else {
                    sweep.skip_holes(cursor, index, cells, &kind);
                    cells.swap(index, *cursor);
                    drained.moves.extend(Move::between(index, *cursor, cols));
                    *cursor = sweep.behind(*cursor);
                }
            }
        });
        drained
    }
}

/// What happened in a [`Grid::drain`]. To replay the drain, play the [`swallowed`](Self::swallowed)
/// falls first, and then the other [`moves`](Self::moves).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Drained<T> {
    swallowed: Vec<Move>,
    values: Vec<T>,
    moves: Vec<Move>,
}

impl<T> Drained<T> {
    /// The falls that ended in a sink, which is a fixed cell that swallows. Falls into the same
    /// sink are listed in the order in which the cells reached it.
    #[must_use]
    pub fn swallowed(&self) -> &[Move] {
        &self.swallowed
    }

    /// The cells that were swallowed, in the same order as [`swallowed`](Self::swallowed).
    #[must_use]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The falls of the cells that stayed on the grid.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

/// A stored drain must have a value for each cell that was swallowed.
#[cfg(feature = "serde")]
impl<'de, T: serde::Deserialize<'de>> serde::Deserialize<'de> for Drained<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(
            remote = "Drained",
            rename = "Drained",
            expecting = "the record of a drain"
        )]
        struct Form<T> {
            swallowed: Vec<Move>,
            values: Vec<T>,
            moves: Vec<Move>,
        }

        let drained = Form::deserialize(deserializer)?;
        let (cells, values) = (drained.swallowed.len(), drained.values.len());
        if cells == values {
            Ok(drained)
        } else {
            Err(serde::de::Error::custom(format_args!(
                "a drain swallowed {cells} cells, but has {values} values"
            )))
        }
    }
}
