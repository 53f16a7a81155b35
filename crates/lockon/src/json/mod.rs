//! Reading JSON strictly, with errors that a person can act on.

mod format;
mod parse;
mod read;

pub use format::Format;
pub use lockon_import::text::shortened;
pub use parse::{parse, parse_file};
pub use read::read;
use serde_json::Value;

/// A user's value as a message shows it.
pub fn quoted(value: &Value) -> String {
    shortened(&value.to_string())
}

/// Whether a terminal would obey the character: controls, and the marks that break or reorder a line.
pub fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of JSON with every such character escaped. JSON itself asks this only of the first 32.
pub fn inert(json: String) -> String {
    if !json.contains(is_command) {
        return json;
    }
    json.chars().map(|c| if is_command(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}
