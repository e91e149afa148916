//! Searches that start at one place, and cost what they find, however large the grid is.

use alloc::vec::Vec;

use super::Pattern;
use crate::{Grid, Offset, Places, Pos, Rect, seen::Seen, walk::spread};

impl<T> Grid<T> {
    /// The cells joined to `start` by shared sides and an equal `key`, nearest first.
    ///
    /// There are none if `start` is off the grid or its key is `None`.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let mut grid: Grid<char> = "aab\n\
    ///                             baa\n\
    ///                             abb".parse()?;
    /// let patch = grid.flood((0, 0), |&cell| Some(cell));
    /// grid.fill(&patch, '.')?;
    /// assert_eq!(grid.to_string(), "..b\n\
    ///                               b..\n\
    ///                               abb");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn flood<'a, K: PartialEq>(
        &'a self,
        start: impl Into<Pos>,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Vec<Pos> {
        let start = start.into();
        let Some(wanted) = self.get(start).and_then(&key) else {
            return Vec::new();
        };
        let is_alike = |&pos: &Pos| key(&self[pos]).as_ref() == Some(&wanted);
        let alike_neighbours = |pos| self.neighbours4(pos).filter(is_alike);
        spread([start], alike_neighbours, &mut Seen::new(self.bounds()))
    }

    /// The one of the [`matches`](Self::matches) that holds `pos`, or the empty set.
    ///
    /// It looks only at the like cells around `pos`, so it suits the test of a single move.
    ///
    /// ```
    /// # use grid_core::{Grid, Pattern};
    /// let mut grid: Grid<char> = "aab\n\
    ///                             cca".parse()?;
    /// assert!(grid.match_at((0, 2), Pattern::Run(3), Some).is_empty());
    /// grid.swap((0, 2), (1, 2))?;
    /// assert_eq!(grid.match_at((0, 2), Pattern::Run(3), Some).len(), 3);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn match_at<'a, K: PartialEq>(
        &'a self,
        pos: impl Into<Pos>,
        pattern: Pattern,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Places {
        let pos = pos.into();
        let found = match pattern {
            Pattern::Square(_) => squares_through(pos, pattern, &self.flood(pos, key)),
            Pattern::Run(_) | Pattern::Line(_) => self.runs_through(pos, pattern, key),
            Pattern::Region(_) => Some(self.flood(pos, key).into_iter().collect()),
        };
        let large_enough = found.filter(|places| places.len() >= pattern.size());
        large_enough.unwrap_or_default()
    }

    /// `start`, the long runs that cross it, those that cross them, and so on.
    fn runs_through<'a, K: PartialEq>(
        &'a self,
        start: Pos,
        pattern: Pattern,
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Option<Places> {
        let wanted = key(self.get(start)?)?;
        let is_alike = |&pos: &Pos| key(&self[pos]).as_ref() == Some(&wanted);
        // The like cells beyond `pos`, but no more than it takes to know that a run is long.
        let arm = |pos: Pos, step: Offset| {
            let beyond = self.ray(pos, step).skip(1);
            beyond.take_while(is_alike).take(pattern.size())
        };
        let along_long_runs = |pos: Pos| {
            let runs = (pattern.steps().iter()).map(move |&by| arm(pos, by).chain(arm(pos, -by)));
            let long = runs.filter(|others| others.clone().count() + 1 >= pattern.size());
            long.flatten()
        };
        Some(self.reach([start], along_long_runs))
    }
}

/// The match of squares that holds `pos`, found on a picture of its `region` alone.
fn squares_through(pos: Pos, pattern: Pattern, region: &[Pos]) -> Option<Places> {
    let frame = Rect::around(region)?;
    let to_picture = frame.corner().offset_to((0, 0));
    let mut picture = Grid::filled(frame.height(), frame.width(), None).ok()?;
    for place in region {
        picture[place.step(to_picture)?] = Some(());
    }
    let wanted = pos.step(to_picture)?;
    let mut matches = picture.matches(pattern, |&cell| cell);
    matches
        .find(|places| places.contains(wanted))?
        .shifted(-to_picture)
}
