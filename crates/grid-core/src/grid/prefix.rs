//! Reading a list of any length in bounded memory, for the games' stored boards.

use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Deserializer, de};

/// The first `LEN` items of a list. **This type is for this workspace's games, and is not part of
/// the API.**
///
/// A board's validator needs only one item more than the limit to say where the board is too large.
#[derive(Debug)]
pub struct Prefix<T, const LEN: usize>(Vec<T>);

impl<T, const LEN: usize> AsRef<[T]> for Prefix<T, LEN> {
    fn as_ref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>, const LEN: usize> Deserialize<'de> for Prefix<T, LEN> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const LEN: usize> de::Visitor<'de> for Prefix<T, LEN> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(item) = list.next_element()? {
            if self.0.len() < LEN {
                self.0.push(item);
            }
        }
        Ok(self)
    }
}
