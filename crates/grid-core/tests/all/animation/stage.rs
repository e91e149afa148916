//! The sprites of a stage, frame by frame.

use std::time::Duration;

use grid_core::Direction::{Left, Right};
use grid_core::animation::{Change, Scene, Sprite, Stage};
use grid_core::{Fall, Grid, Pattern};
use itertools::Itertools;
use rstest::rstest;

use super::cues::Entities;
use crate::random::{grid, kind};

pub const TICK: Duration = Duration::from_secs(4);

type Seen = (char, (f32, f32), f32);

fn seen(stage: &Stage<char>) -> Vec<Seen> {
    let sprites = stage
        .sprites()
        .map(|sprite| (*sprite.value(), sprite.point(), sprite.size()));
    sprites
        .sorted_by(|a, b| a.partial_cmp(b).unwrap())
        .collect()
}

#[expect(clippy::cast_precision_loss, reason = "the grids are small")]
pub fn check_at_rest(stage: &Stage<char>, grid: &Grid<char>) {
    let tiles = grid.cells().filter(|(_, cell)| **cell != '.');
    let tiles = tiles.map(|(pos, &cell)| (cell, pos)).sorted();
    let tiles = tiles.map(|(cell, pos)| (cell, (pos.row as f32, pos.col as f32), 1.0));
    assert_eq!(seen(stage), tiles.collect_vec());
    assert_eq!((stage.scene(), stage.time_left()), (None, Duration::ZERO));
}

fn distance(a: (f32, f32), b: (f32, f32)) -> f32 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

/// Shows a scene in quarters of a tick. Each tile must move along its way, and may not leap.
pub fn check_frames(scene: &Scene<char>, start: &Grid<char>, end: &Grid<char>) {
    let (mut stage, mut entities) = (Stage::new(start.clone(), '.', TICK), Entities::default());
    check_at_rest(&stage, start);
    stage.queue([scene.clone()]);
    entities.follow(stage.advance(Duration::ZERO, end), &stage);
    while stage.scene().is_some() {
        let before = stage.clone();
        entities.follow(stage.advance(TICK / 4, end), &stage);
        assert_eq!(stage.time_left() + TICK / 4, before.time_left());
        for old in before.sprites() {
            let Some(new) = stage.sprites().find(|new| new.id() == old.id()) else {
                continue;
            };
            let Some(way) = old.way() else {
                assert_eq!(old.point(), new.point());
                continue;
            };
            assert!(distance(way.point_at(way.progress()), old.point()) < 1e-4);
            let (step, rest) = (
                distance(old.point(), new.point()),
                distance(new.point(), way.end()),
            );
            assert!(0.0 < step && step <= distance(way.start(), way.end()) / 4.0);
            assert!((step + rest - distance(old.point(), way.end())).abs() < 1e-4);
        }
    }
    check_at_rest(&stage, end);
    assert_eq!(
        (entities.board(end), entities.plain_changes),
        (end.clone(), 0)
    );
}

/// Each frame of a move on one row, half a step apart.
fn film(
    start: &str,
    play: fn(&mut Fall<'_, char>),
    show: fn(Sprite<'_, char>) -> String,
) -> String {
    let mut row = grid(start);
    let mut stage = Stage::new(row.clone(), '.', TICK);
    let mut fall = row.record(Left, '.', kind);
    play(&mut fall);
    stage.queue([fall.finish()]);
    stage.advance(Duration::ZERO, &row);
    let mut frames = Vec::new();
    while stage.scene().is_some() {
        frames.push(stage.sprites().map(show).sorted().join(" "));
        stage.advance(TICK / 2, &row);
    }
    frames.join(" | ")
}

fn fill(fall: &mut Fall<'_, char>, cells: &str) {
    for cell in cells.chars() {
        fall.fill([(0, 0)], cell).unwrap();
    }
}

#[rstest]
#[case::a_step(".a", |fall: &mut Fall<'_, char>| fall.settle(), "a1*1 | a0.5*1")]
#[case::a_long_step("a..", |fall: &mut Fall<'_, char>| fall.swap((0, 0), (0, 2)).unwrap(), "a0*1 | a1*1")]
#[case::it_goes("a", |fall: &mut Fall<'_, char>| fill(fall, "."), "a0*1 | a0*0.75 | a0*0.5 | a0*0.25")]
#[case::it_appears(".", |fall: &mut Fall<'_, char>| fill(fall, "a"), "a0*0 | a0*0.25 | a0*0.5 | a0*0.75")]
#[case::it_changes("a", |fall: &mut Fall<'_, char>| fill(fall, "b"), "b0*1 | b0*1 | b0*1 | b0*1")]
#[case::it_appears_and_changes(".", |fall: &mut Fall<'_, char>| fill(fall, "ab"), "b0*0 | b0*0.25 | b0*0.5 | b0*0.75")]
#[case::it_appears_and_goes(".", |fall: &mut Fall<'_, char>| fill(fall, "a."), "a0*0 | a0*0 | a0*0 | a0*0")]
#[case::a_piece_locks_at_full_size("..", |fall: &mut Fall<'_, char>| {
    fall.place([((0, 1), 'a')]).unwrap();
    fall.settle();
}, "a1*1 | a0.5*1")]
#[case::a_line_rises(".a", |fall: &mut Fall<'_, char>| _ = fall.push_in(Right, ['x']), "a1*1 x2*1 | a0.5*1 x1.5*1")]
#[case::nothing_happens("a", |fall: &mut Fall<'_, char>| fall.settle(), "")]
fn the_frames_of_a_move(
    #[case] start: &str,
    #[case] play: fn(&mut Fall<'_, char>),
    #[case] frames: &str,
) {
    let show = |it: Sprite<'_, char>| format!("{}{}*{}", it.value(), it.point().1, it.size());
    assert_eq!(film(start, play, show), frames);
}

