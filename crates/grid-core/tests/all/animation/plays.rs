//! What a player can do: each move on a `Fall`, and the same move on a bare grid.

use grid_core::Direction::{self, Left, Right};
use grid_core::{Fall, Grid, Places, Pos, Window};
use itertools::Itertools;
use proptest::{prelude::*, sample::select};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

use crate::random::{is_gap, kind, lanes, tile, walls};

/// One thing that a player can do. A number picks a place, or seeds a shuffle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    Swap(usize, Direction),
    SwapBack(usize, Direction),
    Shuffle(u64),
    /// A piece appears in the first gaps, is steered one way, and drops.
    Piece(Direction),
    /// A piece of two colours locks in the first gaps.
    Lock,
    /// A line with a gap in every third place comes in, unless a fixed cell is in its way.
    Push(Direction),
    Merge,
    CloseFullLines(Direction),
    CloseEmptyLines(Direction),
    Click(usize),
    /// Each `a` takes its row with it, and a `b` there then takes its column.
    Blast,
    Wait,
}

pub fn plays() -> impl Strategy<Value = Play> {
    prop_oneof![
        (0..49_usize, walls()).prop_map(|(at, way)| Play::Swap(at, way)),
        (0..49_usize, walls()).prop_map(|(at, way)| Play::SwapBack(at, way)),
        any::<u64>().prop_map(Play::Shuffle),
        walls().prop_map(Play::Piece),
        walls().prop_map(Play::Push),
        walls().prop_map(Play::CloseFullLines),
        walls().prop_map(Play::CloseEmptyLines),
        (0..49_usize).prop_map(Play::Click),
        select(vec![
            Play::Lock,
            Play::Merge,
            Play::Merge,
            Play::Blast,
            Play::Wait
        ]),
    ]
}

fn place(grid: &Grid<char>, at: usize) -> Option<Pos> {
    grid.positions().cycle().nth(at)
}

fn shuffled(grid: &Grid<char>, seed: u64) -> Vec<(Pos, Pos)> {
    let from = Vec::from_iter(grid.places_where(|&cell| !"=O#".contains(cell)));
    let mut to = from.clone();
    to.shuffle(&mut Pcg64::seed_from_u64(seed));
    from.into_iter().zip(to).collect()
}

/// Equal letters become the next one, and two `b`s destroy each other.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]
pub fn combine(&a: &char, &b: &char) -> Option<char> {
    (a == b).then_some(if a == 'b' { '.' } else { 'b' })
}

pub fn is_full(line: Window<'_, char>) -> bool {
    !line.iter().any(is_gap)
}

pub fn is_empty(line: Window<'_, char>) -> bool {
    line.iter().all(is_gap)
}

fn locked(grid: &Grid<char>) -> Vec<(Pos, char)> {
    grid.places_where(is_gap).iter().zip(['a', 'b']).collect()
}

fn garbage() -> impl Iterator<Item = char> {
    "ab.".chars().cycle()
}

/// The grid after a push and the tiles that fell out, by the text of each lane without its holes.
fn pushed(grid: &Grid<char>, wall: Direction) -> Option<(Grid<char>, Vec<char>)> {
    let (mut after, mut out) = (grid.clone(), Vec::new());
    for (mut lane, new) in lanes(grid, wall).into_iter().zip(garbage()) {
        lane.retain(|pos| grid[pos] != '#');
        let free = lane.iter().take_while(|&pos| !"=O".contains(grid[pos]));
        let mut cells = std::iter::once(new)
            .chain(free.map(|pos| grid[pos]))
            .collect_vec();
        let last = cells.pop().filter(|&last| last != '.' && !lane.is_empty());
        if last.is_some() && cells.len() < lane.len() {
            return None;
        }
        out.extend(last);
        lane.iter()
            .zip(cells)
            .for_each(|(pos, cell)| after[pos] = cell);
    }
    Some((after, out))
}

fn on_board(grid: &Grid<char>, places: Places) -> Places {
    places - grid.places_where(|&cell| cell == '#')
}

