//! From the order of a fall's acts to ticks.
//!
//! A fall makes its moves one after another, and a scene shows them side by side. Each move is cut
//! into steps, and each step gets the earliest tick that is after the same tile's last step, and
//! not before the last tile left that place.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::{Change, Event, Tile};
use crate::{
    Direction, Grid, Offset, Pos,
    cascade::{Act, Part},
};

/// The tiles of a round that did these `acts` on `grid`.
pub(super) fn tiles<T: Clone>(
    acts: impl Iterator<Item = Act<T>>,
    grid: &Grid<T>,
    wall: Direction,
) -> Vec<Tile<T>> {
    let mut timeline = Timeline {
        tiles: Vec::new(),
        holders: BTreeMap::new(),
        free_from: BTreeMap::new(),
        lines: BTreeMap::new(),
        latest: 0,
    };
    for act in acts {
        match act {
            Act::Moved(parts) => {
                let trips = parts.into_iter().map(|part| timeline.trip(part)).collect();
                timeline.travel(trips);
            }
            Act::Poured(pos, tile) => {
                timeline.pour(tile, pos, wall, grid.distance_to(wall.opposite(), pos));
            }
            Act::Changed(pos, change) => timeline.change(pos, change),
        }
    }
    timeline.tiles
}

/// A tile is known by its index in `tiles`.
struct Timeline<T> {
    tiles: Vec<Tile<T>>,
    /// The tile that each place holds after the acts so far, if that tile has done anything.
    holders: BTreeMap<Pos, usize>,
    /// The first tick at which a tile may enter each place that another has used.
    free_from: BTreeMap<Offset, usize>,
    /// For each place by which new tiles have entered, their number and the tick of the last.
    lines: BTreeMap<Offset, (usize, usize)>,
    /// The last tick of any step so far.
    latest: usize,
}

/// What is still to come of one tile's move. The tiles of one `shape` step in the same tick.
struct Trip {
    id: usize,
    shape: usize,
    by: Offset,
    left: usize,
}

impl<T: Clone> Timeline<T> {
    /// A change waits for all the steps before it, since the game may have looked at their result.
    fn change(&mut self, pos: Pos, change: Change<T>) {
        let (tick, (old, new)) = (self.latest, change.values());
        let Some(value) = old.or(new) else { return };
        let id = self.lift(pos, value.clone(), old.is_none());
        self.holders.extend(new.map(|_| (pos, id)));
        self.free_from.insert(place(pos), tick + 1);
        self.tiles[id].events.push(Event { tick, pos, change });
    }

    /// Lets a new tile queue outside its lane, enter, and fall `left` more steps to `pos`.
    fn pour(&mut self, value: T, pos: Pos, wall: Direction, left: usize) {
        let (by, entry) = (wall.into(), place(pos) - wall * left.cast_signed());
        let (ahead, last) = self.lines.get(&entry).copied().unwrap_or_default();
        let (number, tick) = (ahead + 1, self.free_from(entry).max(last + 1));
        self.lines.insert(entry, (number, tick));
        // It sets off just in time. To close up at every chance would take quadratic time.
        let id = self.add(entry - wall * number.cast_signed(), value, true);
        self.tiles[id].go(tick - number, by, number);
        self.latest = self.latest.max(tick);
        self.holders.insert(pos, id);
        let shape = 0;
        self.travel(vec![Trip {
            id,
            shape,
            by,
            left,
        }]);
    }

    /// Hands a tile on to the end of its move, and gives the steps that lead there.
    fn trip(&mut self, part: Part<T>) -> Trip {
        let (from, to, shape, left) = (part.way.from(), part.way.to(), part.shape, part.steps);
        let id = self.lift(from, part.tile, false);
        self.holders.insert(to, id);
        let Offset { rows, cols } = from.offset_to(to);
        let by = Offset::new(rows / left.cast_signed(), cols / left.cast_signed());
        Trip {
            id,
            shape,
            by,
            left,
        }
    }

    /// Takes one step of all the `trips` at a time.
    fn travel(&mut self, mut trips: Vec<Trip>) {
        let mut ticks = vec![0; trips.iter().map(|trip| trip.shape + 1).max().unwrap_or(0)];
        trips.retain(|trip| trip.left > 0);
        while !trips.is_empty() {
            // Shapes can hold each other up in a ring, so no one order passes on every delay.
            while self.delay(&trips, &mut ticks) {}
            trips.retain_mut(|trip| {
                let (tile, tick) = (&mut self.tiles[trip.id], ticks[trip.shape]);
                let free_from = self.free_from.entry(tile.end()).or_default();
                (*free_from, self.latest) = (tick.max(*free_from), tick.max(self.latest));
                tile.go(tick - 1, trip.by, 1);
                trip.left -= 1;
                trip.left > 0
            });
        }
    }

    /// Puts off the next tick of each shape that can't step by then, and returns whether any was.
    fn delay(&self, trips: &[Trip], ticks: &mut [usize]) -> bool {
        let (mut is_delayed, mut ahead) = (false, None);
        for trip in trips {
            let tile = &self.tiles[trip.id];
            let target = tile.end() + trip.by;
            let mut tick = self.free_from(target).max(tile.last_tick() + 1);
            if let Some((place, shape)) = ahead.replace((tile.end(), trip.shape))
                && place == target
            {
                tick = tick.max(ticks[shape]);
            }
            is_delayed |= tick > ticks[trip.shape];
            ticks[trip.shape] = tick.max(ticks[trip.shape]);
        }
        is_delayed
    }

    fn free_from(&self, place: Offset) -> usize {
        self.free_from.get(&place).copied().unwrap_or(0)
    }

    /// Takes the tile off `pos`. If it has done nothing so far, its story starts here.
    fn lift(&mut self, pos: Pos, value: T, is_new: bool) -> usize {
        let known = self.holders.remove(&pos);
        known.unwrap_or_else(|| self.add(place(pos), value, is_new))
    }

    fn add(&mut self, start: Offset, value: T, is_new: bool) -> usize {
        self.tiles.push(Tile {
            value,
            is_new,
            start,
            legs: Vec::new(),
            events: Vec::new(),
        });
        self.tiles.len() - 1
    }
}

fn place(pos: Pos) -> Offset {
    Pos::default().offset_to(pos)
}
