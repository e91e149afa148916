//! Marble Escape 2 (Baekjoon 13460): tilt the board until the marble `R` drops through `O`, while
//! the marble `B` does not. Print the fewest tilts, or -1 if that takes more than ten.

use std::collections::HashSet;

use grid_core::{Direction, Error, Grid, Kind};
use itertools::iproduct;

fn fewest_tilts(input: &str) -> Result<i32, Error> {
    let kind = |cell: &char| match cell {
        '.' => Kind::Empty,
        'R' | 'B' => Kind::Loose,
        _ => Kind::Fixed,
    };
    let rows = grid_core::text_rows(input).skip(1);
    let mut boards = HashSet::from([Grid::from_rows(rows.map(str::chars))?]);
    for tilts in 1..=10 {
        for (mut board, wall) in iproduct!(std::mem::take(&mut boards), Direction::ALL) {
            let dropped = board.drain(wall, '.', kind, |&fixed, _| fixed == 'O');
            match dropped.values() {
                ['R'] => return Ok(tilts),
                [] => boards.extend([board]),
                _ => {}
            }
        }
    }
    Ok(-1)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    println!("{}", fewest_tilts(&input)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::straight_in("3 5\n#####\n#ROB#\n#####", 1)]
#[case::blue_follows_red("3 5\n#####\n#BRO#\n#####", -1)]
#[case::round_a_corner("4 6\n######\n#R.#B#\n##O###\n######", 2)]
#[case::walled_in("3 6\n######\n#RB#O#\n######", -1)]
fn counts_tilts(#[case] board: &str, #[case] tilts: i32) {
    assert_eq!(fewest_tilts(board), Ok(tilts));
}
