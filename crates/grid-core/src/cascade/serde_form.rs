//! Reading a stored round back. Its lists must agree, as those of a played round do.

use alloc::vec::Vec;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, de::Error as _};

use crate::{Arrival, Move, Places, Pos, Round};

/// The fields of a round, as yet unchecked.
#[derive(Deserialize)]
#[serde(remote = "Round", rename = "Round", expecting = "a round of a cascade")]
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
        if let Some(number) = round.matches.iter().position(Places::is_empty) {
            return Err(D::Error::custom(format_args!(
                "match {number} has no places"
            )));
        }
        let left = round.left.iter().map(|&(pos, _)| pos);
        let stray =
            (round.matches.iter().flatten().chain(left)).find(|pos| round.value_at(pos).is_none());
        if let Some(pos) = stray {
            return Err(D::Error::custom(format_args!(
                "a match holds or leaves a cell at {pos}, which was not cleared"
            )));
        }
        Ok(round)
    }
}
