//! Candy Crush (`LeetCode` 723): runs of three or more vanish, and the other candies fall. Print
//! the final board.

use grid_core::{Direction::Down, Error, Grid, Pattern};

fn crush(input: &str) -> Result<String, Error> {
    let mut board: Grid<u32> = Grid::parse_tokens(input, str::parse)?;
    let rounds = board.cascade_pattern(Down, 0, Pattern::Run(3));
    rounds.for_each(drop);
    Ok(board.separated(" ").to_string())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    println!("{}", crush(&input)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::a_square_is_no_run("1 1\n1 1", "1 1\n1 1")]
#[case::crossing_runs_go_together("2 1 3\n1 1 1\n4 1 5", "0 0 0\n2 0 3\n4 0 5")]
#[case::a_fall_makes_a_run(
    "7 8 9\n2 1 1\n3 3 3\n2 4 5\n2 6 4",
    "0 0 0\n0 8 9\n0 1 1\n0 4 5\n7 6 4"
)]
fn crushes_until_stable(#[case] board: &str, #[case] stable: &str) {
    assert_eq!(crush(board).unwrap(), stable);
}
