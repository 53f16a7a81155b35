//! Gathers the ops into one [`Request`] and one [`Answer`].

use std::str::FromStr;

use lockon_dex::names;
use schemars::Schema;
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use super::{Answer, Request};
use crate::error::At;
use crate::limits::REQUEST_BYTES;
use crate::{Context, Error, Result, json, text};

/// Each row names a module that has a `Request`, an `Answer` and `Request::answer(&self, &Context)`.
macro_rules! ops {
    // By hand, since the derive would call the ops' types `Answer2`, `Answer3` and so on.
    (@schema $side:ident: $($op:literal $variant:ident $module:ident)+) => {
        impl schemars::JsonSchema for $side {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($side).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let ops = [$(dispatch::tagged(
                    <$module::$side as schemars::JsonSchema>::json_schema(generator),
                    $op,
                    concat!(stringify!($variant), stringify!($side)),
                )),+];
                schemars::json_schema!({ "oneOf": ops })
            }
        }
    };
    ($($(#[$doc:meta])* $op:literal => $variant:ident($module:ident),)+) => {
        /// Any question. In JSON, the field `op` says which.
        #[derive(Clone, Debug, serde::Serialize)]
        #[serde(tag = "op")]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "boxes would burden callers for no gain")]
        pub enum Request {
            $($(#[$doc])* #[serde(rename = $op)] $variant($module::Request),)+
        }

        /// The answer to a [`Request`] of the same `op`.
        #[derive(Clone, Debug, serde::Serialize)]
        #[serde(tag = "op")]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "boxes would burden callers for no gain")]
        pub enum Answer {
            $($(#[$doc])* #[serde(rename = $op)] $variant($module::Answer),)+
        }

        impl Request {
            /// Answers it.
            ///
            /// # Errors
            /// If it is not valid, or the work is cancelled.
            pub fn answer(&self, context: &$crate::Context) -> $crate::Result<Answer> {
                context.unless_cancelled()?;
                match self {
                    $(Self::$variant(request) => request.answer(context).map(Answer::$variant),)+
                }
            }
        }

        ops!(@schema Request: $($op $variant $module)+);
        ops!(@schema Answer: $($op $variant $module)+);

        const READERS: &[(dispatch::ReadFields, &str)] =
            &[$((|fields| $crate::json::read(fields).map(Request::$variant), $op),)+];

        $(impl From<$module::Request> for Request {
            fn from(request: $module::Request) -> Self {
                Self::$variant(request)
            }
        })+
    };
}

/// The schema of one op's request or answer, with its `op` field added.
pub fn tagged(schema: Schema, op: &str, title: &str) -> Value {
    let mut schema = schema.to_value();
    let required = schema["required"].as_array().into_iter().flatten().cloned();
    schema["required"] = std::iter::once("op".into()).chain(required).collect();
    schema["properties"]["op"] = serde_json::json!({ "const": op });
    schema["properties"]["id"] = serde_json::json!({ "description": "Any value. An answer repeats its request's." });
    schema["title"] = title.into();
    schema
}

/// Reads one op's request from every field but `op`.
pub type ReadFields = fn(&Value) -> Result<Request>;

impl Request {
    pub(crate) fn from_value(value: Value) -> Result<Self> {
        let Value::Object(mut fields) = value else {
            return Err(not_a_request(json::quoted(&value)));
        };
        fields.shift_remove("id");
        let op = fields.shift_remove("op").ok_or_else(|| {
            let ops: Vec<&str> = super::READERS.iter().map(|reader| reader.1).collect();
            Error::new(format!("this field is required; use one of: {}", ops.join(", "))).at("op")
        })?;
        let op: String = json::read(&op).at("op")?;
        names::find("op", &op, super::READERS.iter().copied()).at("op")?(&fields.into())
    }
}

fn not_a_request(found: impl std::fmt::Display) -> Error {
    Error::new(format!(r#"not a request: {found}; give one JSON object, such as {{"op": "trainers"}}"#))
}

/// Reads a request from JSON.
impl FromStr for Request {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_value(parse(text)?)
    }
}

fn parse(text: &str) -> Result<Value> {
    if text.len() > REQUEST_BYTES {
        return Err(Error::new(format!("the request is longer than the limit of {REQUEST_BYTES} bytes")));
    }
    if text.trim().is_empty() {
        return Err(not_a_request("it is blank"));
    }
    json::parse(text).map_err(not_a_request)
}

/// Answers a request in JSON with one line of JSON, as `lockon batch` does. The line repeats the request's `id`.
///
/// ```
/// let answer = lockon::answer_json(r#"{"id": 7, "op": "trainers", "qeury": "misty"}"#, &lockon::Context::new());
/// assert!(answer.starts_with(r#"{"id":7,"error":{"message":"qeury: unknown field"#));
/// ```
pub fn answer_json(request: &str, context: &Context) -> String {
    let request = parse(request);
    let id = request.as_ref().ok().and_then(|request| request.get("id")).map(Value::to_string);
    let answer = request.and_then(Request::from_value).and_then(|request| request.answer(context));
    let line = answer.map_or_else(|error| error.to_json(), |answer| answer.to_json());
    match id {
        Some(id) => format!(r#"{{"id":{},{}"#, text::inert(id), &line[1..]),
        None => line,
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_value(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Answer {
    /// The answer as one line of JSON.
    pub fn to_json(&self) -> String {
        text::inert(serde_json::to_string(self).expect("an answer is an object with text for keys"))
    }
}
