//! From the order of a fall's acts to ticks.
//!
//! A change or a wait separates the acts before it from the acts after it. In the usual fall, all
//! tiles go in one direction. Each then sets off as soon as its way is free, and never stops on the
//! way. Any other fall is worked out step by step, as [`Traffic`].

use alloc::{vec, vec::Vec};
use core::mem;

use itertools::Itertools;

use super::{Change, Event, Tile, traffic::Traffic};
use crate::fall::{Act, Role, Trip};
use crate::{Direction, Grid, Offset, Pos};

/// The tiles of a fall that did these `acts` on `grid`.
pub(super) fn tiles<T: Clone>(acts: Vec<Act<T>>, grid: &Grid<T>, wall: Direction) -> Vec<Tile<T>> {
    let (cells, mut acts) = (grid.cells.len(), acts.into_iter().peekable());
    let lanes = grid.lane_count(wall).min(cells);
    let mut timeline = Timeline {
        grid,
        wall,
        tiles: Vec::with_capacity(acts.len()),
        holders: vec![0; cells],
        free_from: vec![0; cells + lanes],
        lines: vec![0; lanes],
        earliest: 0,
        latest: 0,
        next_change: 0,
        last_change: None,
    };
    while let Some(act) = acts.next() {
        match act {
            Act::Travelled(trips) => {
                let is_followed = matches!(acts.peek(), Some(Act::Stepped(_)));
                match trips
                    .iter()
                    .map(|trip| timeline.heading(trip))
                    .all_equal_value()
                {
                    Ok(heading) => timeline.sweep(trips, heading, is_followed),
                    Err(_) => timeline.weave(trips),
                }
            }
            Act::Stepped(trips) => timeline.step(trips),
            Act::Changed(pos, change) => timeline.change(pos, change),
            Act::Waited => timeline.wait(),
        }
    }
    timeline.tiles
}

/// A tile is known by its index in `tiles`, and a place by its index in the grid. After those come
/// the *doors*: the places just outside each lane, by which new tiles enter.
struct Timeline<'a, T> {
    grid: &'a Grid<T>,
    wall: Direction,
    tiles: Vec<Tile<T>>,
    /// For each place, one more than its tile after the acts so far, if that has done anything.
    holders: Vec<usize>,
    /// The first tick at which a tile may enter each place that another has used.
    free_from: Vec<usize>,
    /// How many new tiles have lined up at each lane.
    lines: Vec<usize>,
    /// The tick of the last change or wait. Every step from now on comes after it.
    earliest: usize,
    /// The last tick of anything so far.
    latest: usize,
    /// The first tick at which a change may come.
    next_change: usize,
    last_change: Option<usize>,
}

