//! The sprites of a stage, frame by frame.

use std::time::Duration;

use grid_core::Direction::Left;
use grid_core::animation::{Change, Scene, Stage};
use grid_core::{Error, Fall, Grid, Pattern};
use itertools::Itertools;
use rstest::rstest;

use crate::random::{grid, kind};

const TICK: Duration = Duration::from_secs(4);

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
fn at_rest(grid: &Grid<char>) -> Vec<Seen> {
    let tiles = grid.cells().filter(|(_, cell)| **cell != '.');
    let tiles = tiles.map(|(pos, &cell)| (cell, pos)).sorted();
    tiles
        .map(|(cell, pos)| (cell, (pos.row as f32, pos.col as f32), 1.0))
        .collect()
}

/// Shows a scene in quarters of a tick. No sprite may pop up, vanish or leap while it is large.
pub fn check_frames(scene: &Scene<char>, start: &Grid<char>, end: &Grid<char>) {
    let mut stage = Stage::new(start.clone(), '.', TICK);
    let mut frames = vec![seen(&stage)];
    stage.queue([scene.clone()]).unwrap();
    while stage.scene().is_some() {
        stage.advance(TICK / 4);
        frames.push(seen(&stage));
    }
    assert_eq!(
        (&frames[0], frames.last()),
        (&at_rest(start), Some(&at_rest(end)))
    );
    let is_inside = |(row, col): (f32, f32)| {
        let (height, width) = (
            u8::try_from(end.height()).unwrap(),
            u8::try_from(end.width()).unwrap(),
        );
        (0.0..=f32::from(height) - 1.0).contains(&row)
            && (0.0..=f32::from(width) - 1.0).contains(&col)
    };
    for (this, other) in frames
        .iter()
        .tuple_windows()
        .flat_map(|(a, b)| [(a, b), (b, a)])
    {
        for &(_, point, size) in this
            .iter()
            .filter(|(_, point, size)| *size > 0.5 && is_inside(*point))
        {
            let is_near = |&(_, (row, col), other): &Seen| {
                (row - point.0).abs().max((col - point.1).abs()) <= 0.25
                    && (other - size).abs() <= 0.5
            };
            assert!(other.iter().any(is_near), "nothing is near {point:?}");
        }
    }
}

/// Each frame of a move on one row, a second apart, as each sprite's value, column and size.
fn film(start: &str, play: fn(&mut Fall<'_, char>)) -> String {
    let mut row = grid(start);
    let mut stage = Stage::new(row.clone(), '.', TICK / 2);
    let mut fall = row.record(Left, '.', kind);
    play(&mut fall);
    stage.queue([fall.finish()]).unwrap();
    let mut frames = Vec::new();
    while stage.scene().is_some() {
        let sprites = seen(&stage).into_iter();
        frames.push(
            sprites
                .map(|(value, (_, col), size)| format!("{value}{col}*{size}"))
                .join(" "),
        );
        stage.advance(TICK / 4);
    }
    frames.join(" | ")
}

#[rstest]
#[case::a_step(".a", |fall: &mut Fall<'_, char>| fall.settle(), "a1*1 | a0.5*1")]
#[case::a_jump("a..", |fall: &mut Fall<'_, char>| fall.swap((0, 0), (0, 2)).unwrap(), "a0*1 | a2*0")]
#[case::it_goes("a", |fall: &mut Fall<'_, char>| fall.fill([(0, 0)], '.').unwrap(), "a0*1 | a0*0.75 | a0*0.5 | a0*0.25")]
#[case::it_appears(".", |fall: &mut Fall<'_, char>| fall.fill([(0, 0)], 'a').unwrap(), "a0*0 | a0*0.25 | a0*0.5 | a0*0.75")]
#[case::it_changes("a", |fall: &mut Fall<'_, char>| fall.fill([(0, 0)], 'b').unwrap(), "b0*1 | b0*1 | b0*1 | b0*1")]
#[case::nothing_happens("a", |fall: &mut Fall<'_, char>| fall.settle(), "")]
fn the_frames_of_a_move(
    #[case] start: &str,
    #[case] play: fn(&mut Fall<'_, char>),
    #[case] frames: &str,
) {
    assert_eq!(film(start, play), frames);
}

#[test]
fn a_match_bursts_and_a_new_tile_is_seen_only_as_it_enters() {
    let (mut row, mut supply) = (grid("aa"), 'x'..);
    let mut stage = Stage::new(row.clone(), '.', TICK);
    // Time that passes at rest is not saved up.
    stage.advance(TICK);
    let rounds = row.cascade_pattern(Left, '.', Pattern::Run(2));
    stage
        .queue(rounds.pouring(|_| supply.next().unwrap()).animated())
        .unwrap();
    stage.advance(TICK / 2);
    let changes = stage.sprites().map(|sprite| sprite.change()).collect_vec();
    assert_eq!(changes, [Some((&Change::Cleared('a'), 0.25)); 2]);
    stage.advance(2 * TICK);
    assert_eq!(seen(&stage), [('x', (0.0, 1.5), 1.0)]);
    stage.advance(Duration::MAX);
    assert_eq!((stage.scene(), seen(&stage)), (None, at_rest(&row)));
}

#[test]
fn a_scene_that_does_not_follow_is_refused() {
    let mut row = grid("baab");
    let mut stage = Stage::new(row.clone(), '.', Duration::ZERO);
    let scenes = row.cascade_pattern(Left, '.', Pattern::Run(2)).animated();
    assert!(matches!(
        stage.queue(scenes.skip(1)),
        Err(Error::WrongGrid { .. })
    ));
    assert_eq!(
        (stage.scene(), seen(&stage)),
        (None, at_rest(&grid("baab")))
    );
}
