//! The record of one round.

use alloc::vec::Vec;

use super::grouping::Grouping;
use crate::{Arrival, Move, Places, Pos};

/// What happened in one round of a [`Cascade`](crate::Cascade), in brief. To draw a round or to
/// replay it, take the [`Scene`](crate::animation::Scene) of an
/// [animated](crate::Cascade::animated) cascade.
///
/// The events of a round come in this order:
///
/// 1. The [`cleared`](Self::cleared) places are emptied.
/// 2. The cells that the matches [made](Self::left) or [`spared`](Self::spared) are put in.
/// 3. The [`moves`](Self::moves) are made.
/// 4. The [`arrivals`](Self::arrivals) are added.
#[derive(Clone, Debug)]
pub struct Round<T> {
    pub(super) cleared: Vec<Pos>,
    pub(super) values: Vec<T>,
    pub(crate) matches: Vec<Places>,
    pub(super) grouping: Grouping<T>,
    pub(super) left: Vec<(Pos, T)>,
    pub(super) spared: Vec<(Pos, T)>,
    pub(crate) moves: Option<Vec<Move>>,
    pub(crate) arrivals: Vec<Arrival<T>>,
}

impl<T> Round<T> {
    /// The round in which nothing has happened yet.
    #[inline]
    pub(crate) const fn nothing() -> Self {
        Self {
            cleared: Vec::new(),
            values: Vec::new(),
            matches: Vec::new(),
            grouping: Grouping::Listed,
            left: Vec::new(),
            spared: Vec::new(),
            moves: None,
            arrivals: Vec::new(),
        }
    }

    /// The places that were cleared, in reading order, as they were before the fall.
    #[must_use]
    pub fn cleared(&self) -> &[Pos] {
        &self.cleared
    }

    /// What those places held, in the same order.
    #[must_use]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// What `pos` held, if it was cleared. This gives the colour of a match.
    #[must_use]
    pub fn value_at(&self, pos: impl Into<Pos>) -> Option<&T> {
        self.values
            .get(self.cleared.binary_search(&pos.into()).ok()?)
    }

    /// The places that the search found, match by match. Each call builds the list again.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Pattern, Places};
    /// let mut grid: Grid<char> = "aabbb".parse()?;
    /// let round = grid.cascade_pattern(Left, '.', Pattern::Run(2)).next().unwrap();
    /// assert!(round.matches().iter().map(Places::len).eq([2, 3]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If the search gave single places, as [`matched`](crate::Grid::matched) does. Such a search
    /// does not say where a match ends, and its rounds are stored with no matches.
    #[must_use]
    #[track_caller]
    pub fn matches(&self) -> Vec<Places> {
        assert!(
            !matches!(self.grouping, Grouping::Unknown),
            "the search gave single places, so it did not say which of them form one match: \
             search with `matches` in place of `matched`"
        );
        self.known_matches()
    }

    /// The cells that the matches [made](crate::Cascade::leaving), each with its place
    /// before the fall.
    #[must_use]
    pub fn left(&self) -> &[(Pos, T)] {
        &self.left
    }

    /// The places of the matches that were [spared](crate::Cascade::sparing), in reading order,
    /// each with what its cell became.
    #[must_use]
    pub fn spared(&self) -> &[(Pos, T)] {
        &self.spared
    }

    /// The moves that followed the clearing. You can make them one by one in this order, each as a
    /// swap.
    ///
    /// A plain round does not list its moves, and gives `None`. The
    /// [round of a scene](crate::animation::Scene::round) lists them. A round that was stored and
    /// read back lists them if it had at least one.
    ///
    /// In a [`Fall`](crate::Fall), a cell may move many times, so a round of slides can have far
    /// more moves than the grid has cells. A new cell may move too. The arrivals come last, so the
    /// move of a new cell only swaps two gaps.
    #[must_use]
    pub fn moves(&self) -> Option<&[Move]> {
        self.moves.as_deref()
    }

    /// The new cells that [came in](crate::Cascade::pouring) or were [put in](crate::Fall::fill),
    /// each at the place that it has when the round ends. A gap that was put in is among them.
    #[must_use]
    pub fn arrivals(&self) -> &[Arrival<T>] {
        &self.arrivals
    }

    /// The matches as they are stored. A search that gives single places has none.
    pub(super) fn known_matches(&self) -> Vec<Places> {
        match self.grouping {
            Grouping::ByPattern(pattern, search) => search(&self.cleared, &self.values, pattern),
            Grouping::Listed | Grouping::Unknown => self.matches.clone(),
        }
    }

    /// The moves as they are stored, where an empty list also stands for none.
    pub(crate) fn listed_moves(&self) -> &[Move] {
        self.moves().unwrap_or_default()
    }
}

impl<T: PartialEq> PartialEq for Round<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.cleared, &self.values, &self.left) == (&other.cleared, &other.values, &other.left)
            && (self.listed_moves(), &self.arrivals) == (other.listed_moves(), &other.arrivals)
            && (self.known_matches(), &self.spared) == (other.known_matches(), &other.spared)
    }
}

impl<T: Eq> Eq for Round<T> {}
