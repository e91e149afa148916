//! What a stage tells a game, and that it ends on the game's board whatever the game does.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use grid_core::Direction::{Down, Left};
use grid_core::animation::{Cause, Cue, Stage, TileId};
use grid_core::{Direction, Grid, Pattern, Pos};
use itertools::Itertools;
use proptest::{prelude::*, sample::select};
use rstest::rstest;

use super::games::{Deed, any_deeds, runs};
use super::stage::{TICK, check_at_rest};
use crate::random::{grid, kind, seeded, small_grids, supply, walls};

/// An engine that keeps one entity for each tile, and knows only the cues.
#[derive(Default)]
pub struct Entities {
    tiles: BTreeMap<TileId, (Pos, char)>,
    going: BTreeSet<TileId>,
    ever_seen: BTreeSet<TileId>,
    pub plain_changes: usize,
}

impl Entities {
    /// Follows the `cues` of a frame, and checks that the `stage` has a sprite for each entity.
    pub fn follow(&mut self, cues: Vec<Cue<char>>, stage: &Stage<char>) {
        for cue in cues {
            let cause = self.apply(&cue);
            self.plain_changes += usize::from(cause == Some(Cause::Unrecorded));
        }
        let sprites = stage.sprites().map(|sprite| (sprite.id(), *sprite.value()));
        let entities = self.tiles.iter().map(|(&id, &(_, value))| (id, value));
        assert_eq!(sprites.sorted().collect_vec(), entities.collect_vec());
    }

    fn apply(&mut self, cue: &Cue<char>) -> Option<Cause> {
        match *cue {
            Cue::Began { .. } => assert!(self.going.is_empty()),
            Cue::Appeared {
                id,
                pos,
                value,
                cause,
                ..
            } => {
                assert!(self.ever_seen.insert(id), "an id is given twice");
                self.tiles.insert(id, (pos, value));
                return Some(cause);
            }
            Cue::Landed { id, pos, value, .. } => {
                assert_eq!(self.tiles.insert(id, (pos, value)).unwrap().1, value);
            }
            Cue::Changed {
                id,
                pos,
                old,
                new,
                cause,
                ..
            } => {
                assert_eq!(self.tiles.insert(id, (pos, new)), Some((pos, old)));
                return Some(cause);
            }
            Cue::Going {
                id,
                pos,
                value,
                cause,
                ..
            } => {
                assert!(self.going.insert(id) && self.tiles[&id] == (pos, value));
                return Some(cause);
            }
            Cue::Gone { id, cause, .. } => {
                assert_eq!(self.going.remove(&id), cause != Cause::Unrecorded);
                assert!(self.tiles.remove(&id).is_some());
                return Some(cause);
            }
            _ => panic!("an unknown cue"),
        }
        None
    }

    /// The entities, on a board of the same size as `like`.
    pub fn board(&self, like: &Grid<char>) -> Grid<char> {
        let mut board = like.map(|_| '.');
        for &(pos, value) in self.tiles.values() {
            assert_eq!(std::mem::replace(&mut board[pos], value), '.');
        }
        board
    }
}

/// One thing that happens in a game's loop.
#[derive(Clone, Debug)]
enum Turn {
    Move(Direction, Vec<Deed>),
    Cascade(Direction),
    Frame(Duration),
    DroppedMove(Direction, Vec<Deed>),
    Write(usize, char),
    Undo,
    NewLevel(Grid<char>),
}

fn boards() -> impl Strategy<Value = Grid<char>> {
    prop_oneof![small_grids("aaaibb..#="), small_grids("aab...GG<>")]
}

fn deeds() -> impl Strategy<Value = (Direction, Vec<Deed>)> {
    (walls(), any_deeds().prop_map(Option::unwrap_or_default))
}

fn recorded_turns() -> impl Strategy<Value = Turn> {
    let frames = select(vec![0, 1, 2, 4, 7, 30, 200]);
    prop_oneof![
        2 => deeds().prop_map(|(wall, deeds)| Turn::Move(wall, deeds)),
        1 => walls().prop_map(Turn::Cascade),
        4 => frames.prop_map(|seconds| Turn::Frame(Duration::from_secs(seconds))),
    ]
}

fn any_turns() -> impl Strategy<Value = Turn> {
    prop_oneof![
        12 => recorded_turns(),
        1 => deeds().prop_map(|(wall, deeds)| Turn::DroppedMove(wall, deeds)),
        2 => (0..49_usize, select(vec!['.', 'a', 'z', '#'])).prop_map(|(at, cell)| Turn::Write(at, cell)),
        2 => Just(Turn::Undo),
        1 => boards().prop_map(Turn::NewLevel),
    ]
}

