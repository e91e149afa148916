//! Block Game boards that are packed tight with pieces of all twelve shapes.
//!
//! Some mistakes need four or five pieces that cover one another in a ring, and there are too many
//! such groups to list. Pieces that lie close form them often.

use block_game::{EMPTY, Pos, Shape};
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
    let mut rows = vec![vec![EMPTY; side]; side];
    let mut shapes = Shape::all().map(Shape::cells).collect_vec();
    let mut ids = (1..).take(side * side / 4).collect_vec();
    ids.shuffle(rng);
    for (row, col) in iproduct!(0..side, 0..side) {
        if rows[row][col] != EMPTY {
            continue;
        }
        shapes.shuffle(rng);
        let is_free = |at: &Pos| at.row < side && rows[at.row].get(at.col) == Some(&EMPTY);
        let fitting = shapes.iter().find_map(|cells| {
            let left = col.checked_sub(cells[0].col)?;
            let cells = cells.map(|cell| Pos::new(row + cell.row, left + cell.col));
            cells.iter().all(is_free).then_some(cells)
        });
        if let Some(cells) = fitting {
            let id = ids.pop().expect("there is an id for every four cells");
            for at in cells {
                rows[at.row][at.col] = id;
            }
        }
    }
    rows
}
