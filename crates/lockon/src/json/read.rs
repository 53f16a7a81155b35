//! A JSON tree to a typed value.
//!
//! This stands in for serde_json's own reader so that an error carries its field's path and speaks of JSON, not of
//! Rust's types. It also matches enums' names as loosely as any other name, and does not take a list for an object.
//! `#[serde(untagged)]` loses all that, and so does `#[serde(flatten)]` without [`nested`](super::nested()).

use std::fmt::{self, Display};

use lockon_dex::names;
use serde::de::value::{MapDeserializer, StrDeserializer};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use serde_json::Value;

use super::{quoted, shortened};
use crate::{Error, Result};

/// Reads a typed value.
pub fn read<'de, T: Deserialize<'de>>(value: &'de Value) -> Result<T> {
    T::deserialize(Reader(value)).map_err(|Fault(error)| error)
}

/// Keeps serde's trait off the public [`Error`].
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Fault(#[from] Error);

impl de::Error for Fault {
    fn custom<T: Display>(problem: T) -> Self {
        let text = format!("{problem:#}");
        Self(match text.strip_prefix('\0').and_then(|relayed| relayed.split_once('\0')) {
            Some((field, problem)) => Error::new(problem).at(field),
            None => Error::new(text),
        })
    }

    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "an object".into(),
            Unexpected::Unit => "null".into(),
            other => shortened(&other.to_string()),
        };
        Self::custom(format!("expected {wanted}, not {found}"))
    }

    fn invalid_value(found: Unexpected, wanted: &dyn Expected) -> Self {
        Self::invalid_type(found, wanted)
    }

    fn missing_field(field: &'static str) -> Self {
        Self(Error::new("this field is required").at(field))
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self(unknown_field(field, known))
    }
}

pub(super) fn unknown_field(field: &str, known: &[&str]) -> Error {
    let hint = match names::nearest(field, known.iter().copied()) {
        Some(nearest) => format!("the nearest is {nearest:?}"),
        None => "remove it".into(),
    };
    Error::new(format!("unknown field; {hint}")).at(&shortened(field))
}

/// An error on its way through serde, which takes only text. The alternate form, which [`Fault`] asks for, keeps the
/// path apart.
pub(super) struct Relayed(pub Error);

impl Display for Relayed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.field() {
            Some(field) if f.alternate() => write!(f, "\0{field}\0{}", self.0.problem()),
            _ => self.0.fmt(f),
        }
    }
}

#[derive(Clone, Copy)]
struct Reader<'de>(&'de Value);

impl Reader<'_> {
    fn is_not(self, wanted: impl Display) -> Fault {
        Fault(Error::new(format!("expected {wanted}, not {}", quoted(self.0))))
    }

    /// A number too large for its Rust type is out of its field's range too, but that range is not known here.
    fn whole<T: TryFrom<i128> + Display>(self, largest: T) -> Result<T, Fault> {
        let number = self.0.as_number().ok_or_else(|| self.is_not("a whole number"))?;
        let float = || number.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as i128);
        let whole = number.as_i128().or_else(float).ok_or_else(|| self.is_not("a whole number"))?;
        T::try_from(whole).map_err(|_| {
            de::Error::custom(match whole {
                ..0 if T::try_from(-1).is_err() => format!("{number} is out of range; it cannot be negative"),
                ..0 => format!("{number} is out of range; it is far too low"),
                _ => format!("{number} is out of range; nothing above {largest} fits here"),
            })
        })
    }
}

impl<'de> de::IntoDeserializer<'de, Fault> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! whole_numbers {
    ($($deserialize:ident => $visit:ident: $number:ty),+ $(,)?) => {
        $(fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            visitor.$visit(self.whole(<$number>::MAX)?)
        })+
    };
}

macro_rules! shapes {
    ($($deserialize:ident => $test:ident: $wanted:literal),+ $(,)?) => {
        $(fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            if self.0.$test() { self.deserialize_any(visitor) } else { Err(self.is_not($wanted)) }
        })+
    };
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(list) => visitor.visit_seq(List(list.iter().enumerate())),
            Value::Object(object) => visitor.visit_map(Object { rest: object.iter(), next: None }),
        }
    }

    whole_numbers! {
        deserialize_u8 => visit_u8: u8, deserialize_u16 => visit_u16: u16,
        deserialize_u32 => visit_u32: u32, deserialize_u64 => visit_u64: u64,
        deserialize_i8 => visit_i8: i8, deserialize_i16 => visit_i16: i16,
        deserialize_i32 => visit_i32: i32, deserialize_i64 => visit_i64: i64,
    }

    shapes! {
        deserialize_bool => is_boolean: "true or false", deserialize_f64 => is_number: "a number",
        deserialize_string => is_string: "text in quotes", deserialize_seq => is_array: "a list",
        deserialize_map => is_object: "an object",
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        match self.0.as_array() {
            Some(list) if list.len() == length => self.deserialize_any(visitor),
            _ => Err(self.is_not(format!("a list of {length}"))),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: &[&str], visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            // Bare text stands for an object that has only `words`.
            Value::String(_) if fields.contains(&"words") => {
                visitor.visit_map(MapDeserializer::new([("words", Reader(self.0))].into_iter()))
            }
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, known: &[&str], visitor: V) -> Result<V::Value, Fault> {
        let name = self.0.as_str().ok_or_else(|| self.is_not(format!("one of: {}", known.join(", "))))?;
        let variant = names::find("value", name, known.iter().map(|&id| (id, id))).map_err(Error::from)?;
        visitor.visit_enum(StrDeserializer::new(variant))
    }

    serde::forward_to_deserialize_any!(f32 char str bytes byte_buf unit unit_struct tuple_struct identifier ignored_any);
}

struct List<'de>(std::iter::Enumerate<std::slice::Iter<'de, Value>>);

impl<'de> de::SeqAccess<'de> for List<'de> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some((index, value)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Reader(value)).map(Some).map_err(|Fault(error)| Fault(error.at_index(index)))
    }
}

struct Object<'de> {
    rest: serde_json::map::Iter<'de>,
    next: Option<(&'de String, &'de Value)>,
}

impl<'de> de::MapAccess<'de> for Object<'de> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.next = self.rest.next();
        self.next.map(|(key, _)| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (key, value) = self.next.take().expect("serde asks for a key before its value");
        seed.deserialize(Reader(value)).map_err(|Fault(error)| Fault(error.at(&shortened(key))))
    }
}
