//! Reading and writing scenario files.

use std::fs;
use std::path::Path;

use lockon::{At, Context, Request, Result, Scenario};
use serde_json::Value;

use crate::{files, output};

/// A scenario's request, with the context and the data file to ask it under: its own, unless `data` was given.
pub fn open(path: &Path, context: Context, data: Option<Value>) -> Result<(Request, Context, Option<Value>)> {
    let about = |error| files::about(path, error);
    match Scenario::from_json(files::read_json(path)?).map_err(about)? {
        Scenario { request, data: Some(own), .. } if data.is_none() => {
            Ok((request, context.with_parsed_data(own.clone()).at("data").map_err(about)?, Some(own)))
        }
        Scenario { request, .. } => Ok((request, context, data)),
    }
}

/// It replaces no file but another scenario, so a slip cannot cost a player their save.
pub fn write(path: &Path, scenario: &Scenario) -> Result<()> {
    let is_scenario = || files::read_json(path).is_ok_and(|file| Scenario::is_format_of(&file));
    if path.metadata().is_ok_and(|file| file.len() > 0) && !is_scenario() {
        return Err(files::about(path, "this file exists and is not a scenario; choose another name"));
    }
    let text = output::pretty(&scenario.to_json());
    fs::write(path, text).map_err(|error| files::about(path, format!("cannot write it: {error}")))
}
