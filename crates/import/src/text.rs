//! Text as editors save it.

use std::borrow::Cow;

use crate::{Result, decline};

/// The text of a file in UTF-8, in UTF-16 with a byte-order mark, or in a code page of Windows. As WebAssembly,
/// only in UTF-8.
///
/// # Errors
/// If it is no text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, is_malformed) = guess(bytes);
    if is_malformed || text.contains('\0') {
        let line = text.lines().take_while(|line| !line.contains(['\0', char::REPLACEMENT_CHARACTER])).count() + 1;
        decline!("line {line} is not UTF-8 text; if this is a text file, save it again with the encoding UTF-8");
    }
    Ok(text)
}

/// The likeliest text, and whether any of it is malformed.
#[cfg(not(target_family = "wasm"))]
fn guess(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (text, is_malformed)
}

/// The code pages would be a large part of the page's download, and a browser has them already.
#[cfg(target_family = "wasm")]
fn guess(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let text = String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    let is_malformed = matches!(text, Cow::Owned(_));
    (text, is_malformed)
}

/// The start of a user's text, for a message.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
