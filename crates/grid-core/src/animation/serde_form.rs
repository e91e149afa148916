//! The stored form of a scene. When one is read, its parts must agree, as those of a played one do.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{Change, Event, Scene, Tile, tile::Leg};
use crate::{Arrival, MAX_CELLS, Offset, Places, Pos, Rect, Round};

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
        let form = TileForm {
            value: &self.value,
            is_new: self.is_new,
            start: self.place_at(0).into(),
            legs: self.legs().copied().collect(),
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
    let is_there = |event: &Event<T>| tile.pos_at(event.tick) == Some(event.pos);
    if !tile.is_new && tile.began_at().is_none() {
        Err("is outside the grid, and is not new")
    } else if !tile.events.is_sorted_by_key(Event::tick) {
        Err("has events that are out of order")
    } else if !tile.events.iter().all(is_there) {
        Err("has an event that is not on its way")
    } else if !is_there_throughout(&tile) {
        Err("moves or changes before it has appeared, or after it has gone")
    } else if !begins_as_it_says(&tile) {
        Err("must appear or enter if it is new, and must not appear otherwise")
    } else {
        Ok(tile)
    }
}

fn is_there_throughout<T>(tile: &Tile<T>) -> bool {
    let is_there = |tick: usize| tile.value_at(tick).is_some();
    let follows = |(earlier, later): (&Event<T>, &Event<T>)| {
        earlier.change.values().1.is_some() && later.change.values().0.is_some()
    };
    tile.events.iter().tuple_windows().all(follows)
        && tile
            .legs()
            .all(|leg| is_there(leg.tick) && is_there(leg.end_tick() - 1))
}

fn begins_as_it_says<T>(tile: &Tile<T>) -> bool {
    if tile.appears() {
        return tile.is_new;
    }
    let first = tile.events.first();
    let moves_first = |leg: &Leg| first.is_none_or(|event| leg.tick < event.tick);
    !tile.is_new || tile.legs().next().is_some_and(moves_first)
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

fn disagreement<T>(scene: &Scene<T>) -> Option<&'static str> {
    let Scene { link, round, tiles } = scene;
    let events = tiles.iter().flat_map(Tile::events);
    let cleared = events.filter(|event| matches!(event.change, Change::Cleared(_)));
    let matched: Places = scene.matches().iter().flatten().collect();
    if !cleared.map(|event| &event.pos).eq(round.cleared()) {
        Some("a scene's cleared tiles are not those of its round")
    } else if matched.len() != round.cleared().len() + round.spared().len() {
        Some("a scene clears a tile that is in none of its matches")
    } else if *link == Some(0) || link.is_none() != matched.is_empty() {
        Some("a scene has a link, from 1 up, exactly if it has matches")
    } else if ![Tile::began_at, Tile::ended_at]
        .iter()
        .all(|place| are_apart(tiles.iter().filter_map(place)))
    {
        Some("two tiles of a scene begin or end in one place")
    } else if !end_as_replayed(tiles, round) {
        Some("a scene's tiles do not end where its round takes them")
    } else if scene.ticks() > most_ticks(tiles, round) {
        Some("a scene lasts longer than its moves and changes can take")
    } else if !keep_to_the_moves(scene) {
        Some("a scene's tile goes beyond the places that its round names")
    } else {
        None
    }
}

/// Whether each tile stays in the rectangle around the round's places, once it has entered that,
/// and changes only in one of those places or where it began.
fn keep_to_the_moves<T>(scene: &Scene<T>) -> bool {
    let places: Places = scene.round_places().collect();
    let bounds = Rect::around(&places);
    let is_within = |place: Offset| {
        let pos = Pos::default().step(place);
        bounds
            .zip(pos)
            .is_some_and(|(bounds, pos)| bounds.contains(pos))
    };
    scene.tiles.iter().all(|tile| {
        let ends = tile.legs().map(Leg::end);
        let is_known = |pos: Pos| places.contains(pos) || tile.pos_at(0) == Some(pos);
        ends.skip_while(|&end| tile.is_new && !is_within(end))
            .all(is_within)
            && tile.events.iter().map(Event::pos).all(is_known)
    })
}

