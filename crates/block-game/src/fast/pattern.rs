//! Each shape as it looks in the 3×3 window around the middle of its bar.

use std::sync::LazyLock;

use grid_core::Pos;

use crate::Shape;

/// More rows than any board has.
pub(super) const FAR: i32 = 1 << 20;

/// The places of a window, but for its middle. Bit `i` of a key is set if place `i` is filled.
pub(super) const AROUND: [(usize, usize); 8] = [
    (0, 0),
    (0, 1),
    (0, 2),
    (1, 0),
    (1, 2),
    (2, 0),
    (2, 1),
    (2, 2),
];

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub(super) is_removable: bool,
    /// For each column of the window, a row that the shape fills, or [`FAR`].
    pub(super) cell_rows: [i32; 3],
    /// For each column of the window, the row of the lowest hole, or minus [`FAR`].
    pub(super) hole_rows: [i32; 3],
}

/// The shape, if any, that each key stands for.
pub(super) static PATTERNS: LazyLock<[Option<Pattern>; 256]> = LazyLock::new(|| {
    let mut patterns = [None; 256];
    for shape in Shape::all() {
        let in_window = window_of(shape);
        let cells = shape.cells().map(&in_window);
        let filled = AROUND
            .iter()
            .enumerate()
            .filter(|&(_, &place)| cells.contains(&place.into()));
        let key: usize = filled.map(|(bit, _)| 1 << bit).sum();
        patterns[key] = Some(Pattern {
            is_removable: shape.is_removable(),
            cell_rows: lowest_rows(&cells, FAR),
            hole_rows: lowest_rows(&shape.holes().map(&in_window), -FAR),
        });
    }
    patterns
});

/// A shape fills its window along the bar. Across the bar, it is moved by one if the bar is first.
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
