//! Chains of pieces in which each piece waits for the next. A chain is built from the piece that is
//! removed last to the piece that is removed first.

use std::cmp::Reverse;

use grid_core::{Pos, Rect};
use itertools::Itertools;
use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg64;

use super::{pick, site::Site};
use crate::{Piece, Shape};

pub(super) fn build(site: &mut Site, rng: &mut Pcg64) {
    let is_flat = |shape: &Shape| shape.height() == 2;
    let (removable, fixed): (Vec<_>, Vec<_>) = Shape::all().partition(|shape| shape.is_removable());
    let flat = removable.iter().copied().filter(is_flat).collect_vec();
    let open_to_the_right = |shape: &Shape| !is_flat(shape) && shape.holes()[0].col == 1;
    let tall = removable
        .iter()
        .copied()
        .filter(open_to_the_right)
        .collect_vec();
    // A flat piece in a tall piece's lower hole begins in the same row, but further right. So each
    // such pair costs a solver that scans in reading order one more scan.
    let turns = *pick(
        &[
            [&tall, &flat],
            [&tall, &flat],
            [&flat, &flat],
            [&removable, &removable],
        ],
        rng,
    );
    let last_col = site.width() - 1;
    let (start, goal) = *pick(
        &[
            (0, last_col),
            (last_col, 0),
            (0, 0),
            (last_col / 2, last_col / 2),
        ],
        rng,
    );

    let first = *pick(turns[0], rng);
    let corner = site
        .last_corner(first)
        .map(|last| Pos::new(last.row, start.min(last.col)));
    let Some(mut top) = corner.and_then(|corner| site.place(first, corner)) else {
        return;
    };
    // If the top piece cannot be removed, the whole chain is stuck.
    let cap = rng.random_ratio(1, 5).then_some(&fixed);
    for &shapes in turns.iter().cycle().skip(1) {
        let shapes = cap.filter(|_| top.corner.row < 4).unwrap_or(shapes);
        match cover(site, top, shapes, goal, rng) {
            Some(next) if next.shape.is_removable() => top = next,
            _ => return,
        }
    }
}

/// Places one of `shapes` over a hole of `piece`: as low as possible, and then as near to column
/// `goal` as possible.
fn cover(
    site: &mut Site,
    piece: Piece,
    shapes: &[Shape],
    goal: usize,
    rng: &mut Pcg64,
) -> Option<Piece> {
    let from = Pos::new(
        piece.corner.row.saturating_sub(3),
        piece.corner.col.saturating_sub(2),
    );
    let covers_a_hole = |other: &Piece| {
        let mut pairs = other.cells().into_iter().cartesian_product(piece.holes());
        pairs.any(|(cell, hole)| cell.col == hole.col && cell.row <= hole.row)
    };
    let mut candidates = Rect::new(from, 5, 5)
        .positions()
        .cartesian_product(shapes)
        .filter_map(|(corner, &shape)| site.fit(shape, corner))
        .filter(covers_a_hole)
        .collect_vec();
    candidates.shuffle(rng);
    let best = candidates.into_iter().min_by_key(|other| {
        (
            Reverse(other.bounds().rows().end),
            other.corner.col.abs_diff(goal),
        )
    })?;
    site.place(best.shape, best.corner)
}
