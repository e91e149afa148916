//! What can be added to a cascade before it is played.

use super::{Cascade, Fall};
use crate::{Grid, Places, Pos};

impl<'a, T, K, F, L, R, G> Cascade<'a, T, K, F, L, R, G> {
    /// Makes each round list its [`moves`](crate::Round::moves).
    pub fn with_moves(mut self) -> Self {
        self.rules.lists_moves = true;
        self
    }

    /// Lets the grid fall, and be refilled, before the first search. That suits a grid on which a
    /// bomb has gone off, or a piece hangs in the air.
    ///
    /// If that fall changes the grid and has something to record, it comes first as a round of its
    /// own that has [`cleared`](crate::Round::cleared) nothing. That can happen only
    /// [`with_moves`](Self::with_moves) or when new cells come in. A gap that replaces a gap is no
    /// change.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "a.ab".parse()?;
    /// let letter = |&cell: &char| cell.is_alphabetic().then_some(cell);
    /// let pairs = |grid: &Grid<char>| grid.matched(Pattern::Run(2), letter);
    /// let rounds = grid.cascade_matches(Left, '.', Kind::loose_unless('.'), pairs);
    /// let rounds = rounds.settling_first().with_moves();
    /// let sizes = rounds.map(|round| (round.cleared().len(), round.moves().len()));
    /// assert_eq!(sizes.collect::<Vec<_>>(), [(0, 2), (2, 1)]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn settling_first(mut self) -> Self {
        self.rules.falls_first = true;
        self
    }

    /// Lets each match leave a cell behind, such as a special tile for a run of four.
    ///
    /// `leave` sees each match before it is cleared. The cell that it gives goes in after the
    /// clearing, and falls with the rest. A place that the round does not clear is passed over. The
    /// search has to give its matches as [`Places`], so map any lists with `Places::from_iter`.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Pattern};
    /// let mut grid: Grid<char> = "aaaa\n\
    ///                             bbbc".parse()?;
    /// let rounds = grid.cascade_pattern(Down, '.', Pattern::Run(3));
    /// let mut rounds = rounds.leaving(|run, grid| {
    ///     let pos = run.first().filter(|_| run.len() >= 4)?;
    ///     Some((pos, grid[pos].to_ascii_uppercase()))
    /// });
    /// assert_eq!(rounds.next().map(|round| round.matches().len()), Some(2));
    /// assert_eq!(grid.to_string(), "....\n\
    ///                               A..c");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn leaving<Leave, M>(self, leave: Leave) -> Cascade<'a, T, K, F, Leave, R, G>
    where
        Leave: FnMut(&Places, &Grid<T>) -> Option<(Pos, T)>,
        F: FnMut(&Grid<T>) -> M,
        M: IntoIterator<Item = Places>,
    {
        Cascade {
            rules: self.rules,
            leave: Some(leave),
            new_cell: self.new_cell,
            fall: self.fall,
        }
    }

    /// Makes each round end with a [`pour`](Grid::pour) of new cells.
    ///
    /// New cells can go on making matches, so such a cascade need not end.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Pattern};
    /// let mut grid: Grid<char> = "aab".parse()?;
    /// let mut supply = "ccde".chars();
    /// let rounds = grid.cascade_pattern(Left, '.', Pattern::Run(2));
    /// assert_eq!(rounds.pouring(|_| supply.next().unwrap()).count(), 2);
    /// assert_eq!(grid.to_string(), "bde");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn pouring<Refill>(self, new_cell: Refill) -> Cascade<'a, T, K, F, L, Refill, G>
    where
        Refill: FnMut(Pos) -> T,
    {
        Cascade {
            rules: self.rules,
            leave: self.leave,
            new_cell: Some(new_cell),
            fall: self.fall,
        }
    }

    /// Lets the game decide how things fall. In each round, `fall` takes the place of settling.
    ///
    /// The clearing comes before it and the [refill](Self::pouring) after it, as ever. [`Fall`] has
    /// what it can do, with examples.
    pub fn falling<OwnFall>(self, fall: OwnFall) -> Cascade<'a, T, K, F, L, R, OwnFall>
    where
        OwnFall: FnMut(&mut Fall<'_, T>),
    {
        Cascade {
            rules: self.rules,
            leave: self.leave,
            new_cell: self.new_cell,
            fall: Some(fall),
        }
    }

    /// Lets tiles [`slide`](Fall::slide) diagonally under fixed cells, so that a refill reaches the
    /// gaps there too. Only a cascade from [`Grid::cascade_matches`] can have fixed cells.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind, Pattern, Pos};
    /// let mut grid: Grid<char> = "bcd\n\
    ///                             e=f\n\
    ///                             aaa".parse()?;
    /// let kind = |cell: &char| match cell {
    ///     '.' => Kind::Empty,
    ///     '=' => Kind::Fixed,
    ///     _ => Kind::Loose,
    /// };
    /// let mut supply = 'w'..='z';
    /// let runs = |grid: &Grid<char>| grid.matched(Pattern::Run(3), |&cell| Some(cell));
    /// let rounds = grid.cascade_matches(Down, '.', kind, runs).sliding().with_moves();
    /// let round = rounds.pouring(|_| supply.next().unwrap()).next().unwrap();
    /// assert_eq!(grid.to_string(), "ycx\n\
    ///                               w=d\n\
    ///                               ebf");
    /// let way_of_b = [(0, 0), (1, 0), (2, 1)].map(Pos::from).to_vec();
    /// assert!(round.paths().contains(&way_of_b));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[expect(
        clippy::redundant_closure_for_method_calls,
        reason = "a path would name one lifetime of `Fall`, and this must take any"
    )]
    pub fn sliding(self) -> Cascade<'a, T, K, F, L, R>
    where
        T: Clone,
    {
        self.falling(|fall| fall.slide())
    }
}
