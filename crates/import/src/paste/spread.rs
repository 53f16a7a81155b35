//! Lines of EVs, IVs and stats: `4 HP / 252+ Spe / - Atk`.

use std::ops::RangeInclusive;

use lockon_dex::{IvRanges, MAX_IV, Nature, Stat, UnknownName, names};
use strum::VariantArray;

use crate::words::{iv_range, number};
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
const MINUS: [char; 3] = ['-', '−', '–'];

/// What one line says.
#[derive(Default)]
pub struct Spread {
    pub values: [Option<u16>; 6],
    /// The stats with a `+`, and those with a `-`.
    marked: [Vec<usize>; 2],
}

struct Entry {
    value: String,
    label: String,
    marks: [bool; 2],
}

impl Spread {
    /// Reads labelled values, or six bare ones.
    pub fn read(text: &str, range: RangeInclusive<u16>) -> Result<Self> {
        Self::read_with(text, |_, value| number(value, range.clone()))
    }

    /// Reads a line of IVs, any of which may be a range or `?`. One of those alone goes for all six.
    pub fn read_ivs(text: &str) -> Result<(Self, IvRanges)> {
        if let Ok(all) = iv_range(text) {
            return Ok((Self::default(), [all; 6]));
        }
        let mut ranges = [[MAX_IV; 2]; 6];
        let spread = Self::read_with(text, |stat, value| {
            ranges[stat] = iv_range(value)?;
            Ok(ranges[stat][0].into())
        })?;
        Ok((spread, ranges))
    }

    fn read_with(text: &str, mut value: impl FnMut(usize, &str) -> Result<u16>) -> Result<Self> {
        let mut parts: Vec<&str> = text.split(['/', ',', '|', ';']).map(str::trim).collect();
        if parts.len() == 1 && !text.contains(char::is_alphabetic) {
            parts = text.split(' ').collect();
        }
        let is_bare = parts.len() == 6 && !text.contains(char::is_alphabetic);
        let entries: Vec<Entry> = parts.into_iter().filter(|part| is_bare || !part.is_empty()).map(entry).collect();
        let (mut spread, mut seen) = (Self::default(), [false; 6]);
        for (place, entry) in entries.iter().enumerate() {
            let stat = if is_bare { place } else { stat(&entry.label, &entries)? };
            if std::mem::replace(&mut seen[stat], true) {
                decline!("{} is given twice", LABELS[stat][0]);
            }
            if !entry.value.is_empty() || !is_bare && entry.marks == [false; 2] {
                spread.values[stat] = Some(value(stat, &entry.value)?);
            }
            spread.marked.iter_mut().zip(entry.marks).filter(|(_, has)| *has).for_each(|(stats, _)| stats.push(stat));
        }
        Ok(spread)
    }

    /// The values of a line of EVs.
    pub fn or(&self, default: u8) -> [u8; 6] {
        self.values.map(|value| value.map_or(default, |value| value as u8))
    }

    /// The nature that the marks stand for, if there are any.
    pub fn nature(&self) -> Result<Option<Nature>> {
        match (&self.marked[0][..], &self.marked[1][..]) {
            ([], []) => Ok(None),
            (&[raised @ 1..=5], &[lowered @ 1..=5]) if raised != lowered => {
                let tenths = |nature: Nature| [raised, lowered].map(|stat| nature.tenths(Stat::VARIANTS[stat - 1]));
                Ok(Nature::VARIANTS.iter().copied().find(|&nature| tenths(nature) == [11, 9]))
            }
            _ => decline!("a nature needs a + on one stat and a - on another, neither of them HP; or else name it"),
        }
    }

    /// Whether every mark agrees with a nature.
    pub fn allows(&self, nature: Nature) -> bool {
        let has = |stat: usize, tenths| stat > 0 && nature.tenths(Stat::VARIANTS[stat - 1]) == tenths;
        self.marked.iter().zip([11, 9]).all(|(stats, tenths)| stats.iter().all(|&stat| has(stat, tenths)))
    }
}

/// `252 Atk`, `252+ Atk`, `- Atk` or `Atk 252`.
fn entry(part: &str) -> Entry {
    // A sign before digits is the number's.
    let is_signed = part.split(MINUS).skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let marks = [part.contains('+'), part.contains(MINUS) && !is_signed];
    let part = part.replace(|c| c == '+' || MINUS.contains(&c) && !is_signed, " ");
    let part = part.trim();
    let (value, label) = match part.find(char::is_alphabetic) {
        None => (part, ""),
        Some(0) => {
            let (label, value) =
                part.split_at(part.find(|c: char| c.is_ascii_digit() || c == '?').unwrap_or(part.len()));
            (value, label)
        }
        Some(at) => part.split_at(at),
    };
    Entry { value: value.trim().into(), label: label.trim().into(), marks }
}

fn stat(label: &str, entries: &[Entry]) -> Result<usize> {
    // Older programs wrote `SAtk / SDef / Spd`, where today's write `SpA / SpD / Spe`.
    if names::same(label, "spd") {
        let beside = |labels: &[&str]| entries.iter().any(|entry| labels.iter().any(|l| names::same(l, &entry.label)));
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
pub fn write(ranges: [[u8; 2]; 6], default: u8) -> Option<String> {
    let part = |([least, most], labels): ([u8; 2], &[&str])| {
        if least == most { format!("{least} {}", labels[0]) } else { format!("{least}-{most} {}", labels[0]) }
    };
    let parts: Vec<String> = ranges.into_iter().zip(LABELS).filter(|entry| entry.0 != [default; 2]).map(part).collect();
    (!parts.is_empty()).then(|| parts.join(" / "))
}
