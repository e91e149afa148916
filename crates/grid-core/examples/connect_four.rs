//! Connect Four (Codewars): moves such as `C_Red` drop discs. Name the first player who has four
//! discs in a line.

use std::error::Error;

use grid_core::{Direction::Down, Grid, Pattern};

fn winner(moves: &str) -> Result<&str, Box<dyn Error>> {
    let mut board = Grid::filled(6, 7, None)?;
    for turn in moves.split_whitespace() {
        let (name, colour) = turn
            .split_once('_')
            .ok_or("expected a move such as C_Red")?;
        let column = ["A", "B", "C", "D", "E", "F", "G"]
            .iter()
            .position(|&c| c == name);
        let pos = board.landing(Down, column.ok_or("no such column")?, Option::is_none)?;
        board[pos] = Some(colour);
        let four = board.match_at(pos, Pattern::Line(4), |&disc| disc);
        if !four.is_empty() {
            return Ok(colour);
        }
    }
    Ok("Draw")
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", winner(&std::io::read_to_string(std::io::stdin())?)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::three_are_too_few("A_Red B_Red C_Red D_Yellow", "Draw")]
#[case::a_row("D_Red E_Red G_Red F_Red", "Red")]
#[case::the_first_four_count(
    "A_Yellow A_Yellow A_Yellow A_Yellow B_Red B_Red B_Red B_Red",
    "Yellow"
)]
#[case::rising(
    "A_Red B_Yellow B_Red C_Yellow C_Yellow C_Red D_Red D_Yellow D_Yellow D_Red",
    "Red"
)]
#[case::falling(
    "D_Red C_Yellow C_Red B_Yellow B_Yellow B_Red A_Red A_Yellow A_Yellow A_Red",
    "Red"
)]
fn names_the_winner(#[case] moves: &str, #[case] expected: &str) {
    assert_eq!(winner(moves).unwrap(), expected);
}

#[test]
fn a_seventh_disc_in_a_column_is_an_error() {
    let moves = "A_Red A_Yellow ".repeat(4);
    assert_eq!(winner(&moves).unwrap_err().to_string(), "lane 0 is full");
}
