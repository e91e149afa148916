//! Tilting rocks (Advent of Code 2023, day 14): print the load after one tilt, and after 10⁹ spins.

use std::collections::HashMap;

use grid_core::Direction::{self, Down, Left, Right, Up};
use grid_core::{Error, Grid, Kind};

fn tilted(mut dish: Grid<char>, wall: Direction) -> Grid<char> {
    dish.settle(wall, |rock| match rock {
        'O' => Kind::Loose,
        '#' => Kind::Fixed,
        _ => Kind::Empty,
    });
    dish
}

fn load(dish: &Grid<char>) -> usize {
    let rocks = dish.places_where(|&rock| rock == 'O');
    rocks.iter().map(|pos| dish.height() - pos.row).sum()
}

fn loads(input: &str) -> Result<(usize, usize), Error> {
    let mut dish: Grid<char> = input.parse()?;
    let first = load(&tilted(dish.clone(), Up));
    let (mut seen, mut spins_left) = (HashMap::new(), 1_000_000_000_u32);
    while spins_left > 0 {
        dish = [Up, Left, Down, Right].into_iter().fold(dish, tilted);
        spins_left -= 1;
        if let Some(earlier) = seen.insert(dish.clone(), spins_left) {
            spins_left %= earlier - spins_left;
        }
    }
    Ok((first, load(&dish)))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (tilted, spun) = loads(&std::io::read_to_string(std::io::stdin())?)?;
    println!("{tilted}\n{spun}");
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::a_free_rock_ends_at_the_bottom("..\n..\nO.", (3, 1))]
#[case::a_fixed_rock_holds_one_back("O\n#\n.\nO", (6, 5))]
#[case::rocks_pile_up(".\nO\nO", (5, 3))]
fn weighs_the_dish(#[case] dish: &str, #[case] expected: (usize, usize)) {
    assert_eq!(loads(dish), Ok(expected));
}
