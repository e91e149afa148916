//! What a game keeps of a cascade that it plays a round at a time.

/// How far a chain has come, for a game that [carries it on](crate::Cascade::continuing) from frame
/// to frame. The default is a chain that has not begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    pub(super) has_begun: bool,
    pub(super) links: usize,
}

impl Chain {
    /// How many rounds it has had so far.
    #[must_use]
    pub const fn links(self) -> usize {
        self.links
    }
}
