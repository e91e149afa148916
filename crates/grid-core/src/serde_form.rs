//! The stored form of a grid: `{ rows, cols, cells }`, flat and in reading order.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Grid, MAX_CELLS};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid", deny_unknown_fields)]
struct Form<C> {
    rows: usize,
    cols: usize,
    cells: C,
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Form {
            rows: self.rows,
            cols: self.cols,
            cells: &self.cells,
        }
        .serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = Form::<BoundedVec<T, MAX_CELLS>>::deserialize(deserializer)?;
        Self::from_vec(form.rows, form.cols, form.cells.0).map_err(de::Error::custom)
    }
}

/// A list that refuses to deserialise more than `MAX` items, for boards stored as rows.
///
/// It trusts no length that the data claims, and stops at the first item too many.
///
/// ```
/// # use grid_core::BoundedVec;
/// let row: BoundedVec<u8, 2> = serde_json::from_str("[1, 2]")?;
/// assert_eq!(row.as_ref(), [1, 2]);
/// assert!(serde_json::from_str::<BoundedVec<u8, 2>>("[1, 2, 3]").is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoundedVec<T, const MAX: usize>(Vec<T>);

impl<T, const MAX: usize> AsRef<[T]> for BoundedVec<T, MAX> {
    fn as_ref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for BoundedVec<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(BoundedVisitor(PhantomData))
    }
}

struct BoundedVisitor<T, const MAX: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> de::Visitor<'de> for BoundedVisitor<T, MAX> {
    type Value = BoundedVec<T, MAX>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {MAX} items")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == MAX {
                return Err(de::Error::custom(format_args!(
                    "too large: the limit is {MAX} items"
                )));
            }
            items.push(item);
        }
        Ok(BoundedVec(items))
    }
}
