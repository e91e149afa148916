//! Block Game boards that are packed tight with pieces of all twelve shapes.
//!
//! Some mistakes need four or five pieces that cover one another in a ring, and there are too many
//! such groups to list. Pieces that lie close form them often.

use block_game::{EMPTY, Pos, Shape};
use grid_core::Grid;
use itertools::{Itertools, iproduct};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

/// A ring shows only near the top, where nothing else covers it, so larger boards gain little.
const SIDES: [usize; 3] = [8, 9, 10];
const BOARDS_OF_EACH_SIDE: usize = 300;

pub fn boards(seed: u64) -> impl Iterator<Item = Vec<Vec<u32>>> {
    let mut rng = Pcg64::seed_from_u64(seed);
    iproduct!(SIDES, 0..BOARDS_OF_EACH_SIDE).map(move |(side, _)| pack(side, &mut rng))
}

/// Starts a random shape at each empty cell in reading order, if any fits there.
fn pack(side: usize, rng: &mut Pcg64) -> Vec<Vec<u32>> {
    let mut grid = Grid::filled(side, side, EMPTY).expect("a small board");
    let from_first = |cells: [Pos; 4]| cells.map(|cell| cells[0].offset_to(cell));
    let mut shapes = Shape::all().map(Shape::cells).map(from_first).collect_vec();
    let mut ids = (1..).take(side * side / 4).collect_vec();
    ids.shuffle(rng);
    for first in grid.positions() {
        if grid[first] != EMPTY {
            continue;
        }
        shapes.shuffle(rng);
        let placed = |steps| grid.placement(first, steps, |&id| id == EMPTY);
        if let Some(cells) = shapes.iter().find_map(placed) {
            let id = ids.pop().expect("there is an id for every four cells");
            grid.fill(cells, id).expect("a placement is on the board");
        }
    }
    grid.rows().map(<[u32]>::to_vec).collect()
}
