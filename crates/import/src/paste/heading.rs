//! The line that starts a set: `Nickname (Species) (F) @ Item`, which may go on in words.

use lockon_dex::{Dex, Named, Species, UnknownName, names};

use crate::words::vocabulary::{self, Name};
use crate::words::{self, Description, Word};
use crate::{Result, Unreadable};

/// The most brackets from the species' on: a gender, a level, an item, a type of Hidden Power and so on.
const MAX_BRACKETS: usize = 8;

/// The nickname, and the rest from its species' bracket on. A nickname can look like anything, so that decides.
pub fn nicknamed<'a>(dex: &Dex, text: &'a str) -> Option<(&'a str, &'a str)> {
    let is_species = |name| vocabulary::species(dex, name).is_some() || names::same(name, "nidoran");
    let holds_species = |&at: &usize| text[at + 1..].split_once(')').is_some_and(|(name, _)| is_species(name));
    let at = text.rmatch_indices('(').map(|(at, _)| at).take(MAX_BRACKETS).find(holds_species)?;
    Some((text[..at].trim_end(), &text[at..]))
}

/// What a heading says; `None` if the line has no species.
pub fn read(dex: &Dex, text: &str) -> Option<Result<Description>> {
    let (nickname, text) = nicknamed(dex, text).unwrap_or(("", text));
    let has_figure = nickname.split(' ').count() > 2 && nickname.contains(|c: char| c.is_ascii_digit());
    if has_figure && mentions_species(dex, nickname) {
        return Some(Err(Unreadable("this seems to be more than one set; give each a line of its own".into())));
    }
    let mut set = Description { nickname: (!nickname.is_empty()).then(|| nickname.into()), ..Description::default() };
    // `Porygon 2` and `Unown (B)` are whole names here.
    let ends = [text.find(')').map(|at| at + 1), text.find(['@', '(']).or(Some(text.len()))];
    let whole =
        ends.into_iter().flatten().find_map(|end| Some((vocabulary::species(dex, &text[..end])?, &text[end..])));
    let words = words::split(whole.map_or(text, |(_, rest)| rest)).ok()?;
    if let Some(((species, form), _)) = whole {
        (set.species, set.form) = (Some(species), form);
    } else {
        // A title may mention a species. A set has nothing before it but a level or a nature.
        let mut said = words::scan(&words, |name| vocabulary::look_up(dex, name));
        said.find(|word| !matches!(word, Word::Setting(..) | Word::Name(Name::Nature(_) | Name::Shiny)))
            .filter(|word| matches!(word, Word::Name(Name::Species(..))))?;
    }
    Some(set.read(dex, &words).map(|()| set))
}

/// Whether any word of a line is a species.
pub fn mentions_species(dex: &Dex, text: &str) -> bool {
    let mut words = text.split([' ', '-', '\'', '’', '/', ',', '(']);
    words.any(|word| vocabulary::species(dex, word).is_some() || names::same(word, "nidoran"))
}

/// Whether a line is one word but for its figures, as a species of a later game would be.
pub fn is_one_name(text: &str) -> bool {
    !species_text(text).contains(' ') && !text.contains(['|', ':'])
}

/// Whether a line that is no heading is likelier a misspelt one than a title.
pub fn is_nearly(dex: &Dex, text: &str) -> bool {
    let words = words::split(text).unwrap_or_default();
    let said: Vec<Word<()>> = words::scan(&words, |_| None).collect();
    let is_level = |word: &Word<()>| matches!(word, Word::Setting("level", _));
    let name = species_text(text);
    let slips = if name.len() < 7 { 1 } else { 2 };
    let is_near = || Species::all(dex).any(|species| names::distance(species.id(dex), name) <= slips);
    text.contains(" @ ")
        || ["(M)", "(F)"].iter().any(|gender| text.contains(gender))
        || said.get(1).is_some_and(is_level)
        || said.iter().any(is_level) && mentions_species(dex, text)
        || name.len() > 2 && is_near()
}

/// The error for a line whose species is unknown.
pub fn unknown(dex: &Dex, text: &str) -> Unreadable {
    UnknownName::new("species", species_text(text), Species::all(dex).map(|known| known.id(dex))).into()
}

/// What stands where the species should.
fn species_text(text: &str) -> &str {
    let text = text.split(" @").next().unwrap_or(text);
    let mut bracketed = text.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    let name = bracketed.find(|inside| inside.len() > 1 && words::level_in(inside).is_none());
    let is_figure = |rest: &str| {
        let words = words::split(rest).unwrap_or_default();
        rest.starts_with(" (")
            || matches!(words::scan(&words, |_| None::<()>).next(), Some(Word::Number(_) | Word::Setting(..)))
    };
    let end = text.match_indices(' ').map(|(at, _)| at).find(|&at| is_figure(&text[at..]));
    name.unwrap_or(&text[..end.unwrap_or(text.len())])
}
