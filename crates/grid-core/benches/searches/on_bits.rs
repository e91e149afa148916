//! Each search on a bitboard.

use std::cmp::Reverse;

use grid_core::Direction::{self, Down, Left, Right};
use grid_core::bitboard::{BitGrid, PlacesOf, unroll};
use grid_core::{Grid, Pattern};

use crate::shared::*;

type Field = BitGrid![rows: 13, cols: 6, values: 5];

/// A beam search on 13×6 with a transposition table. A node is one placed pair and its chain.
pub fn puyo_beam(seed: u64) -> Tally {
    let (mut dice, mut tally, placements) = (Dice(seed), Tally::default(), puyo_placements());
    let (mut beam, mut seen) = (vec![(0, 0, Field::new())], Table::default());
    for _ in 0..PUYO_PAIRS {
        let (a, b) = (dice.colour(4), dice.colour(4));
        let mut next = Vec::with_capacity(beam.len() * placements.len());
        seen.clear();
        for &(_, score, parent) in &beam {
            for &(left, right, flipped) in &placements {
                let (a, b) = if flipped { (b, a) } else { (a, b) };
                let mut field = parent;
                let Some(reward) = puyo_play(&mut field, [(left, a), (right, b)]) else {
                    continue;
                };
                tally.nodes += 1;
                if seen.insert(field) {
                    next.push((score + reward + puyo_value(&field), score + reward, field));
                }
            }
        }
        next.sort_by_key(|&(value, ..)| Reverse(value));
        next.truncate(PUYO_BEAM);
        beam = next;
    }
    for (value, _, field) in &beam {
        tally.note((*value).into());
        tally.note_cells(field.to_grid().as_slice());
    }
    tally
}

fn puyo_play(field: &mut Field, pair: [(usize, u8); 2]) -> Option<i32> {
    for (col, colour) in pair {
        let pos = field.landing(Down, col).ok()?;
        field.set(pos, colour).expect("a colour");
    }
    let rounds = field.cascade_pattern(Down, Pattern::Region(4)).zip(1..);
    let rewards = rounds.map(|(round, chain)| puyo_reward(chain, round.cleared().len() as i32));
    Some(rewards.sum())
}

fn puyo_value(field: &Field) -> i32 {
    let links = field.linked(Right).len() + field.linked(Down).len();
    let piles = (0..field.width()).map(|col| field.occupied().column(col).len());
    // The puyos of a pile lie at the heights from 0 up.
    let heights: usize = piles.map(|pile| pile * pile.saturating_sub(1) / 2).sum();
    10 * links as i32 - heights as i32
}

type Blocks = BitGrid![rows: 15, cols: 15, values: 6];

/// Random playouts on 15×15 in five colours. A node is one move.
pub fn same_game_playouts(seed: u64) -> Tally {
    let (mut dice, mut tally) = (Dice(seed), Tally::default());
    let start = Grid::from_fn(15, 15, |_| dice.colour(5)).expect("a small board");
    let start = Blocks::from_grid(&start).expect("five colours");
    for _ in 0..SAME_GAME_PLAYOUTS {
        let (mut board, mut score) = (start, 0);
        loop {
            let mut groups = board.matches(Pattern::Region(2));
            let Some(group) = groups.nth(dice.below(groups.len())) else {
                break;
            };
            tally.nodes += 1;
            score += (group.len() - 2).pow(2);
            board.clear(group);
            board.settle(Down);
            let floor = board.occupied().row(14);
            board.collapse(Left, |column| (column & floor).is_empty());
        }
        tally.note(score as i64);
        tally.note_cells(board.to_grid().as_slice());
    }
    tally
}

type Tiles = BitGrid![rows: 4, cols: 4, values: 16];

