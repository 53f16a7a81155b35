//! A combatant from a few words.

use lockon_dex::{Dex, Item, Keyword, Named, Nature, names};
use lockon_import::words::{Word, scan, split, statuses, toxic_is_ambiguous};
use lockon_order::modern;
use lockon_order::scene::Side;
use strum::VariantArray;

use super::RuleSet;
use crate::json::{Fields, scalar, shortened};
use crate::ops::order::Combatant;
use crate::ops::order::member::Tables;
use crate::{Context, Doubt, Error, Pokemon, Result};

impl Combatant {
    /// One from a few words, such as `pikachu 25 quick-claw`, laid over what `base` says of its Speed.
    ///
    /// # Errors
    /// If a word is unknown or repeats another, or `base` is not valid.
    pub fn from_words(words: &str, base: Option<&Pokemon>, context: &Context) -> Result<Self> {
        let dex = context.dex();
        let said: Self = fields(words, dex)?.read()?;
        let Some(base) = base else { return Ok(said) };
        let pokemon = base.resolve(dex)?;
        let speed = pokemon.stats[5];
        // A save's stat can trail the formula. It stands unless the words change what it follows from.
        let is_retrained =
            said.level.or(said.iv).or(said.ev).is_some() || said.nature.is_some() || said.species.is_some();
        let trails = speed != pokemon.clone().refreshed(dex).stats[5];
        Ok(Self {
            doubt: base
                .doubt
                .filter(|&doubt| said.speed.is_none() && (doubt, said.level.is_some()) != (Doubt::NoLevel, true)),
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
fn fields(text: &str, dex: &Dex) -> Result<Fields> {
    let (mut fields, mut numbers) = (Fields::default(), Vec::new());
    for word in scan(&split(text)?, |words| name(words, dex)) {
        match word {
            Word::Setting("hp", hp) => {
                fields.set("hp", hp.strip_suffix('%').map_or(hp.into(), |percent| format!("{percent}/100").into()))?;
            }
            Word::Setting(field, value) => fields.set(field, scalar(value))?,
            Word::Number(stage) if stage.starts_with(['+', '-']) => fields.set("stage", scalar(stage))?,
            Word::Number(number) => numbers.push(number),
            Word::Name(("move", "toxic")) => return Err(toxic_is_ambiguous().into()),
            Word::Name((field, id)) => fields.set(field, id.into())?,
            Word::Unknown(word) => {
                let (field, number) = labelled(word).ok_or_else(|| unknown(word, dex))?;
                fields.set(field, number.into())?;
            }
        }
    }
    for number in numbers {
        fields.set(if fields.has("species") { "level" } else { "speed" }, scalar(number))?;
    }
    Ok(fields)
}

/// `252ev` or `31iv`.
fn labelled(word: &str) -> Option<(&'static str, u64)> {
    let number = word.trim_end_matches(char::is_alphabetic);
    let field = match word[number.len()..].to_lowercase().as_str() {
        "ev" | "evs" => "ev",
        "iv" | "ivs" => "iv",
        _ => return None,
    };
    Some((field, number.parse().ok()?))
}

/// The field and id that these words name. Names of either rule set are read; the request refuses what its rules lack.
fn name<'a>(name: &str, dex: &'a Dex) -> Option<(&'static str, &'a str)> {
    let in_tables = |game| {
        let tables = Tables { dex, game };
        let item = || tables.item(name).map(|id| ("item", id));
        if name.starts_with('@') {
            return item();
        }
        (tables.species(name).map(|row| ("species", row.id)))
            .or_else(|_| tables.r#move(name).map(|row| ("move", row.id)))
            .or_else(|_| tables.ability(name).map(|id| ("ability", id)))
            .or_else(|_| item())
    };
    match names::fold(name).collect::<String>().as_str() {
        "switch" => Some(("action", "switch")),
        "bag" | "item" => Some(("action", "item")),
        _ => (in_tables(RuleSet::FireRed).or_else(|_| in_tables(RuleSet::Modern)))
            .or_else(|_| Nature::find(name).map(|nature| ("nature", nature.id())))
            .or_else(|_| names::find("status", name, statuses()).map(|status| ("status", status.id())))
            .or_else(|_| Side::find(name).map(|side| ("side", side.id())))
            .ok(),
    }
}

fn unknown(word: &str, dex: &Dex) -> Error {
    let species = modern::species().iter().flat_map(|row| row.abilities.iter().copied().chain([row.id]));
    let known = species
        .chain(modern::moves().iter().map(|row| row.id))
        .chain(modern::Item::VARIANTS.iter().map(|item| item.id()))
        .chain(Item::all(dex).map(|item| dex[item].id))
        .chain(Nature::VARIANTS.iter().map(|nature| nature.id()))
        .chain(statuses().map(|(_, word)| word));
    let nearest = names::nearest(word, known).map(|id| format!("the nearest is {id:?}, and ")).unwrap_or_default();
    let other = "for a later move or item write move=NAME priority=N or item=NAME";
    Error::new(format!("unknown word {:?}; {nearest}{other}", shortened(word)))
}
