//! The JSON Schemas of requests, answers and files.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use crate::data::{self, DataFile};
use crate::error::Refusal;
use crate::json::Format;
use crate::scenario::{self, Scenario};
use crate::{Answer, Request};

/// What a schema describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Subject {
    /// A line that `batch` reads
    Request,
    /// A line that `batch` writes
    Answer,
    /// A file for --data
    Data,
    /// A file for `run`
    Scenario,
    /// A line that `watch --json` writes
    Live,
}

/// An answer, or why there is none.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum Reply {
    Answer(Box<Answer>),
    Refusal(Refusal),
}

/// The JSON Schema of one subject, or else of requests and answers together.
pub fn of(subject: Option<Subject>) -> Value {
    let read = SchemaSettings::draft2020_12();
    let written = read.clone().for_serialize();
    match subject {
        Some(Subject::Request) => root::<Request>(read),
        Some(Subject::Answer) => root::<Reply>(written),
        Some(Subject::Live) => root::<crate::live::Report>(written),
        Some(Subject::Data) => as_file(root::<DataFile>(read), data::FORMAT),
        Some(Subject::Scenario) => {
            let mut schema = as_file(root::<Scenario>(read), scenario::FORMAT);
            schema["$defs"]["DataFile"] = as_file(schema["$defs"]["DataFile"].take(), data::FORMAT);
            schema
        }
        None => json!({
            "$schema": read.meta_schema,
            "title": "A request to lockon, or its answer",
            "anyOf": [{ "$ref": "#/$defs/request" }, { "$ref": "#/$defs/answer" }],
            "$defs": { "request": part::<Request>(read, "request"), "answer": part::<Reply>(written, "answer") },
        }),
    }
}

fn root<T: JsonSchema>(settings: SchemaSettings) -> Value {
    Schema::to_value(settings.into_generator().into_root_schema_for::<T>())
}

/// A schema that is to stand under `name` in another's `$defs`.
fn part<T: JsonSchema>(mut settings: SchemaSettings, name: &str) -> Value {
    settings.definitions_path = format!("/$defs/{name}/$defs").into();
    let mut generator = settings.into_generator();
    let mut schema = T::json_schema(&mut generator).to_value();
    schema["$defs"] = generator.take_definitions(true).into();
    schema
}

fn as_file(mut schema: Value, format: Format) -> Value {
    schema["properties"]["format"] = json!({ "const": format.name });
    schema["properties"]["version"] = json!({ "type": "integer", "minimum": 1, "maximum": format.version });
    let required = schema["required"].as_array().into_iter().flatten().cloned();
    schema["required"] = required.chain(["format".into(), "version".into()]).collect();
    schema
}
