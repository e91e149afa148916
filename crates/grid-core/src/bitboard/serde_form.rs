//! A board is stored exactly as a `Grid<u8>` is, and a set as a [`Places`] is.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{BitGrid, BitPlaces, Size, Values};
use crate::{Grid, Places};

impl<S: Size, V: Values> Serialize for BitGrid<S, V> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        self.to_grid().serialize(serializer)
    }
}

impl<'de, S: Size, V: Values> Deserialize<'de> for BitGrid<S, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_grid(&Grid::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl<S: Size> Serialize for BitPlaces<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de, S: Size> Deserialize<'de> for BitPlaces<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_places(Places::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
