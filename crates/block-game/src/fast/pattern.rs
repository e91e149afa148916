//! Each shape as it looks in the 3×3 window around the middle of its bar.

use std::sync::LazyLock;

use grid_core::Pos;

use crate::Shape;

/// More rows than any board has.
pub(super) const FAR: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub(super) is_removable: bool,
    /// For each column of the window, a row that the shape fills, or [`FAR`].
    pub(super) cell_rows: [i32; 3],
    /// For each column of the window, the row of the lowest hole, or minus [`FAR`].
    pub(super) hole_rows: [i32; 3],
}

/// The shape, if any, that each [`window`](super::sweep::Bar::window) shows.
pub(super) static PATTERNS: LazyLock<[Option<Pattern>; 512]> = LazyLock::new(|| {
    let mut patterns = [None; 512];
    for shape in Shape::all() {
        let in_window = window_of(shape);
        let cells = shape.cells().map(&in_window);
        let window: usize = cells.iter().map(|pos| 1 << (3 * pos.row + pos.col)).sum();
        patterns[window] = Some(Pattern {
            is_removable: shape.is_removable(),
            cell_rows: lowest_rows(&cells, FAR),
            hole_rows: lowest_rows(&shape.holes().map(&in_window), -FAR),
        });
    }
    patterns
});

/// Turns a place of the shape into a place of its window. The bar has to run through the window's
/// middle, so a shape whose bar is its top row or its left column moves down or right by one.
fn window_of(shape: Shape) -> impl Fn(Pos) -> Pos {
    let has = |place: (usize, usize)| shape.cells().contains(&place.into());
    let down = usize::from([(0, 0), (0, 1), (0, 2)].into_iter().all(has));
    let right = usize::from([(0, 0), (1, 0), (2, 0)].into_iter().all(has));
    move |pos| Pos::new(pos.row + down, pos.col + right)
}

fn lowest_rows(places: &[Pos], otherwise: i32) -> [i32; 3] {
    [0, 1, 2].map(|col| {
        let mut rows = (0..3).zip(0..3).rev();
        let lowest = rows.find(|&(row, _)| places.contains(&Pos::new(row, col)));
        lowest.map_or(otherwise, |(_, row)| row)
    })
}
