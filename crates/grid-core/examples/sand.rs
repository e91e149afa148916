//! Sand (Advent of Code 2022, day 14): grains pour from 500,0 over paths of rock. Print how many
//! grains come to rest before a grain falls past all the rock, and how many come to rest if there
//! is a floor two rows below the lowest rock. The cave is 1,000 columns wide, which is enough for
//! rock that is less than 498 rows deep.

use std::error::Error;

use grid_core::{Grid, Pos, Rect};

fn corner(text: &str) -> Result<Pos, Box<dyn Error>> {
    let (x, y) = text.split_once(',').ok_or("expected x,y")?;
    let [col, row]: [u16; 2] = [x.trim().parse()?, y.trim().parse()?];
    Ok(Pos::new(row.into(), col.into()))
}

fn grains(input: &str) -> Result<(usize, usize), Box<dyn Error>> {
    let mut rock = Vec::new();
    for path in grid_core::text_rows(input) {
        let path: Result<Vec<_>, _> = path.split("->").map(corner).collect();
        rock.extend(path?.windows(2).filter_map(Rect::around));
    }
    let lowest_gap = rock.iter().map(|line| line.rows().end).max().unwrap_or(0);
    let mut cave = Grid::filled(lowest_gap + 1, 1000, '.')?;
    cave.fill(rock.into_iter().flat_map(Rect::positions), '#')?;
    let (source, slopes, mut rests) = ((0, 500), [(1, 0), (1, -1), (1, 1)], Vec::new());
    while cave[source] == '.' {
        let path = cave.slide_path(source, slopes, |&cell| cell == '.');
        let rest = path.last().ok_or("the source is outside the cave")?;
        cave[rest] = 'o';
        rests.push(rest);
    }
    let on_rock = rests.iter().take_while(|rest| rest.row < lowest_gap);
    Ok((on_rock.count(), rests.len()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (on_rock, on_floor) = grains(&std::io::read_to_string(std::io::stdin())?)?;
    println!("{on_rock}\n{on_floor}");
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
// The heap is a triangle of 1 + 3 + 5 + 7 places.
#[case::rock_out_of_the_way("0,2 -> 1,2", (0, 16))]
// The shelf takes three of them, and shades one.
#[case::a_shelf_holds_one("499,2 -> 501,2", (1, 12))]
#[case::a_cup_blocks_the_source("499,0 -> 499,2 -> 501,2 -> 501,0", (2, 2))]
fn counts_grains(#[case] paths: &str, #[case] expected: (usize, usize)) {
    assert_eq!(grains(paths).unwrap(), expected);
}
