//! Walking a match outwards from one of its cells. The cost depends on the size of the match, and
//! not on the size of the grid.

use alloc::vec::Vec;

use super::Pattern;
use crate::{Grid, Offset, Places, Pos, Rect, sets::Seen};

impl<T> Grid<T> {
    /// The match that contains `pos`, or the empty set. `is_alike` says which places have the same
    /// key as `pos`.
    pub(super) fn walk_match(
        &self,
        pos: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&Pos) -> bool,
    ) -> Places {
        let found = match pattern {
            Pattern::Square(_) => self.squares_through(pos, pattern, is_alike),
            Pattern::Run(_) | Pattern::Line(_) => Some(self.runs_through(pos, pattern, is_alike)),
            Pattern::Region(_) => {
                Some(self.reach([pos], |pos| self.neighbours4(pos).filter(is_alike)))
            }
        };
        let large_enough = found.filter(|places| places.len() >= pattern.size());
        large_enough.unwrap_or_default()
    }

    /// `start`, the long runs that cross it, the long runs that cross those runs, and so on.
    fn runs_through(
        &self,
        start: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&Pos) -> bool,
    ) -> Places {
        // For each step, the cells whose run along it is listed already.
        let mut listed = Offset::LINES.map(|_| Seen::new(self.bounds()));
        self.reach([start], |pos| {
            let mut cells = Vec::new();
            for (&step, listed) in pattern.steps().iter().zip(&mut listed) {
                let arm = |step: Offset| self.ray(pos, step).skip(1).take_while(is_alike);
                let others = || arm(step).chain(arm(-step));
                if listed.visit(pos) && others().count() + 1 >= pattern.size() {
                    cells.extend(others().filter(|&other| listed.visit(other)));
                }
            }
            cells
        })
    }

    /// The match of squares that holds `start`.
    ///
    /// Any larger square is made of squares of 2×2. So the 2×2 squares are followed first, and the
    /// larger squares are then looked for on a picture of what they cover.
    fn squares_through(
        &self,
        start: Pos,
        pattern: Pattern,
        is_alike: &impl Fn(&Pos) -> bool,
    ) -> Option<Places> {
        let side = pattern.size().min(2);
        let covered = self.reach([start], |pos| {
            let corners = [(0, 0), (0, -1), (-1, 0), (-1, -1)]
                .into_iter()
                .take(side * side);
            let corners = corners.filter_map(move |by| pos.step(by));
            let squares = corners.map(move |corner| Rect::new(corner, side, side).positions());
            squares
                .filter(|square| square.clone().all(|pos| is_alike(&pos)))
                .flatten()
        });
        if pattern.size() == side {
            return Some(covered);
        }
        let frame = Rect::around(&covered)?;
        let to_picture = frame.corner().offset_to((0, 0));
        let mut picture = Grid::filled(frame.height(), frame.width(), None).ok()?;
        picture.fill(covered.shifted(to_picture)?, Some(())).ok()?;
        let (wanted, mut matches) = (
            start.step(to_picture)?,
            picture.matches(pattern, |&cell| cell),
        );
        matches
            .find(|places| places.contains(wanted))?
            .shifted(-to_picture)
    }
}
