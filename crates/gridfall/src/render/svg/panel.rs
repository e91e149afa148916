//! One board of a storyboard. Every tile has its label, and what goes has a heavy outline.

use grid_core::{Direction, Grid, Pos};
use svg::node::element::{Group, Path, Rectangle, path::Data};

use super::{INK, text};

pub const CELL: usize = 26;
pub const RULER: usize = 20;
pub const CAPTION: usize = 20;

/// These colours are light enough for dark labels.
const FILLS: [&str; 11] = [
    "#ffd08a", "#a8d8f8", "#9fe0bd", "#f9f08c", "#f5b8d8", "#c9bdf5", "#ffb3a0", "#cfe59a",
    "#9fe3e3", "#e0c9a6", "#c3cfdd",
];

pub struct Panel {
    pub caption: String,
    pub tiles: Grid<Option<Tile>>,
}

#[derive(Clone)]
pub struct Tile {
    pub label: String,
    /// Neighbours with the same key are outlined as one. The key also picks the colour.
    pub key: u32,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Stays,
    Goes,
    BlackBlock,
}

impl Panel {
    pub fn draw(&self) -> Group {
        let (rows, cols) = (self.tiles.height(), self.tiles.width());
        let above = (0..cols).map(|col| (col, middle(Pos::new(0, col)).0, CAPTION + RULER - 6));
        let beside = (0..rows).map(|row| (row, RULER / 2 - 1, middle(Pos::new(row, 0)).1));
        let mut numbers = Group::new().set("font-size", 10).set("fill", "#6a737d");
        for (number, x, y) in above.chain(beside) {
            numbers = numbers.add(text(&number.to_string(), x, y));
        }
        let field = square(Pos::new(0, 0), "#f3f4f6")
            .set("width", cols * CELL)
            .set("height", rows * CELL);
        let mut board = Group::new()
            .set("text-anchor", "middle")
            .add(numbers)
            .add(field);
        for (pos, tile) in self.tiles.cells() {
            let Some(tile) = tile else { continue };
            let (x, y) = middle(pos);
            let label = text(&tile.label, x, y);
            let label = match tile.label.len() {
                ..=2 => label,
                length => label.set("font-size", 33 / length),
            };
            let fill = FILLS[tile.key as usize % FILLS.len()];
            let (fill, label) = match tile.role {
                Role::Stays => (fill, label),
                Role::Goes => (fill, label.set("font-weight", "bold")),
                Role::BlackBlock => (INK, label.set("fill", "white")),
            };
            board = board.add(square(pos, fill)).add(label);
        }
        let board = board
            .add(self.outlines(Role::Stays, "white", 2))
            .add(self.outlines(Role::Goes, INK, 3));
        Group::new()
            .add(text(&self.caption, RULER, CAPTION - 6).set("font-weight", "bold"))
            .add(board)
    }

    /// Draws the edges of the groups of tiles that have this role.
    fn outlines(&self, role: Role, colour: &str, width: u8) -> Path {
        let key_at = |pos: Pos| {
            self.tiles[pos]
                .as_ref()
                .filter(|tile| tile.role == role)
                .map(|tile| tile.key)
        };
        let mut edges = Data::new();
        for pos in self.tiles.positions().filter(|&pos| key_at(pos).is_some()) {
            let (x, y) = corner(pos);
            for side in Direction::ALL {
                if self.tiles.step(pos, side).and_then(key_at) != key_at(pos) {
                    edges = match side {
                        Direction::Up => edges.move_to((x, y)).horizontal_line_by(CELL),
                        Direction::Down => edges.move_to((x, y + CELL)).horizontal_line_by(CELL),
                        Direction::Left => edges.move_to((x, y)).vertical_line_by(CELL),
                        Direction::Right => edges.move_to((x + CELL, y)).vertical_line_by(CELL),
                    };
                }
            }
        }
        Path::new()
            .set("d", edges)
            .set("stroke", colour)
            .set("stroke-width", width)
            .set("stroke-linecap", "square")
    }
}

const fn corner(pos: Pos) -> (usize, usize) {
    (RULER + pos.col * CELL, CAPTION + RULER + pos.row * CELL)
}

/// Gives the point at which a text is in the middle of a cell.
const fn middle(pos: Pos) -> (usize, usize) {
    (corner(pos).0 + CELL / 2, corner(pos).1 + CELL / 2 + 4)
}

fn square(pos: Pos, fill: &str) -> Rectangle {
    let (x, y) = corner(pos);
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", CELL)
        .set("height", CELL)
        .set("fill", fill)
}
