//! A set of places, as bits.
//!
//! Each row is cut into *strips* of 64 columns, and a strip is one word with a bit for each column.
//! Only strips that hold a place are stored, in reading order. So a small set is cheap on any grid,
//! and two equal sets are stored in the same way.

mod algebra;
mod iter;
#[cfg(feature = "serde")]
mod serde_form;

use alloc::vec::Vec;
use core::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
};

pub use iter::PlacesIter;
use tinyvec::TinyVec;

use crate::{
    Pos,
    sets::bits::{Bits, WORD, Words},
};

/// A set that is built place by place keeps this many strips without allocating. That is enough
/// for a tetromino on a grid of up to 64 columns.
const INLINE: usize = 4;

/// A set of places, in reading order: a match, a shape, or all the places that a search reached.
///
/// A set does not belong to a particular grid, and you can pass it wherever a list of places is
/// expected. `|`, `&` and `-` give the union, the intersection and the difference, and `|=`, `&=`
/// and `-=` do so in place. The cost of an intersection depends on the size of the smaller set.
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
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Places {
    strips: TinyVec<[Strip; INLINE]>,
    /// The number of bits in all the strips.
    len: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Strip {
    /// The place of the lowest bit. Its column is a multiple of 64.
    start: Pos,
    bits: u64,
}

impl Places {
    /// The empty set.
    #[must_use]
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of places.
    #[inline]
    #[must_use]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no places.
    #[inline]
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.strips.is_empty()
    }

    /// The first place in reading order.
    #[inline]
    #[must_use]
    pub fn first(&self) -> Option<Pos> {
        self.strips.first().map(|strip| strip.first())
    }

    /// Whether `pos` is in the set.
    #[must_use]
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        let wanted = Strip::of(pos.into());
        self.bits_beside(wanted) & wanted.bits != 0
    }

    /// Adds `pos`, and returns whether it is new.
    ///
    /// As in a sorted `Vec`, inserting a place in a new row moves the rows that come after it. So
    /// to add many places that are not in reading order, use `collect` or `extend`: they sort once,
    /// whereas repeated calls of `insert` would take quadratic time.
    pub fn insert(&mut self, pos: impl Into<Pos>) -> bool {
        self.add(Strip::of(pos.into())) > 0
    }

    /// Takes out `pos`, and returns whether it was there.
    pub fn remove(&mut self, pos: impl Into<Pos>) -> bool {
        self.take_out(Strip::of(pos.into())) > 0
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
            len: bits.len(),
        }
    }

    /// Builds a set from `strips`, which must be in reading order and have different starts.
    fn from_strips(strips: TinyVec<[Strip; INLINE]>) -> Self {
        let len = strips.iter().map(|strip| strip.len()).sum();
        Self { strips, len }
    }

    /// Adds the places of a strip, and returns how many are new.
    fn add(&mut self, mut new: Strip) -> usize {
        match self.find(new) {
            Ok(at) => {
                new.bits &= !self.strips[at].bits;
                self.strips[at].bits |= new.bits;
            }
            Err(at) => self.strips.insert(at, new),
        }
        self.len += new.len();
        new.len()
    }

    /// Takes out the places of a strip, and returns how many were there.
    fn take_out(&mut self, mut old: Strip) -> usize {
        let Ok(at) = self.find(old) else { return 0 };
        old.bits &= self.strips[at].bits;
        self.strips[at].bits ^= old.bits;
        if self.strips[at].bits == 0 {
            self.strips.remove(at);
        }
        self.len -= old.len();
        old.len()
    }

    /// The bits of this set's strip that starts where `other` does.
    #[inline]
    fn bits_beside(&self, other: Strip) -> u64 {
        self.find(other).map_or(0, |at| self.strips[at].bits)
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
        // Strips that have the same start are now next to each other.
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
        Self::from_strips(strips)
    }
}

impl<P: Into<Pos>> Extend<P> for Places {
    fn extend<I: IntoIterator<Item = P>>(&mut self, places: I) {
        *self |= Self::from_iter(places);
    }
}

impl Hash for Places {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The length follows from the strips.
        self.strips.hash(state);
    }
}

/// Sets compare in the same way as the lists of their places, like a `BTreeSet`.
impl Ord for Places {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other)
    }
}

impl PartialOrd for Places {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
    const fn len(self) -> usize {
        self.bits.count_ones() as usize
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
