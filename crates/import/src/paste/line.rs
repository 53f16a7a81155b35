//! What one line of a paste is.

use lockon_dex::{Dex, Keyword, Move, Nature, UnknownName, names};

use super::set::Field;
use super::{heading, markup};
use crate::words::vocabulary::{self, Name};
use crate::words::{self, Description, Word, hidden_power};
use crate::{Result, Unreadable};

pub enum Line<'a> {
    /// A rule, or a detail that the cartridge's battles do not have.
    Nothing,
    /// Text that is set apart, and may yet turn out to head a set.
    Aside(Aside, &'a str),
    Heading(Result<Description>),
    Detail(Field, &'a str),
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aside {
    /// `=== [gen3] Name ===`, above each team of a Showdown backup.
    Banner,
    /// After `##`, as Markdown has it.
    Section,
    /// After `#` or `//`.
    Comment,
}

/// What can stand before a colon. The keys of Showdown's JSON are here too.
const LABELS: [(Field, &[&str]); 16] = [
    (Field::Ability, &["Ability", "Trait"]),
    (Field::Evs, &["EVs", "EV"]),
    (Field::Fateful, &["Fateful Encounter"]),
    (Field::Gender, &["Gender"]),
    (Field::Happiness, &["Happiness", "Friendship"]),
    (Field::HiddenPower, &["Hidden Power", "HP Type"]),
    (Field::Item, &["Item", "Held Item"]),
    (Field::Ivs, &["IVs", "IV"]),
    (Field::Level, &["Level", "Lvl", "Lv"]),
    (Field::Moves, &["Moves", "Move", "Moveset"]),
    (Field::Nature, &["Nature"]),
    (Field::Nickname, &["Nickname", "Name"]),
    (Field::Species, &["Species"]),
    (Field::Stats, &["Stats"]),
    (Field::Other, &["Shiny", "Tera Type", "Pokeball", "Ball", "Dynamax Level", "Gigantamax"]),
    (Field::Other, &["Language", "OT", "TID", "SID", "Role", "Species ID"]),
];

fn labels() -> impl Iterator<Item = (Field, &'static str)> + Clone {
    LABELS.iter().flat_map(|&(field, labels)| labels.iter().map(move |&label| (field, label)))
}

/// The field with this label. Moves may be numbered.
pub fn labelled(label: &str) -> Option<Field> {
    let label = label.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    labels().find(|(_, known)| names::same(known, label)).map(|(field, _)| field)
}

pub fn unknown_label(label: &str) -> Unreadable {
    UnknownName::new("label", label, labels().map(|label| label.1)).into()
}

/// The lines that a chat has run together, without a comment at the end. Most lines are one piece.
pub fn pieces<'a>(dex: &Dex, text: &'a str) -> Vec<&'a str> {
    if aside(dex, text).is_some() {
        return vec![text];
    }
    let bulleted = markup::after_bullet(text);
    let start = heading::nicknamed(dex, text).map(|(_, rest)| rest).or(bulleted).unwrap_or(text);
    let (mut pieces, mut from, mut end) = (Vec::new(), 0, text.len());
    let offset = text.len() - start.len();
    for at in start.match_indices(' ').map(|(at, _)| offset + at) {
        let (before, rest) = (&text[from..at], &text[at + 1..]);
        if rest.starts_with("# ") || rest.starts_with("//") {
            end = at;
            break;
        }
        let is_in_label = |(label, _): (&str, &str)| label.len() > before.len() && labelled(label).is_some();
        let is_cut = starts_with_label(rest) || is_nature(rest) || bulleted.is_none() && rest.starts_with("- ");
        let is_cut = is_cut || before.ends_with([',', ';', '/', '+']) && is_next_set(dex, before, rest);
        let goes_on = before.ends_with(':') || before.ends_with('/') && rest.starts_with('-') || before == "-";
        if is_cut && !goes_on && !text[from..].split_once(':').is_some_and(is_in_label) {
            pieces.push(before.trim_end_matches([',', ';', '|', '/', '+', ' ']));
            from = at + 1;
        }
    }
    pieces.push(&text[from..end]);
    pieces
}

/// `onix 14, geodude 12`.
fn is_next_set(dex: &Dex, before: &str, rest: &str) -> bool {
    let clause = rest.split([',', ';', '/', '+']).next().unwrap_or(rest);
    !before.contains(':') && [clause, before].iter().all(|text| heading::read(dex, text).is_some())
}

fn starts_with_label(text: &str) -> bool {
    // Items and moves end in `Ball`.
    let is_label = |label| labelled(label).is_some() && !names::same(label, "ball");
    text.starts_with(char::is_alphabetic) && text.split_once(':').is_some_and(|(label, _)| is_label(label))
}

