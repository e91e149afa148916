//! A renderer that knows only a scene and its own picture, and checks each rule as it draws.

use std::collections::BTreeMap;

use grid_core::animation::{Change, Event, Scene, Tile};
use grid_core::{Direction, Grid, Kind, Offset, Pos, Round};
use itertools::Itertools;

use crate::random::kind;

pub type Place = (isize, isize);

pub fn place(pos: Pos) -> Place {
    (pos.row.cast_signed(), pos.col.cast_signed())
}

/// The step that `tile` makes in `tick`, which is 1 or more.
pub fn step(tile: &Tile<char>, tick: usize) -> Offset {
    Offset::from(tile.place_at(tick)) - tile.place_at(tick - 1)
}

/// The picture at each tick of a `scene` that is played on the picture `before`.
pub fn draw(scene: &Scene<char>, before: &Grid<char>, wall: Direction) -> Vec<Grid<char>> {
    let mut backdrop = before.clone();
    for tile in scene.tiles() {
        check_story(tile, scene.ticks(), before, wall);
        if let Some(pos) = tile.began_at() {
            assert_eq!(backdrop[pos], *tile.value(), "no sprite at {pos}");
            backdrop[pos] = '.';
        }
    }
    // Tiles must also be apart when they have made a tick's steps, and before its events.
    for tick in 1..=scene.ticks() {
        picture(scene, &backdrop, tick, tick - 1);
    }
    let ticks = 0..=scene.ticks();
    ticks
        .map(|tick| picture(scene, &backdrop, tick, tick))
        .collect()
}

/// Draws each tile at its place at `tick`, with the value that it has at `value_tick`.
fn picture(
    scene: &Scene<char>,
    backdrop: &Grid<char>,
    tick: usize,
    value_tick: usize,
) -> Grid<char> {
    let still = backdrop.cells().filter(|&(_, &cell)| cell != '.');
    let mut sprites = still.map(|(pos, &cell)| (place(pos), cell)).collect_vec();
    // A tile that has come to the one that it will merge into is hidden by it.
    let has_met = |tile: &&Tile<char>| {
        let last = tile.events().last().map(Event::change);
        let end = tile.place_at(usize::MAX);
        matches!(last, Some(Change::Merged(_)))
            && (tick..=scene.ticks()).all(|tick| tile.place_at(tick) == end)
    };
    for tile in scene.tiles().iter().filter(|tile| !has_met(tile)) {
        sprites.extend(
            tile.value_at(value_tick)
                .map(|&value| (tile.place_at(tick), value)),
        );
    }
    sprites.retain(|&(place, _)| backdrop.get_signed(place).is_some());
    // A tile is drawn over a hole, and nothing is drawn over anything else.
    sprites.sort_by_key(|&(_, value)| kind(&value) != Kind::Hole);
    let mut drawn = BTreeMap::new();
    for (place, value) in sprites {
        let under = drawn.insert(place, value);
        assert!(
            matches!(under, None | Some('#')),
            "two at {place:?} at tick {tick}"
        );
    }
    let cell = |pos| drawn.get(&place(pos)).copied().unwrap_or('.');
    Grid::from_fn(backdrop.height(), backdrop.width(), cell).unwrap()
}

/// Follows a tile by its events alone, and compares that with what it says about each tick.
fn check_story(tile: &Tile<char>, ticks: usize, grid: &Grid<char>, wall: Direction) {
    let first = tile.events().first().map(Event::change);
    let appears = matches!(
        first,
        Some(Change::Left(_) | Change::Added(_) | Change::Placed(_))
    );
    let waits = grid.get_signed(tile.place_at(0)).is_none();
    assert_eq!(tile.began_at().is_none(), appears || waits);
    let moves = (1..=ticks).any(|tick| step(tile, tick) != Offset::default());
    assert!(moves || first.is_some(), "it does nothing");
    let mut value = (!appears).then_some(*tile.value());
    for tick in 0..=ticks + 1 {
        if tick > 0 && step(tile, tick) != Offset::default() {
            assert!(value.is_some() && tick <= ticks, "a ghost moves");
            let was_outside = grid.get_signed(tile.place_at(tick - 1)).is_none();
            let is_pushed_in = grid.get_signed(tile.place_at(tick)).is_some()
                && step(tile, tick).rows * step(tile, tick).cols == 0;
            assert!(!was_outside || step(tile, tick) == wall.into() || is_pushed_in);
        }
        for event in tile.events().iter().filter(|event| event.tick() == tick) {
            let (old, new) = match *event.change() {
                Change::Cleared(_) | Change::Left(_) if tick > 0 => panic!("too late"),
                Change::Cleared(old) | Change::Broken(old) | Change::Merged(old) => {
                    (Some(old), None)
                }
                Change::Left(new) | Change::Added(new) | Change::Placed(new) => (None, Some(new)),
                Change::Changed { old, new } => (Some(old), Some(new)),
                _ => panic!("an unknown change"),
            };
            assert_eq!((old, place(event.pos())), (value, tile.place_at(tick)));
            assert!(old != Some('.') && new != Some('.'), "a gap is a tile");
            value = new;
        }
        assert_eq!(tile.value_at(tick).copied(), value);
        assert_ne!(value, Some('.'), "a gap is a tile");
    }
    let end = tile.place_at(ticks);
    assert_eq!(tile.ended_at().map(place), value.map(|_| end));
    assert!(grid.get_signed(end).is_some());
}

/// What a round makes of the grid `before`, if its lists are taken in the order that its doc gives.
pub fn replay_round(round: &Round<char>, before: &Grid<char>) -> Grid<char> {
    let mut grid = before.clone();
    grid.fill(round.cleared(), '.').unwrap();
    for &(pos, cell) in round.left().iter().chain(round.spared()) {
        grid[pos] = cell;
    }
    for way in round.moves().unwrap() {
        grid.swap(way.from(), way.to()).unwrap();
    }
    for new in round.arrivals() {
        grid[new.to()] = *new.cell();
    }
    grid
}