impl<T: Clone> Timeline<'_, T> {
    fn wait(&mut self) {
        self.earliest = self.latest;
        self.next_change = self.last_change.map_or(0, |tick| tick + 1);
    }

    /// A change waits for all the steps before it, since the game may have looked at their result.
    fn change(&mut self, pos: Pos, change: Change<T>) {
        let (tick, (old, new)) = (self.latest.max(self.next_change), change.values());
        let Some(value) = old.or(new) else { return };
        let id = self.lift(pos, value.clone(), old.is_none());
        if new.is_some() {
            self.lay(pos, id);
        }
        self.tiles[id].events.push(Event { tick, pos, change });
        (self.earliest, self.latest, self.last_change) = (tick, tick, Some(tick));
    }

    /// Moves tiles that all have one `heading`, as those of a merge always do. If the fall
    /// `is_followed` by a step, that step needs to know when each place was passed.
    fn sweep(&mut self, trips: Vec<Trip<T>>, heading: Offset, is_followed: bool) {
        let cols = self.grid.cols;
        let stride = heading.rows * cols.cast_signed() + heading.cols;
        // Only a step before this fall can hold a tile up, so all tiles set off by this tick.
        let last_start = self.latest;
        let is_held_up = last_start > self.earliest;
        let mut merged = Vec::new();
        self.tiles.reserve(trips.len());
        for trip in trips {
            let (way, role) = (trip.way, trip.role);
            let end = (role == Role::Merged).then(|| Change::Merged(trip.tile.clone()));
            let id = self.hand_on(trip);
            merged.extend(end.map(|change| (id, way.to(), change)));
            let (start, distance) = (way.from().index(cols), way.distance());
            let after = |steps: usize| start.wrapping_add_signed(stride * steps.cast_signed());

            // This is the last tick at which the tile is at the start of its way.
            let mut tick = self.ready(id);
            let door = (role == Role::Poured).then(|| self.door(way.from()));
            if let Some(door) = door {
                tick = (tick.max(self.free_from[door]) + 1).max(self.free_from[start]);
            }
            // A place that is further ahead is free by the time the tile gets there.
            for steps in 1..=distance.min(last_start.saturating_sub(tick)) {
                tick = tick.max(self.free_from[after(steps)].saturating_sub(steps));
            }

            if let Some(door) = door {
                self.free_from[door] = tick;
            }
            // The tiles behind need to know only when this one sets off, and only if it may be
            // late.
            let noted = if is_followed {
                distance
            } else {
                usize::from(is_held_up).min(distance)
            };
            for steps in 0..noted {
                self.leave(after(steps), tick + steps + 1);
            }
            self.tiles[id].walk(place(way.to()), tick + distance);
            self.latest = self.latest.max(tick + distance);
        }
        for (id, pos, change) in merged {
            let tick = self.latest;
            self.tiles[id].events.push(Event { tick, pos, change });
        }
    }

    /// Moves tiles that may have to wait for each other.
    fn weave(&mut self, trips: Vec<Trip<T>>) {
        let (grid, mut traffic) = (self.grid, Traffic::new(&self.free_from));
        for trip in trips {
            let (way, is_poured) = (trip.way, trip.role == Role::Poured);
            let door = is_poured.then(|| self.door(way.from()));
            let passed = grid
                .ray(way.from(), self.heading(&trip))
                .take(way.distance() + 1);
            let mut places = door
                .into_iter()
                .chain(passed.map(|pos| pos.index(grid.cols)));
            let id = self.hand_on(trip);
            if let Some(start) = places.next() {
                traffic.send(id, start, self.ready(id), places);
            }
        }
        for (id, route) in traffic.into_routes(&self.free_from) {
            for ((&from, &to), &tick) in route.places.iter().tuple_windows().zip(&route.ticks[1..])
            {
                // A new tile sets off from its place in the line just in time.
                self.tiles[id].walk(place(Pos::at_index(to, grid.cols)), tick);
                self.leave(from, tick);
            }
        }
    }

    /// Moves all the tiles in the first tick that suits each of them.
    fn step(&mut self, trips: Vec<Trip<T>>) {
        // One may end where another begins, so all are lifted first.
        let lift = |Trip { way, tile, role }: Trip<T>| match role {
            Role::Pushed(wall) => (self.add(place(way.from()) + wall, tile, true), way),
            _ => (self.lift(way.from(), tile, false), way),
        };
        let (lifted, mut tick) = (trips.into_iter().map(lift).collect_vec(), 0);
        for &(id, way) in &lifted {
            let free_from = self.free_from[way.to().index(self.grid.cols)];
            tick = tick.max(free_from).max(self.ready(id) + 1);
        }
        for (id, way) in lifted {
            let tile = &mut self.tiles[id];
            tile.go(tick - 1, place(way.to()) - tile.end(), 1);
            self.lay(way.to(), id);
            self.leave(way.from().index(self.grid.cols), tick);
        }
    }

    /// Makes the tile of a `trip` the holder of its end. A new one first joins the line outside.
    #[inline]
    fn hand_on(&mut self, Trip { way, tile, role }: Trip<T>) -> usize {
        let id = if role == Role::Poured {
            let line = &mut self.lines[self.wall.lane_of(way.to().row, way.to().col)];
            *line += 1;
            let start = place(way.from()) - self.wall * line.cast_signed();
            self.add(start, tile, true)
        } else {
            self.lift(way.from(), tile, false)
        };
        if role != Role::Merged {
            self.lay(way.to(), id);
        }
        id
    }

    /// Takes the tile off `pos`. If it has done nothing so far, its story starts here.
    #[inline]
    fn lift(&mut self, pos: Pos, value: T, is_new: bool) -> usize {
        let known = mem::take(&mut self.holders[pos.index(self.grid.cols)]).checked_sub(1);
        known.unwrap_or_else(|| self.add(place(pos), value, is_new))
    }

    fn lay(&mut self, pos: Pos, id: usize) {
        self.holders[pos.index(self.grid.cols)] = id + 1;
    }

    fn leave(&mut self, place: usize, tick: usize) {
        self.free_from[place] = self.free_from[place].max(tick);
        self.latest = self.latest.max(tick);
    }

    #[inline]
    fn add(&mut self, start: Offset, value: T, is_new: bool) -> usize {
        self.tiles.push(Tile::new(value, is_new, start));
        self.tiles.len() - 1
    }

    /// The tick after which a tile may take its next step.
    fn ready(&self, id: usize) -> usize {
        self.earliest.max(self.tiles[id].last_tick())
    }

    fn door(&self, pos: Pos) -> usize {
        self.holders.len() + self.wall.lane_of(pos.row, pos.col)
    }

    /// The step that a `trip` repeats.
    fn heading(&self, trip: &Trip<T>) -> Offset {
        match trip.role {
            Role::Poured => self.wall.into(),
            _ => trip.way.from().offset_to(trip.way.to()).unit(),
        }
    }
}

#[inline]
fn place(pos: Pos) -> Offset {
    Pos::default().offset_to(pos)
}