fn is_nature(text: &str) -> bool {
    let mut words = text.split(' ');
    words.next().zip(words.next()).is_some_and(|(name, word)| names::same(word, "nature") && Nature::find(name).is_ok())
}

fn aside<'a>(dex: &Dex, text: &'a str) -> Option<(Aside, &'a str)> {
    let (kind, rest) = match text.as_bytes() {
        [b'=', b'=', b'=', ..] => (Aside::Banner, text.trim_matches('=')),
        [b'#', b'#', ..] => (Aside::Section, text.trim_matches('#')),
        [b'#', ..] | [b'/', b'/', ..] => (Aside::Comment, text.trim_start_matches(['#', '/'])),
        _ => return None,
    };
    // In `#1 (Pikachu)` the mark is a part of the nickname.
    let is_nickname = |(nickname, _): (&str, &str)| !rest.starts_with(' ') || !nickname.contains(' ');
    let is_closed = kind == Aside::Banner && text.ends_with('=');
    (is_closed || !heading::nicknamed(dex, text).is_some_and(is_nickname)).then_some((kind, rest.trim()))
}

impl<'a> Line<'a> {
    pub fn read(dex: &Dex, text: &'a str) -> Self {
        if !text.contains(char::is_alphanumeric) {
            return Self::Nothing;
        } else if let Some((kind, rest)) = aside(dex, text) {
            return Self::Aside(kind, rest);
        }
        let text = markup::after_number(text).unwrap_or(text);
        match markup::after_bullet(text) {
            _ if heading::nicknamed(dex, text).is_some() => {
                heading::read(dex, text).map_or(Self::Unknown, Self::Heading)
            }
            // A list may have bullets before more than the moves.
            Some(rest) if !is_move(dex, rest) => match Self::plain(dex, rest) {
                Self::Unknown | Self::Detail(Field::Words, _) => Self::Detail(Field::Move, rest),
                line => line,
            },
            Some(rest) => Self::Detail(Field::Move, rest),
            None if is_move(dex, text) && !text.contains(':') => Self::Detail(Field::Move, text),
            None => Self::plain(dex, text),
        }
    }

    fn plain(dex: &Dex, text: &'a str) -> Self {
        let (label, value) = text.split_once([':', '=']).unwrap_or((text, ""));
        let value = value.trim();
        let nature =
            text.split_once(' ').filter(|(_, rest)| names::same(rest.split('(').next().unwrap_or(rest), "nature"));
        match labelled(label) {
            _ if let Some(level) = words::level_in(text) => Self::Detail(Field::Level, level),
            Some(Field::Species) => {
                Self::Heading(heading::read(dex, value).unwrap_or_else(|| Err(heading::unknown(dex, value))))
            }
            Some(Field::Other) => Self::Nothing,
            Some(Field::Moves) if value.is_empty() => Self::Nothing,
            Some(field) if label != text => Self::Detail(field, value),
            _ if let Some((name, _)) = nature => Self::Detail(Field::Nature, name),
            _ if let Some(heading) = heading::read(dex, text) => Self::Heading(heading),
            _ if text.starts_with('[') && is_ability_and_item(dex, text) => Self::Detail(Field::AbilityAndItem, text),
            _ if text.starts_with('@') => Self::Detail(Field::Item, text[1..].trim()),
            _ if is_more_words(dex, text) => Self::Detail(Field::Words, text),
            _ => Self::Unknown,
        }
    }
}

fn is_move(dex: &Dex, text: &str) -> bool {
    dex.look_up::<Move>(text).is_some() || hidden_power::suffix(text).is_some() && !text.contains([',', '/'])
}

/// `[Torrent] @ Mystic Water`, in Showdown's newer export. A title may be in brackets too.
fn is_ability_and_item(dex: &Dex, text: &str) -> bool {
    let is_ability = || matches!(vocabulary::look_up(dex, text), Some(Name::Ability(_)));
    text.contains("] @")
        || text.contains("]@")
        || is_ability()
        || names::fold(text).collect::<String>().ends_with("ability")
}

/// Whether a line goes on with a set in words, as `Thunder Shock, Growl` does.
fn is_more_words(dex: &Dex, text: &str) -> bool {
    let is_detail = |word| !matches!(word, Word::Unknown(_) | Word::Number(_) | Word::Name(Name::Species(..)));
    words::split(text).is_ok_and(|words| words::scan(&words, |name| vocabulary::look_up(dex, name)).all(is_detail))
}

/// What is wrong with an unknown line.
pub fn diagnose(dex: &Dex, text: &str) -> Unreadable {
    match text.split_once(':') {
        Some((label, _)) => unknown_label(label),
        None => heading::unknown(dex, text),
    }
}
