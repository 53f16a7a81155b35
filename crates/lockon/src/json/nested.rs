//! Structs that nest in Rust and lie flat in JSON.
//!
//! serde reads a flattened struct from a buffer of its own, where errors have no paths and names must match exactly.
//! So its fields go back to JSON, and through lockon's reader.

use schemars::{JsonSchema, SchemaGenerator};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};

use super::read::{Relayed, read, unknown_field};
use super::{quoted, shortened};
use crate::Error;

/// Reads the flattened field of an `Outer`: `#[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]`.
/// `T` gets every field that is not `Outer`'s own, so it is `T` that denies unknown ones.
pub fn nested<'de, Outer: JsonSchema, T: DeserializeOwned, D: Deserializer<'de>>(rest: D) -> Result<T, D::Error> {
    let fields = Value::Object(Map::deserialize(rest)?);
    read(&fields).map_err(|error| {
        // A field that `T` does not know may be a slip for one of `Outer`'s own.
        let schema = Outer::json_schema(&mut SchemaGenerator::default()).to_value();
        let known = keys(&schema["properties"]);
        let is_at_fault = |key: &&str| error.field() == Some(&shortened(key)) && !known.contains(key);
        let stray = keys(&fields).into_iter().find(is_at_fault);
        D::Error::custom(Relayed(stray.map_or(error, |field| unknown_field(field, &known))))
    })
}

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().into_iter().flat_map(Map::keys).map(String::as_str).collect()
}

/// Reads a struct that nests a Pokémon, for which bare text stands for `words`.
pub fn or_words<'de, T: DeserializeOwned, D: Deserializer<'de>>(given: D) -> Result<T, D::Error> {
    let given = Value::deserialize(given)?;
    let fields = if given.is_string() { json!({ "words": given }) } else { given };
    read(&fields).map_err(|error| D::Error::custom(Relayed(error)))
}

/// Reads a request for `op` that stands inside another. It may still have its own `op` and `id`.
pub fn inner_request<'de, T: DeserializeOwned, D: Deserializer<'de>>(op: &str, given: D) -> Result<T, D::Error> {
    let mut fields = Map::deserialize(given)?;
    fields.shift_remove("id");
    let request = match fields.shift_remove("op") {
        Some(other) if !other.as_str().is_some_and(|name| crate::text::same(name, op)) => {
            Err(Error::new(format!("expected {op:?}, not {}", quoted(&other))).at("op"))
        }
        _ => read(&Value::Object(fields)),
    };
    request.map_err(|error| D::Error::custom(Relayed(error)))
}
