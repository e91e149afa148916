//! How a cascade learns the kind of a cell: from the game's closure, or from the gap alone.

use crate::Kind;

pub trait Kinds<T> {
    /// Whether a cell is sure to keep its kind. A closure may give another answer in each round.
    const ARE_STEADY: bool;

    fn of(&self, cell: &T) -> Kind;
}

impl<T, F: Fn(&T) -> Kind> Kinds<T> for F {
    const ARE_STEADY: bool = false;

    #[inline]
    fn of(&self, cell: &T) -> Kind {
        self(cell)
    }
}

/// The kinds of [`Grid::cascade_pattern`](crate::Grid::cascade_pattern): this value is the gap, and
/// every other cell is loose.
pub(super) struct LooseUnless<T>(pub(super) T);

impl<T: PartialEq> Kinds<T> for LooseUnless<T> {
    const ARE_STEADY: bool = true;

    #[inline]
    fn of(&self, cell: &T) -> Kind {
        Kind::loose_unless(&self.0)(&cell)
    }
}

#[diagnostic::on_unimplemented(
    message = "in `cascade_pattern` no cell is fixed, so the blockers would fall and no tile would slide",
    note = "use `cascade_matches`, with a `kind` that calls the blockers `Kind::Fixed`"
)]
pub trait MayBeFixed<T> {}

#[diagnostic::do_not_recommend]
impl<T, F: Fn(&T) -> Kind> MayBeFixed<T> for F {}
