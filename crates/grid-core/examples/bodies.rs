//! Rigid bodies: touching cells of one letter are a body, and `#` is fixed. All the bodies that
//! nothing holds up fall at the same time, and bodies never join. Print the final board.

use grid_core::{Direction::Down, Error, Grid, Pattern};

fn fall(input: &str) -> Result<Grid<char>, Error> {
    let mut scene: Grid<char> = input.parse()?;
    let letter = |&cell: &char| cell.is_alphabetic().then_some(cell);
    let bodies = scene.matches(Pattern::Region(1), letter);
    scene.drop_shapes(Down, bodies, |&cell| cell == '.')?;
    Ok(scene)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{}", fall(&std::io::read_to_string(std::io::stdin())?)?);
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::each_holds_up_the_other("aa.\nabb\naa.\n...", "...\naa.\nabb\naa.")]
#[case::a_ledge_holds_two("bb\naa\n#.\n..", "bb\naa\n#.\n..")]
#[case::bodies_that_meet_do_not_join("a.\n..\n.a\n#.\n..", "..\n..\na.\n#.\n.a")]
fn falls(#[case] scene: &str, #[case] end: &str) {
    assert_eq!(fall(scene).unwrap().to_string(), end);
}
