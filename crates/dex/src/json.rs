//! What [`keywords!`](crate::keywords) needs to read and write a keyword as its id.

use schemars::{Schema, json_schema};
use serde::{Deserialize, Deserializer, de};
pub use {schemars, serde};

use crate::Keyword;

/// Reads a name as loosely as [`Keyword::find`] does.
pub fn read<'de, K: Keyword, D: Deserializer<'de>>(deserializer: D) -> Result<K, D::Error> {
    K::find(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}

/// The schema that lists every id.
pub fn schema<K: Keyword>() -> Schema {
    let ids: Vec<&str> = K::VARIANTS.iter().map(|variant| variant.id()).collect();
    json_schema!({ "type": "string", "enum": ids })
}