/// Plays the `turns` and then skips to the end. Gives all the cues, and how many were plain
/// changes.
fn play<'a>(start: &Grid<char>, turns: impl Iterator<Item = &'a Turn>) -> (Vec<Cue<char>>, usize) {
    let (mut board, mut history) = (start.clone(), Vec::new());
    let (mut stage, mut entities) = (Stage::new(start.clone(), '.', TICK), Entities::default());
    let mut all_cues = Vec::new();
    for turn in turns.cloned().chain([Turn::Frame(Duration::MAX)]) {
        if !matches!(turn, Turn::Undo | Turn::Frame(_)) {
            history.push(board.clone());
        }
        match &turn {
            Turn::Move(wall, deeds) | Turn::DroppedMove(wall, deeds) => {
                let mut fall = board.record(*wall, '.', kind);
                for deed in deeds {
                    deed.apply(&mut fall);
                }
                stage.queue(matches!(turn, Turn::Move(..)).then(|| fall.finish()));
            }
            Turn::Cascade(wall) => {
                let rounds = board
                    .cascade_matches(*wall, '.', kind, runs)
                    .settling_first();
                let rounds = rounds.sparing(|&gem| (gem == 'i').then_some('a'));
                stage.queue(rounds.pouring(supply()).animated().take(3));
            }
            Turn::Frame(elapsed) => {
                let cues = stage.advance(*elapsed, &board);
                all_cues.extend_from_slice(&cues);
                entities.follow(cues, &stage);
                if stage.scene().is_none() {
                    check_at_rest(&stage, &board);
                    assert_eq!(entities.board(&board), board);
                }
            }
            Turn::Write(at, cell) => {
                if let Some(pos) = board.positions().cycle().nth(*at) {
                    board[pos] = *cell;
                }
            }
            Turn::Undo => board = history.pop().unwrap_or(board),
            Turn::NewLevel(level) => board.clone_from(level),
        }
    }
    assert_eq!(stage.scene(), None);
    (all_cues, entities.plain_changes)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_cues_lead_to_the_board_whatever_the_game_does(
        start in boards(),
        turns in prop::collection::vec(any_turns(), 0..16),
    ) {
        play(&start, turns.iter());
    }

    #[test]
    fn recorded_moves_have_no_plain_change_and_the_same_cues_in_any_frames(
        start in boards(),
        turns in prop::collection::vec(recorded_turns(), 0..12),
    ) {
        let in_one_frame = play(&start, turns.iter().filter(|turn| !matches!(turn, Turn::Frame(_))));
        prop_assert_eq!(in_one_frame.1, 0);
        prop_assert_eq!(play(&start, turns.iter()), in_one_frame);
    }
}

/// The cues of some time, each as its name, the id, the column and the cause.
fn told(stage: &mut Stage<char>, elapsed: Duration, board: &Grid<char>) -> String {
    let tell = |cue: Cue<char>| match cue {
        Cue::Began { link, matches, .. } => {
            format!("link {} of {}", link.unwrap_or(0), matches.len())
        }
        Cue::Appeared { id, pos, cause, .. } => {
            format!("{} appears at {} by {cause:?}", u64::from(id), pos.col)
        }
        Cue::Landed { id, pos, .. } => format!("{} lands at {}", u64::from(id), pos.col),
        Cue::Changed { id, new, cause, .. } => {
            format!("{} becomes {new} by {cause:?}", u64::from(id))
        }
        Cue::Going { id, cause, .. } => format!("{} goes by {cause:?}", u64::from(id)),
        Cue::Gone { id, cause, .. } => format!("{} is gone by {cause:?}", u64::from(id)),
        _ => panic!("an unknown cue"),
    };
    stage
        .advance(elapsed, board)
        .into_iter()
        .map(tell)
        .join(", ")
}

fn staged(text: &str) -> (Grid<char>, Stage<char>) {
    let (board, mut stage) = (grid(text), Stage::new(grid(text), '.', TICK));
    stage.advance(Duration::ZERO, &board);
    (board, stage)
}

