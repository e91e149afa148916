//! A game's own fall, or its player's move. It changes the grid only by way of operations that keep
//! the record.

mod act;
mod closing;
mod entering;
mod joined;
mod record;
mod slide;
mod steps;

use alloc::boxed::Box;
use core::{fmt, mem, ops::Range};

pub use act::Change;
pub(crate) use act::{Act, Role, Trip};
use record::Record;

use crate::{Direction, Error, Grid, Kind, Places, Pos};

/// A grid whose changes are being recorded, for a [`Scene`](crate::animation::Scene).
///
/// [`Grid::record`] begins a fall for a player's move, and [`finish`](Self::finish) ends it. If a
/// game has [its own way to fall](crate::Cascade::falling), a cascade lends it a fall in each
/// round, after the clearing.
///
/// A fall knows the wall, the gap, the kinds of the cells and the refill. A method that has the
/// name of a method of [`Grid`] does the same job, and does not ask for those again.
///
/// # Fixed cells and holes
///
/// **A fall moves only loose cells, and it never changes a hole.** A [fixed](Kind::Fixed) cell
/// stays in its place, until [`fill`](Self::fill) changes or breaks it. A [hole](Kind::Hole) always
/// stays.
///
/// A move that can't be made without moving one of them, such as a swap with a blocker, gives
/// [`Error::Fixed`]. Every other operation goes on around them. To open a hole, change the [`Grid`]
/// itself, outside the fall.
///
/// ```
/// # use grid_core::{Direction::Left, Grid, Kind};
/// let kind = |cell: &char| match cell {
///     '.' => Kind::Empty,
///     '=' => Kind::Fixed,
///     '#' => Kind::Hole,
///     _ => Kind::Loose,
/// };
/// let mut row: Grid<char> = "a#b=".parse()?;
/// let mut blast = row.record(Left, '.', kind);
/// assert!(blast.swap((0, 2), (0, 3)).is_err());
/// blast.fill(blast.grid().positions(), '.')?;
/// assert_eq!(blast.grid().to_string(), ".#..");
/// # Ok::<(), grid_core::Error>(())
/// ```
#[must_use = "only `finish` gives the scene"]
pub struct Fall<'a, T> {
    pub(crate) grid: &'a mut Grid<T>,
    pub(crate) wall: Direction,
    empty: T,
    kind: Box<dyn Fn(&T) -> Kind + 'a>,
    new_cell: Option<Box<dyn FnMut(Pos) -> T + 'a>>,
    pub(crate) cleared: &'a [Pos],
    pub(crate) values: &'a [T],
    pub(crate) record: Record<T>,
}

impl<'a, T: Clone> Fall<'a, T> {
    /// Only a fall that `is_logged` can end in a scene.
    pub(crate) fn new(
        grid: &'a mut Grid<T>,
        wall: Direction,
        empty: T,
        kind: impl Fn(&T) -> Kind + 'a,
        is_logged: bool,
    ) -> Self {
        Self {
            grid,
            wall,
            empty,
            kind: Box::new(kind),
            new_cell: None,
            cleared: &[],
            values: &[],
            record: Record::new(is_logged),
        }
    }

    /// Gives a refill to a fall from [`Grid::record`]. The new cells come in with
    /// [`pour`](Self::pour) and [`slide`](Self::slide), and at the [`finish`](Self::finish).
    ///
    /// The fall that a cascade lends has the refill of
    /// [`Cascade::pouring`](crate::Cascade::pouring).
    ///
    /// # Panics
    /// If the fall has a refill already.
    #[track_caller]
    pub fn pouring(mut self, new_cell: impl FnMut(Pos) -> T + 'a) -> Self {
        assert!(self.new_cell.is_none(), "a fall has only one refill");
        self.new_cell = Some(Box::new(new_cell));
        self
    }

    /// The grid as it is now.
    #[must_use]
    pub fn grid(&self) -> &Grid<T> {
        self.grid
    }

