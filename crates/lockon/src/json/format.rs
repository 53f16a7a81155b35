//! The two fields that say what a file of lockon's is.

use serde_json::Value;

use super::quoted;
use crate::{Error, Result};

/// A kind of file, and the version of it that this release writes.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u64,
}

impl Format {
    /// The file's `version`, and the rest without its `format`, if they are ones that this release reads.
    pub fn open(self, file: Value) -> Result<(u64, Value)> {
        let Self { name, version } = self;
        let Value::Object(mut fields) = file else {
            return Err(Error::new(format!("expected an object whose \"format\" is {name:?}, not {}", quoted(&file))));
        };
        match fields.shift_remove("format") {
            Some(found) if found == name => {}
            Some(found) => return Err(Error::new(format!("expected {name:?}, not {}", quoted(&found))).at("format")),
            None => return Err(Error::new(format!("this field is required; use {name:?}")).at("format")),
        }
        let problem = match fields.shift_remove("version").map(|found| super::read::<u64>(&found)) {
            Some(Ok(found)) if (1..=version).contains(&found) => return Ok((found, fields.into())),
            Some(Ok(found)) if found > version => {
                format!("{found} is later than the {version} known here; update lockon")
            }
            Some(Ok(found)) => format!("there is no version {found}; use {version}"),
            Some(Err(fault)) => fault.to_string(),
            None => format!("this field is required; use {version}"),
        };
        Err(Error::new(problem).at("version"))
    }

    /// A file of this format with the fields of `content`, which is an object.
    pub fn wrap(self, content: impl serde::Serialize) -> Value {
        #[derive(serde::Serialize)]
        struct File<T> {
            format: &'static str,
            version: u64,
            #[serde(flatten)]
            content: T,
        }
        serde_json::json!(File { format: self.name, version: self.version, content })
    }
}
