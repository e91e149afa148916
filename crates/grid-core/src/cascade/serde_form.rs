//! The stored form of a round. When one is read, its lists must agree.

use alloc::{format, string::String, vec::Vec};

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
        form.serialize_field("matches", &self.known_matches())?;
        // A spared cell is stored as one that is left in a place which was not cleared.
        let left: Vec<_> = self.left.iter().chain(&self.spared).collect();
        form.serialize_field("left", &left)?;
        form.serialize_field("moves", self.listed_moves())?;
        form.serialize_field("arrivals", &self.arrivals)?;
        form.end()
    }
}

/// The fields of a round, as yet unchecked.
#[derive(Deserialize)]
#[serde(rename = "Round", expecting = "a round of a cascade")]
struct Form<T> {
    cleared: Vec<Pos>,
    values: Vec<T>,
    matches: Vec<Places>,
    left: Vec<(Pos, T)>,
    moves: Vec<Move>,
    arrivals: Vec<Arrival<T>>,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Round<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = Form::deserialize(deserializer)?;
        let is_cleared = |(pos, _): &(Pos, T)| form.cleared.binary_search(pos).is_ok();
        let (left, spared) = form.left.into_iter().partition(is_cleared);
        let round = Self {
            cleared: form.cleared,
            values: form.values,
            matches: form.matches,
            grouping: Grouping::Listed,
            left,
            spared,
            moves: (!form.moves.is_empty()).then_some(form.moves),
            arrivals: form.arrivals,
        };
        flaw(&round).map_or(Ok(round), |flaw| Err(D::Error::custom(flaw)))
    }
}

fn flaw<T>(round: &Round<T>) -> Option<String> {
    let (places, values) = (round.cleared.len(), round.values.len());
    let matched: Places = round.matches.iter().flatten().collect();
    let spared: Places = round.spared.iter().map(|(pos, _)| pos).collect();
    let not_cleared = matched - round.cleared.iter().collect::<Places>();
    if places != values {
        Some(format!(
            "a round cleared {places} places, but has {values} values"
        ))
    } else if let Some((_, pos)) = round.cleared.iter().tuple_windows().find(|(a, b)| a >= b) {
        Some(format!(
            "the cleared place at {pos} is out of reading order"
        ))
    } else if let Some(number) = round.matches.iter().position(Places::is_empty) {
        Some(format!("match {number} has no places"))
    } else {
        let strays = (&not_cleared - &spared) | (spared - not_cleared);
        let pos = strays.first()?;
        Some(format!(
            "a match holds or leaves a cell at {pos}, which was not cleared"
        ))
    }
}
