//! Numbers, and lines of EVs and IVs: `4 HP / 252 Spe`.

use std::ops::RangeInclusive;

use lockon_dex::{UnknownName, names};

use crate::text::shortened;
use crate::{Result, decline};

/// Each stat's labels. Showdown's comes first.
const LABELS: [&[&str]; 6] = [
    &["HP"],
    &["Atk", "Attack", "Att"],
    &["Def", "Defense", "Defence"],
    &["SpA", "SpAtk", "SAtk", "Sp. Attack", "Special Attack"],
    &["SpD", "SpDef", "SDef", "Sp. Defense", "Special Defense"],
    &["Spe", "Speed"],
];
const SPEED: usize = 5;

/// Reads labelled values, or six bare ones. Stats that are left out get `default`.
pub fn read(text: &str, default: u8, most: u8) -> Result<[u8; 6]> {
    let parts = text.split(['/', ',', '|', ';']).map(str::trim).filter(|part| !part.is_empty());
    let entries: Vec<(&str, &str)> = parts.map(value_and_label).collect();
    let bare = entries.len() == 6 && entries.iter().all(|entry| entry.1.is_empty());
    let mut values = [None; 6];
    for (place, &(value, label)) in entries.iter().enumerate() {
        let stat = if bare { place } else { stat(label, &entries)? };
        if values[stat].replace(number(value, 0..=most)?).is_some() {
            decline!("{} is given twice", LABELS[stat][0]);
        }
    }
    Ok(values.map(|value| value.unwrap_or(default)))
}

/// `252 Atk`, `252+ Atk` or `Atk 252`.
fn value_and_label(part: &str) -> (&str, &str) {
    let (value, label) = match part.find(char::is_alphabetic) {
        None => (part, ""),
        Some(0) => {
            let (label, value) = part.split_at(part.find(|c: char| c.is_ascii_digit()).unwrap_or(part.len()));
            (value, label)
        }
        Some(at) => part.split_at(at),
    };
    match value.trim() {
        // A nature's mark with no EVs.
        "+" | "-" => ("0", label),
        value => (value.trim_end_matches(['+', '-']), label.trim()),
    }
}

fn stat(label: &str, entries: &[(&str, &str)]) -> Result<usize> {
    // Older programs wrote `SAtk / SDef / Spd`, where today's write `SpA / SpD / Spe`.
    if names::same(label, "spd") {
        let beside = |labels: &[&str]| entries.iter().any(|entry| labels.iter().any(|l| names::same(l, entry.1)));
        if beside(&["satk", "sdef", "spdef"]) {
            return Ok(SPEED);
        } else if label == "Spd" && !beside(&["spa", "spe"]) {
            decline!("\"Spd\" could be Speed or Special Defense; write \"Spe\" or \"SpD\"");
        }
    }
    let stat = LABELS.iter().position(|labels| labels.iter().any(|known| names::same(known, label)));
    stat.ok_or_else(|| UnknownName::new("stat", label, LABELS.iter().map(|labels| labels[0])).into())
}

/// The values that are not `default`, labelled; `None` if there are none.
pub fn write(values: [u8; 6], default: u8) -> Option<String> {
    let shown = values.iter().zip(LABELS).filter(|(value, _)| **value != default);
    let parts: Vec<String> = shown.map(|(value, labels)| format!("{value} {}", labels[0])).collect();
    (!parts.is_empty()).then(|| parts.join(" / "))
}

pub fn number(text: &str, range: RangeInclusive<u8>) -> Result<u8> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => decline!("{:?} is not a whole number from {} to {}", shortened(text), range.start(), range.end()),
    }
}
