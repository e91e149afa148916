//! A game that plays one scene in each frame.

use grid_core::{Chain, Direction, Fall, Pattern, animation::Scene};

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

#[rstest::rstest]
#[case::it_falls("aa..", 'z', 0, "z...")]
#[case::it_adds_a_link("aab.", 'b', 1, "....")]
fn a_piece_that_is_placed_during_a_chain_falls(
    #[case] start: &str,
    #[case] piece: char,
    #[case] more_rounds: usize,
    #[case] end: &str,
) {
    let (mut board, mut chain, pairs) = (grid(start), Chain::default(), Pattern::Run(2));
    board
        .cascade_pattern(Direction::Left, '.', pairs)
        .continuing(&mut chain)
        .next();
    board[(0, 3)] = piece;
    let rounds = board
        .cascade_pattern(Direction::Left, '.', pairs)
        .continuing(&mut chain);
    let links: Vec<_> = rounds.animated().filter_map(|scene| scene.link()).collect();
    assert_eq!((links, board), (vec![2; more_rounds], grid(end)));

    let mut board = grid(start);
    let mut rounds = board.cascade_pattern(Direction::Left, '.', pairs);
    rounds.next();
    rounds.grid_mut()[(0, 3)] = piece;
    assert_eq!((rounds.count(), board), (more_rounds, grid(end)));
}

#[test]
fn an_own_fall_is_not_repeated_for_a_grid_that_was_only_lent() {
    let (mut board, mut falls) = (grid("aa.b"), 0);
    let rounds = board.cascade_pattern(Direction::Left, '.', Pattern::Run(2));
    let mut rounds = rounds.falling(|_| falls += 1);
    rounds.next();
    rounds.grid_mut()[(0, 3)] = 'c';
    assert_eq!((rounds.count(), falls), (0, 2));
}
