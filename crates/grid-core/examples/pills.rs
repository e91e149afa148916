//! Dr. Mario: runs of four of a colour vanish, a pill that loses one half becomes a single, and a
//! whole pill falls as one piece. Print the number of rounds, and the final board.
//!
//! A cell is `..`, or a colour and a mark: `*` for a virus, which never falls, `o` for a single, or
//! one of `^>v<` for half a pill whose other half lies in that direction.

use grid_core::Direction::{self, Down};
use grid_core::{Error, Fall, Grid, Kind, Pattern};
use itertools::Itertools;

/// A colour and a mark.
type Cell = (char, char);

const GAP: Cell = ('.', '.');

fn way_to_partner((_, mark): Cell) -> Option<Direction> {
    "^>v<".find(mark).map(|number| Direction::ALL[number])
}

fn split_and_fall(fall: &mut Fall<'_, Cell>) {
    for pos in fall.grid().positions() {
        let (bottle, cell) = (fall.grid(), fall.grid()[pos]);
        let partner = way_to_partner(cell).and_then(|way| bottle.step(pos, way));
        if partner.is_some_and(|partner| bottle[partner] == GAP) {
            fall.fill([pos], (cell.0, 'o'))
                .expect("it is in the bottle");
        }
    }
    fall.settle_joined(|&cell, way, _| way_to_partner(cell) == Some(way));
}

fn play(input: &str) -> Result<String, Error> {
    let cell = |text: &str| text.chars().collect_tuple().ok_or("expected two signs");
    let mut bottle: Grid<Cell> = Grid::parse_tokens(input, cell)?;
    let kind = |cell: &Cell| match *cell {
        GAP => Kind::Empty,
        (_, '*') => Kind::Fixed,
        _ => Kind::Loose,
    };
    let rounds = bottle.cascade_matches(Down, GAP, kind, |bottle| {
        bottle.matched(Pattern::Run(4), |&cell| (cell != GAP).then_some(cell.0))
    });
    let count = rounds.falling(split_and_fall).count();
    let end = bottle.map(|(colour, mark)| format!("{colour}{mark}"));
    Ok(format!("{count}\n{}", end.separated(" ")))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{}", play(&std::io::read_to_string(std::io::stdin())?)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::three_stay("R* R* R> Y<", "0\nR* R* R> Y<")]
#[case::a_pill_rests_on_one_half(
    ".. .. .. B> Y<\nR* R* R* Ro B*",
    "1\n.. .. .. B> Y<\n.. .. .. .. B*"
)]
#[case::a_half_that_is_left_falls_alone(
    "R* R* R* R> Y<\n.. .. .. B* ..",
    "1\n.. .. .. .. ..\n.. .. .. B* Yo"
)]
#[case::a_fall_makes_a_run("R* R* R* R> Y<\n.. Y* Y* Y* ..", "2\n.. .. .. .. ..\n.. .. .. .. ..")]
fn plays_the_chain(#[case] bottle: &str, #[case] end: &str) {
    assert_eq!(play(bottle).unwrap(), end);
}
