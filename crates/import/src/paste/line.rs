//! What one line of a paste is.

use lockon_dex::{Dex, Gender, Move, Named, Species, UnknownName, names};

use super::hidden_power;
use crate::Unreadable;

pub enum Line<'a> {
    /// Blank, a rule, a comment, or a detail that the cartridge's battles do not have.
    Nothing,
    /// `=== [gen3] Name ===`, above each team of a Showdown backup.
    Banner,
    Heading(Heading<'a>),
    Detail(Field, &'a str),
    Unknown,
}

/// `Nickname (Species) (F) @ Item`.
pub struct Heading<'a> {
    pub species: Species,
    pub nickname: Option<&'a str>,
    pub details: Vec<(Field, &'a str)>,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Field {
    Ability,
    #[strum(serialize = "EVs")]
    Evs,
    Gender,
    Happiness,
    #[strum(serialize = "Hidden Power")]
    HiddenPower,
    Item,
    #[strum(serialize = "IVs")]
    Ivs,
    Level,
    Move,
    Moves,
    Nature,
}

/// What can stand before a colon. `None` marks what is passed over.
const LABELS: [(Option<Field>, &[&str]); 11] = [
    (Some(Field::Ability), &["Ability", "Trait"]),
    (Some(Field::Evs), &["EVs", "EV"]),
    (Some(Field::Gender), &["Gender"]),
    (Some(Field::Happiness), &["Happiness", "Friendship"]),
    (Some(Field::HiddenPower), &["Hidden Power"]),
    (Some(Field::Item), &["Item", "Held Item"]),
    (Some(Field::Ivs), &["IVs", "IV"]),
    (Some(Field::Level), &["Level", "Lvl", "Lv"]),
    (Some(Field::Moves), &["Moves"]),
    (Some(Field::Nature), &["Nature"]),
    (None, &["Shiny", "Tera Type", "Pokeball", "Ball", "Dynamax Level", "Gigantamax", "Language", "OT", "TID", "SID"]),
];
const BULLETS: [char; 8] = ['-', '–', '—', '−', '‐', '•', '*', '~'];

fn labels() -> impl Iterator<Item = (Option<Field>, &'static str)> + Clone {
    LABELS.iter().flat_map(|&(field, labels)| labels.iter().map(move |&label| (field, label)))
}

/// The line with single plain spaces between its words, and without invisible marks.
pub fn tidied(line: &str) -> String {
    let visible = line.replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{ad}'], "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The number in `Lv. 14`, `lvl14`, `L14` or `Level 14`.
pub fn level_in(text: &str) -> Option<&str> {
    let (word, digits) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    (!digits.is_empty() && ["level", "lvl", "lv", "l"].iter().any(|known| names::same(known, word))).then_some(digits)
}

impl<'a> Line<'a> {
    pub fn read(dex: &Dex, text: &'a str) -> Self {
        if !text.contains(char::is_alphanumeric) {
            return Self::Nothing;
        } else if text.starts_with("===") {
            return Self::Banner;
        }
        // A nickname can look like any other line, so the species in brackets decides.
        let detail = detail(text);
        let heading = (detail.is_none() || text.contains('(')).then(|| Heading::read(dex, text).ok()).flatten();
        let is_comment = text.starts_with('#') || text.starts_with("//");
        match (heading, detail) {
            (Some(heading), _) if heading.nickname.is_some() && !is_comment => Self::Heading(heading),
            _ if is_comment => Self::Nothing,
            (_, Some(detail)) => detail,
            (Some(heading), None) => Self::Heading(heading),
            _ if dex.look_up::<Move>(text).is_some() || hidden_power::suffix(text).is_some() => {
                Self::Detail(Field::Move, text)
            }
            _ => Self::Unknown,
        }
    }
}

fn detail(text: &str) -> Option<Line<'_>> {
    if let Some(name) = text.strip_prefix(BULLETS) {
        return Some(Line::Detail(Field::Move, name.trim()));
    }
    if let Some(level) = level_in(text) {
        return Some(Line::Detail(Field::Level, level));
    }
    if let Some((label, value)) = text.split_once([':', '=']) {
        let (field, _) = labels().find(|(_, known)| names::same(known, label))?;
        return Some(field.map_or(Line::Nothing, |field| Line::Detail(field, value.trim())));
    }
    let (nature, word) = text.split_once(' ')?;
    names::same(word, "nature").then_some(Line::Detail(Field::Nature, nature))
}

impl<'a> Heading<'a> {
    /// The error is the text that stands where the species should.
    fn read(dex: &Dex, text: &'a str) -> Result<Self, &'a str> {
        let mut details = Vec::new();
        let mut rest = text;
        // A nickname may hold an `@`; then the species' brackets follow it.
        if let Some((before, item)) = text.rsplit_once('@')
            && (!item.contains('(') || item.trim_start().starts_with('('))
        {
            details.push((Field::Item, item.trim()));
            rest = before.trim_end();
        }
        if let Some((at, level)) = rest.match_indices(' ').find_map(|(at, _)| Some((at, level_in(&rest[at..])?))) {
            details.push((Field::Level, level));
            rest = &rest[..at];
        }
        let mut gender = None;
        if let Some((before, letter)) = bracketed(rest)
            && let Some(named) = gender_named(letter)
        {
            details.push((Field::Gender, letter));
            (rest, gender) = (before, Some(named));
        }
        let (nickname, name) = bracketed(rest).unwrap_or(("", rest));
        let species = species(dex, name, gender).ok_or(name)?;
        Ok(Self { species, nickname: Some(nickname).filter(|nickname| !nickname.is_empty()), details })
    }
}

/// `before (inside)`.
pub fn bracketed(text: &str) -> Option<(&str, &str)> {
    text.strip_suffix(')')?.rsplit_once('(').map(|(before, inside)| (before.trim_end(), inside.trim()))
}

pub fn gender_named(name: &str) -> Option<Gender> {
    let genders = [(Gender::Male, "m"), (Gender::Male, "male"), (Gender::Female, "f"), (Gender::Female, "female")];
    genders.into_iter().find(|(_, known)| names::same(known, name)).map(|(gender, _)| gender)
}

fn species(dex: &Dex, name: &str, gender: Option<Gender>) -> Option<Species> {
    match (name.split_once('-'), gender) {
        // Its letters differ only in looks.
        (Some((base, _)), _) if names::same(base, "unown") => Some(Species::UNOWN),
        (_, Some(Gender::Female)) if names::same(name, "nidoran") => Some(Species::NIDORAN_F),
        (_, Some(Gender::Male)) if names::same(name, "nidoran") => Some(Species::NIDORAN_M),
        _ => dex.look_up(name),
    }
}

/// Whether an unknown line is likelier a misspelt heading than a title.
pub fn is_nearly_heading(dex: &Dex, text: &str) -> bool {
    let Err(name) = Heading::read(dex, text) else { return true };
    let slips = if name.len() < 7 { 1 } else { 2 };
    text.contains(" @ ") || Species::all(dex).any(|species| names::distance(species.id(dex), name) <= slips)
}

/// What is wrong with an unknown line.
pub fn diagnose(dex: &Dex, text: &str) -> Unreadable {
    match (text.split_once(':'), Heading::read(dex, text)) {
        (None, Err(name)) => UnknownName::new("species", name, Species::all(dex).map(|known| known.id(dex))).into(),
        (label, _) => UnknownName::new("label", label.unwrap_or_default().0, labels().map(|label| label.1)).into(),
    }
}
