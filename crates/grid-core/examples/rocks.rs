//! Falling rocks (Advent of Code 2022, day 17): jets push five kinds of rock as they fall down a
//! shaft. Print the height of the pile after 2,022 rocks.

use std::error::Error;

use grid_core::Direction::{Down, Left, Right};
use grid_core::{Grid, Pos};

/// Each rock as the steps from its bottom left corner to its cells.
const ROCKS: [&[(isize, isize)]; 5] = [
    &[(0, 0), (0, 1), (0, 2), (0, 3)],
    &[(0, 1), (-1, 0), (-1, 1), (-1, 2), (-2, 1)],
    &[(0, 0), (0, 1), (0, 2), (-1, 2), (-2, 2)],
    &[(0, 0), (-1, 0), (-2, 0), (-3, 0)],
    &[(0, 0), (0, 1), (-1, 0), (-1, 1)],
];

fn pile_height(input: &str, rocks: usize) -> Result<usize, Box<dyn Error>> {
    let way = |jet: &str| if jet == "<" { Left } else { Right };
    let mut jets = input.matches(['<', '>']).map(way).cycle();
    let (mut shaft, is_air) = (Grid::filled(0, 7, '.')?, |&cell: &char| cell == '.');
    for &rock in ROCKS.iter().cycle().take(rocks) {
        // A rock is up to four rows high, and starts three rows above the pile.
        for _ in 0..4 + 3 {
            shaft.insert_row(0, ['.'; 7])?;
        }
        let places = |corner: Pos| shaft.placement(corner, rock, is_air);
        let moved = |corner: Pos, by| corner.step(by).filter(|&next| places(next).is_some());
        let mut corner = Pos::new(3, 2);
        loop {
            let jet = jets.next().ok_or("expected jets, as < and >")?;
            corner = moved(corner, jet).unwrap_or(corner);
            let Some(lower) = moved(corner, Down) else {
                break;
            };
            corner = lower;
        }
        shaft.fill(places(corner).ok_or("the rock does not fit")?, '#')?;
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
