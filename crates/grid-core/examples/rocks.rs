//! Falling rocks (Advent of Code 2022, day 17): jets push five kinds of rock as they fall down a
//! shaft. Print the height of the pile after 2,022.

use std::error::Error;

use grid_core::Direction::{Down, Left, Right};
use grid_core::Grid;

/// Each from the bottom up, with a slash between its rows.
const ROCKS: [&str; 5] = ["@@@@", ".@/@@@/.@", "@@@/..@/..@", "@/@/@/@", "@@/@@"];

fn pile_height(input: &str, rocks: usize) -> Result<usize, Box<dyn Error>> {
    let way = |jet: &str| if jet == "<" { Left } else { Right };
    let mut jets = input.matches(['<', '>']).map(way).cycle();
    let (mut shaft, is_air) = (Grid::filled(0, 7, '.')?, |&cell: &char| cell == '.');
    for picture in ROCKS.iter().cycle().take(rocks) {
        for row in ["", "", ""].into_iter().chain(picture.split('/')) {
            shaft.insert_row(0, format!("..{row:.<5}").chars())?;
        }
        let mut rock = shaft.places_where(|&cell| cell == '@');
        loop {
            let jet = jets.next().ok_or("expected jets, as < and >")?;
            shaft.move_shape(&mut rock, jet, is_air)?;
            if !shaft.move_shape(&mut rock, Down, is_air)? {
                break;
            }
        }
        shaft.fill(rock, '#')?;
        while shaft.row(0).is_some_and(|row| row.iter().all(is_air)) {
            shaft.remove_row(0);
        }
    }
    Ok(shaft.height())
}

fn main() -> Result<(), Box<dyn Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    println!("{}", pile_height(&input, 2022)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::the_bar_lies_flat("<", 1, 1)]
#[case::the_plus_stands_on_the_bar("<", 2, 4)]
#[case::the_plus_passes_the_bar("<<<<>>>>>", 2, 3)]
#[case::all_five_at_the_left_wall("<", 5, 11)]
fn piles_up(#[case] jets: &str, #[case] rocks: usize, #[case] height: usize) {
    assert_eq!(pile_height(jets, rocks).unwrap(), height);
}