/// Closes up each stretch between fixed cells as a lane of its own, with its holes taken out.
fn collapse(grid: &mut Grid<char>, wall: Direction, goes: fn(Window<'_, char>) -> bool) {
    let (before, gone) = (grid.clone(), grid.clone().collapse(wall, '.', goes));
    let line = |pos: &Pos| {
        if [Left, Right].contains(&wall) {
            pos.col
        } else {
            pos.row
        }
    };
    for mut lane in lanes(&before, wall) {
        lane.retain(|pos| before[pos] != '#');
        for stretch in lane.split(|pos| "=O".contains(before[pos])) {
            let mut kept = stretch.iter().filter(|pos| !gone.contains(&line(pos)));
            for pos in stretch {
                grid[pos] = kept.next().map_or('.', |from| before[from]);
            }
        }
    }
}

/// The places of the first blast and of the second.
fn blasts(grid: &Grid<char>) -> [Places; 2] {
    let lit = grid.places_where(|&cell| cell == 'a').first();
    let rows: Places = grid
        .positions()
        .filter(|pos| lit.is_some_and(|lit| lit.row == pos.row))
        .collect();
    let is_hit = |pos: &Pos| {
        rows.iter()
            .any(|lit| grid[lit] == 'b' && lit.col == pos.col)
    };
    let columns = grid.positions().filter(is_hit).collect();
    [rows, columns]
}

/// Makes the same calls on a `Fall` and on a `Grid`, which takes the `extra` arguments too.
macro_rules! play {
    ($play:expr, $on:ident, $grid:expr, shapes: ($($wall:expr)?; $($is_gap:expr)?), $($other:pat => $then:expr),+) => {
        match $play {
            Play::Swap(at, way) | Play::SwapBack(at, way) => {
                if let Some(a) = place($grid, at) && let Some(b) = $grid.step(a, way)
                    && ![a, b].iter().any(|pos| "=O#".contains($grid[pos]))
                {
                    for _ in 0..=usize::from(matches!($play, Play::SwapBack(..))) {
                        $on.swap(a, b).unwrap();
                    }
                }
            }
            Play::Piece(way) => {
                let mut piece: Places = $grid.places_where(is_gap).iter().take(4).collect();
                $on.fill(&piece, 'T').unwrap();
                while $on.move_shape(&mut piece, way $(, $is_gap)?).unwrap() {}
                $on.drop_shape($($wall,)? piece $(, $is_gap)?).unwrap();
            }
            Play::Click(at) => {
                let group = place($grid, at).map(|pos| $grid.flood(pos, tile));
                $on.fill(on_board($grid, group.into_iter().flatten().collect()), '.').unwrap();
            }
            $($other => $then),+
        }
    };
}

impl Play {
    pub fn apply(self, fall: &mut Fall<'_, char>) {
        play!(self, fall, fall.grid(), shapes: (;),
            Self::Shuffle(seed) => fall.rearrange(shuffled(fall.grid(), seed)).unwrap(),
            Self::Lock => fall.place(locked(fall.grid())).unwrap(),
            Self::Push(wall) => {
                let expected = pushed(fall.grid(), wall).map(|(_, out)| out);
                let line = garbage().take(fall.grid().lanes(wall).len());
                assert_eq!(fall.push_in(wall, line).ok(), expected);
            },
            Self::Merge => _ = fall.merge(combine),
            Self::CloseFullLines(wall) => _ = fall.collapse(wall, is_full),
            Self::CloseEmptyLines(wall) => _ = fall.collapse(wall, is_empty),
            Self::Blast => for blast in blasts(fall.grid()) {
                fall.wait();
                fall.fill(blast, '.').unwrap();
            },
            Self::Wait => fall.wait()
        );
    }

    pub fn apply_bare(self, grid: &mut Grid<char>, wall: Direction) {
        let before = grid.clone();
        play!(self, grid, &before, shapes: (wall; is_gap),
            Self::Shuffle(seed) => for (from, to) in shuffled(&before, seed) {
                grid[to] = before[from];
            },
            Self::Lock => for (pos, tile) in locked(&before) {
                grid[pos] = tile;
            },
            Self::Push(wall) => *grid = pushed(&before, wall).map_or(before, |(after, _)| after),
            Self::Merge => _ = grid.merge(wall, '.', kind, combine),
            Self::CloseFullLines(wall) => collapse(grid, wall, is_full),
            Self::CloseEmptyLines(wall) => collapse(grid, wall, is_empty),
            Self::Blast => grid.fill(on_board(&before, blasts(&before).iter().flatten().collect()), '.').unwrap(),
            Self::Wait => {}
        );
    }
}