#[test]
fn a_sprite_tells_of_the_last_change_of_its_tick() {
    let show = |sprite: Sprite<'_, char>| format!("{:?}", sprite.change().unwrap().0);
    let frames = film("a", |fall| fill(fall, "b."), show);
    assert_eq!(frames, ["Broken('b')"; 4].join(" | "));
}

#[test]
fn a_way_ends_where_the_tile_stops_for_a_change() {
    let play = |fall: &mut Fall<'_, char>| {
        fall.settle();
        fill(fall, ".");
        fall.settle();
    };
    let show = |sprite: Sprite<'_, char>| {
        let way = sprite
            .way()
            .map(|way| (way.start().1, way.end().1, way.progress()));
        way.map(|(start, end, progress)| format!("{start}>{end}:{progress}"))
            .unwrap_or_default()
    };
    let frames = film("=..a", play, show);
    let mut ways = frames.split([' ', '|']).filter(|way| !way.is_empty());
    assert_eq!(
        ways.join(" "),
        "3>1:0 3>1:0.25 3>1:0.5 3>1:0.75 1>0:0 1>0:0.5"
    );
}

#[test]
fn a_match_bursts_and_a_new_tile_is_seen_only_as_it_enters() {
    let (mut row, mut supply) = (grid("aa"), 'x'..);
    let mut stage = Stage::new(row.clone(), '.', TICK);
    // Time that passes at rest is not saved up.
    stage.advance(TICK, &row);
    let rounds = row.cascade_pattern(Left, '.', Pattern::Run(2));
    stage.queue(rounds.pouring(|_| supply.next().unwrap()).animated());
    assert_eq!(stage.time_left(), 4 * TICK);
    stage.advance(TICK / 2, &row);
    let changes = stage.sprites().map(|sprite| sprite.change()).collect_vec();
    assert_eq!(changes, [Some((&Change::Cleared('a'), 0.25)); 2]);
    stage.advance(2 * TICK, &row);
    assert_eq!(seen(&stage), [('x', (0.0, 1.5), 1.0)]);
    stage.advance(stage.time_left(), &row);
    check_at_rest(&stage, &row);
}

#[rstest]
fn any_tick_comes_to_an_end(
    #[values(Duration::ZERO, Duration::from_secs(1 << 40))] tick: Duration,
) {
    let mut row = grid("baab");
    let mut stage = Stage::new(row.clone(), '.', tick);
    stage.queue(row.cascade_pattern(Left, '.', Pattern::Run(2)).animated());
    stage.advance(Duration::MAX, &row);
    check_at_rest(&stage, &row);
}

#[test]
fn a_stage_goes_between_threads_and_a_sprite_of_any_cell_is_cloned() {
    let board = Grid::from_rows([[String::from("a")]]).unwrap();
    let stage = Stage::new(board, String::new(), TICK);
    let stage = std::thread::spawn(|| stage).join().unwrap();
    let sprites = std::thread::scope(|scope| scope.spawn(|| stage.sprites().collect_vec()).join());
    assert_eq!(sprites.unwrap().repeat(2)[1].value(), "a");
}
