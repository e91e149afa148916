//! Firestorm (Baekjoon 20058): a storm of level L turns each aligned square of side 2ᴸ clockwise.
//! Then each cell with fewer than three icy neighbours loses 1. Print the amount of ice that
//! remains after all the storms, and the size of the largest connected lump of ice.

use std::error::Error;

use grid_core::{Grid, Pattern, Pos, Rect};
use itertools::iproduct;

fn after_storms(input: &str) -> Result<(u64, usize), Box<dyn Error>> {
    let (_sizes, rest) = input.trim().split_once('\n').ok_or("expected N and Q")?;
    let (rows, levels) = rest.rsplit_once('\n').ok_or("expected the levels")?;
    let mut ice: Grid<u32> = Grid::parse_tokens(rows, str::parse)?;
    for level in levels.split_whitespace() {
        let side = 2_usize.saturating_pow(level.parse()?);
        let starts = |len: usize| (0..len).step_by(side);
        for corner in iproduct!(starts(ice.height()), starts(ice.width())) {
            let square = ice.crop(Rect::new(corner, side, side));
            let mut square = square.ok_or("the level is too high")?;
            square.rotate_clockwise();
            ice.paste(corner, &square)?;
        }
        let icy_around = |pos: Pos| ice.neighbours4(pos).filter(|next| ice[next] > 0).count();
        let melted = |pos: Pos| ice[pos].saturating_sub((icy_around(pos) < 3).into());
        ice = Grid::from_fn(ice.height(), ice.width(), melted)?;
    }
    let lumps = ice.matches(Pattern::Region(1), |&amount| (amount > 0).then_some(()));
    let largest = lumps.map(|lump| lump.len()).max().unwrap_or(0);
    Ok((ice.into_iter().map(u64::from).sum(), largest))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (left, largest) = after_storms(&std::io::read_to_string(std::io::stdin())?)?;
    println!("{left}\n{largest}");
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::all_melts("1 1\n1 1\n1 1\n0", (0, 0))]
#[case::corners_melt("2 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1", (12, 12))]
#[case::a_turn_joins_two("2 1\n0 0 0 0\n0 0 0 0\n5 0 0 0\n0 0 5 0\n1", (8, 2))]
#[case::no_turn_leaves_them_apart("2 1\n0 0 0 0\n0 0 0 0\n5 0 0 0\n0 0 5 0\n0", (8, 1))]
fn measures_the_ice(#[case] input: &str, #[case] expected: (u64, usize)) {
    assert_eq!(after_storms(input).unwrap(), expected);
}