/// How long a scene would last if one thing happened at a time.
fn most_ticks<T>(tiles: &[Tile<T>], round: &Round<T>) -> usize {
    let fall_in = |tile: &Tile<T>| {
        // The line of new tiles at a lane is no longer than their number.
        let (row, col) = tile.place_at(0);
        let line = -tiles.len().cast_signed();
        (tile.end() - (row.max(line), col.max(line))).length()
    };
    // A new tile that moves on may end nearer to its start than it fell, so each move counts twice.
    let moves = round
        .listed_moves()
        .iter()
        .flat_map(|way| [way.distance(); 2]);
    let others = tiles
        .iter()
        .flat_map(|tile| [fall_in(tile), tile.events.len()]);
    let bounded = moves.chain(others).map(|ticks| ticks.min(REACH));
    // In no tick is every tile idle, but for one before a change.
    let legs = tiles.iter().flat_map(Tile::legs);
    let busy = legs
        .map(|leg| leg.steps)
        .chain(tiles.iter().map(|tile| tile.events.len()));
    bounded
        .fold(0, usize::saturating_add)
        .min(busy.fold(0, usize::saturating_add))
}

/// Whether drawing the `tiles` and replaying the `round` bring the same cells to the same places.
fn end_as_replayed<T>(tiles: &[Tile<T>], round: &Round<T>) -> bool {
    // For each place, where its cell came from, and whether it made a move and so is no gap.
    let mut cells: BTreeMap<Pos, (Pos, bool)> = BTreeMap::new();
    for (from, to) in round
        .listed_moves()
        .iter()
        .map(|way| (way.from(), way.to()))
    {
        let [(origin, _), other] = [from, to].map(|pos| cells.remove(&pos).unwrap_or((pos, false)));
        cells.extend([(to, (origin, true)), (from, other)]);
    }
    let goals: BTreeMap<Pos, Pos> = cells.iter().map(|(&end, cell)| (cell.0, end)).collect();
    let put: Places = round.arrivals().iter().map(Arrival::to).collect();
    let left: Places = round
        .left()
        .iter()
        .chain(round.spared())
        .map(|(pos, _)| pos)
        .collect();
    let is_known = |tile: &Tile<T>| {
        let (first, end) = (tile.events.first(), tile.ended_at());
        let by_match = first.filter(|event| {
            event.tick == 0
                && left.contains(event.pos)
                && !matches!(event.change, Change::Added(_) | Change::Placed(_))
        });
        if let [
            Event {
                change: Change::Cleared(_),
                pos,
                ..
            },
        ] = tile.events[..]
        {
            return tile.last_tick() == 0 && tile.began_at() == Some(pos);
        }
        let Some(origin) = by_match.map(Event::pos).or(tile.began_at()) else {
            // A new tile that breaks is replaced by a gap, which may then be moved.
            let last = tile.pos_at(usize::MAX);
            return last
                .is_some_and(|pos| put.contains(pos) || end.is_none() && cells.contains_key(&pos));
        };
        let goal = goals.get(&origin).copied();
        if tile.events.len() > usize::from(by_match.is_some()) {
            put.contains(goal.unwrap_or(origin)) && end.is_none_or(|end| put.contains(end))
        } else {
            end.is_some() && end == goal.or(by_match.map(Event::pos))
        }
    };
    let ends: Places = tiles.iter().filter_map(Tile::ended_at).collect();
    let mut moved = cells.iter().filter(|(_, (_, has_moved))| *has_moved);
    tiles.iter().all(is_known) && moved.all(|(pos, _)| ends.contains(pos) || put.contains(pos))
}

fn are_apart(mut places: impl Iterator<Item = Pos>) -> bool {
    let mut seen = BTreeSet::new();
    places.all(|pos| seen.insert(pos))
}
