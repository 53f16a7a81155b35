//! A Pokémon in a few words: `wartortle 25 modest @mystic-water burned`.
//!
//! [`split`] and [`scan`] are the grammar, whatever the names. [`Description`] reads it with Generation 3's.

mod description;
pub(crate) mod hidden_power;
pub(crate) mod vocabulary;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use description::{Description, Hp};
pub(crate) use description::{agreeing, once};
use lockon_dex::{MAX_IV, names};
pub use vocabulary::{STATUSES, statuses};

use crate::text::shortened;
use crate::{Result, Unreadable, decline};

/// The most words in a description.
const MAX_WORDS: usize = 40;
/// The most words in one name, as in `@ never melt ice`.
const NAME_WORDS: usize = 4;
/// What stands for a value that the player does not know.
pub(crate) const UNKNOWN: &str = "?";
const BRACKETS: [char; 4] = ['(', ')', '[', ']'];

/// One thing that the words say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word<'a, T> {
    /// `field=value`. `50%` is the field `hp`, and `Lv. 14` the field `level`.
    Setting(&'a str, &'a str),
    /// A number by itself, with its sign if it has one.
    Number(&'a str),
    /// What one or more words name.
    Name(T),
    /// A word that starts no name.
    Unknown(&'a str),
}

/// The words of a text. Punctuation between them is dropped, but an `@` starts a word.
///
/// # Errors
/// If there are too many.
pub fn split(text: &str) -> Result<Vec<&str>> {
    let spaced = text.split(|c: char| c.is_whitespace() || [',', ';', '|', ':'].contains(&c));
    let words = spaced.flat_map(|word| word.split(move |c| c == '/' && !word.contains('='))).flat_map(|word| {
        let (before, after) = word.split_at(word.find(['@', '(']).filter(|_| !word.contains('=')).unwrap_or(0));
        [before, after]
    });
    let mut words: Vec<&str> =
        words.filter(|&word| word == "@" || names::fold(word).next().is_some()).take(MAX_WORDS + 1).collect();
    if words.len() > MAX_WORDS {
        decline!("{:?} has more than the limit of {MAX_WORDS} words", shortened(text));
    }
    words.pop_if(|last| *last == "@");
    Ok(words)
}

/// What the words say, in order. The longest name wins, so that `thunder wave` is not Thunder.
pub fn scan<'a, T>(mut words: &[&'a str], look_up: impl Fn(&str) -> Option<T>) -> impl Iterator<Item = Word<'a, T>> {
    std::iter::from_fn(move || {
        let first = words.first()?.trim_matches(BRACKETS);
        let second = words.get(1).map(|word| word.trim_matches(BRACKETS));
        let (word, length) = if let Some((field, value)) = first.split_once('=') {
            (Word::Setting(field, value), 1)
        } else if first.ends_with('%') {
            (Word::Setting("hp", first), 1)
        } else if is_number(first) {
            (Word::Number(first), 1)
        } else if let Some(level) = level_in(first) {
            (Word::Setting("level", level), 1)
        } else if let Some(level) = second.filter(|second| is_level_label(first) && is_number(second)) {
            (Word::Setting("level", level), 2)
        } else if let Some((name, length)) = longest_name(words, &look_up) {
            (Word::Name(name), length)
        } else if let ("@", Some(item)) = (first, second) {
            (Word::Unknown(item), 2)
        } else {
            (Word::Unknown(first), 1)
        };
        words = &words[length..];
        Some(word)
    })
}

/// What the most leading words name, and how many they are.
pub fn longest_name<T>(words: &[&str], look_up: impl Fn(&str) -> Option<T>) -> Option<(T, usize)> {
    // `porygon 2` is a Porygon of level 2.
    let is_part = |word: &&&str| !word.contains(['@', '=', '%']) && !is_number(word.trim_matches(BRACKETS));
    let longest = (words.iter().skip(1).take_while(is_part).count() + 1).min(NAME_WORDS).min(words.len());
    (1..=longest).rev().find_map(|length| Some((look_up(&words[..length].join(" "))?, length)))
}

/// The number in `Lv. 14`, `lvl14`, `L14` or `Level 14`.
pub(crate) fn level_in(text: &str) -> Option<&str> {
    let (word, digits) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    (!digits.is_empty() && is_level_label(word) && !word.ends_with(" -")).then_some(digits)
}

/// The error for the one word that is both a status and a move.
pub fn toxic_is_ambiguous() -> Unreadable {
    Unreadable("\"toxic\" could be either; write status=toxic or move=toxic".into())
}

fn is_level_label(word: &str) -> bool {
    ["level", "lvl", "lv", "l"].iter().any(|known| names::same(known, word))
}

fn is_number(word: &str) -> bool {
    word.parse().is_ok_and(f64::is_finite)
}

/// An IV, a range of them such as `10-31`, or `?` for any.
pub(crate) fn iv_range(text: &str) -> Result<[u8; 2]> {
    let (least, most) = match text.split_once(['-', '–']).filter(|ends| !ends.0.is_empty()) {
        _ if text == UNKNOWN => return Ok([0, MAX_IV]),
        ends => ends.unwrap_or((text, text)),
    };
    let least = number(least.trim(), 0..=MAX_IV)?;
    Ok([least, number(most.trim(), least..=MAX_IV)?])
}

pub(crate) fn number<T: FromStr + PartialOrd + Display>(text: &str, range: RangeInclusive<T>) -> Result<T> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => decline!("{:?} is not a whole number from {} to {}", shortened(text), range.start(), range.end()),
    }
}
