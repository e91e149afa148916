//! The stored form of a grid: `{ rows, cols, cells }`, flat and in reading order.
//!
//! A derived reader would store all the cells before the size could be checked. This reader checks
//! the size as soon as it has read the size, and stops as soon as there is one cell too many.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor},
    ser::SerializeStruct,
};

use crate::{Grid, MAX_CELLS, grid::area};

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = serializer.serialize_struct("Grid", 3)?;
        form.serialize_field("rows", &self.rows)?;
        form.serialize_field("cols", &self.cols)?;
        form.serialize_field("cells", &self.cells)?;
        form.end()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Grid", &["rows", "cols", "cells"], Form(PhantomData))
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Rows,
    Cols,
    Cells,
}

struct Form<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Form<T> {
    type Value = Grid<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a grid of rows, cols and cells")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Grid<T>, A::Error> {
        let rows = required(fields.next_element()?, "rows")?;
        let cols = required(fields.next_element()?, "cols")?;
        let cells = fields.next_element_seed(Cells::for_size(Some((rows, cols)))?)?;
        Grid::from_vec(rows, cols, required(cells, "cells")?).map_err(A::Error::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Grid<T>, A::Error> {
        let (mut rows, mut cols, mut cells) = (None, None, None);
        while let Some(field) = fields.next_key()? {
            match field {
                Field::Rows => set_once(&mut rows, fields.next_value()?, "rows")?,
                Field::Cols => set_once(&mut cols, fields.next_value()?, "cols")?,
                Field::Cells => {
                    let list = fields.next_value_seed(Cells::for_size(rows.zip(cols))?)?;
                    set_once(&mut cells, list, "cells")?;
                }
            }
        }
        let (rows, cols) = (required(rows, "rows")?, required(cols, "cols")?);
        Grid::from_vec(rows, cols, required(cells, "cells")?).map_err(A::Error::custom)
    }
}

fn required<V, E: de::Error>(value: Option<V>, name: &'static str) -> Result<V, E> {
    value.ok_or_else(|| E::missing_field(name))
}

fn set_once<V, E: de::Error>(slot: &mut Option<V>, value: V, name: &'static str) -> Result<(), E> {
    match slot.replace(value) {
        Some(_) => Err(E::duplicate_field(name)),
        None => Ok(()),
    }
}

/// The list of cells. It grows as the cells are read, because the length that the input claims may
/// be false.
struct Cells<T> {
    most: usize,
    cells: Vec<T>,
}

impl<T> Cells<T> {
    /// The `size` is unknown in formats that put the cells first.
    fn for_size<E: de::Error>(size: Option<(usize, usize)>) -> Result<Self, E> {
        let most = size.map_or(Ok(MAX_CELLS), |(rows, cols)| area(rows, cols));
        Ok(Self {
            most: most.map_err(E::custom)?,
            cells: Vec::new(),
        })
    }
}

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for Cells<T> {
    type Value = Vec<T>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Vec<T>, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Cells<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {} cells", self.most)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Vec<T>, A::Error> {
        while let Some(cell) = list.next_element()? {
            if self.cells.len() == self.most {
                return Err(A::Error::invalid_length(self.most + 1, &self));
            }
            self.cells.push(cell);
        }
        Ok(self.cells)
    }
}
