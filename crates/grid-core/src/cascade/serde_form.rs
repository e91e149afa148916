//! The stored form of a round. When one is read, its lists must agree.

use alloc::vec::Vec;

use itertools::Itertools;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer, de::Error as _, ser::SerializeStruct,
};

use super::grouping::Grouping;
use crate::{Arrival, Move, Places, Pos, Round};

impl<T: Serialize> Serialize for Round<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = serializer.serialize_struct("Round", 6)?;
        form.serialize_field("cleared", &self.cleared)?;
        form.serialize_field("values", &self.values)?;
        form.serialize_field("matches", &self.matches())?;
        form.serialize_field("left", &self.left)?;
        form.serialize_field("moves", self.listed_moves())?;
        form.serialize_field("arrivals", &self.arrivals)?;
        form.end()
    }
}

/// The fields of a round, as yet unchecked.
#[derive(Deserialize)]
#[serde(remote = "Round", rename = "Round", expecting = "a round of a cascade")]
struct Form<T> {
    cleared: Vec<Pos>,
    values: Vec<T>,
    #[serde(deserialize_with = "given")]
    matches: Grouping<T>,
    left: Vec<(Pos, T)>,
    #[serde(deserialize_with = "unless_empty")]
    moves: Option<Vec<Move>>,
    arrivals: Vec<Arrival<T>>,
}

fn given<'de, T, D: Deserializer<'de>>(deserializer: D) -> Result<Grouping<T>, D::Error> {
    Vec::deserialize(deserializer).map(Grouping::Given)
}

fn unless_empty<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Move>>, D::Error> {
    Vec::deserialize(deserializer).map(|moves| (!moves.is_empty()).then_some(moves))
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Round<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let round = Form::deserialize(deserializer)?;
        let (places, values) = (round.cleared.len(), round.values.len());
        if places != values {
            return Err(D::Error::custom(format_args!(
                "a round cleared {places} places, but has {values} values"
            )));
        }
        if let Some((_, pos)) = round.cleared.iter().tuple_windows().find(|(a, b)| a >= b) {
            return Err(D::Error::custom(format_args!(
                "the cleared place at {pos} is out of reading order"
            )));
        }
        if let Some(number) = round.given_matches().iter().position(Places::is_empty) {
            return Err(D::Error::custom(format_args!(
                "match {number} has no places"
            )));
        }
        let left = round.left.iter().map(|&(pos, _)| pos);
        let stray = (round.given_matches().iter().flatten().chain(left))
            .find(|pos| round.value_at(pos).is_none());
        if let Some(pos) = stray {
            return Err(D::Error::custom(format_args!(
                "a match holds or leaves a cell at {pos}, which was not cleared"
            )));
        }
        Ok(round)
    }
}
