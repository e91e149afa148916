//! What can be added to a cascade before it is played.

use super::{Cascade, Chain, Unset, kinds::MayBeFixed, rounds::LastFall};
use crate::{Fall, Grid, Places, Pos};

type Slide<T> = fn(&mut Fall<'_, T>);

impl<'a, T, K, F, L, R, G, S> Cascade<'a, T, K, F, L, R, G, S> {
    /// Lets the grid fall, and be refilled, before the first search. That suits a grid on which a
    /// bomb has gone off, or a piece hangs in the air. The grid falls like this again whenever the
    /// game has added, taken or moved a tile between two rounds.
    ///
    /// Such a *first fall* is not a round. If it changes the grid, an [animated](Self::animated)
    /// cascade gives it as a scene of its own, which has no [link](crate::animation::Scene::link).
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "a.ab".parse()?;
    /// let letter = |&cell: &char| cell.is_alphabetic().then_some(cell);
    /// let pairs = |grid: &Grid<char>| grid.matches(Pattern::Run(2), letter);
    /// let rounds = grid.cascade_matches(Left, '.', Kind::loose_unless('.'), pairs);
    /// let links = rounds.settling_first().animated().map(|scene| scene.link());
    /// assert_eq!(links.collect::<Vec<_>>(), [None, Some(1)]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn settling_first(mut self) -> Self {
        self.rules.falls_first = true;
        self
    }

    /// Continues the `chain` that an earlier cascade began, and keeps it up to date.
    ///
    /// A cascade borrows its grid, so a game that plays one round in each frame must start a new
    /// cascade each time. With this option, those cascades play as one cascade would: the links go
    /// on counting, and the [first fall](Self::settling_first) is not repeated.
    ///
    /// When there are no more rounds, the `chain` is reset for the player's next move. If the
    /// player moves before that, the rounds of that move count as further links of the same chain.
    /// To start from link 1 again, set the chain to `Chain::default()`.
    ///
    /// ```
    /// # use grid_core::{Chain, Direction::Left, Grid, Pattern};
    /// let (mut grid, mut chain) = (".abba".parse::<Grid<char>>()?, Chain::default());
    /// let mut frame = || {
    ///     let rounds = grid.cascade_pattern(Left, '.', Pattern::Run(2));
    ///     rounds.continuing(&mut chain).animated().next().map(|scene| scene.link())
    /// };
    /// assert_eq!([(); 4].map(|()| frame()), [Some(None), Some(Some(1)), Some(Some(2)), None]);
    /// assert_eq!(chain.links(), 0);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn continuing(mut self, chain: &'a mut Chain) -> Self {
        self.rules.links = chain.links;
        self.rules.last_fall = chain.layout.map_or(LastFall::Unknown, LastFall::Gave);
        self.rules.kept = Some(chain);
        self
    }
}

impl<'a, T, K, F, R, G, S> Cascade<'a, T, K, F, Unset, R, G, S> {
    /// Lets each match leave a cell behind, such as a special tile for a run of four.
    ///
    /// `leave` sees each match before it is cleared. The cell that it gives is put in after the
    /// clearing, and falls with the rest. If two matches give the same place, the cell of the later
    /// match is used. The search must give its matches as [`Places`], so convert any lists with
    /// `Places::from_iter`.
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
    ///
    /// # Panics
    /// A round panics, before it changes anything, if `leave` gives a place that is in no match.
    pub fn leaving<Leave, M>(self, leave: Leave) -> Cascade<'a, T, K, F, Leave, R, G, S>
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
            spare: self.spare,
        }
    }
}

impl<'a, T, K, F, L, G, S> Cascade<'a, T, K, F, L, Unset, G, S> {
    /// Makes each round end with a [`pour`](Grid::pour) of new cells.
    ///
    /// New cells can go on making matches, so such a cascade may never end. When your supply of
    /// cells runs out, give gaps.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Pattern};
    /// let mut grid: Grid<char> = "aab".parse()?;
    /// let mut supply = "ccde".chars();
    /// let rounds = grid.cascade_pattern(Left, '.', Pattern::Run(2));
    /// assert_eq!(rounds.pouring(|_| supply.next().unwrap_or('.')).count(), 2);
    /// assert_eq!(grid.to_string(), "bde");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn pouring<Refill>(self, new_cell: Refill) -> Cascade<'a, T, K, F, L, Refill, G, S>
    where
        Refill: FnMut(Pos) -> T,
    {
        Cascade {
            rules: self.rules,
            leave: self.leave,
            new_cell: Some(new_cell),
            fall: self.fall,
            spare: self.spare,
        }
    }
}

