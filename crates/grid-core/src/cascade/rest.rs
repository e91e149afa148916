//! What a cascade remembers between rounds.

/// Whether the grid is known to be at rest. If it is, only the lanes that lose a cell can move, and
/// not looking at the others saves a tenth of a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rest {
    Known,
    Unknown,
    /// The kind of a cell may change from round to round.
    NeverKnown,
}

impl Rest {
    #[inline]
    pub(super) fn learn(&mut self, is_at_rest: bool) {
        if *self != Self::NeverKnown {
            *self = if is_at_rest {
                Self::Known
            } else {
                Self::Unknown
            };
        }
    }
}
