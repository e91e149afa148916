//! What counts as a match.

use crate::Offset;

/// The figure that matching cells must form, and the minimum size of that figure.
///
/// Figures that share a cell are one match. So two runs that cross are one match, and so are
/// overlapping squares. Figures that only touch are separate matches. A size of 0 means the same as
/// 1.
///
/// A search also takes a `key`, which is a closure that returns the value by which a cell is
/// compared, such as its colour. Cells match when their keys are equal. A cell whose key is `None`
/// matches nothing, which is how gaps are excluded.
///
/// ```
/// # use grid_core::{Grid, Pattern};
/// let grid: Grid<char> = "aaa.b\n\
///                         aa.b.\n\
///                         .ab..".parse()?;
/// let sizes = |pattern| -> Vec<usize> {
///     let matches = grid.matches(pattern, |&cell| (cell != '.').then_some(cell));
///     matches.map(|places| places.len()).collect()
/// };
/// assert_eq!(sizes(Pattern::Square(2)), [4]);
/// assert_eq!(sizes(Pattern::Run(3)), [5]);
/// assert_eq!(sizes(Pattern::Line(3)), [5, 3]);
/// assert_eq!(sizes(Pattern::Region(3)), [6]);
/// # Ok::<(), grid_core::Error>(())
/// ```
///
/// The keys' `==` must be transitive, so a joker can't be a key that equals every colour.
/// Search once for each colour instead:
///
/// ```
/// # use grid_core::{Grid, Pattern};
/// let grid: Grid<char> = "aa*bb".parse()?;
/// let with_jokers = |colour| move |&cell: &char| (cell == colour || cell == '*').then_some(());
/// let [a, b] = ['a', 'b'].map(|colour| grid.matched(Pattern::Run(3), with_jokers(colour)));
/// assert_eq!((a.len(), b.len(), (a | b).len()), (3, 3, 5));
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Pattern {
    /// A square whose side is this many cells, as in Friends 4 Block.
    Square(usize),
    /// This many or more cells along a row or a column, as in match-3.
    Run(usize),
    /// This many or more cells along a row, a column or a diagonal, as in Connect Four.
    Line(usize),
    /// This many or more cells that are joined by their sides, as in Puyo Puyo.
    Region(usize),
}

impl Pattern {
    #[inline]
    pub(crate) fn size(self) -> usize {
        let (Self::Square(size) | Self::Run(size) | Self::Line(size) | Self::Region(size)) = self;
        size.max(1)
    }

    /// The steps that lead from a cell of a figure to a later one.
    #[inline]
    pub(super) fn steps(self) -> &'static [Offset] {
        match self {
            Self::Square(_) | Self::Run(_) | Self::Region(_) => &Offset::LINES[..2],
            Self::Line(_) => &Offset::LINES,
        }
    }
}
