//! A board as lines of text. Marks are characters, so colour only adds to them.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use grid_core::{Pos, Rect};
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Palette {
    has_colour: bool,
}

impl Palette {
    pub const fn new(has_colour: bool) -> Self {
        Self { has_colour }
    }

    pub fn heading(self, text: &str) -> String {
        self.paint(Style::new().bold(), text)
    }

    /// Writes a blank line, and then a heading.
    pub fn write_heading(self, out: &mut dyn Write, text: &str) -> io::Result<()> {
        writeln!(out, "\n{}", self.heading(text))
    }

    fn paint(self, style: Style, text: &str) -> String {
        if self.has_colour {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }
}

pub enum Cell {
    Empty,
    /// The cell shows a letter or an id, and the number picks its colour.
    Plain(String, u32),
    /// The cell is like a plain one, but is about to go.
    Marked(String, u32),
    Black,
}

pub struct Drawing {
    lines: Vec<String>,
    /// Every line is this wide, not counting its colours.
    width: usize,
}

impl Drawing {
    /// Draws `area` with its rows and columns numbered. `widest` is the length of the longest label.
    pub fn new(area: Rect, widest: usize, palette: Palette, cell: impl Fn(Pos) -> Cell) -> Self {
        const COLOURS: [AnsiColor; 6] = [
            AnsiColor::Red,
            AnsiColor::Green,
            AnsiColor::Yellow,
            AnsiColor::Blue,
            AnsiColor::Magenta,
            AnsiColor::Cyan,
        ];
        let colour = |hue: u32| COLOURS[hue as usize % COLOURS.len()].on_default();
        let faint = Style::new().dimmed();
        let margin = digits(area.rows().end - 1) + 2;
        // A label has room for a bracket on each side, and a column's number may use the left one.
        let inner = widest.max(digits(area.columns().end - 1) - 1);
        let show = |pos: Pos| match cell(pos) {
            Cell::Empty => palette.paint(faint, &format!(" {:>inner$} ", ".")),
            Cell::Plain(label, hue) => palette.paint(colour(hue), &format!(" {label:>inner$} ")),
            Cell::Marked(label, hue) => {
                palette.paint(colour(hue).bold().invert(), &format!("[{label:>inner$}]"))
            }
            Cell::Black => palette.paint(Style::new().bold(), &format!("[{}]", "#".repeat(inner))),
        };
        let numbers = area
            .columns()
            .map(|col| format!("{col:>0$} ", inner + 1))
            .join("");
        let mut lines = vec![palette.paint(faint, &format!("{:margin$} {numbers}", ""))];
        for row in area.rows() {
            let cells = area.columns().map(|col| show(Pos::new(row, col))).join("");
            lines.push(palette.paint(faint, &format!("{row:>margin$}")) + " " + &cells);
        }
        Self {
            lines,
            width: margin + 1 + area.width() * (inner + 2),
        }
    }

    pub const fn width(&self) -> usize {
        self.width
    }

    /// Writes this with an arrow and another drawing of the same height on its right.
    pub fn write_before(mut self, after: &Self, out: &mut dyn Write) -> io::Result<()> {
        let middle = self.lines.len() / 2;
        for (index, (left, right)) in self.lines.iter_mut().zip(&after.lines).enumerate() {
            left.extend([if index == middle { "  ->" } else { "    " }, right]);
        }
        self.write(out)
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.lines
            .iter()
            .try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }
}

pub fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}
