//! A combatant from a few words.

use lockon_dex::{Dex, Item, Keyword, Named, Nature, Status, names};
use lockon_import::paste::level_in;
use lockon_order::modern;
use lockon_order::scene::Side;
use serde_json::{Map, Value};
use strum::VariantArray;

use super::RuleSet;
use crate::json::{self, shortened};
use crate::ops::order::Combatant;
use crate::ops::order::member::Tables;
use crate::wire::pokemon::words::STATUSES;
use crate::{Context, Error, Pokemon, Result};

/// The most words in a name, as in `high jump kick`.
const LONGEST_NAME: usize = 3;

impl Combatant {
    /// One from a few words, such as `pikachu 25 quick-claw`, laid over what `base` says of its Speed.
    ///
    /// # Errors
    /// If a word is unknown or repeats another, or `base` is not valid.
    pub fn from_words(words: &str, base: Option<&Pokemon>, context: &Context) -> Result<Self> {
        let dex = context.dex();
        let said: Self = json::read(&fields(words, dex)?.into())?;
        let Some(base) = base else { return Ok(said) };
        let pokemon = base.resolve(dex)?;
        let speed = pokemon.stats[5];
        // A save's stat can trail the formula. It stands unless the words change what it follows from.
        let is_retrained =
            said.level.or(said.iv).or(said.ev).is_some() || said.nature.is_some() || said.species.is_some();
        let trails = speed != pokemon.clone().refreshed(dex).stats[5];
        Ok(Self {
            speed: said.speed.or((trails && !is_retrained).then_some(speed)),
            species: said.species.or_else(|| Some(dex[pokemon.species].id.to_string())),
            level: said.level.or(Some(pokemon.level)),
            nature: said.nature.or_else(|| Some(pokemon.nature.id().into())),
            iv: said.iv.or(Some(pokemon.ivs[5])),
            ev: said.ev.or(Some(pokemon.evs[5])),
            ability: said.ability.or_else(|| Some(pokemon.ability.id().into())),
            item: said.item.or_else(|| pokemon.item.some().map(|item| dex[item].id.into())),
            status: said.status.or_else(|| Some(pokemon.status.id().into())),
            ..said
        })
    }
}

/// The fields of a request's combatant that the words give.
fn fields(text: &str, dex: &Dex) -> Result<Map<String, Value>> {
    let words: Vec<&str> = text.split([' ', ',', '@']).filter(|word| !word.is_empty()).collect();
    let (mut fields, mut numbers) = (Map::new(), Vec::new());
    let mut rest = &words[..];
    while let [word, ..] = rest {
        let mut length = 1;
        if let Some(number) = digits(word) {
            numbers.push(number);
        } else if let Some((field, value)) = figure(word) {
            set(&mut fields, field, value)?;
        } else {
            // The longest name wins, so that `thunder wave` is not Thunder.
            let lengths = (1..=rest.len().min(LONGEST_NAME)).rev();
            let mut names = lengths.filter_map(|length| Some((length, name(&rest[..length], dex)?)));
            let (field, id);
            (length, (field, id)) = names.next().ok_or_else(|| unknown(word, dex))?;
            if id == "toxic" && field == "move" {
                return Err(Error::new(r#""toxic" could be either; write status=toxic or move=toxic"#));
            }
            set(&mut fields, field, id.into())?;
        }
        rest = &rest[length..];
    }
    for number in numbers {
        let field = if fields.contains_key("species") { "level" } else { "speed" };
        set(&mut fields, field, number.into())?;
    }
    Ok(fields)
}

fn set(fields: &mut Map<String, Value>, field: &str, value: Value) -> Result<()> {
    match fields.insert(field.into(), value.clone()) {
        Some(earlier) => {
            let problem = format!("both {} and {} are given; keep one", json::quoted(&earlier), json::quoted(&value));
            Err(Error::new(problem).at(&shortened(field)))
        }
        None => Ok(()),
    }
}

fn digits(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// `field=value`, a stage, or a number with a label such as `L50` or `252ev`.
fn figure(word: &str) -> Option<(&str, Value)> {
    if let Some((field, value)) = word.split_once('=').or(word.ends_with('%').then_some(("hp", word))) {
        let value = match (field, value.strip_suffix('%')) {
            ("hp", Some(percent)) => format!("{percent}/100").into(),
            ("hp", None) => value.into(),
            _ => {
                value.parse::<i64>().map(Value::from).or(value.parse::<bool>().map(Value::from)).unwrap_or(value.into())
            }
        };
        return Some((field, value));
    }
    if let Ok(stage) = word.parse::<i64>() {
        return Some(("stage", stage.into()));
    }
    if let Some(level) = level_in(word) {
        return Some(("level", digits(level)?.into()));
    }
    let number = word.trim_end_matches(char::is_alphabetic);
    let field = match word[number.len()..].to_lowercase().as_str() {
        "ev" | "evs" => "ev",
        "iv" | "ivs" => "iv",
        _ => return None,
    };
    Some((field, digits(number)?.into()))
}

/// The field and id that these words name. Names of either rule set are read; the request refuses what its rules lack.
fn name<'a>(words: &[&str], dex: &'a Dex) -> Option<(&'static str, &'a str)> {
    let name = &words.join(" ");
    let in_tables = |game| {
        let tables = Tables { dex, game };
        (tables.species(name).map(|row| ("species", row.id)))
            .or_else(|_| tables.r#move(name).map(|row| ("move", row.id)))
            .or_else(|_| tables.ability(name).map(|id| ("ability", id)))
            .or_else(|_| tables.item(name).map(|id| ("item", id)))
    };
    match names::fold(name).collect::<String>().as_str() {
        "switch" => Some(("action", "switch")),
        "bag" | "item" => Some(("action", "item")),
        // `porygon 2` is a Porygon of level 2, and `porygon +2` has a stage.
        _ if words.iter().any(|word| word.parse::<i64>().is_ok()) => None,
        _ => (in_tables(RuleSet::FireRed).or_else(|_| in_tables(RuleSet::Modern)))
            .or_else(|_| Nature::find(name).map(|nature| ("nature", nature.id())))
            .or_else(|_| names::find("status", name, statuses()).map(|status| ("status", status.id())))
            .or_else(|_| Side::find(name).map(|side| ("side", side.id())))
            .ok(),
    }
}

fn statuses<'a>() -> impl Iterator<Item = (Status, &'a str)> + Clone {
    STATUSES.iter().flat_map(|(status, words)| words.iter().map(|&word| (*status, word)))
}

fn unknown(word: &str, dex: &Dex) -> Error {
    let species = modern::species().iter().flat_map(|row| row.abilities.iter().copied().chain([row.id]));
    let known = species
        .chain(modern::moves().iter().map(|row| row.id))
        .chain(modern::Item::VARIANTS.iter().map(|item| item.id()))
        .chain(Item::all(dex).map(|item| dex[item].id))
        .chain(Nature::VARIANTS.iter().map(|nature| nature.id()))
        .chain(statuses().map(|(_, word)| word));
    let nearest = names::nearest(word, known).unwrap_or_default();
    let other = "for a later move or item write move=NAME priority=N or item=NAME";
    Error::new(format!("unknown word {:?}; the nearest is {nearest:?}, and {other}", shortened(word)))
}
