//! A JSON object gathered from words, so that it is checked as a request's is.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{quoted, read, shortened};
use crate::{Error, Result};

#[derive(Default)]
pub(crate) struct Fields(Map<String, Value>);

impl Fields {
    /// Lists add up. Any other field is given once.
    pub fn set(&mut self, field: &str, value: Value) -> Result<()> {
        match (self.0.get_mut(field), value) {
            (Some(Value::Array(list)), Value::Array(more)) => list.extend(more),
            (Some(earlier), value) => {
                let problem = format!("both {} and {} are given; keep one", quoted(earlier), quoted(&value));
                return Err(Error::new(problem).at(&shortened(field)));
            }
            (None, value) => drop(self.0.insert(field.into(), value)),
        }
        Ok(())
    }

    pub fn has(&self, field: &str) -> bool {
        self.0.contains_key(field)
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T> {
        read(&self.0.into())
    }
}

/// A word as the number or the truth that it spells, or else as text.
pub(crate) fn scalar(word: &str) -> Value {
    let word = word.trim();
    let number = word.parse::<i64>().map(Value::from).ok();
    (number.or_else(|| word.strip_prefix('+').unwrap_or(word).parse().map(Value::Number).ok()))
        .or_else(|| word.parse().map(Value::Bool).ok())
        .unwrap_or_else(|| word.into())
}
