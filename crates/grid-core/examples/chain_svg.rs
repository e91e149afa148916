//! Writes a match-3 move as an animated SVG. It reads no input:
//! `cargo run -p grid-core --example chain_svg > crates/grid-core/chain.svg`.
//!
//! A swap sets off a chain. A run of four makes a special tile, which is a capital letter and is
//! drawn with a ring. When that tile is cleared, it clears its whole row. Tiles slide in under the
//! blockers. Each sprite is kept from one scene to the next, and knows nothing of the rules.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::animation::{Change, Event, Scene, Tile};
use grid_core::{Direction::Down, Error, Fall, Grid, Kind, Pattern, Places, Pos};
use itertools::Itertools;

const BOARD: &str = "ebedaedce\n\
                     dccdaa=ce\n\
                     ce=eeaedb\n\
                     daeceebee\n\
                     acdcdceeb";
const SUPPLY: &str = "ecaaacbccdecccdadd";
const SWAP: [(usize, usize); 2] = [(3, 3), (2, 3)];

/// The film runs on ticks too. A change takes this many, and so does the pause after a fall.
const BEAT: usize = 2;
const MILLISECONDS_A_TICK: usize = 170;

/// A colour and an outline for each of `a` to `e`, so that they differ without the colour too.
const LOOKS: [(&str, &str); 5] = [
    ("#ef5d60", "M-7 0A7 7 0 1 0 7 0A7 7 0 1 0-7 0"),
    ("#4ea8ff", "M0-8L8 0L0 8L-8 0Z"),
    ("#56d364", "M-6-6H6V6H-6Z"),
    ("#f7c948", "M0-8L8 6H-8Z"),
    ("#c38bff", "M-4-7H4L8 0L4 7H-4L-8 0Z"),
];

fn play(mut board: Grid<char>) -> Result<Vec<Scene<char>>, Error> {
    let kind = |cell: &char| match cell {
        '.' => Kind::Empty,
        '=' => Kind::Fixed,
        _ => Kind::Loose,
    };
    let mut swap = board.record(Down, '.', kind);
    swap.swap(SWAP[0], SWAP[1])?;
    let mut scenes = vec![swap.finish()];

    let colour = |cell: &char| cell.is_alphabetic().then(|| cell.to_ascii_lowercase());
    let reward = |run: &Places, board: &Grid<char>| {
        let pos = run.iter().nth(1).filter(|_| run.len() >= 4)?;
        Some((pos, board[pos].to_ascii_uppercase()))
    };
    let mut supply = SUPPLY.chars();
    let rounds = board.cascade_matches(Down, '.', kind, |it| it.matches(Pattern::Run(3), colour));
    let rounds = rounds.leaving(reward).falling(blast_and_slide);
    scenes.extend(rounds.pouring(|_| supply.next().unwrap_or('.')).animated());
    Ok(scenes)
}

fn blast_and_slide(fall: &mut Fall<'_, char>) {
    for (pos, _) in (fall.cleared().iter().zip(fall.values())).filter(|it| it.1.is_uppercase()) {
        let tiles = fall.grid().places_where(char::is_ascii_alphabetic);
        fall.wait();
        let row = tiles.iter().filter(|at| at.row == pos.row);
        fall.fill(row, '.').expect("they are on the board");
    }
    fall.slide();
}

/// One cell of the film, with its place and its size at some ticks. A browser fills in the rest.
struct Sprite {
    value: char,
    places: Vec<(usize, (isize, isize))>,
    sizes: Vec<(usize, u8)>,
}

impl Sprite {
    fn new(value: char, place: (isize, isize)) -> Self {
        let (places, sizes) = (vec![(0, place)], vec![(0, 1)]);
        Self {
            value,
            places,
            sizes,
        }
    }

