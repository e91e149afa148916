//! Reading a stored scene back. Its parts must agree, as those of a played one do.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, de::Error as _};

use super::{Change, Event, Scene, Tile, tile::Leg};
use crate::{Offset, Pos, Round};

/// The fields of a tile, as yet unchecked.
#[derive(Deserialize)]
#[serde(remote = "Tile", rename = "Tile", expecting = "a tile of a scene")]
struct TileForm<T> {
    value: T,
    is_new: bool,
    start: Offset,
    legs: Vec<Leg>,
    events: Vec<Event<T>>,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Tile<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tile = TileForm::deserialize(deserializer)?;
        let Offset { rows, cols } = tile.start;
        match flaw(&tile) {
            None => Ok(tile),
            Some(flaw) => Err(D::Error::custom(format_args!(
                "the tile that starts at row {rows}, column {cols} {flaw}"
            ))),
        }
    }
}

fn flaw<T>(tile: &Tile<T>) -> Option<&'static str> {
    let way = tile
        .legs
        .iter()
        .try_fold((0, tile.start), |(tick, place), leg| {
            let end = leg.from + leg.step * leg.steps.try_into().ok()?;
            (tick <= leg.tick && place == leg.from)
                .then_some((leg.tick.checked_add(leg.steps)?, end))
        });
    let is_there =
        |event: &Event<T>| Pos::default().step(tile.place_at(event.tick)) == Some(event.pos);
    if way.is_none() || !tile.is_new && tile.began_at().is_none() {
        Some("has a break in its way")
    } else if !tile.events.is_sorted_by_key(Event::tick) || !tile.events.iter().all(is_there) {
        Some("has an event that is not on its way")
    } else {
        None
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
        let scene = SceneForm::deserialize(deserializer)?;
        let events = scene.tiles.iter().flat_map(Tile::events);
        let cleared = events.filter(|event| matches!(event.change, Change::Cleared(_)));
        if !cleared.map(|event| &event.pos).eq(scene.round.cleared()) {
            return Err(D::Error::custom(
                "a scene's cleared tiles are not those of its round",
            ));
        }
        if scene.link == Some(0) || scene.link.is_none() != scene.round.cleared().is_empty() {
            return Err(D::Error::custom(
                "a scene has a link, from 1 up, exactly if it clears tiles",
            ));
        }
        Ok(scene)
    }
}
