//! One move of 2048 (Kattis): tiles slide, and equal neighbours merge once. The pairs nearest the
//! wall merge first.

use std::error::Error;

use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::{Grid, Kind};

fn slide(input: &str) -> Result<String, Box<dyn Error>> {
    let (rows, key) = input.trim_end().rsplit_once('\n').ok_or("no direction")?;
    let walls = [Left, Up, Right, Down];
    let &wall = walls
        .get(key.trim().parse::<usize>()?)
        .ok_or("no such direction")?;
    let mut board: Grid<u64> = Grid::parse_tokens(rows, |tile| tile.parse::<u32>().map(u64::from))?;
    board.merge(wall, 0, Kind::loose_unless(0), |a, b| {
        (a == b).then(|| a + b)
    });
    Ok(board.separated(" ").to_string())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", slide(&std::io::read_to_string(std::io::stdin())?)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::a_tile_merges_once("2 2 4 0\n0", "4 4 0 0")]
#[case::nearest_the_wall_first("8 8 8 0\n2", "0 0 8 16")]
#[case::up_across_a_gap("2 0\n0 4\n2 8\n1", "4 4\n0 8\n0 0")]
#[case::down("2 4\n2 0\n3", "0 0\n4 4")]
fn slides(#[case] input: &str, #[case] board: &str) {
    assert_eq!(slide(input).unwrap(), board);
}
