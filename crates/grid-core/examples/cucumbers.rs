//! Sea cucumbers (Advent of Code 2021, day 25): in each step, every `>` with a free place to its
//! right moves there, all at once. Then every `v` does so downwards. The edges wrap round. Print
//! the first step in which no sea cucumber moves.

use std::{collections::HashSet, error::Error};

use grid_core::{Direction, Grid};

fn first_still_step(input: &str) -> Result<usize, Box<dyn Error>> {
    let (mut floor, mut seen) = (input.parse::<Grid<char>>()?, HashSet::new());
    while seen.insert(floor.clone()) {
        let mut moved = 0;
        for (mark, way) in [('>', Direction::Right), ('v', Direction::Down)] {
            let herd = floor.places_where(|&cell| cell == mark);
            let ahead = |floor: &Grid<char>, pos| floor.wrapping_step(pos, way);
            moved += floor.move_cells(herd, ahead, |&cell| cell == '.')?.len();
        }
        if moved == 0 {
            return Ok(seen.len());
        }
    }
    Err("the herds never stop".into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    println!("{}", first_still_step(&input)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::all_are_stuck(">>", Some(1))]
#[case::one_waits_for_the_place_to_be_free(">>.v", Some(3))]
#[case::over_the_edge("..v>", Some(3))]
#[case::round_and_round(">.", None)]
fn counts_steps(#[case] floor: &str, #[case] step: Option<usize>) {
    assert_eq!(first_still_step(floor).ok(), step);
}