#[test]
fn each_cue_comes_when_the_screen_shows_it() {
    let (mut row, mut supply) = (grid("aaib"), 'x'..);
    let mut stage = Stage::new(row.clone(), '.', TICK);
    let starts = (0..4).map(|col| format!("{} appears at {col} by Start", col + 1));
    assert_eq!(
        told(&mut stage, TICK, &row),
        starts.format(", ").to_string()
    );

    let rounds = row
        .cascade_matches(Left, '.', kind, runs)
        .sparing(|&gem| (gem == 'i').then_some('a'));
    stage.queue(rounds.pouring(|_| supply.next().unwrap()).animated());
    let frames = [0, 1, 1, 1, 1, 1].map(|ticks| told(&mut stage, ticks * TICK, &row));
    assert_eq!(
        frames,
        [
            "link 1 of 1, 1 goes by Match, 2 goes by Match, 3 becomes a by Match",
            "",
            "1 is gone by Match, 2 is gone by Match, 5 appears at 3 by Fall",
            "6 appears at 3 by Fall",
            "3 lands at 0, 4 lands at 1, 5 lands at 2, 6 lands at 3",
            "",
        ]
    );
}

#[test]
fn a_tile_lands_before_each_change_and_not_where_it_only_turns() {
    let (mut board, mut stage) = staged("a.\n..\n.=\n..");
    let mut fall = board.record(Down, '.', kind);
    fall.swap((0, 0), (0, 1)).unwrap();
    fall.settle();
    fall.fill([(2, 1)], '.').unwrap();
    fall.settle();
    stage.queue([fall.finish()]);
    assert_eq!(
        told(&mut stage, Duration::MAX, &board),
        "link 0 of 0, 1 lands at 1, 2 goes by Fall, 2 is gone by Fall, 1 lands at 1"
    );
}

#[rstest]
fn no_frame_time_loses_or_repeats_a_clear(#[values(1, 3, 11, 1000)] seconds: u64) {
    let (mut row, mut stage) = staged("abcddcba");
    stage.queue(row.cascade_pattern(Left, '.', Pattern::Run(2)).animated());
    let mut cleared = String::new();
    while stage.scene().is_some() {
        for cue in stage.advance(Duration::from_secs(seconds), &row) {
            if let Cue::Going { value, .. } = cue {
                cleared.push(value);
            }
        }
    }
    assert_eq!(cleared, "ddccbbaa");
}

#[rstest]
#[case::a_write("ab", "ac", "2 becomes c by Unrecorded")]
#[case::a_move("a.", ".a", "1 is gone by Unrecorded, 2 appears at 1 by Unrecorded")]
#[case::a_smaller_level("ab", "a", "2 is gone by Unrecorded")]
#[case::a_larger_level("a", "ab", "2 appears at 1 by Unrecorded")]
fn what_was_not_recorded_is_a_plain_change(
    #[case] start: &str,
    #[case] end: &str,
    #[case] cues: &str,
) {
    let (_, mut stage) = staged(start);
    assert_eq!(told(&mut stage, Duration::ZERO, &grid(end)), cues);
    check_at_rest(&stage, &grid(end));
}

#[rstest]
#[case::its_places_are_mended_first(
    "bc",
    ".a",
    "2 becomes a by Unrecorded, 1 is gone by Unrecorded, link 0 of 0, 2 lands at 0"
)]
#[case::on_a_larger_level(".", ".a", "1 appears at 1 by Unrecorded, link 0 of 0, 1 lands at 0")]
fn a_scene_that_does_not_follow_is_still_shown(
    #[case] shown: &str,
    #[case] start: &str,
    #[case] cues: &str,
) {
    let ((_, mut stage), mut row) = (staged(shown), grid(start));
    stage.queue(row.cascade_pattern(Left, '.', Pattern::Run(2)).animated());
    assert_eq!(told(&mut stage, Duration::MAX, &row), cues);
}

#[test]
fn a_scene_of_a_larger_grid_only_begins() {
    let (board, mut stage) = staged("a");
    stage.queue(
        grid("bb")
            .cascade_pattern(Left, '.', Pattern::Run(2))
            .animated(),
    );
    assert_eq!(told(&mut stage, Duration::ZERO, &board), "link 1 of 1");
    check_at_rest(&stage, &board);
}

#[test]
fn a_board_with_two_kinds_of_gap_ends_as_it_is() {
    let (mut row, mut stage) = staged("_.a");
    let kind = |&cell: &char| kind(if cell == '_' { &'.' } else { &cell });
    let mut fall = row.record(Left, '.', kind);
    fall.settle();
    stage.queue([fall.finish()]);
    stage.advance(Duration::MAX, &row);
    check_at_rest(&stage, &grid("a._"));
}
