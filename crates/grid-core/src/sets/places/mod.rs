//! A set of places, as bits.
//!
//! Each row is cut into *strips* of 64 columns, and a strip is one word with a bit for each. Only
//! strips that hold a place are stored, in reading order. So a small set is cheap on any grid, and
//! two equal sets are stored alike.

mod algebra;
mod iter;
#[cfg(feature = "serde")]
mod serde_form;

use alloc::vec::Vec;
use core::fmt;

pub use iter::PlacesIter;
use tinyvec::TinyVec;

use crate::{
    Pos,
    sets::bits::{Bits, WORD, Words},
};

/// A shape of up to this many rows needs no allocation.
const INLINE: usize = 4;

/// A set of places, in reading order: a match, a shape, or all that a search reached.
///
/// It belongs to no one grid, and goes wherever a list of places does. `|`, `&` and `-` give the
/// union, the intersection and the difference, and `|=` adds one set to another.
///
/// ```
/// # use grid_core::{Direction::Down, Grid, Places};
/// let mut grid: Grid<char> = "oo.\n\
///                             o..\n\
///                             ...".parse()?;
/// let shape = grid.places_where(|&cell| cell == 'o');
/// let shadow = shape.shifted(Down).unwrap() - &shape;
/// assert_eq!(shadow, Places::from_iter([(1, 1), (2, 0)]));
/// grid.fill(&shadow, '_')?;
/// assert_eq!(grid.to_string(), "oo.\n\
///                               o_.\n\
///                               _..");
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Places {
    strips: TinyVec<[Strip; INLINE]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Strip {
    /// The place of the lowest bit. Its column is a multiple of 64.
    start: Pos,
    bits: u64,
}

impl Places {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of places.
    #[inline]
    pub fn len(&self) -> usize {
        let counts = self.strips.iter().map(|strip| strip.bits.count_ones());
        counts.map(|count| count as usize).sum()
    }

    /// Whether there are no places.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.strips.is_empty()
    }

    /// The first place in reading order.
    #[inline]
    pub fn first(&self) -> Option<Pos> {
        self.strips.first().map(|strip| strip.first())
    }

    /// Whether `pos` is in the set.
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        let wanted = Strip::of(pos.into());
        self.find(wanted)
            .is_ok_and(|at| self.strips[at].bits & wanted.bits != 0)
    }

    /// Adds `pos`, and returns whether it is new. To add many at once, `extend` is faster.
    pub fn insert(&mut self, pos: impl Into<Pos>) -> bool {
        self.add(Strip::of(pos.into()))
    }

    /// Takes out `pos`, and returns whether it was there.
    pub fn remove(&mut self, pos: impl Into<Pos>) -> bool {
        let old = Strip::of(pos.into());
        let Ok(at) = self.find(old) else { return false };
        let was_there = self.strips[at].bits & old.bits != 0;
        self.strips[at].bits &= !old.bits;
        if self.strips[at].bits == 0 {
            self.strips.remove(at);
        }
        was_there
    }

    /// The places that `bits` stands for on a grid that is `cols` wide.
    #[inline]
    pub(crate) fn from_bits(bits: &Bits<impl Words>, rows: usize, cols: usize) -> Self {
        if bits.is_empty() {
            return Self::new();
        }
        let (mut strips, mut start) = (Vec::with_capacity(rows.min(32)), Pos::default());
        while start.row < rows {
            let len = WORD.min(cols - start.col);
            let bits = bits.word(start.index(cols).cast_signed()) & u64::MAX >> (WORD - len);
            // Empty strips come in no order, so an `if` here would often be mispredicted.
            let kept = strips.len() + usize::from(bits != 0);
            strips.push(Strip { start, bits });
            strips.truncate(kept);
            start = if start.col + len < cols {
                Pos::new(start.row, start.col + len)
            } else {
                Pos::new(start.row + 1, 0)
            };
        }
        Self {
            strips: TinyVec::Heap(strips),
        }
    }

    /// Returns whether all of the strip's places are new.
    fn add(&mut self, new: Strip) -> bool {
        match self.find(new) {
            Ok(at) => {
                let is_new = self.strips[at].bits & new.bits == 0;
                self.strips[at].bits |= new.bits;
                is_new
            }
            Err(at) => {
                self.strips.insert(at, new);
                true
            }
        }
    }

    #[inline]
    fn find(&self, wanted: Strip) -> Result<usize, usize> {
        self.strips
            .binary_search_by_key(&wanted.start, |strip| strip.start)
    }
}

impl<P: Into<Pos>> FromIterator<P> for Places {
    fn from_iter<I: IntoIterator<Item = P>>(places: I) -> Self {
        let mut strips = TinyVec::<[Strip; INLINE]>::new();
        for new in places.into_iter().map(|pos| Strip::of(pos.into())) {
            match strips.last_mut() {
                Some(last) if last.start == new.start => last.bits |= new.bits,
                _ => strips.push(new),
            }
        }
        strips.sort_unstable_by_key(|strip| strip.start);
        // Strips with one start are side by side now.
        let mut kept = 0;
        for at in 1..strips.len() {
            let next = strips[at];
            if strips[kept].start == next.start {
                strips[kept].bits |= next.bits;
            } else {
                kept += 1;
                strips[kept] = next;
            }
        }
        strips.truncate(kept + 1);
        Self { strips }
    }
}

impl<P: Into<Pos>> Extend<P> for Places {
    fn extend<I: IntoIterator<Item = P>>(&mut self, places: I) {
        *self |= Self::from_iter(places);
    }
}

/// Lists the places as `(row, col)` pairs.
impl fmt::Debug for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.iter().map(<(usize, usize)>::from);
        f.debug_set().entries(pairs).finish()
    }
}

impl Strip {
    #[inline]
    const fn of(pos: Pos) -> Self {
        Self {
            start: Pos::new(pos.row, pos.col / WORD * WORD),
            bits: 1 << (pos.col % WORD),
        }
    }

    #[inline]
    const fn first(self) -> Pos {
        self.place(self.bits.trailing_zeros())
    }

    #[inline]
    const fn place(self, bit: u32) -> Pos {
        Pos::new(self.start.row, self.start.col + bit as usize)
    }
}