/// Plays 2048 by expectimax, on the tiles' exponents. A node is one slide that was tried.
pub fn expectimax_2048(seed: u64) -> Tally {
    let (mut dice, mut tally) = (Dice(seed), Tally::default());
    let start = Grid::from_vec(4, 4, start_2048(&mut dice).into()).expect("16 cells");
    let mut board = Tiles::from_grid(&start).expect("small tiles");
    for _ in 0..MOVES_2048 {
        let Some((value, wall)) = best_slide(board, DEPTH_2048, &mut tally.nodes) else {
            break;
        };
        tally.note(value);
        board.merge(wall);
        let gaps = board.places_of(0);
        let gap = gaps.iter().nth(dice.below(gaps.len())).expect("a gap");
        board.set(gap, 1).expect("a tile");
    }
    tally.note_cells(board.to_grid().as_slice());
    tally
}

fn best_slide(board: Tiles, depth: u32, nodes: &mut u64) -> Option<(i64, Direction)> {
    let mut best = None;
    unroll!(for wall in Direction::ALL {
        *nodes += 1;
        let mut next = board;
        if next.merge(wall).is_some() {
            let value = if depth == 0 {
                tiles_value(next)
            } else {
                expected_value(next, depth, nodes)
            };
            if best.is_none_or(|(best, _)| value > best) {
                best = Some((value, wall));
            }
        }
    });
    best
}

fn expected_value(board: Tiles, depth: u32, nodes: &mut u64) -> i64 {
    let (mut sum, mut odds) = (0, 0);
    for gap in board.places_of(0) {
        for (tile, chance) in [(1, 9), (2, 1)] {
            let mut next = board;
            next.set(gap, tile).expect("a tile");
            sum += chance * best_slide(next, depth - 1, nodes).map_or(0, |(value, _)| value);
            odds += chance;
        }
    }
    sum / odds
}

/// The weight of every set of places, by its integer. With it, the search is twice as fast as with
/// a loop over the cells.
#[expect(clippy::cast_sign_loss, reason = "no weight is negative")]
static SET_WEIGHTS: [u8; 1 << 16] = {
    let (mut weights, mut set) = ([0; 1 << 16], 1_usize);
    while set < weights.len() {
        let first = WEIGHTS_2048[set.trailing_zeros() as usize];
        weights[set] = first as u8 + weights[set & (set - 1)];
        set += 1;
    }
    weights
};

#[inline]
fn tiles_value(board: Tiles) -> i64 {
    let weight = |tile| SET_WEIGHTS[board.places_of(tile).to_u64() as usize];
    let mut sum = 0;
    unroll!(
        for tile in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] {
            sum += i64::from(weight(tile)) << tile;
        }
    );
    sum
}

type Well = BitGrid![rows: 20, cols: 10, values: 2];
type Piece = PlacesOf<Well>;

/// Plays Tetris by Dellacherie's evaluation. A node is one placement that was evaluated.
pub fn tetris_placements(seed: u64) -> Tally {
    let (mut dice, mut tally, mut well) = (Dice(seed), Tally::default(), Well::new());
    for _ in 0..TETRIS_PIECES {
        let mut best: Option<(i32, Well)> = None;
        for shape in TETROMINOES[dice.below(7)] {
            let shape = Piece::from_places(shape).expect("in the well");
            for piece in (0..).map_while(|left| shape.shifted(Right * left)) {
                if !(piece & well.occupied()).is_empty() {
                    continue;
                }
                tally.nodes += 1;
                let top = well.drop_distance(Down, piece);
                let (mut next, piece) = (well, piece.step(Down * top as isize));
                next.fill(piece, 1).expect("a value");
                let (gaps, mut own) = (next.places_of(0), 0);
                let lines = next.collapse(Down, |row| {
                    let is_full = (row & gaps).is_empty();
                    own += if is_full { (row & piece).len() } else { 0 };
                    is_full
                });
                let value = Features {
                    landing_row: top as i32,
                    eroded: (own * lines) as i32,
                    ..well_features(&next)
                }
                .value();
                if best.is_none_or(|(best, _)| value > best) {
                    best = Some((value, next));
                }
            }
        }
        let Some((value, next)) = best else { break };
        tally.note(value.into());
        well = next;
    }
    tally.note_cells(well.to_grid().as_slice());
    tally
}

