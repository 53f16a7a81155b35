//! JSON text to a tree, refusing repeated keys, deep nesting and too many values.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::shortened;
use crate::Error;
use crate::limits::{FILE_BYTES, JSON_VALUES, NESTING};

/// Parses one JSON value, after a byte-order mark if there is one.
pub fn parse(text: &str) -> serde_json::Result<Value> {
    let mut parser = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}'));
    let value = Tree { depth: 0, values: &Cell::new(0) }.deserialize(&mut parser)?;
    parser.end().map(|()| value)
}

#[derive(Clone, Copy)]
struct Tree<'a> {
    depth: usize,
    /// How many have been read.
    values: &'a Cell<u32>,
}

impl Tree<'_> {
    fn inner<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == NESTING {
            return Err(E::custom(format!("nesting passes the limit of {NESTING} levels")));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Tree<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.values.replace(self.values.get() + 1) == JSON_VALUES {
            return Err(de::Error::custom(format!("the values pass the limit of {JSON_VALUES}")));
        }
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $scalar:ty),+) => {
        $(fn $visit<E>(self, scalar: $scalar) -> Result<Value, E> {
            Ok(scalar.into())
        })+
    };
}

impl<'de> Visitor<'de> for Tree<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let inner = self.inner()?;
        std::iter::from_fn(|| entries.next_element_seed(inner).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let (inner, mut object) = (self.inner()?, Map::new());
        while let Some(key) = entries.next_key::<String>()? {
            if object.contains_key(&key) {
                return Err(de::Error::custom(format!("the field {:?} is given twice", shortened(&key))));
            }
            object.insert(key, entries.next_value_seed(inner)?);
        }
        Ok(object.into())
    }
}

/// Parses a file that a person may have written. An error shows the text at fault.
pub fn parse_file(text: &str) -> Result<Value, Error> {
    if text.len() > FILE_BYTES {
        return Err(Error::new(format!("this is larger than the limit of {FILE_BYTES} bytes")));
    }
    if text.trim().is_empty() {
        return Err(Error::new("this is empty; give a JSON object"));
    }
    parse(text).map_err(|fault| {
        let line = text.lines().nth(fault.line().saturating_sub(1)).unwrap_or_default();
        let near = &line[line.floor_char_boundary(fault.column().saturating_sub(30))..];
        let hint = match near {
            _ if near.contains(['“', '”', '\'']) => "; JSON needs straight double quotes",
            _ if near.contains("//") || near.contains("/*") || near.contains('#') => "; JSON has no comments",
            _ if near.contains('\u{a0}') => "; replace the no-break spaces with plain ones",
            _ => "",
        };
        let verdict = if fault.is_data() { "this JSON cannot be used" } else { "this is not valid JSON" };
        Error::new(format!("{verdict}: {fault}, near {:?}{hint}", shortened(near.trim())))
    })
}
