//! Writes a match-3 chain as an animated SVG. It reads no input:
//! `cargo run -p grid-core --example chain_svg > crates/grid-core/chain.svg`.
//!
//! A run of four leaves a capital, drawn with a ring, which clears its row when it goes. Tiles
//! slide in under the blockers. A sprite lives from scene to scene, and knows nothing of the rules.

use std::collections::BTreeMap;

use grid_core::animation::{Change, Event, Scene};
use grid_core::{Direction::Down, Error, Grid, Kind, Pattern, Places, Pos};
use itertools::Itertools;

const BOARD: &str = "aeccbaabb\n\
                     eceada=bc\n\
                     ea=ebceed\n\
                     eeeccebbc\n\
                     cecdbaedd";
const SUPPLY: &str = "abaacbebcdeceebaecd";

/// The film runs on ticks too. A clearing takes this many, and so does the pause after a fall.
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

fn play(mut board: Grid<char>) -> Vec<Scene<char>> {
    let kind = |cell: &char| match cell {
        '.' => Kind::Empty,
        '=' => Kind::Fixed,
        _ => Kind::Loose,
    };
    let colour = |cell: &char| cell.is_alphabetic().then(|| cell.to_ascii_lowercase());
    let blasts = |board: &Grid<char>| -> Vec<Places> {
        let with_rows = |run: Places| {
            let is_hit = |pos: &Pos| {
                run.iter()
                    .any(|at| at.row == pos.row && board[at].is_uppercase())
            };
            &run | board
                .positions()
                .filter(|pos| is_hit(pos) && board[pos] != '=')
                .collect::<Places>()
        };
        board
            .matches(Pattern::Run(3), colour)
            .map(with_rows)
            .collect()
    };
    let reward = |run: &Places, board: &Grid<char>| {
        let is_plain = run.iter().all(|pos| board[pos].is_lowercase());
        let pos = run.iter().nth(1).filter(|_| is_plain && run.len() >= 4)?;
        Some((pos, board[pos].to_ascii_uppercase()))
    };
    let mut supply = SUPPLY.chars();
    let rounds = board
        .cascade_matches(Down, '.', kind, blasts)
        .leaving(reward);
    let rounds = rounds.sliding().pouring(|_| supply.next().unwrap_or('.'));
    rounds.animated().collect()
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
        let (cleared, mut landed) = (now + BEAT, Vec::new());
        for tile in scene.tiles() {
            let old = tile.began_at().and_then(|pos| on_board.remove(&pos));
            let mut sprite = old.unwrap_or_else(|| Sprite::new(*tile.value(), tile.place_at(0)));
            match tile.events().first().map(Event::change) {
                Some(Change::Cleared(_)) => sprite.sizes.extend([(now, 1), (cleared, 0)]),
                Some(Change::Left(_)) => sprite.sizes = vec![(0, 0), (now, 0), (cleared, 1)],
                _ => {}
            }
            let way = (0..=scene.ticks()).map(|tick| (cleared + tick, tile.place_at(tick)));
            sprite.places.extend(way);
            match tile.ended_at() {
                Some(pos) => landed.push((pos, sprite)),
                None => gone.push(sprite),
            }
        }
        on_board.extend(landed);
        now = cleared + scene.ticks() + BEAT;
    }
    gone.extend(on_board.into_values());
    (gone, now + 2 * BEAT)
}

pub(crate) fn picture() -> Result<String, Error> {
    let board: Grid<char> = BOARD.parse()?;
    let (sprites, end) = film(&board, &play(board.clone()));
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
fn the_chain_has_a_slide_and_a_special_tile_that_goes_off() {
    let scenes = play(BOARD.parse().unwrap());
    let tiles = || scenes.iter().flat_map(Scene::tiles);
    assert!(tiles().any(|tile| tile.place_at(0).1 != tile.place_at(usize::MAX).1));
    assert!(tiles().any(|tile| tile.value().is_uppercase() && tile.ended_at().is_none()));
}
