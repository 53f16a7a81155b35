//! Scenario files: a request saved to be run again.

use std::fs;
use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{files, output};
use crate::data::DataFile;
use crate::error::At;
use crate::json::{self, Format};
use crate::{Request, Result};

pub const FORMAT: Format = Format { name: "lockon-scenario", version: 1 };

/// A request with all that it needs.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    #[schemars(with = "Request")]
    request: Value,
    /// The data file that it was asked under, whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<DataFile>")]
    data: Option<Value>,
}

/// Reads a scenario, or a bare request, as the request and its data file.
pub fn read(path: &Path) -> Result<(Request, Option<Value>)> {
    let file = files::read_json(path)?;
    let open = |file: Value| {
        if file.get("op").is_some() {
            return Ok((Request::from_value(file)?, None));
        }
        let Scenario { request, data } = json::read(&FORMAT.open(file)?)?;
        Ok((Request::from_value(request).at("request")?, data))
    };
    open(file).map_err(|error: crate::Error| files::about(path, error))
}

/// Writes a scenario. It replaces no file but another scenario, so a slip cannot cost a player their save.
pub fn write(path: &Path, request: &Request, data: Option<Value>) -> Result<()> {
    let is_scenario = || files::read_json(path).is_ok_and(|file| file["format"] == FORMAT.name);
    if path.metadata().is_ok_and(|file| file.len() > 0) && !is_scenario() {
        return Err(files::about(path, "this file exists and is not a scenario; choose another name"));
    }
    let file = FORMAT.wrap(Scenario { request: serde_json::json!(request), data });
    fs::write(path, output::pretty(&file)).map_err(|error| files::about(path, format!("cannot write it: {error}")))
}
