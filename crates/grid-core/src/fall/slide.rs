//! A fall in which tiles slide diagonally into the gaps under blockers.
//!
//! Words such as "under" are meant as if the wall were the floor. The grid is at rest between two
//! slides, so a slide disturbs only two lanes, and can open the way into only four gaps. Those go
//! on a waiting list, and the grid is never searched again.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use super::Fall;
use crate::{Direction, Kind, Move, Pos, access::from_wall};

impl<T: Clone> Fall<'_, T> {
    /// Lets tiles fall, and slide diagonally into the gaps that fixed cells shelter, as in most
    /// match-3 games. For gravity that pulls down, the order is this:
    ///
    /// 1. Every tile falls straight, and the refill, if there is one, is poured in.
    /// 2. A tile slides into the highest gap that has a fixed cell anywhere above it, and a tile
    ///    diagonally above it. The leftmost such gap goes first, and takes the tile from its left
    ///    if there is one, or else the tile from its right.
    /// 3. This repeats, until there is no such gap. A gap that no tile can reach stays a gap.
    ///
    /// For another wall, "above" means further from that wall, and "left" means the lane with the
    /// lower number.
    ///
    /// Each slide moves a whole pile by one step, so a round can have far more
    /// [`moves`](crate::Round::moves) than the grid has cells. The time of the round and the size
    /// of its record grow with those moves.
    ///
    /// [`Cascade::sliding`](crate::Cascade::sliding) is short for a fall that does only this.
    ///
    /// To refill from only some columns, put a row of blockers on top, with an opening for each.
    /// New tiles come in there, and slide as far as a diagonal leads:
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Kind};
    /// let mut board: Grid<char> = "==.==\n\
    ///                              .....\n\
    ///                              .....".parse()?;
    /// let kind = |cell: &char| match cell {
    ///     '.' => Kind::Empty,
    ///     '=' => Kind::Fixed,
    ///     _ => Kind::Loose,
    /// };
    /// let mut deal = board.record(Down, '.', kind).pouring(|_| 'o');
    /// deal.slide();
    /// assert_eq!(deal.finish().tiles().len(), 9);
    /// assert_eq!(board.to_string(), "==o==\n\
    ///                                .ooo.\n\
    ///                                ooooo");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn slide(&mut self) {
        self.settle();
        self.pour();
        let mut waiting = Waiting::new(self);
        while let Some((_, _, gap)) = waiting.gaps.pop_first() {
            let mut sources = self.diagonals(gap, self.wall.opposite());
            if self.is_gap(gap)
                && let Some(source) = sources.find(|&pos| self.kind_at(pos) == Kind::Loose)
            {
                self.make(source, gap);
                let mut landed = vec![self.drop_tile(gap)];
                let vacated = self.close_up(source);
                let lane = self.wall.lane_of(source.row, source.col);
                self.pour_lane(lane, |pos| landed.push(pos));
                // What has landed may slide on, or be a new blocker.
                for new in landed {
                    for pos in self.diagonals(new, self.wall).chain([new]) {
                        waiting.offer(self, pos);
                    }
                }
                waiting.offer(self, gap);
                waiting.offer(self, vacated);
            }
        }
        self.record.is_refilled = true;
    }

    /// The places one step `along` from `pos` in the two lanes beside it, the lower lane first.
    fn diagonals(&self, pos: Pos, along: Direction) -> impl Iterator<Item = Pos> + use<T> {
        let lower = if along.is_vertical() {
            Direction::Left
        } else {
            Direction::Up
        };
        let sides = [lower, lower.opposite()];
        sides
            .map(|side| self.grid.step(pos, along + side))
            .into_iter()
            .flatten()
    }

    /// Moves the tile at `from` into the gap at `to`.
    pub(super) fn make(&mut self, from: Pos, to: Pos) {
        self.grid.swap_inside(from, to);
        self.record.fell(&[Move::new(from, to)], self.grid);
    }

    /// Lets the tile at `start` fall straight, and returns where it rests.
    pub(super) fn drop_tile(&mut self, start: Pos) -> Pos {
        let below = self.grid.ray(start, self.wall).skip(1);
        let open = below.take_while(|&pos| self.kind_at(pos).is_open());
        let Some(rest) = open.filter(|&pos| self.is_gap(pos)).last() else {
            return start;
        };
        self.make(start, rest);
        rest
    }

    /// Lets the pile above a new `gap` fall into it, and returns the gap that opens on top.
    fn close_up(&mut self, mut gap: Pos) -> Pos {
        for pos in self.grid.ray(gap, self.wall.opposite()).skip(1) {
            match self.kind_at(pos) {
                Kind::Loose => {
                    self.make(pos, gap);
                    gap = pos;
                }
                Kind::Hole => {}
                Kind::Empty | Kind::Fixed => break,
            }
        }
        gap
    }
}

/// The sheltered gaps that a tile may be able to slide into.
struct Waiting {
    /// Each comes after its depth and its lane, which put them in order. A place's depth is its
    /// distance from the side opposite the wall.
    gaps: BTreeSet<(usize, usize, Pos)>,
    /// For each lane, the depth of its highest fixed cell, or `usize::MAX` if it has none.
    roofs: Vec<usize>,
}

impl Waiting {
    fn new<T: Clone>(fall: &Fall<'_, T>) -> Self {
        let mut waiting = Self {
            gaps: BTreeSet::new(),
            roofs: vec![usize::MAX; fall.lanes(fall.wall).len()],
        };
        for pos in from_wall(fall.wall.opposite(), fall.grid.positions()) {
            waiting.offer(fall, pos);
        }
        waiting
    }

    /// Takes note of `pos` if it is a fixed cell, or a gap under one that is noted already.
    fn offer<T: Clone>(&mut self, fall: &Fall<'_, T>, pos: Pos) {
        let depth = fall.grid.distance_to(fall.wall.opposite(), pos);
        let lane = fall.wall.lane_of(pos.row, pos.col);
        match fall.kind_at(pos) {
            Kind::Fixed => self.roofs[lane] = self.roofs[lane].min(depth),
            Kind::Empty if depth > self.roofs[lane] => {
                self.gaps.insert((depth, lane, pos));
            }
            _ => {}
        }
    }
}
