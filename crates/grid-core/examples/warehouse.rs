//! Warehouse (Advent of Code 2024, day 15): the robot `@` pushes chains of boxes unless a wall
//! stops one of the boxes. Print the sum of 100 × row + column over all the boxes. Then print that
//! sum for a warehouse in which everything is twice as wide.

use grid_core::Direction::{self, Left, Right};
use grid_core::{Error, Grid};

fn box_sum(map: &str, arrows: &str) -> Result<usize, Error> {
    let mut floor: Grid<char> = map.parse()?;
    let ways = arrows.chars().filter_map(|arrow| "^>v<".find(arrow));
    for way in ways.map(|number| Direction::ALL[number]) {
        let mut pushed = floor.reach(floor.places_where(|&cell| cell == '@'), |pos| {
            let other_half = match floor[pos] {
                '[' => floor.step(pos, Right),
                ']' => floor.step(pos, Left),
                _ => None,
            };
            let ahead = floor.step(pos, way);
            let next_box = ahead.filter(|&ahead| "O[]".contains(floor[ahead]));
            other_half.into_iter().chain(next_box)
        });
        floor.move_shape(&mut pushed, way, |&cell| cell == '.')?;
    }
    let boxes = floor.places_where(|&cell| "O[".contains(cell));
    Ok(boxes.iter().map(|pos| 100 * pos.row + pos.col).sum())
}

fn box_sums(input: &str) -> Result<(usize, usize), Error> {
    let (map, arrows) = input.split_at(input.find(['^', '>', 'v', '<']).unwrap_or(input.len()));
    let wide = map.replace('#', "##").replace('.', "..");
    let wide = wide.replace('O', "[]").replace('@', "@.");
    Ok((box_sum(map, arrows)?, box_sum(&wide, arrows)?))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (narrow, wide) = box_sums(&std::io::read_to_string(std::io::stdin())?)?;
    println!("{narrow}\n{wide}");
    Ok(())
}

#[cfg(test)]
#[rstest::rstest]
#[case::a_chain_moves_as_one("@OO.", ">", 2 + 3)]
#[case::a_wall_stops_all_of_it("@OO#.", ">>", 1 + 2)]
#[case::a_wide_box_pushes_two("....\n[][]\n.[].\n.@..", "^", 2 + 101)]
#[case::a_wall_behind_one_stops_all("...#\n[][]\n.[].\n.@..", "^", 100 + 102 + 201)]
fn pushes(#[case] map: &str, #[case] arrows: &str, #[case] sum: usize) {
    assert_eq!(box_sum(map, arrows), Ok(sum));
}

#[test]
fn the_wide_robot_has_one_more_step_to_go() {
    assert_eq!(box_sums("@O.\n\n>"), Ok((2, 2)));
}
