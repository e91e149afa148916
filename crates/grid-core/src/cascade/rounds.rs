//! The iterator of a cascade's rounds, and all that it remembers between them.

use alloc::vec::Vec;
use core::fmt;

use super::{Chain, Kinds, Unset, chain::Layout, grouping::Search};
use crate::{Direction, Grid, Pattern, Pos};

/// The rounds of [`Grid::cascade_pattern`] and [`Grid::cascade_matches`].
///
/// The parameters after `T` are its closures: the kind of a cell, the search, what a match leaves
/// behind, the refill, the fall, and what a match spares. Each of the last four is an option. You
/// can give an option only once, so a second call can't replace the first by mistake:
///
/// ```compile_fail,E0599
/// # use grid_core::{Direction::Down, Grid, Pattern};
/// # let mut grid: Grid<char> = "aaa".parse().unwrap();
/// grid.cascade_pattern(Down, '.', Pattern::Run(3)).falling(|fall| fall.settle()).sliding();
/// ```
///
/// ```compile_fail,E0599
/// # use grid_core::{Direction::Down, Grid, Pattern};
/// # let mut grid: Grid<char> = "aaa".parse().unwrap();
/// grid.cascade_pattern(Down, '.', Pattern::Run(3)).pouring(|_| 'b').pouring(|_| 'c');
/// ```
///
/// ```compile_fail,E0599
/// # use grid_core::{Direction::Down, Grid, Pattern};
/// # let mut grid: Grid<char> = "aaa".parse().unwrap();
/// grid.cascade_pattern(Down, '.', Pattern::Run(3)).leaving(|_, _| None).leaving(|_, _| None);
/// ```
#[must_use = "a round is played only when it is asked for"]
pub struct Cascade<'a, T, K, F, L = Unset, R = Unset, G = Unset, S = Unset> {
    pub(crate) rules: Rules<'a, T, K, F>,
    pub(super) leave: Option<L>,
    pub(super) new_cell: Option<R>,
    pub(super) fall: Option<G>,
    /// It comes with the `==` of the cells.
    pub(super) spare: Option<(S, AreEqual<T>)>,
}

/// Finds all that matches a pattern, in reading order, given the value of a gap.
type Matched<T> = fn(&Grid<T>, Pattern, &T) -> Vec<Pos>;

type AreEqual<T> = fn(&T, &T) -> bool;

/// What every cascade has.
pub(crate) struct Rules<'a, T, K, F> {
    pub(super) grid: &'a mut Grid<T>,
    pub(crate) wall: Direction,
    pub(super) empty: T,
    pub(super) kind: K,
    pub(super) find: F,
    /// A quicker way to the places that `find` gives, for as long as nobody needs its matches
    /// apart, and the way to separate them later.
    pub(super) shortcut: Option<(Pattern, Matched<T>, Search<T>)>,
    /// Whether a chain begins with a fall, before the first search.
    pub(super) falls_first: bool,
    pub(super) last_fall: LastFall,
    pub(crate) links: usize,
    /// The game's own copy of the chain, which is kept up to date.
    pub(super) kept: Option<&'a mut Chain>,
}

/// Whether the grid is still as it was after the cascade's last fall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LastFall {
    Unknown,
    /// Nobody has touched the grid since.
    Stands,
    /// The game has had the grid since, and may have changed it.
    Gave(Layout),
}

impl<T, K: Kinds<T>, F> Rules<'_, T, K, F> {
    /// Whether the grid has to fall before the next search.
    #[inline]
    pub(super) fn is_fall_due(&self) -> bool {
        self.falls_first
            && match self.last_fall {
                LastFall::Unknown => true,
                LastFall::Stands => false,
                LastFall::Gave(layout) => layout != Layout::of(self.grid, &self.kind),
            }
    }

    /// Brings the game's own copy of the chain up to date, after a fall.
    #[inline]
    pub(super) fn keep_chain(&mut self) {
        if let Some(kept) = &mut self.kept {
            kept.links = self.links;
            kept.layout = Some(Layout::of(self.grid, &self.kind));
        }
    }
}

impl<'a, T, K, F> Cascade<'a, T, K, F> {
    pub(super) fn new(grid: &'a mut Grid<T>, wall: Direction, empty: T, kind: K, find: F) -> Self {
        let rules = Rules {
            grid,
            wall,
            empty,
            kind,
            find,
            shortcut: None,
            falls_first: false,
            last_fall: LastFall::Unknown,
            links: 0,
            kept: None,
        };
        Self {
            rules,
            leave: None,
            new_cell: None,
            fall: None,
            spare: None,
        }
    }
}

impl<T, K, F, L, R, G, S> Cascade<'_, T, K, F, L, R, G, S> {
    /// The grid as it is after the last round.
    #[must_use]
    pub fn grid(&self) -> &Grid<T> {
        self.rules.grid
    }

    /// The grid, to change between rounds. If the cascade [settles first](Self::settling_first), a
    /// tile that you put in the air falls before the next search.
    #[must_use]
    pub fn grid_mut(&mut self) -> &mut Grid<T>
    where
        K: Kinds<T>,
    {
        let rules = &mut self.rules;
        if rules.last_fall == LastFall::Stands {
            rules.last_fall = LastFall::Gave(Layout::of(rules.grid, &rules.kind));
        }
        rules.grid
    }
}

impl<T: fmt::Debug, K, F, L, R, G, S> fmt::Debug for Cascade<'_, T, K, F, L, R, G, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cascade")
            .field("grid", self.grid())
            .finish_non_exhaustive()
    }
}
