//! Reading JSON strictly, with errors that a person can act on.

mod parse;
mod read;

pub use parse::parse;
pub use read::read;
use serde_json::Value;

/// The most of a user's value that a message repeats, in characters.
const QUOTED: usize = 60;

/// The start of a user's text.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// A user's value as a message shows it.
pub fn quoted(value: &Value) -> String {
    shortened(&value.to_string())
}
