//! The places that a walk has visited. The cost depends on the length of the walk, and not on the
//! size of the grid.

use alloc::collections::BTreeSet;

use crate::{Places, Pos, Rect, sets::bits::Bits};

/// A bit for each cell is faster than a tree of places, but all the bits have to be cleared first.
/// A walk changes over to bits when it has visited one in this many of the grid's cells.
const CELLS_PER_VISIT: usize = 4096;

/// A set of places on one grid.
#[derive(Clone, Debug)]
pub(crate) struct Seen {
    bounds: Rect,
    store: Store,
}

#[derive(Clone, Debug)]
enum Store {
    Few(BTreeSet<Pos>),
    Many(Bits),
}

impl Seen {
    /// The empty set, for the grid with these `bounds`.
    #[inline]
    pub(crate) const fn new(bounds: Rect) -> Self {
        let store = Store::Few(BTreeSet::new());
        Self { bounds, store }
    }

    /// Adds `pos` if it is on the grid and not yet in the set. Returns whether it was added.
    #[inline]
    pub(crate) fn visit(&mut self, pos: Pos) -> bool {
        let (rows, cols) = (self.bounds.height(), self.bounds.width());
        if pos.row >= rows || pos.col >= cols {
            return false;
        }
        match &mut self.store {
            Store::Many(bits) => bits.insert(pos.index(cols)),
            Store::Few(places) if places.len() < rows * cols / CELLS_PER_VISIT => {
                places.insert(pos)
            }
            Store::Few(places) => {
                let mut bits = Bits::none(rows * cols);
                for earlier in &*places {
                    bits.insert(earlier.index(cols));
                }
                let is_new = bits.insert(pos.index(cols));
                self.store = Store::Many(bits);
                is_new
            }
        }
    }

    pub(crate) fn into_places(self) -> Places {
        match self.store {
            Store::Few(places) => places.into_iter().collect(),
            Store::Many(bits) => {
                Places::from_bits(&bits, self.bounds.height(), self.bounds.width())
            }
        }
    }
}
