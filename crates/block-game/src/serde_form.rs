//! The stored form of a board is what the judge passes: a list of lists of numbers.

use grid_core::Prefix;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, MAX_SIDE};

/// Enough of a side to see that it is too long.
const KEPT: usize = MAX_SIDE + 1;

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.grid().rows())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Prefix::<Prefix<u32, KEPT>, KEPT>::deserialize(deserializer)?;
        Self::from_rows(rows.as_ref()).map_err(de::Error::custom)
    }
}
