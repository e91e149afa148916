//! The stored form of a board is what the judge passes: a list of lists of numbers. The parts of an
//! outcome can be written, with the names of their methods as keys, but not read.

use grid_core::Prefix;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::SerializeStruct};

use crate::{Board, Cover, MAX_SIDE, Piece, Removal};

/// How much of a side is kept while reading: enough to see that it is too long.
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

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = serializer.serialize_struct("Piece", 3)?;
        form.serialize_field("id", &self.id())?;
        form.serialize_field("cells", &self.cells())?;
        form.serialize_field("holes", &self.holes())?;
        form.end()
    }
}

impl Serialize for Removal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = serializer.serialize_struct("Removal", 2)?;
        form.serialize_field("piece", &self.piece())?;
        form.serialize_field("drops", &self.drops())?;
        form.end()
    }
}

impl Serialize for Cover {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = serializer.serialize_struct("Cover", 2)?;
        form.serialize_field("hole", &self.hole())?;
        form.serialize_field("by", self.by())?;
        form.end()
    }
}
