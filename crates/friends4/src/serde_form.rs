//! The stored form of a board is what the judge passes: a list of strings. A round can be
//! written, with the names of its methods as keys, but not read.

use std::fmt;

use grid_core::Prefix;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::SerializeStruct};

use crate::{Board, MAX_SIDE, Round};

/// How much of a side is kept while reading: enough to see that it is too long.
const KEPT: usize = MAX_SIDE + 1;

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Prefix::<Row, KEPT>::deserialize(deserializer)?;
        Self::from_rows(rows.as_ref()).map_err(de::Error::custom)
    }
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = serializer.serialize_struct("Round", 4)?;
        form.serialize_field("cleared", self.cleared())?;
        form.serialize_field("letters", self.letters())?;
        form.serialize_field("fell", self.fell())?;
        form.serialize_field("board", self.board())?;
        form.end()
    }
}

/// The first [`KEPT`] characters of a string.
struct Row(String);

impl AsRef<str> for Row {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Row {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_string(RowVisitor)
    }
}

struct RowVisitor;

impl de::Visitor<'_> for RowVisitor {
    type Value = Row;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row of letters, as a string")
    }

    fn visit_str<E: de::Error>(self, row: &str) -> Result<Row, E> {
        Ok(Row(row.chars().take(KEPT).collect()))
    }
}
