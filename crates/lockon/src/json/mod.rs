//! Reading JSON strictly, with errors that a person can act on.

mod parse;
mod read;

pub use lockon_import::text::shortened;
pub use parse::parse;
pub use read::read;
use serde_json::Value;

/// A user's value as a message shows it.
pub fn quoted(value: &Value) -> String {
    shortened(&value.to_string())
}
