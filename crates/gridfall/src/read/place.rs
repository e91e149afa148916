//! This finds the line and the column of any byte of a document.

use std::ops::Range;

/// A place is noted once in this many bytes. That takes little memory however short the lines are,
/// and little counting however long they are.
const STRIDE: usize = 256;

/// Both numbers count from 1, and a column counts characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

pub struct Places<'a> {
    text: &'a str,
    /// These are the places of the bytes whose offsets are multiples of the stride.
    marks: Vec<Place>,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        let mut place = Place {
            line: first_line,
            column: 1,
        };
        let mut marks = vec![place];
        for end in (STRIDE..=text.len()).step_by(STRIDE) {
            place = count_on(place, text, end - STRIDE..end);
            marks.push(place);
        }
        Self { text, marks }
    }

    /// Gives the place of the character that holds the byte at `offset`.
    pub fn of(&self, offset: usize) -> Place {
        let offset = self.text.floor_char_boundary(offset);
        let mark = offset / STRIDE;
        count_on(self.marks[mark], self.text, mark * STRIDE..offset)
    }
}

/// Moves a place over a range of bytes. A line ends with `\n`, `\r\n` or `\r`.
fn count_on(mut place: Place, text: &str, range: Range<usize>) -> Place {
    let bytes = text.as_bytes();
    for at in range {
        let is_lone_return = bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        if bytes[at] == b'\n' || is_lone_return {
            place.line += 1;
            place.column = 1;
        } else if text.is_char_boundary(at) {
            place.column += 1;
        }
    }
    place
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// Each line has an odd or an even number of bytes, so a mark falls on every part of some line.
    #[rstest]
    fn a_place_does_not_depend_on_where_the_marks_fall(
        #[values("\n", "\r\n", "\r")] end: &str,
        #[values(2, 3, 100)] width: usize,
    ) {
        let line = "판".repeat(width) + end;
        let text = line.repeat(STRIDE);
        let places = Places::new(&text, 7);
        for (row, col) in itertools::iproduct!(0..STRIDE, 0..=width) {
            let expected = Place {
                line: 7 + row,
                column: 1 + col,
            };
            assert_eq!(places.of(row * line.len() + col * "판".len()), expected);
        }
    }

    #[test]
    fn short_lines_take_no_more_memory_than_a_long_one() {
        let marks = |text: &str| Places::new(&text.repeat(100_000), 1).marks.len();
        assert_eq!(marks("\n"), marks("A"));
    }
}
