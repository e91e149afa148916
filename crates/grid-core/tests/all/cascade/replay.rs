//! A round is replayed only on the grid that it was played on.

use grid_core::Direction;

use super::runs;
use crate::random::{grid, kind};

#[rstest::rstest]
#[case::a_cleared_place("aa")]
#[case::a_move("aaa")]
fn a_scene_is_not_replayed_on_a_smaller_grid(#[case] smaller: &str) {
    let (mut board, mut copy) = (grid("aaab"), grid(smaller));
    let rounds = board.cascade_matches(Direction::Left, '.', kind, runs);
    let scene = rounds.animated().next().unwrap();
    assert!(matches!(
        scene.replay(&mut copy, '.'),
        Err(grid_core::Error::Outside { .. })
    ));
    assert_eq!(copy, grid(smaller));
}

#[rstest::rstest]
#[case::another_match("bbbc..", 0)]
#[case::another_tile("aaad..", 3)]
#[case::a_tile_where_a_new_one_lands("aaac.d", 5)]
#[case::once_more("cuvwxy", 0)]
fn a_scene_is_not_replayed_on_another_grid(#[case] other: &str, #[case] col: usize) {
    let (mut board, mut copy, mut supply) = (grid("aaac.."), grid(other), 'u'..);
    let rounds = board.cascade_matches(Direction::Left, '.', kind, runs);
    let scene = rounds.pouring(|_| supply.next().unwrap()).animated().next();
    let error = scene.unwrap().replay(&mut copy, '.').unwrap_err();
    assert!(matches!(error, grid_core::Error::WrongGrid { pos, .. } if pos == (0, col).into()));
    assert_eq!(copy, grid(other));
}

/// An underscore is a second kind of gap, such as a goal.
#[rstest::rstest]
#[case::a_tile_lands_on_it("_b", "_b", None, true)]
#[case::the_scene_puts_it_in("b", "b", Some('_'), true)]
#[case::a_tile_is_in_the_way(".b", "bb", None, false)]
#[case::another_tile_moves(".b", ".c", None, false)]
fn a_second_kind_of_gap_is_named(
    #[case] start: &str,
    #[case] other: &str,
    #[case] fill: Option<char>,
    #[case] is_named: bool,
) {
    let (mut board, mut copy) = (grid(start), grid(other));
    let kind = |&cell: &char| kind(if cell == '_' { &'.' } else { &cell });
    let mut fall = board.record(Direction::Left, '.', kind);
    fall.settle();
    if let Some(gap) = fill {
        fall.fill([(0, 0)], gap).unwrap();
    }
    let error = fall
        .finish()
        .replay(&mut copy, '.')
        .unwrap_err()
        .to_string();
    assert_eq!(error.contains("a second kind of gap"), is_named, "{error}");
    assert_eq!(copy, grid(other));
}

#[test]
fn a_second_kind_of_gap_that_a_tile_only_stops_on_is_noticed() {
    let (mut board, mut copy) = (grid("b_."), grid("b_."));
    let kind = |&cell: &char| kind(if cell == '_' { &'.' } else { &cell });
    let mut fall = board.record(Direction::Right, '.', kind);
    fall.swap((0, 0), (0, 1)).unwrap();
    fall.settle();
    let error = fall.finish().replay(&mut copy, '.').unwrap_err();
    assert_eq!((error.pos(), board), (Some((0, 1).into()), grid("_.b")));
}
