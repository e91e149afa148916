//! Games with every option and every way to fall.
//!
//! `<` and `>` are the halves of a pill, `G` is part of a slab, and `O` is a crate, which a hit
//! turns into a `=`. A second hit breaks that. An `i` is an `a` under ice.

use std::str::Chars;

use grid_core::animation::Scene;
use grid_core::{Chain, Direction, Fall, Grid, Pattern, Places, Pos};
use itertools::Itertools;
use proptest::{prelude::*, sample::select};

use super::plays::{Play, plays};
use crate::random::{kind, small_grids, walls};

/// One thing that a fall can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Settle,
    Slide,
    Pour,
    SettleJoined,
    SplitPills,
    HitCrates,
    Belt,
    Portal,
    Fill(char),
    Play(Play),
}

#[derive(Clone, Debug)]
pub struct Game {
    pub start: Grid<char>,
    pub wall: Direction,
    pub falls_first: bool,
    pub leaves: bool,
    /// What the refill gives, before it runs out.
    pub supply: Option<&'static str>,
    /// With no deeds, the fall is the plain one.
    pub deeds: Option<Vec<Deed>>,
}

pub fn any_deeds() -> impl Strategy<Value = Option<Vec<Deed>>> {
    use Deed::{Belt, Fill, HitCrates, Portal, Pour, Settle, SettleJoined, Slide, SplitPills};
    let deed = prop_oneof![
        4 => select(vec![Settle, Slide, Pour, SettleJoined, SplitPills, HitCrates, Belt, Portal]),
        1 => select(vec!['.', 'n', '=', '#']).prop_map(Fill),
        2 => plays().prop_map(Deed::Play),
    ];
    prop::option::weighted(0.9, prop::collection::vec(deed, 0..6))
}

pub fn games(deeds: impl Strategy<Value = Option<Vec<Deed>>>) -> impl Strategy<Value = Game> {
    let grids = prop_oneof![
        small_grids("aaaibb..#="),
        small_grids("aaaa....GGG<><>O"),
        small_grids("......abcdefG=O#"),
    ];
    let supplies = select(vec![
        "abcaabbcGacbbacbcaabcabb",
        "ab.c=a#b.Gcab",
        "..a...b.c",
        "c",
    ]);
    let options = (walls(), any::<[bool; 2]>(), prop::option::of(supplies));
    (grids, options, deeds).prop_map(
        |(start, (wall, [falls_first, leaves], supply), deeds)| Game {
            start,
            wall,
            falls_first,
            leaves,
            supply,
            deeds,
        },
    )
}

pub fn runs(grid: &Grid<char>) -> grid_core::Matches {
    grid.matches(Pattern::Run(3), |&cell| {
        cell.is_lowercase()
            .then_some(if cell == 'i' { 'a' } else { cell })
    })
}

pub fn are_joined(cell: char, way: Direction, other: char) -> bool {
    matches!(
        (cell, way, other),
        ('G', _, 'G') | ('<', Direction::Right, '>')
    )
}

/// Each option changes the cascade's type, so this runs the `body` in one of two branches.
macro_rules! with_option {
    ($rounds:ident, $option:expr, |$value:pat_param| $with:expr, $body:expr) => {
        if let Some($value) = $option {
            let $rounds = $with;
            $body
        } else {
            $body
        }
    };
}

const ROUNDS: usize = 3;

impl Game {
    /// Plays some of a cascade that carries on the `chain`.
    fn with_cascade(
        &self,
        grid: &mut Grid<char>,
        supply: &mut Chars,
        chain: &mut Chain,
        how: How,
    ) -> Vec<Scene<char>> {
        let mut rounds = grid
            .cascade_matches(self.wall, '.', kind, runs)
            .continuing(chain);
        if self.falls_first {
            rounds = rounds.settling_first();
        }
        let rounds = rounds.leaving(|run, _| Some((run.first()?, 'S')).filter(|_| self.leaves));
        let rounds = rounds.sparing(|&gem| (gem == 'i').then_some('a'));
        with_option!(
            rounds,
            self.supply,
            |_| rounds.pouring(|_| supply.next().unwrap_or('.')),
            with_option!(
                rounds,
                &self.deeds,
                |deeds| rounds.falling(|fall| deeds.iter().for_each(|deed| deed.apply(fall))),
                match how {
                    How::Rounds(count) => rounds.take(count).filter_map(|_| None).collect(),
                    How::Scenes(count) => rounds.animated().take(count).collect(),
                }
            )
        )
    }

    /// Plays a new cascade for each of the `parts`, until the chain ends. Gives their scenes, and
    /// the grid after each.
    pub fn play_in(
        &self,
        parts: impl IntoIterator<Item = How>,
    ) -> (Vec<Scene<char>>, Vec<Grid<char>>) {
        let (mut grid, mut supply) = (self.start.clone(), self.supply.unwrap_or("").chars());
        let (mut scenes, mut grids, mut chain) = (Vec::new(), Vec::new(), Chain::default());
        for how in parts {
            scenes.extend(self.with_cascade(&mut grid, &mut supply, &mut chain, how));
            grids.push(grid.clone());
            if chain == Chain::default() {
                break;
            }
        }
        (scenes, grids)
    }

    /// The first scenes, and the grid after each.
    pub fn play(&self) -> (Vec<Scene<char>>, Vec<Grid<char>>) {
        let (scenes, mut grids) = self.play_in([How::Scenes(1); ROUNDS]);
        grids.truncate(scenes.len());
        (scenes, grids)
    }
}

/// How much of a cascade to play, and in what form.
#[derive(Clone, Copy)]
pub enum How {
    Rounds(usize),
    Scenes(usize),
}

impl Deed {
    pub fn apply(self, fall: &mut Fall<'_, char>) {
        let grid = fall.grid().clone();
        let send = |fall: &mut Fall<'_, char>, by: (isize, isize)| {
            let target = |grid: &Grid<char>, pos| grid.step(pos, by);
            fall.move_cells(grid.positions(), target).unwrap();
        };
        match self {
            Self::Play(play) => play.apply(fall),
            Self::Settle => fall.settle(),
            Self::Slide => fall.slide(),
            Self::Pour => fall.pour(),
            Self::SettleJoined => fall.settle_joined(|&a, way, &b| are_joined(a, way, b)),
            Self::SplitPills => {
                let is_alone =
                    |pos: &Pos| grid[pos] == '<' && grid.get((pos.row, pos.col + 1)) != Some(&'>');
                fall.fill(grid.positions().filter(is_alone), 'o').unwrap();
            }
            Self::HitCrates => {
                let hit: Places = fall
                    .cleared()
                    .iter()
                    .flat_map(|pos| grid.neighbours4(pos))
                    .collect();
                for (old, new) in [('=', '.'), ('O', '=')] {
                    fall.fill(hit.iter().filter(|pos| grid[pos] == old), new)
                        .unwrap();
                }
            }
            Self::Belt => send(fall, (0, 1)),
            Self::Portal => send(fall, (-1, 2)),
            Self::Fill(cell) => fall
                .fill(grid.positions().step_by(5).collect_vec(), cell)
                .unwrap(),
        }
    }
}