fn well_features(well: &Well) -> Features {
    let (cells, gaps) = (well.occupied(), well.places_of(0));
    // A stretch of gaps has a transition at each end, but for one that is open to the sky. A full
    // column has one at the top instead.
    let (row_starts, covered_starts) = (gaps - gaps.step(Right), gaps & cells.step(Down));
    let transitions = 2 * (row_starts.len() + covered_starts.len()) + well.width();
    // A cell of a well counts once for itself, and once for each that lies unbroken above it.
    let (mut deep, mut wells) = (row_starts - gaps.step(Left), 0);
    while !deep.is_empty() {
        wells += deep.len();
        deep &= deep.step(Down);
    }
    Features {
        transitions: transitions as i32,
        holes: (gaps & cells.ray(Down)).len() as i32,
        wells: wells as i32,
        ..Features::default()
    }
}

type Rack = BitGrid![rows: 6, cols: 7, values: 3];

/// Alpha-beta after a random opening, with a copy for each move. A node is one dropped disc.
pub fn connect_four(seed: u64) -> Tally {
    let (mut dice, mut tally, mut rack) = (Dice(seed), Tally::default(), Rack::new());
    for turn in 0..FOUR_OPENING {
        let pos = rack.landing(Down, dice.below(7)).expect("room");
        rack.set(pos, 1 + turn as u8 % 2).expect("a player");
    }
    let window = (-2 * FOUR_WIN, 2 * FOUR_WIN);
    let value = negamax(rack, 1, FOUR_DEPTH, 0, window, &mut tally.nodes);
    tally.note(value.into());
    tally
}

fn negamax(
    rack: Rack,
    player: u8,
    depth: i32,
    lead: i32,
    (mut alpha, beta): (i32, i32),
    nodes: &mut u64,
) -> i32 {
    for col in FOUR_ORDER {
        let Ok(pos) = rack.landing(Down, col) else {
            continue;
        };
        *nodes += 1;
        let mut next = rack;
        next.set(pos, player).expect("a player");
        let lead = lead + FOUR_WEIGHTS[pos.row][col];
        let value = if !next.match_at(pos, Pattern::Line(4)).is_empty() {
            FOUR_WIN + depth
        } else if depth == 1 {
            lead
        } else {
            -negamax(next, 3 - player, depth - 1, -lead, (-beta, -alpha), nodes)
        };
        alpha = alpha.max(value);
        if alpha >= beta {
            break;
        }
    }
    alpha
}

type Jewels = BitGrid![rows: 9, cols: 9, values: 7];

/// Tries all 144 swaps of each board of 9×9, and plays out the legal ones with no refill. A node is
/// one swap that was tried.
pub fn match3_swaps(seed: u64) -> Tally {
    let (mut dice, mut tally) = (Dice(seed), Tally::default());
    for _ in 0..MATCH3_BOARDS {
        let grid = Grid::from_rows(start_match3(&mut dice)).expect("a square");
        let board = Jewels::from_grid(&grid).expect("six colours");
        for pos in grid.positions() {
            for way in [Right, Down] {
                let Some(other) = grid.step(pos, way) else {
                    continue;
                };
                tally.nodes += 1;
                let mut next = board;
                next.swap(pos, other).expect("on the board");
                if !next.matched(Pattern::Run(3)).is_empty() {
                    tally.note(match3_score(next));
                }
            }
        }
    }
    tally
}

fn match3_score(mut board: Jewels) -> i64 {
    let rounds = board.cascade_pattern(Down, Pattern::Run(3)).zip(1..);
    rounds
        .map(|(round, chain)| chain * round.cleared().len() as i64)
        .sum()
}
