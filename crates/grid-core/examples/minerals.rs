//! Minerals (Baekjoon 2933): sticks break minerals, and a cluster that loses its support falls as
//! one piece.

use std::error::Error;

use grid_core::Direction::{Down, Left, Right};
use grid_core::{Grid, Pattern};

fn throw_sticks(input: &str) -> Result<Grid<char>, Box<dyn Error>> {
    let lines: Vec<&str> = grid_core::text_rows(input).collect();
    let [_size, rows @ .., _count, heights] = &lines[..] else {
        return Err("expected a size, the cave, a count and the heights".into());
    };
    let mut cave = Grid::from_rows(rows.iter().map(|row| row.chars()))?;
    for (height, side) in heights.split_whitespace().zip([Left, Right].iter().cycle()) {
        let row = cave.height().checked_sub(height.parse()?);
        let path = row.and_then(|row| cave.lane_positions(*side, row));
        if let Some(hit) = path.ok_or("no such height")?.find(|&pos| cave[pos] == 'x') {
            cave[hit] = '.';
        }
        let clusters = cave.matches(Pattern::Region(1), |&cell| (cell == 'x').then_some(()));
        cave.drop_shapes(Down, clusters, |&cell| cell == '.')?;
    }
    Ok(cave)
}

fn main() -> Result<(), Box<dyn Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    println!("{}", throw_sticks(&input)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::a_miss("2 2\n..\nx.\n1\n2", "..\nx.")]
#[case::sticks_alternate("1 4\nxxxx\n2\n1 1", ".xx.")]
#[case::a_cluster_keeps_its_shape("3 3\nxxx\nx..\nx.x\n1\n2", "...\nxxx\nx.x")]
#[case::an_overhang_catches("4 3\nxxx\nx..\nx.x\nx.x\n2\n3 1", "...\nxxx\nx.x\nx..")]
fn throws(#[case] input: &str, #[case] cave: &str) {
    assert_eq!(throw_sticks(input).unwrap().to_string(), cave);
}
