//! Reading JSON strictly, with errors that a person can act on.

mod fields;
mod format;
mod nested;
mod parse;
mod read;

pub(crate) use fields::{Fields, scalar};
pub(crate) use format::Format;
pub(crate) use nested::{inner_request, nested, or_words};
pub(crate) use parse::parse;
pub use parse::parse_file;
pub use read::read;
use serde_json::Value;

pub(crate) use crate::text::shortened;

/// A user's value as a message shows it.
pub(crate) fn quoted(value: &Value) -> String {
    shortened(&value.to_string())
}
