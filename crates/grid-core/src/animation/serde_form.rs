//! The stored form of a scene. When one is read, its parts must agree, as those of a played one do.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{Change, Event, Scene, Tile, tile::Leg};
use crate::{Arrival, MAX_CELLS, Offset, Pos, Round};

/// No tile gets further than this from the grid's corner: past the grid, and then a line as long.
const REACH: usize = 2 * MAX_CELLS;

/// The fields of a tile. They are borrowed to write one.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Tile", expecting = "a tile of a scene")]
struct TileForm<T, Events> {
    value: T,
    is_new: bool,
    start: Offset,
    legs: Vec<Leg>,
    events: Events,
}

impl<T: Serialize> Serialize for Tile<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let legs = self.earlier_legs.iter().chain([&self.leg]);
        let form = TileForm {
            value: &self.value,
            is_new: self.is_new,
            start: self.place_at(0).into(),
            legs: legs.copied().filter(|leg| leg.steps > 0).collect(),
            events: &self.events,
        };
        form.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Tile<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = TileForm::deserialize(deserializer)?;
        let Offset { rows, cols } = form.start;
        follow(form).map_err(|flaw| {
            D::Error::custom(format_args!(
                "the tile that starts at row {rows}, column {cols} {flaw}"
            ))
        })
    }
}

/// Follows a stored tile's story, and says what is wrong with it, if anything is.
fn follow<T>(form: TileForm<T, Vec<Event<T>>>) -> Result<Tile<T>, &'static str> {
    let mut tile = Tile::new(form.value, form.is_new, form.start);
    for leg in form.legs {
        let is_sound =
            (1..=REACH).contains(&leg.steps) && leg.tick.checked_add(leg.steps).is_some();
        if !is_sound || leg.from != tile.end() || leg.tick < tile.last_tick() {
            return Err("has a break in its way");
        }
        tile.go(leg.tick, leg.step, leg.steps);
    }
    tile.events = form.events;
    let is_there =
        |event: &Event<T>| Pos::default().step(tile.place_at(event.tick)) == Some(event.pos);
    if !tile.is_new && tile.began_at().is_none() {
        Err("is outside the grid, and is not new")
    } else if !tile.events.is_sorted_by_key(Event::tick) {
        Err("has events that are out of order")
    } else if !tile.events.iter().all(is_there) {
        Err("has an event that is not on its way")
    } else {
        Ok(tile)
    }
}

/// The fields of a scene, as yet unchecked.
#[derive(Deserialize)]
#[serde(remote = "Scene", rename = "Scene", expecting = "a scene of a cascade")]
struct SceneForm<T> {
    link: Option<usize>,
    round: Round<T>,
    tiles: Vec<Tile<T>>,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Scene<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut scene = SceneForm::deserialize(deserializer)?;
        scene.round.moves.get_or_insert_default();
        match disagreement(&scene) {
            None => Ok(scene),
            Some(flaw) => Err(D::Error::custom(flaw)),
        }
    }
}

fn disagreement<T>(Scene { link, round, tiles }: &Scene<T>) -> Option<&'static str> {
    let events = tiles.iter().flat_map(Tile::events);
    let cleared = events.filter(|event| matches!(event.change, Change::Cleared(_)));
    let matched: BTreeSet<Pos> = round.given_matches().iter().flatten().collect();
    if !cleared.map(|event| &event.pos).eq(round.cleared()) {
        Some("a scene's cleared tiles are not those of its round")
    } else if matched.len() != round.cleared().len() + round.spared().len() {
        Some("a scene clears a tile that is in none of its matches")
    } else if *link == Some(0) || link.is_none() != matched.is_empty() {
        Some("a scene has a link, from 1 up, exactly if it has matches")
    } else if !end_as_replayed(tiles, round) {
        Some("a scene's tiles do not end where the moves of its round take them")
    } else {
        None
    }
}

/// Whether drawing the `tiles` and replaying the `round` bring the same cells to the same places.
fn end_as_replayed<T>(tiles: &[Tile<T>], round: &Round<T>) -> bool {
    // For each place, where its cell came from, and whether it made a move and so is no gap.
    let mut cells: BTreeMap<Pos, (Pos, bool)> = BTreeMap::new();
    for (from, to) in round
        .listed_moves()
        .iter()
        .map(|step| (step.from(), step.to()))
    {
        let [(origin, _), gap] = [from, to].map(|pos| cells.remove(&pos).unwrap_or((pos, false)));
        cells.extend([(to, (origin, true)), (from, gap)]);
    }
    let arrivals: BTreeSet<Pos> = round.arrivals().iter().map(Arrival::to).collect();
    let mut ends = BTreeSet::new();
    let mut is_replayed = |tile: &Tile<T>, end: Pos| {
        let origin = cells.get(&end).map_or(end, |&(origin, _)| origin);
        let is_moved_there = Pos::default().step(tile.place_at(0)) == Some(origin);
        ends.insert(end) && (is_moved_there || tile.is_new && arrivals.contains(&end))
    };
    let mut staying = tiles
        .iter()
        .filter(|tile| tile.value_at(usize::MAX).is_some());
    let mut moved = cells.iter().filter(|(_, (_, has_moved))| *has_moved);
    staying.all(|tile| tile.ended_at().is_some_and(|end| is_replayed(tile, end)))
        && moved.all(|(pos, _)| ends.contains(pos) || arrivals.contains(pos))
}