    /// The places that this round cleared, in reading order. There are none outside a round, or in
    /// a first fall. A cleared place may already hold a new tile that a match has
    /// [made](crate::Cascade::leaving).
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "b12\n\
    ///                             aaa".parse()?;
    /// let rounds = grid.cascade_matches(Down, '.', Kind::loose_unless('.'), |grid| {
    ///     grid.matches(Pattern::Run(3), |&cell| cell.is_lowercase().then_some(cell))
    /// });
    /// // A digit is a crate, which takes that many hits from the matches beside it.
    /// let rounds = rounds.falling(|fall| {
    ///     let beside = fall.cleared().iter().flat_map(|pos| fall.grid().neighbours4(pos));
    ///     for pos in beside.collect::<grid_core::Places>() {
    ///         match fall.grid()[pos] {
    ///             '2' => fall.fill([pos], '1').unwrap(),
    ///             '1' => fall.fill([pos], '.').unwrap(),
    ///             _ => {}
    ///         }
    ///     }
    ///     fall.settle();
    /// });
    /// assert_eq!(rounds.count(), 1);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               b.1");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub const fn cleared(&self) -> &'a [Pos] {
        self.cleared
    }

    /// What the [`cleared`](Self::cleared) places held, in the same order.
    #[must_use]
    pub const fn values(&self) -> &'a [T] {
        self.values
    }

    /// Lets every loose cell fall straight, as [`Grid::settle`] does.
    pub fn settle(&mut self) {
        let moves = self.grid.settle_with_moves(self.wall, &*self.kind);
        self.record.settled(moves, self.grid);
    }

    /// Puts `cell` in each of the `places` that is not a hole.
    ///
    /// In an [animation](crate::animation), this adds, changes or breaks a tile. The change comes
    /// after all that has moved so far, and before all that moves later.
    ///
    /// Nothing is shown where a cell replaces an equal cell, or where a gap replaces a gap.
    ///
    /// # Errors
    /// [`Error::Outside`], and then nothing has changed.
    #[expect(clippy::needless_pass_by_value, reason = "as `Grid::fill` takes it")]
    pub fn fill(&mut self, places: impl IntoIterator<Item: Into<Pos>>, cell: T) -> Result<(), Error>
    where
        T: PartialEq,
    {
        let places: Places = places.into_iter().collect();
        for pos in &places {
            self.grid.inside(pos)?;
        }
        for pos in places {
            if self.grid[pos] != cell && self.kind_at(pos) != Kind::Hole {
                self.put(pos, cell.clone());
            }
        }
        Ok(())
    }

    /// Makes the scene finish all that has been done so far, before it shows anything else.
    ///
    /// Otherwise, tiles move as soon as their way is free, and changes that follow each other are
    /// shown at once. Here a capital blasts its row *after* its match, and the blast is not part
    /// of that match:
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind, Pattern};
    /// let mut grid: Grid<char> = "aAabc".parse()?;
    /// let colour = |cell: &char| cell.is_alphabetic().then(|| cell.to_ascii_lowercase());
    /// let runs = |grid: &Grid<char>| grid.matches(Pattern::Run(3), colour);
    /// let rounds = grid.cascade_matches(Down, '.', Kind::loose_unless('.'), runs).falling(|fall| {
    ///     if fall.values().contains(&'A') {
    ///         fall.wait();
    ///         fall.fill(fall.grid().positions(), '.').unwrap();
    ///     }
    /// });
    /// let scene = rounds.animated().next().unwrap();
    /// assert_eq!(scene.matches()[0].len(), 3);
    /// assert!(scene.tiles().iter().map(|tile| tile.events()[0].tick()).eq([0, 0, 0, 1, 1]));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn wait(&mut self) {
        self.record.log(|| Act::Waited);
    }

    /// Lets the [refill](Self::pouring) come in now, if the fall has one. The new cells can then
    /// take part in the rest of the fall. If the grid changes after this, the refill comes in again
    /// when the fall ends.
    pub fn pour(&mut self) {
        if !mem::replace(&mut self.record.is_refilled, true) {
            for lane in self.lanes(self.wall) {
                self.pour_lane(lane, |_| {});
            }
        }
    }

    /// Ends the fall. Gives its record and the grid.
    pub(crate) fn close(mut self) -> (Record<T>, &'a Grid<T>) {
        self.pour();
        (self.record, self.grid)
    }

    /// Pours into one `lane`, if there is a refill, and tells `report` where each new cell lands.
    fn pour_lane(&mut self, lane: usize, mut report: impl FnMut(Pos)) {
        let entry = self.grid.place_at_depth(self.wall, lane, 0);
        if let Some(new_cell) = &mut self.new_cell {
            let (grid, record) = (&mut *self.grid, &mut self.record);
            grid.pour_lane(self.wall, lane, &*self.kind, new_cell, |new| {
                report(new.to);
                record.poured(entry, new);
            });
        }
    }

    /// Replaces the cell at `pos`, which may add, change or break a tile.
    fn put(&mut self, pos: Pos, new: T) {
        let old = mem::replace(&mut self.grid[pos], new.clone());
        self.record.filled(pos, new.clone());
        let change = match [&old, &new].map(|cell| self.is_tile(cell)) {
            [false, false] => return,
            [false, true] => Change::Added(new),
            [true, false] => Change::Broken(old),
            [true, true] => Change::Changed { old, new },
        };
        self.record.log(|| Act::Changed(pos, change));
    }

    /// A grid with no cells has no lanes to go over, however long its other side is.
    fn lanes(&self, wall: Direction) -> Range<usize> {
        0..self.grid.lane_count(wall).min(self.grid.cells.len())
    }

    fn is_tile(&self, cell: &T) -> bool {
        (self.kind)(cell) != Kind::Empty
    }

    fn is_gap(&self, pos: Pos) -> bool {
        self.kind_at(pos) == Kind::Empty
    }

    fn kind_at(&self, pos: Pos) -> Kind {
        (self.kind)(&self.grid[pos])
    }
}

impl<T: fmt::Debug> fmt::Debug for Fall<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fall")
            .field("grid", &self.grid)
            .finish_non_exhaustive()
    }
}