    fn to_svg(&self, end: usize) -> String {
        let shape = match "abcde"
            .find(self.value.to_ascii_lowercase())
            .map(|at| LOOKS[at])
        {
            Some((colour, outline)) => format!(r#"<path fill="{colour}" d="{outline}"/>"#),
            None => {
                r##"<rect x="-9" y="-9" width="18" height="18" rx="2" fill="#6e7681"/>"##.into()
            }
        };
        let ring = r##"<circle r="8.5" fill="none" stroke="#fff" stroke-width="2"/>"##;
        let ring = if self.value.is_uppercase() { ring } else { "" };
        let point = |(row, col): (isize, isize)| format!("{} {}", 20 * col, 20 * row);
        let moving = transform("translate", &self.places, point, end);
        let growing = transform("scale", &self.sizes, |size| size.to_string(), end);
        format!("{moving}{growing}{shape}{ring}</g></g>")
    }
}

/// Opens a group whose transform passes through the `keys`, and starts again at tick `end`.
fn transform<V: Copy + PartialEq>(
    name: &str,
    keys: &[(usize, V)],
    show: impl Fn(V) -> String,
    end: usize,
) -> String {
    let group = format!(r#"<g transform="{name}({})">"#, show(keys[0].1));
    if keys.iter().map(|key| key.1).all_equal() {
        return group;
    }
    let keys = [keys, &[(end, keys[keys.len() - 1].1)]].concat();
    let times = keys.iter().map(|&(tick, _)| 1000 * tick / end);
    let times = times
        .map(|time| format!("{}.{:03}", time / 1000, time % 1000))
        .join(";");
    let values = keys.iter().map(|&(_, value)| show(value)).join(";");
    let duration = end * MILLISECONDS_A_TICK;
    format!(
        r#"{group}<animateTransform attributeName="transform" type="{name}" dur="{duration}ms" repeatCount="indefinite" keyTimes="{times}" values="{values}"/>"#
    )
}

/// All the sprites of the film, and its last tick.
fn film(board: &Grid<char>, scenes: &[Scene<char>]) -> (Vec<Sprite>, usize) {
    let sprite = |(pos, &value): (Pos, &char)| {
        (
            pos,
            Sprite::new(value, (pos.row.cast_signed(), pos.col.cast_signed())),
        )
    };
    let mut on_board: BTreeMap<Pos, Sprite> = board.cells().map(sprite).collect();
    let (mut gone, mut now) = (Vec::new(), 2 * BEAT);
    for scene in scenes {
        let events = scene.tiles().iter().flat_map(Tile::events);
        let changes: BTreeSet<usize> = events.map(Event::tick).collect();
        // The film's tick for a tick of the scene, before that tick's changes or after them.
        let before = |tick: usize| now + tick + BEAT * changes.range(..tick).count();
        let after = |tick: usize| before(tick + 1) - 1;
        let mut landed = Vec::new();
        for tile in scene.tiles() {
            let old = tile.began_at().and_then(|pos| on_board.remove(&pos));
            let mut sprite = old.unwrap_or_else(|| Sprite::new(*tile.value(), tile.place_at(0)));
            for event in tile.events() {
                let (start, end) = (before(event.tick()), after(event.tick()));
                match event.change() {
                    Change::Left(_) => sprite.sizes = vec![(0, 0), (start, 0), (end, 1)],
                    _ => sprite.sizes.extend([(start, 1), (end, 0)]),
                }
            }
            let keys = |tick| [before(tick), after(tick)].map(|time| (time, tile.place_at(tick)));
            sprite
                .places
                .extend((0..=scene.ticks()).flat_map(keys).dedup());
            match tile.ended_at() {
                Some(pos) => landed.push((pos, sprite)),
                None => gone.push(sprite),
            }
        }
        on_board.extend(landed);
        now = after(scene.ticks()) + BEAT;
    }
    gone.extend(on_board.into_values());
    (gone, now + 2 * BEAT)
}

pub(crate) fn picture() -> Result<String, Error> {
    let board: Grid<char> = BOARD.parse()?;
    let (sprites, end) = film(&board, &play(board.clone())?);
    let sprites = sprites.iter().map(|sprite| sprite.to_svg(end)).join("\n");
    let (width, height) = (20 * board.width(), 20 * board.height());
    let size = format!(r#"width="{}" height="{}""#, 2 * width, 2 * height);
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="-10 -10 {width} {height}">
<rect x="-10" y="-10" width="{width}" height="{height}" rx="4" fill="#1f2430"/>
{sprites}
</svg>
"##
    ))
}

fn main() -> Result<(), Error> {
    print!("{}", picture()?);
    Ok(())
}

#[cfg(test)]
#[test]
fn the_move_has_a_swap_a_slide_and_a_special_tile_that_goes_off() {
    let board: Grid<char> = BOARD.parse().unwrap();
    assert!(board.matched(Pattern::Run(3), Some).is_empty());
    let scenes = play(board).unwrap();
    assert_eq!(
        scenes.iter().map(Scene::link).collect_vec(),
        [None, Some(1), Some(2), Some(3), Some(4)]
    );
    let tiles = || scenes[1..].iter().flat_map(Scene::tiles);
    assert!(tiles().any(|tile| tile.place_at(0).1 != tile.place_at(usize::MAX).1));
    assert!(
        tiles()
            .flat_map(Tile::events)
            .any(|event| matches!(event.change(), Change::Broken(_)))
    );
}
