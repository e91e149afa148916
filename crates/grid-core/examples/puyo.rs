//! Puyo Puyo (Baekjoon 11559): groups of four or more vanish, and the rest fall. Count the rounds.

use grid_core::{Direction::Down, Error, Grid, Pattern};

fn chain_length(input: &str) -> Result<usize, Error> {
    let mut field: Grid<char> = input.parse()?;
    let rounds = field.cascade_pattern(Down, '.', Pattern::Region(4));
    Ok(rounds.count())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    println!("{}", chain_length(&input)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::three_stay("RRR.", 0)]
#[case::corners_do_not_join("RR..\nGGRR", 0)]
#[case::two_groups_are_one_round("RRGG\nRRGG", 1)]
#[case::a_fall_completes_a_group("G...\nRRRR\nGGGB", 2)]
#[case::a_piece_in_the_air_falls_first("...R\n....\nRRR.", 1)]
fn counts_rounds(#[case] field: &str, #[case] rounds: usize) {
    assert_eq!(chain_length(field), Ok(rounds));
}
