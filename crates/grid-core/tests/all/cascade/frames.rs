//! A game that plays one scene in each frame comes to an end.

use grid_core::{Direction, Fall, Pattern, animation::Scene};

use super::runs;
use crate::random::{grid, kind};

/// Starts a new cascade in each frame, as a game loop does, and counts the scenes up to ten.
fn frames(mut play: impl FnMut() -> Option<Scene<char>>) -> usize {
    (0..10).map_while(|_| play()).count()
}

#[test]
fn a_refill_that_has_run_out_makes_no_scene() {
    let (mut board, mut supply) = (grid("aab"), "x".chars());
    let count = frames(|| {
        let rounds = board.cascade_pattern(Direction::Left, '.', Pattern::Run(2));
        let new_cell = |_| supply.next().unwrap_or('.');
        rounds.pouring(new_cell).animated().next()
    });
    assert_eq!((count, board), (1, grid("bx.")));
}

#[rstest::rstest]
#[case::a_gap_for_a_gap(1, '.', 0)]
#[case::a_tile_for_itself(0, 'a', 0)]
#[case::a_tile_for_a_gap(1, 'b', 1)]
#[case::a_gap_for_a_tile(0, '.', 1)]
#[case::a_tile_for_another(0, 'b', 1)]
fn a_fill_that_changes_nothing_makes_no_scene(
    #[case] col: usize,
    #[case] cell: char,
    #[case] rounds: usize,
) {
    let mut board = grid("a.");
    let count = frames(|| {
        let rounds = board
            .cascade_matches(Direction::Left, '.', kind, runs)
            .settling_first();
        let fill = |fall: &mut Fall<'_, char>| fall.fill([(0, col)], cell).unwrap();
        rounds.falling(fill).animated().next()
    });
    assert_eq!(count, rounds);
}

#[rstest::rstest]
#[case::at_rest("#a=.", 0)]
#[case::falling("#.a=.", 1)]
fn a_first_fall_among_gaps_is_a_scene_if_a_tile_moves(#[case] start: &str, #[case] rounds: usize) {
    for slides in [false, true] {
        let mut board = grid(start);
        let count = frames(|| {
            let rounds = board.cascade_matches(Direction::Left, '.', kind, runs);
            let rounds = rounds.settling_first().pouring(|_| '.');
            if slides {
                rounds.sliding().animated().next()
            } else {
                rounds.animated().next()
            }
        });
        assert_eq!(count, rounds);
    }
}
