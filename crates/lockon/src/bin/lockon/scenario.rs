//! Reading and writing scenario files.

use std::fs;
use std::path::Path;

use lockon::{Result, Scenario};

use crate::{files, output};

pub fn read(path: &Path) -> Result<Scenario> {
    Scenario::from_json(files::read_json(path)?).map_err(|error| files::about(path, error))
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
