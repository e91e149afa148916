//! Tetris in a well of 10×6. Each word of the input is a piece, one of `IOTSZJL`, and the keys that
//! steer it: `<`, `>` and `v` move it, and `@` turns it, with a kick to the side if necessary. The
//! piece then drops, and full rows are removed. Print the well.

use std::error::Error;

use grid_core::Direction::{Down, Left, Right};
use grid_core::{Grid, Offset, Pos};

/// Each piece as the steps from its pivot to its cells.
const PIECES: [(char, [(isize, isize); 4]); 7] = [
    ('I', [(0, -1), (0, 0), (0, 1), (0, 2)]),
    ('O', [(-1, 0), (-1, 1), (0, 0), (0, 1)]),
    ('T', [(-1, 0), (0, -1), (0, 0), (0, 1)]),
    ('S', [(-1, 0), (-1, 1), (0, -1), (0, 0)]),
    ('Z', [(-1, -1), (-1, 0), (0, 0), (0, 1)]),
    ('J', [(-1, -1), (0, -1), (0, 0), (0, 1)]),
    ('L', [(-1, 1), (0, -1), (0, 0), (0, 1)]),
];

fn play(input: &str) -> Result<Grid<char>, Box<dyn Error>> {
    let (mut well, is_gap) = (Grid::filled(10, 6, '.')?, |&cell: &char| cell == '.');
    for word in input.split_whitespace() {
        let piece = PIECES.iter().find(|(name, _)| word.starts_with(*name));
        let (name, arms) = piece.ok_or("a word starts with one of IOTSZJL")?;
        let (mut pivot, mut arms) = (Pos::new(1, 2), arms.map(Offset::from));
        for key in word.chars().skip(1) {
            let (turned, tries) = match key {
                '<' => (arms, vec![Left.into()]),
                '>' => (arms, vec![Right.into()]),
                'v' => (arms, vec![Down.into()]),
                '@' => (
                    arms.map(Offset::clockwise),
                    [0, 1, -1].map(|kick| Right * kick).into(),
                ),
                _ => return Err(format!("{key:?} is not one of the keys <>v@").into()),
            };
            let mut pivots = tries.iter().filter_map(|by: &Offset| pivot.step(by));
            if let Some(next) = pivots.find(|next| well.placement(next, turned, is_gap).is_some()) {
                (pivot, arms) = (next, turned);
            }
        }
        let places = well.placement(pivot, arms, is_gap);
        let places = places.ok_or("the well is full")?;
        well.fill(&places, *name)?;
        well.drop_shape(Down, places, is_gap)?;
        well.collapse(Down, '.', |row| !row.iter().any(is_gap));
    }
    Ok(well)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", play(&std::io::read_to_string(std::io::stdin())?)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::the_wall_stops_it("T<<<", ".T....\nTTT...")]
#[case::a_turn("T@", "..T...\n..TT..\n..T...")]
#[case::a_kick_from_the_wall("T@<<<@", "TTT...\n.T....")]
#[case::a_full_row_goes("I< O>>", "....OO")]
fn piles_up(#[case] words: &str, #[case] pile: &str) {
    let well = play(words).unwrap().to_string();
    assert_eq!(well.trim_start_matches("......\n"), pile);
}
