//! The stored form of a board is what the judge passes: a list of strings.

use grid_core::BoundedVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, MAX_SIDE};

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = BoundedVec::<String, MAX_SIDE>::deserialize(deserializer)?;
        Self::from_rows(rows.as_ref()).map_err(de::Error::custom)
    }
}
