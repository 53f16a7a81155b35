//! Words for people: names, a battle's events and choices, and text that is safe to print.

pub(crate) mod narration;
pub(crate) mod wording;

pub use lockon_dex::names::{find, fold, same, title};
pub use lockon_import::text::{decode, shortened};
pub use lockon_import::words::STATUSES;
pub use narration::stat_name;
pub use wording::outcome;

/// Whether a terminal would obey the character: controls, and the marks that break or reorder a line.
pub fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of JSON with every such character escaped. JSON itself asks this only of the first 32.
pub(crate) fn inert(json: String) -> String {
    if !json.contains(is_command) {
        return json;
    }
    json.chars().map(|c| if is_command(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}
