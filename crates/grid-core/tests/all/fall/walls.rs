//! The one rule for fixed cells and holes, which all of a fall's operations keep.

use grid_core::Direction::{Down, Right};
use grid_core::animation::Tile;
use grid_core::{Error, Fall, Grid, Places};
use proptest::prelude::*;
use rstest::rstest;

use crate::animation::games::any_deeds;
use crate::random::{grid, kind, seeded, small_grids, walls};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_hole_moves_or_goes_and_no_fixed_cell_moves(
        start in prop_oneof![small_grids("aab...=#"), small_grids("aaGG<>=O##")],
        wall in walls(),
        deeds in any_deeds(),
    ) {
        let mut board = start.clone();
        let mut fall = board.record(wall, '.', kind).pouring(|_| 'n');
        deeds.iter().flatten().for_each(|deed| deed.apply(&mut fall));
        let scene = fall.finish();
        for pos in start.places_where(|&cell| cell == '#') {
            prop_assert_eq!(board[pos], '#');
            prop_assert!(scene.tiles().iter().all(|tile| tile.began_at() != Some(pos)));
        }
        let stays = |tile: &Tile<char>, tick: usize| tile.place_at(tick) == tile.place_at(tick + 1);
        for tile in scene.tiles() {
            let is_wall = |&tick: &usize| tile.value_at(tick).is_some_and(|&cell| "=O#".contains(cell));
            prop_assert!((0..scene.ticks()).filter(is_wall).all(|tick| stays(tile, tick)));
        }
    }
}

fn after(start: &str, play: impl FnOnce(&mut Fall<'_, char>)) -> Grid<char> {
    let mut board = grid(start);
    let mut fall = board.record(Down, '.', kind);
    play(&mut fall);
    _ = fall.finish();
    board
}

#[rstest]
#[case("=.", "=.")]
#[case("#.", "#.")]
#[case("a.=.", ".a=.")]
fn only_loose_cells_take_a_step(#[case] start: &str, #[case] end: &str) {
    let board = after(start, |fall| {
        let step = |grid: &Grid<char>, pos| grid.step(pos, Right);
        fall.move_cells(fall.grid().positions(), step).unwrap();
    });
    assert_eq!(board, grid(end));
}

#[rstest]
#[case::a_hole_stays("a#b", "n#n")]
#[case::a_crate_breaks("a=b", "nnn")]
fn a_blast_is_refilled(#[case] start: &str, #[case] end: &str) {
    let mut board = grid(start);
    let mut blast = board.record(Down, '.', kind).pouring(|_| 'n');
    blast.fill(blast.grid().positions(), '.').unwrap();
    _ = blast.finish();
    assert_eq!(board, grid(end));
}

#[rstest]
#[case::the_sides_of_a_well("=a.=\n=bb=", "=..=\n=a.=")]
#[case::a_hole_in_the_line("ac\nb#", ".c\na#")]
#[case::a_tile_rests_on_a_blocker("a.\n=.\nbb", "a.\n=.\n..")]
#[case::a_tile_passes_a_hole("a.\n#.\nbb", "..\n#.\na.")]
fn lines_close_up_around_them(#[case] start: &str, #[case] end: &str) {
    let board = after(start, |fall| {
        fall.collapse(Down, |row| row.iter().any(|&cell| cell == 'b'));
    });
    assert_eq!(board, grid(end));
}

#[rstest]
fn a_move_that_needs_one_to_give_way_is_refused(#[values("a=.", "a#.")] start: &str) {
    let board = after(start, |fall| {
        let mut shape = Places::from_iter([(0, 0), (0, 1)]);
        for error in [
            fall.swap((0, 0), (0, 1)).err(),
            fall.rearrange([((0, 0), (0, 1))]).err(),
            fall.move_shape(&mut shape, Right).err(),
            fall.drop_shape(shape).err(),
        ] {
            assert!(matches!(error, Some(Error::Fixed { pos, .. }) if pos == (0, 1).into()));
        }
    });
    assert_eq!(board, grid(start));
}
