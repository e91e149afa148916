//! Gravity on many rigid shapes at once.
//!
//! A shape falls no further than the room under any of its cells, plus the fall of the shape that
//! lies at the end of that room. So its fall is its shortest path to something fixed, and
//! Dijkstra's algorithm finds all of them, even where shapes hold each other up in a ring.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

use itertools::Itertools;

use crate::{Direction, Error, Grid, Move, Pos};

/// # Drop many shapes at once
impl<T> Grid<T> {
    /// Lets all the `shapes` fall towards `wall` at the same time, until no shape can fall further.
    /// Each shape moves as one piece.
    ///
    /// A cell that is in no shape stays where it is, and shapes that come to touch don't join.
    /// Returns how far each shape fell.
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Pattern};
    /// let mut grid: Grid<char> = "aa.\n\
    ///                             abb\n\
    ///                             aa.\n\
    ///                             ...".parse()?;
    /// let shapes = grid.matches(Pattern::Region(1), |&cell| (cell != '.').then_some(cell));
    /// assert_eq!(grid.drop_shapes(Down, shapes, |&cell| cell == '.')?, [1, 1]);
    /// assert_eq!(grid.to_string(), "...\n\
    ///                               aa.\n\
    ///                               abb\n\
    ///                               aa.");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// Each shape falls as far as it can, even past another shape that it touches on the way. To
    /// join the shapes that touch after the fall, search for the shapes again:
    ///
    /// ```
    /// # use grid_core::{Direction::Down, Grid, Pattern};
    /// let mut cave: Grid<char> = ".x.\n\
    ///                             x..\n\
    ///                             =.x".parse()?;
    /// let rock = |&cell: &char| (cell == 'x').then_some(());
    /// let bodies = |cave: &Grid<char>| cave.matches(Pattern::Region(1), rock);
    /// assert_eq!(cave.drop_shapes(Down, bodies(&cave), |&c| c == '.')?, [2, 0, 0]);
    /// assert_eq!(cave.to_string(), "...\n\
    ///                               x..\n\
    ///                               =xx");
    /// assert_eq!(bodies(&cave).len(), 2);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::NotDrawn`] if a place of a shape is off the grid or is a gap,
    /// and [`Error::Overlap`] if two shapes share a place. Then nothing has changed.
    pub fn drop_shapes(
        &mut self,
        wall: Direction,
        shapes: impl IntoIterator<Item: IntoIterator<Item: Into<Pos>>>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<Vec<usize>, Error> {
        self.drop_shapes_and_report(wall, shapes, is_empty, |_, _| {})
    }

    /// Calls `report` with each move as it is made, and with the grid. The moves come lane by lane,
    /// starting at the wall, and can be replayed in that order.
    pub(crate) fn drop_shapes_and_report(
        &mut self,
        wall: Direction,
        shapes: impl IntoIterator<Item: IntoIterator<Item: Into<Pos>>>,
        is_empty: impl Fn(&T) -> bool,
        mut report: impl FnMut(Move, &Self),
    ) -> Result<Vec<usize>, Error> {
        let (parts, count) = self.parts_by_lane(wall, shapes, &is_empty)?;
        let mut supports = Supports::new(count);
        let mut previous: Option<&Part> = None;
        for part in &parts {
            let ahead = previous
                .replace(part)
                .filter(|ahead| ahead.lane == part.lane);
            let between = ahead.map_or(part.height, |ahead| part.height - ahead.height - 1);
            let way = self.ray(part.pos, wall).skip(1).take(between);
            let room = way.take_while(|&pos| is_empty(&self[pos])).count();
            let support = ahead.filter(|_| room == between).map(|ahead| ahead.shape);
            supports.add(part.shape, room, support);
        }
        let falls = supports.falls();
        // The cells nearest the wall move first, and make room for the cells behind them.
        for part in parts {
            if let Some(to) = part.pos.step(wall * falls[part.shape].cast_signed())
                && to != part.pos
            {
                self.swap_inside(part.pos, to);
                report(Move::new(part.pos, to), self);
            }
        }
        Ok(falls)
    }

    /// The cells of all the `shapes`, lane by lane from the wall, and the number of shapes.
    fn parts_by_lane(
        &self,
        wall: Direction,
        shapes: impl IntoIterator<Item: IntoIterator<Item: Into<Pos>>>,
        is_empty: impl Fn(&T) -> bool,
    ) -> Result<(Vec<Part>, usize), Error> {
        let (mut parts, mut shape) = (Vec::new(), 0);
        for places in shapes {
            for pos in places {
                let pos = self.drawn(pos, &is_empty)?;
                let lane = wall.lane_of(pos.row, pos.col);
                let height = self.distance_to(wall, pos);
                parts.push(Part {
                    lane,
                    height,
                    shape,
                    pos,
                });
            }
            shape += 1;
        }
        parts.sort_unstable();
        parts.dedup();
        match parts.iter().tuple_windows().find(|(a, b)| a.pos == b.pos) {
            Some((a, b)) => Err(Error::Overlap {
                pos: a.pos,
                shapes: (a.shape, b.shape),
            }),
            None => Ok((parts, shape)),
        }
    }
}

/// One cell of a shape.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    lane: usize,
    /// The number of cells between it and the wall.
    height: usize,
    shape: usize,
    pos: Pos,
}

/// What each shape could come to rest on.
struct Supports {
    /// For each shape, the shapes behind it, each with the room between them.
    loads: Vec<Vec<(usize, usize)>>,
    /// Falls that would end on something at rest, each with its shape, shortest first.
    landings: BinaryHeap<Reverse<(usize, usize)>>,
}

impl Supports {
    fn new(shapes: usize) -> Self {
        Self {
            loads: vec![Vec::new(); shapes],
            landings: BinaryHeap::new(),
        }
    }

    /// Notes that `shape` has `room` before it meets `support`, or something fixed if that is
    /// `None`.
    fn add(&mut self, shape: usize, room: usize, support: Option<usize>) {
        match support {
            Some(support) if support == shape => {}
            Some(support) => self.loads[support].push((shape, room)),
            None => self.landings.push(Reverse((room, shape))),
        }
    }

    fn falls(mut self) -> Vec<usize> {
        let mut falls = vec![None; self.loads.len()];
        while let Some(Reverse((fall, shape))) = self.landings.pop() {
            if falls[shape].is_none() {
                falls[shape] = Some(fall);
                let loads = self.loads[shape].iter();
                self.landings
                    .extend(loads.map(|&(load, room)| Reverse((fall + room, load))));
            }
        }
        // Only a shape with no cells never lands.
        falls.into_iter().map(Option::unwrap_or_default).collect()
    }
}
