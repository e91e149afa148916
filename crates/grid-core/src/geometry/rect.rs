//! Rectangles of places.

use crate::Pos;

/// A rectangle of places: a top left corner, a height and a width.
///
/// ```
/// # use grid_core::Rect;
/// // . . x
/// // . x .
/// let rect = Rect::around([(0, 2), (1, 1)]).unwrap();
/// assert_eq!(rect, Rect::new((0, 1), 2, 2));
/// assert!(rect.contains((1, 2)));
/// assert_eq!(rect.positions().count(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rect {
    corner: Pos,
    height: usize,
    width: usize,
}

impl Rect {
    /// The rectangle whose top left place is `corner`. A rectangle that would reach past
    /// `usize::MAX` is cut off there.
    #[must_use]
    pub fn new(corner: impl Into<Pos>, height: usize, width: usize) -> Self {
        let corner = corner.into();
        Self {
            corner,
            height: height.min(usize::MAX - corner.row),
            width: width.min(usize::MAX - corner.col),
        }
    }

    /// The smallest rectangle that holds all the `places`, or `None` if there are no places. As in
    /// [`new`](Self::new), the rectangle is cut off at `usize::MAX`.
    #[must_use]
    pub fn around(places: impl IntoIterator<Item: Into<Pos>>) -> Option<Self> {
        let places = places.into_iter().map(Into::<Pos>::into);
        let (first, last) = places.map(|pos| (pos, pos)).reduce(|a, b| {
            (
                Pos::new(a.0.row.min(b.0.row), a.0.col.min(b.0.col)),
                Pos::new(a.1.row.max(b.1.row), a.1.col.max(b.1.col)),
            )
        })?;
        let height = (last.row - first.row).saturating_add(1);
        let width = (last.col - first.col).saturating_add(1);
        Some(Self::new(first, height, width))
    }

    /// The top left place.
    #[must_use]
    pub const fn corner(self) -> Pos {
        self.corner
    }

    /// The number of rows.
    #[must_use]
    pub const fn height(self) -> usize {
        self.height
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(self) -> usize {
        self.width
    }

    /// The rows that the rectangle covers.
    #[must_use]
    pub const fn rows(self) -> core::ops::Range<usize> {
        self.corner.row..self.corner.row + self.height
    }

    /// The columns that the rectangle covers.
    #[must_use]
    pub const fn columns(self) -> core::ops::Range<usize> {
        self.corner.col..self.corner.col + self.width
    }

    /// Whether `pos` lies inside the rectangle.
    #[must_use]
    pub fn contains(self, pos: impl Into<Pos>) -> bool {
        let pos = pos.into();
        self.rows().contains(&pos.row) && self.columns().contains(&pos.col)
    }

    /// Every place inside the rectangle, in reading order.
    #[must_use]
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        // A rectangle of width 0 has no places, but may have too many rows to iterate over.
        let rows = if self.width == 0 { 0..0 } else { self.rows() };
        rows.flat_map(move |row| self.columns().map(move |col| Pos::new(row, col)))
    }
}

/// A stored rectangle that reaches past `usize::MAX` is an error, and is not cut off.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rect {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Rect", expecting = "a rectangle of corner, height and width")]
        struct Form {
            corner: Pos,
            height: usize,
            width: usize,
        }

        let Form {
            corner,
            height,
            width,
        } = Form::deserialize(deserializer)?;
        let rect = Self::new(corner, height, width);
        if (rect.height, rect.width) == (height, width) {
            Ok(rect)
        } else {
            Err(serde::de::Error::custom(format_args!(
                "a rectangle of {height}x{width} at {corner} reaches past the last place"
            )))
        }
    }
}
