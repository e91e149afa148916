//! Walls and fixed cells, each on the smallest board that shows its point.

use grid_core::Direction::{Left, Right};
use grid_core::bitboard::{BitGrid, Pinned, PlacesOf, picture};
use grid_core::{DropError, Pattern, Pos};

type Row = BitGrid![rows: 1, cols: 5, values: 4];

fn row(cells: &str, fixed: &str) -> Pinned<Row> {
    let cells: Row = cells.parse().unwrap();
    cells.with_fixed(fixed.parse().unwrap())
}

#[test]
fn a_fixed_cell_that_has_gone_holds_nothing_up() {
    let mut board = row("21123", "..x..");
    assert_eq!(board.cascade_pattern(Left, Pattern::Run(2)).count(), 2);
    assert_eq!(board, row("3....", "....."));
}

#[test]
fn walls_neither_match_nor_go() {
    let mut board = row("...12", ".xx..");
    assert_eq!(board.cascade_pattern(Left, Pattern::Run(2)).count(), 0);
    assert_eq!(
        board.cascade_matches(Left, |_| picture!("xxxx.")).count(),
        2
    );
    assert_eq!(board, row(".....", ".xx.."));
}

#[test]
fn a_wall_stops_a_drop() {
    let mut board = row("....1", ".x...");
    assert_eq!(board.landing(Right, 0), Ok(Pos::new(0, 0)));
    assert_eq!(board.drop_distance(Left, picture!("...x.")), 1);
    assert_eq!(board.drop_shape(Left, picture!("....x")), Ok(2));
    assert_eq!(board, row("..1..", ".x..."));
    let closed = row(".....", "x....").landing(Right, 0);
    assert!(matches!(closed, Err(DropError::Full { lane: 0, .. })));
}

#[test]
fn a_shape_with_a_fixed_cell_stays() {
    let mut board = row("...12", "....x");
    assert_eq!(board.drop_shape(Left, picture!("...xx")), Ok(0));
    assert_eq!(board, row("...12", "....x"));
}

#[test]
fn a_fixed_place_takes_no_value_until_it_is_cleared() {
    let mut board = row(".12..", "xx...");
    let in_wall = board.set((0, 0), 3).unwrap_err();
    assert_eq!(
        in_wall.to_string(),
        "cannot change row 0, column 0, which is fixed"
    );
    let on_cell = board.fill(picture!(".xxx."), 0).unwrap_err();
    assert_eq!(on_cell.pos(), Some(Pos::new(0, 1)));
    assert_eq!(board, row(".12..", "xx..."));

    board.clear(PlacesOf::<Row>::ALL);
    board.set((0, 1), 3).unwrap();
    assert_eq!(board, row(".3...", "x...."));
}

#[test]
fn a_wall_is_not_read_as_a_gap() {
    let board = row(".1.2.", "xx...");
    assert_eq!(board.walls(), picture!("x...."));
    assert_eq!(board.to_string(), "#1.2.");
    assert_eq!(
        [0, 1, 2, 5].map(|col| board.get((0, col))),
        [None, Some(1), Some(0), None]
    );
    assert_eq!(board.places_of(0), picture!("..x.x"));
    assert_eq!(board.places_of(1), picture!(".x..."));
}
