//! Places, steps and rectangles.

use grid_core::{Direction, Grid, Offset, Pos, Rect};
use proptest::prelude::*;

use crate::random::{offsets, seeded};

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_step_turns_with_its_grid(step in offsets()) {
        let (mut grid, centre) = (Grid::filled(5, 5, false).unwrap(), Pos::new(2, 2));
        grid[centre.step(step).unwrap()] = true;
        grid.rotate_clockwise();
        let turned = centre.offset_to(grid.places_where(|&marked| marked).first().unwrap());
        prop_assert_eq!(
            (step.clockwise(), turned.counterclockwise()),
            (turned, step)
        );
    }
}

#[test]
fn arithmetic_on_steps_saturates() {
    let far = Offset::new(isize::MIN, isize::MAX);
    assert_eq!(far + Direction::Right + Direction::Up, far);
    assert_eq!(far - Direction::Left - Direction::Down, far);
    assert_eq!(far * 2, far);
    assert_eq!(-far, Offset::new(isize::MAX, -isize::MAX));
    assert_eq!(Pos::new(usize::MAX, 0).offset_to((0, usize::MAX)), far);
}

#[test]
fn borrowed_steps_are_steps() {
    let down = Offset::new(1, 0);
    assert_eq!(
        [
            Offset::from(&down),
            Offset::from(&(1, 0)),
            Offset::from(&Direction::Down)
        ],
        [down; 3]
    );
}

#[test]
fn a_bounding_rectangle_away_from_the_origin() {
    let rect = Rect::around([(5, 2), (3, 8)]).unwrap();
    assert_eq!(
        (rect.corner().into(), rect.height(), rect.width()),
        ((3, 2), 3, 7)
    );
}

#[test]
fn directions_sort_clockwise_and_steps_in_reading_order() {
    assert!(Direction::ALL.is_sorted_by(|a, b| a < b));
    let steps = [(-1, 5), (0, -1), (0, 0), (1, -5)].map(Offset::from);
    assert!(steps.is_sorted_by(|a, b| a < b));
}

#[test]
fn directions_add_up_to_a_step() {
    assert_eq!(Direction::Down + Direction::Left, Offset::new(1, -1));
    assert_eq!(Direction::Up + Direction::Right * 2, Offset::new(-1, 2));
}