impl<'a, T, K, F, L, R, S> Cascade<'a, T, K, F, L, R, Unset, S> {
    /// Lets the game decide how things fall. In each round, `fall` takes the place of settling.
    ///
    /// The clearing still comes before it, and the [refill](Self::pouring) after it. The page of
    /// [`Fall`] shows what it can do. To slide as well, call [`Fall::slide`] in `fall`.
    pub fn falling<OwnFall>(self, fall: OwnFall) -> Cascade<'a, T, K, F, L, R, OwnFall, S>
    where
        OwnFall: FnMut(&mut Fall<'_, T>),
    {
        Cascade {
            rules: self.rules,
            leave: self.leave,
            new_cell: self.new_cell,
            fall: Some(fall),
            spare: self.spare,
        }
    }

    /// Lets tiles [`slide`](Fall::slide) diagonally under fixed cells, so that a refill reaches the
    /// gaps there too.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "bcd\n\
    ///                             e=f\n\
    ///                             aaa".parse()?;
    /// let kind = |cell: &char| match cell {
    ///     '.' => Kind::Empty,
    ///     '=' => Kind::Fixed,
    ///     _ => Kind::Loose,
    /// };
    /// let mut supply = 'w'..='z';
    /// let letter = |&cell: &char| cell.is_alphabetic().then_some(cell);
    /// let runs = |grid: &Grid<char>| grid.matches(Pattern::Run(3), letter);
    /// let rounds = grid.cascade_matches(Down, '.', kind, runs).sliding();
    /// assert_eq!(rounds.pouring(|_| supply.next().unwrap_or('.')).count(), 1);
    /// assert_eq!(grid.to_string(), "ycx\n\
    ///                               w=d\n\
    ///                               ebf");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// A cascade from [`Grid::cascade_pattern`] has no fixed cells, so this does not compile:
    ///
    /// ```compile_fail,E0277
    /// # use grid_core::{Direction::Down, Grid, Pattern};
    /// # let mut grid: Grid<char> = "a=a".parse().unwrap();
    /// grid.cascade_pattern(Down, '.', Pattern::Run(3)).sliding();
    /// ```
    #[expect(
        clippy::redundant_closure_for_method_calls,
        reason = "a path would name one lifetime of `Fall`, and this must take any"
    )]
    pub fn sliding(self) -> Cascade<'a, T, K, F, L, R, Slide<T>, S>
    where
        T: Clone,
        K: MayBeFixed<T>,
    {
        self.falling(|fall| fall.slide())
    }
}

impl<'a, T: PartialEq, K, F, L, R, G> Cascade<'a, T, K, F, L, R, G, Unset> {
    /// Lets a match hit a cell and not clear it, as a gem under ice only loses the ice.
    ///
    /// `spare` gets each cell of a match, and gives the cell that it becomes. If it gives `None` or
    /// a gap, the cell is cleared as usual. A spared cell is still part of its match, and in a
    /// scene it is still the same tile. A cell is not spared if a match [leaves a tile
    /// behind](Self::leaving) in its place. The search must give its matches as [`Places`].
    ///
    /// ```
    /// # use grid_core::{Direction::Left, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "aAab".parse()?;
    /// let colour = |cell: &char| cell.is_alphabetic().then(|| cell.to_ascii_lowercase());
    /// let runs = |grid: &Grid<char>| grid.matches(Pattern::Run(3), colour);
    /// let rounds = grid.cascade_matches(Left, '.', Kind::loose_unless('.'), runs);
    /// // A capital is under ice.
    /// let mut rounds = rounds.sparing(|cell| colour(cell).filter(|_| cell.is_uppercase()));
    /// let round = rounds.next().unwrap();
    /// assert_eq!((round.matches()[0].len(), round.cleared().len()), (3, 2));
    /// assert_eq!(grid.to_string(), "ab..");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// A round panics, before it changes anything, if `spare` gives the same cell again. That cell
    /// would match in every round.
    pub fn sparing<Spare, M>(self, spare: Spare) -> Cascade<'a, T, K, F, L, R, G, Spare>
    where
        Spare: FnMut(&T) -> Option<T>,
        F: FnMut(&Grid<T>) -> M,
        M: IntoIterator<Item = Places>,
    {
        Cascade {
            rules: self.rules,
            leave: self.leave,
            new_cell: self.new_cell,
            fall: self.fall,
            spare: Some((spare, T::eq)),
        }
    }
}
