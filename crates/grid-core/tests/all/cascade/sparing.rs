//! Matches that hit a cell and do not clear it.

use grid_core::{Direction, Grid, Pattern, Places};
use itertools::Itertools;

use crate::random::{grid, kind};

/// A capital is a gem under ice.
fn icy_runs(grid: &Grid<char>) -> grid_core::Matches {
    grid.matches(Pattern::Run(3), |cell| {
        cell.is_alphabetic().then(|| cell.to_ascii_lowercase())
    })
}

#[rstest::rstest]
#[case::one_is_spared("aAab", &[2], "ab..")]
#[case::all_are_spared_and_then_go("AAAb", &[0, 3], "b...")]
#[case::a_tile_that_is_left_takes_its_place("AaaA", &[3], "*a..")]
fn a_hit_that_clears_nothing_is_a_link(
    #[case] start: &str,
    #[case] cleared: &[usize],
    #[case] end: &str,
) {
    let (mut board, mut copy) = (grid(start), grid(start));
    let rounds = board.cascade_matches(Direction::Left, '.', kind, icy_runs);
    let rounds = rounds.sparing(|gem| gem.is_uppercase().then(|| gem.to_ascii_lowercase()));
    let rounds = rounds.leaving(|run, _| Some((run.first()?, '*')).filter(|_| run.len() > 3));
    for ((scene, &cleared), link) in rounds.animated().zip_eq(cleared).zip(1..) {
        assert_eq!(
            (scene.link(), scene.round().cleared().len()),
            (Some(link), cleared)
        );
        for &(pos, gem) in scene.round().spared() {
            let tile = scene
                .tiles()
                .iter()
                .find(|tile| tile.began_at() == Some(pos));
            assert_eq!(tile.unwrap().value_at(scene.ticks()), Some(&gem));
        }
        scene.replay(&mut copy, '.').unwrap();
    }
    assert_eq!([board, copy], [grid(end), grid(end)]);
}

#[test]
#[should_panic(expected = "`sparing` gave row 0, column 0 the same cell")]
fn a_hit_that_changes_nothing_is_refused() {
    let mut board = grid("aaa");
    let rounds = board.cascade_pattern(Direction::Left, '.', Pattern::Run(3));
    rounds.sparing(|&gem| Some(gem)).next();
}

#[test]
fn a_fixed_cell_that_a_hit_loosens_falls() {
    let mut board = grid("Oa\n.=");
    let top_row =
        |board: &Grid<char>| (board[(0, 0)] == 'O').then(|| Places::from_iter([(0, 0), (0, 1)]));
    let rounds = board
        .cascade_matches(Direction::Down, '.', kind, top_row)
        .settling_first();
    assert_eq!(
        rounds.sparing(|&cell| (cell == 'O').then_some('b')).count(),
        1
    );
    assert_eq!(board, grid("..\nb="));
}
