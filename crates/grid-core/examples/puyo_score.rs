//! Puyo Puyo with its scoring rules, on a bitboard. Print the length of the chain, and its score.
//!
//! The field has 13 rows of 6 cells. A cell is `.` for a gap, one of the colours `RBYG`, or `O` for
//! garbage. A group of four or more of a colour vanishes, with the garbage that touches it. The top
//! row is hidden: its cells fall, but nothing in it matches or vanishes.

use grid_core::bitboard::{BitGrid, PlacesOf};
use grid_core::{Direction::Down, Error, Grid, Pattern};

type Field = BitGrid![rows: 13, cols: 6, values: 6];
type Set = PlacesOf<Field>;

const GARBAGE: u8 = 5;

fn vanishing(field: &Field) -> Set {
    let (hidden, garbage) = (Set::ALL.row(0), field.places_of(GARBAGE));
    let mut colours = *field;
    colours.clear(hidden | garbage);
    let groups = colours.matched(Pattern::Region(4));
    groups | groups.neighbours4() & (garbage - hidden)
}

/// The score of a round, which is counted from 0, for the cells that are `gone`.
fn score(round: usize, mut gone: Field) -> usize {
    gone.clear(gone.places_of(GARBAGE));
    let for_round = [0, 8, 16]
        .get(round)
        .map_or_else(|| 32 * (round - 2), |&bonus| bonus);
    let cells = gone.occupied().len();
    let for_group = |size: usize| match size {
        4 => 0,
        ..=10 => size - 3,
        _ => 10,
    };
    // Fewer than eight cells are one group of one colour. Most rounds are, and so need no search.
    let for_groups = if cells < 8 {
        for_group(cells)
    } else {
        let colours = (1..GARBAGE).filter(|&colour| !gone.places_of(colour).is_empty());
        let sizes = gone.matches(Pattern::Region(4)).map(Set::len);
        [0, 0, 3, 6, 12][colours.count()] + sizes.map(for_group).sum::<usize>()
    };
    10 * cells * (for_round + for_groups).clamp(1, 999)
}

fn chain(input: &str) -> Result<(usize, usize), Error> {
    let value = |cell| (0..).zip(".RBYGO".chars()).find(|&(_, sign)| sign == cell);
    let grid = Grid::parse_chars(input, |cell| value(cell).ok_or("not one of .RBYGO"))?;
    let mut field = Field::from_grid(&grid.map(|&(value, _)| value))?;
    let rounds = field.cascade_matches(Down, vanishing).enumerate();
    let scores = rounds.map(|(number, round)| score(number, round.values()));
    Ok(scores.fold((0, 0), |(len, sum), score| (len + 1, sum + score)))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (rounds, score) = chain(&std::io::read_to_string(std::io::stdin())?)?;
    println!("{rounds}\n{score}");
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::the_least_bonus_is_one("RRRR..", (1, 40))]
#[case::a_group_of_five("RRRRR.", (1, 50 * 2))]
#[case::the_most_that_must_be_one_group("R.....\nRRRRRR", (1, 70 * 4))]
#[case::two_groups_of_one_colour("RR.RR.\nRR.RR.", (1, 80))]
#[case::two_colours("RRBB..\nRRBB..", (1, 80 * 3))]
#[case::garbage_goes_and_scores_nothing("G.....\nO.....\nRRRR..\nGGGB..", (2, 40 + 40 * 8))]
#[case::the_top_row_is_hidden(&("R.....\n".repeat(4) + &"O.....\n".repeat(9)), (0, 0))]
fn scores(#[case] pile: &str, #[case] expected: (usize, usize)) {
    let sky = "......\n".repeat(13 - pile.lines().count());
    assert_eq!(chain(&(sky + pile)), Ok(expected));
}
