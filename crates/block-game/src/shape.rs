//! The twelve shapes: three tetrominoes, each in four rotations.

use std::{fmt, iter, sync::LazyLock};

use grid_core::{Grid, Pos};
use itertools::Itertools;

const TETROMINOES: [&str; 3] = ["#..\n###", "..#\n###", ".#.\n###"];

/// A J, L or T tetromino in one rotation. Its places are counted from the top left corner of its
/// bounding box.
///
/// ```
/// use block_game::Shape;
///
/// let removable = Shape::all().filter(|shape| shape.is_removable());
/// let drawn: Vec<_> = removable.map(|shape| shape.to_string().replace('\n', "/")).collect();
/// assert_eq!(drawn, ["#../###", ".#/.#/##", "..#/###", "#./#./##", ".#./###"]);
/// assert_eq!(Shape::all().count(), 12);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape(&'static Layout);

impl Shape {
    /// The twelve shapes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LAYOUTS.iter().map(Self)
    }

    /// The number of rows of the bounding box: 2 or 3.
    #[must_use]
    pub fn height(self) -> usize {
        self.0.drawing.height()
    }

    /// The number of columns of the bounding box: 3 or 2.
    #[must_use]
    pub fn width(self) -> usize {
        self.0.drawing.width()
    }

    /// The four cells, in reading order.
    #[must_use]
    pub const fn cells(self) -> [Pos; 4] {
        self.0.cells
    }

    /// The holes, which are the two other places of the bounding box, in reading order.
    #[must_use]
    pub const fn holes(self) -> [Pos; 2] {
        self.0.holes
    }

    /// Whether black blocks could reach both holes. They can if none of the shape's own cells is
    /// above a hole.
    #[must_use]
    pub fn is_removable(self) -> bool {
        let mut pairs = self.cells().into_iter().cartesian_product(self.holes());
        !pairs.any(|(cell, hole)| cell.col == hole.col && cell.row < hole.row)
    }
}

/// Draws the cells as `#` and the holes as `.`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0.drawing, f)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({:?})", self.to_string())
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Layout {
    cells: [Pos; 4],
    holes: [Pos; 2],
    drawing: Grid<char>,
}

static LAYOUTS: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    let turned = |drawing: &Grid<char>| {
        let mut next = drawing.clone();
        next.rotate_clockwise();
        Some(next)
    };
    let rotations = |text: &str| iter::successors(text.parse().ok(), turned).take(4);
    let layout = |drawing: Grid<char>| Layout {
        cells: places_of('#', &drawing),
        holes: places_of('.', &drawing),
        drawing,
    };
    TETROMINOES
        .into_iter()
        .flat_map(rotations)
        .map(layout)
        .collect()
});

fn places_of<const N: usize>(mark: char, drawing: &Grid<char>) -> [Pos; N] {
    let places = drawing.positions().filter(|&pos| drawing[pos] == mark);
    places
        .collect_array()
        .expect("a tetromino has four cells and two holes")
}
