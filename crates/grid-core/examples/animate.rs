//! Draws a match-3 cascade tick by tick, using only its scenes.
//!
//! The input is a board, a blank line, and a line of tiles for the refill, which may run out. `.`
//! is a gap, `=` a blocker, and any other character a tile. Runs of three are cleared, and tiles
//! slide. Print the board, and then the board after each clearing and each tick.

use grid_core::animation::{Scene, Tile};
use grid_core::{Direction::Down, Error, Grid, Kind, Pattern};
use itertools::Itertools;

fn draw(scene: &Scene<char>, before: &Grid<char>, tick: usize) -> Result<Grid<char>, Error> {
    let mut picture = before.clone();
    picture.fill(scene.tiles().iter().filter_map(Tile::began_at), '.')?;
    for tile in scene.tiles() {
        let cell = picture.get_signed_mut(tile.place_at(tick));
        if let (Some(cell), Some(&value)) = (cell, tile.value_at(tick)) {
            *cell = value;
        }
    }
    Ok(picture)
}

fn pictures(input: &str) -> Result<String, Error> {
    let mut lines = input.trim_start().lines().map(str::trim);
    let rows = lines.by_ref().take_while(|row| !row.is_empty()).join("\n");
    let (mut board, mut supply) = (rows.parse::<Grid<char>>()?, lines.flat_map(str::chars));
    let kind = |cell: &char| match cell {
        '.' => Kind::Empty,
        '=' => Kind::Fixed,
        _ => Kind::Loose,
    };
    let tile = |cell: &char| (kind(cell) == Kind::Loose).then_some(*cell);
    let mut pictures = vec![board.clone()];
    let rounds = board.cascade_matches(Down, '.', kind, |it| it.matches(Pattern::Run(3), tile));
    let rounds = rounds.sliding().pouring(|_| supply.next().unwrap_or('.'));
    for scene in rounds.animated() {
        let before = pictures.len() - 1;
        for tick in 0..=scene.ticks() {
            pictures.push(draw(&scene, &pictures[before], tick)?);
        }
    }
    Ok(pictures.iter().join("\n\n"))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    println!("{}", pictures(&input)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::a_slide(
    "bcd\ne=f\naaa\n\nwxyz\n",
    "bcd/e=f/aaa bcd/e=f/... wcx/b=d/e.f ycx/w=d/ebf"
)]
#[case::a_chain_from_the_refill("aaa\r\n\r\nbbbc\r\n", "aaa ... bbb ... c..")]
#[case::no_refill("b..\naaa", "b../aaa b../... .../b..")]
#[case::blockers_do_not_match("===\n\nx", "===")]
fn draws_each_tick(#[case] input: &str, #[case] expected: &str) {
    let shown = pictures(input).unwrap();
    assert_eq!(shown.replace("\n\n", " ").replace('\n', "/"), expected);
}
