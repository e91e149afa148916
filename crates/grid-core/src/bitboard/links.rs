//! Patterns as links: pairs of equal cells, one step apart.
//!
//! As on a `Grid`, every pattern reduces to the links that lie inside its figures. The cells that
//! match are the ends of those links, and a match is a group that they join.

use super::{BitPlaces, Size};
use crate::Direction::{Down, Left, Right, Up};
use crate::{Offset, Pattern};

const RIGHT: Offset = Offset::LINES[0];
const DOWN: Offset = Offset::LINES[1];
const FALLING: Offset = Offset::LINES[2];
const RISING: Offset = Offset::LINES[3];

/// For each step that leads forward in reading order, the earlier cell of each link.
#[derive(Clone, Copy)]
pub(super) struct Links<S: Size> {
    right: BitPlaces<S>,
    down: BitPlaces<S>,
    /// Those for [`FALLING`] and [`RISING`], if the pattern has diagonals.
    diagonals: Option<[BitPlaces<S>; 2]>,
}

impl<S: Size> Links<S> {
    /// Keeps the links of `pattern`, out of all those that `linked` gives for a step.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(pattern: Pattern, linked: impl Fn(Offset) -> BitPlaces<S>) -> Self {
        let (size, none) = (pattern.size(), BitPlaces::new());
        let (right, down) = (linked(RIGHT), linked(DOWN));
        match pattern {
            Pattern::Square(_) if size == 1 => Self::sides(none, none),
            Pattern::Square(_) => {
                let of_two = right & down & right.step(Up);
                let corners = starts(starts(of_two, RIGHT, size), DOWN, size);
                let corners = grown(grown(corners, RIGHT, size), DOWN, size);
                Self::sides(corners | corners.step(Down), corners | corners.step(Right))
            }
            Pattern::Run(_) => Self::sides(
                grown(starts(right, RIGHT, size), RIGHT, size),
                grown(starts(down, DOWN, size), DOWN, size),
            ),
            Pattern::Line(_) => {
                let (right, down) = (starts(right, RIGHT, size), starts(down, DOWN, size));
                let falling = starts(linked(FALLING), FALLING, size);
                let rising = starts(linked(RISING), RISING, size);
                // Most boards in a search have no line, and returning here halves their work.
                if (right | down | falling | rising).is_empty() {
                    return Self::sides(none, none);
                }
                Self {
                    right: grown(right, RIGHT, size),
                    down: grown(down, DOWN, size),
                    diagonals: Some([grown(falling, FALLING, size), grown(rising, RISING, size)]),
                }
            }
            Pattern::Region(_) if size <= 2 => Self::sides(right, down),
            Pattern::Region(_) => Self::sides(right, down).regions(size),
        }
    }

    const fn sides(right: BitPlaces<S>, down: BitPlaces<S>) -> Self {
        Self {
            right,
            down,
            diagonals: None,
        }
    }

    /// Both cells of every link.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn cells(&self) -> BitPlaces<S> {
        let [falling, rising] = self.diagonals.unwrap_or_default();
        let starts = self.right | self.down | falling | rising;
        starts | self.right.step(Right) | self.linked_from_above().0
    }

    /// The `seed`, and every cell that is linked to it by way of any number of links.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn group(&self, mut seed: BitPlaces<S>) -> BitPlaces<S> {
        // The bound is never reached. It lets the compiler drop the loop if nobody wants its
        // result.
        for _ in 0..S::ROWS * S::COLS {
            let before = seed;
            seed = spread(seed, self.right, RIGHT);
            seed = spread(seed, self.down, DOWN);
            if let Some([falling, rising]) = self.diagonals {
                seed = spread(spread(seed, falling, FALLING), rising, RISING);
            }
            if (seed ^ before).is_empty() {
                break;
            }
        }
        seed
    }

    /// The first cell of each group of `cells`, in reading order.
    ///
    /// A group is made of bars: cells that are linked along a row. Its first cell begins a bar that
    /// hangs from no cell in the row above. It has a second such bar only if one of its bars hangs
    /// from two cells, as in a U, so only such groups have to be walked.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn firsts(&self, cells: BitPlaces<S>) -> BitPlaces<S> {
        let (once, twice) = self.linked_from_above();
        // The cells that have a link from above somewhere further along their bar.
        let (mut hanging, mut reached) = (BitPlaces::new(), once);
        while !reached.is_empty() {
            reached = reached.step(Left) & self.right;
            hanging |= reached;
        }
        let mut firsts = cells - self.right.step(Right) - once - hanging;
        let mut doubtful = twice | once & hanging;
        while let Some(pos) = doubtful.first() {
            let group = self.group(BitPlaces::of_place(pos));
            firsts = (firsts - group) | BitPlaces::of_place(group.first().unwrap_or(pos));
            doubtful -= group;
        }
        firsts
    }

    /// The cells that a link from the row above leads to, and those that two or more lead to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn linked_from_above(&self) -> (BitPlaces<S>, BitPlaces<S>) {
        let a = self.down.step(Down);
        let Some([falling, rising]) = self.diagonals else {
            return (a, BitPlaces::new());
        };
        let (b, c) = (falling.step(FALLING), rising.step(RISING));
        (a | b | c, a & (b | c) | b & c)
    }

    /// Keeps the links of the regions that have `size` cells or more, for a size from 3 up.
    ///
    /// Up to a size of 4, a cell's neighbours tell whether its region is large enough. Each link of
    /// a large region has an end in its `core`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn regions(mut self, size: usize) -> Self {
        let Self { right, down, .. } = self;
        let (left, up) = (right.step(Right), down.step(Down));
        // A region has three cells if one of them has two links.
        let mut core = (up | down) & (left | right) | up & down | left & right;
        if size >= 4 {
            // A region has four cells if one cell has three links, or if two linked cells each have
            // two links.
            let three_links = up & down & (left | right) | left & right & (up | down);
            let in_row = core & core.step(Left) & right;
            let in_column = core & core.step(Up) & down;
            core = three_links | in_row | in_row.step(Right) | in_column | in_column.step(Down);
        }
        let mut uncounted = core.when(size >= 5);
        while let Some(pos) = uncounted.first() {
            let group = self.group(BitPlaces::of_place(pos));
            core -= group.when(group.len() < size);
            uncounted -= group;
        }
        self.right &= core | core.step(Left);
        self.down &= core | core.step(Up);
        self
    }
}

/// For each of the `links` along `step` that has one end in `cells`, adds the other end to `cells`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn spread<S: Size>(cells: BitPlaces<S>, links: BitPlaces<S>, step: Offset) -> BitPlaces<S> {
    let touched = (cells | cells.step(-step)) & links;
    cells | touched | touched.step(step)
}

/// Keeps the `links` of one `step` that begin a run of `size` cells.
#[cfg_attr(not(debug_assertions), inline(always))]
fn starts<S: Size>(mut links: BitPlaces<S>, step: Offset, size: usize) -> BitPlaces<S> {
    for _ in 2..size.min(S::ROWS + S::COLS) {
        links &= links.step(-step);
    }
    links
}

/// Grows each of the `links` that [`starts`] kept into all the links of its run.
#[cfg_attr(not(debug_assertions), inline(always))]
fn grown<S: Size>(mut links: BitPlaces<S>, step: Offset, size: usize) -> BitPlaces<S> {
    for _ in 2..size.min(S::ROWS + S::COLS) {
        links |= links.step(step);
    }
    links
}
