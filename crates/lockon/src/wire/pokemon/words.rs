//! A Pokémon in a few words: `wartortle 25 modest @mystic-water burned`, `lv14 onix`, `misty:starmie 50%`.

use std::str::FromStr;

use lockon_dex::{Ability, Dex, Gender, Item, Keyword, Move, Named, Nature, Species, Status, UnknownName, names};
use lockon_import::Team;
use lockon_import::paste::level_in;
use lockon_import::text::shortened;

use super::Pokemon;
use crate::check::in_range;
use crate::{Error, Result};

/// The most words in a description.
const MAX_WORDS: usize = 40;
/// The most words in one name.
const NAME_WORDS: usize = 3;
/// `toxic` is missing, as it is also a move.
pub const STATUSES: [(Status, &[&str]); 6] = [
    (Status::Sleep, &["sleep", "asleep", "sleeping", "slp"]),
    (Status::Poison, &["poison", "poisoned", "psn"]),
    (Status::Toxic, &["badly-poisoned", "tox"]),
    (Status::Burn, &["burn", "burned", "burnt", "brn"]),
    (Status::Freeze, &["freeze", "frozen", "frz"]),
    (Status::Paralysis, &["paralysis", "paralyzed", "paralysed", "par"]),
];
const SETTINGS: [&str; 8] = ["level", "hp", "ivs", "evs", "friendship", "status", "move", "item"];

impl Pokemon {
    /// The same Pokémon with its `words` turned into fields. What neither gives stays unset.
    #[doc(hidden)]
    pub fn spelt_out(&self, dex: &Dex) -> Result<Self> {
        let Some(text) = &self.words else { return Ok(self.clone()) };
        let fields = Self { words: None, ..self.clone() };
        match text.rsplit_once(':') {
            Some((trainer, words)) => {
                let party = dex.find_trainer(trainer.trim(), None)?.pokemon(dex);
                from_team(dex, &Team { party, ..Team::default() }, words, fields)
            }
            None => describe(dex, &split(text)?, Self::default(), fields),
        }
    }

    /// Lays these fields over `base`, dropping those of its figures that they make stale.
    fn over(self, mut base: Self) -> Self {
        if self.level.is_some() || self.species.is_some() {
            base.exp = None;
        }
        if self.level.is_some() || self.species.is_some() || self.nature.is_some() || self.ivs.or(self.evs).is_some() {
            (base.stats, base.hp) = (None, None);
        }
        if self.moves.is_some() {
            (base.pp, base.pp_ups) = (None, None);
        }
        if self.status.is_some() {
            base.sleep_turns = None;
        }
        self.or(base)
    }
}

/// The member of a team that `text` starts by naming, changed by the rest of its words and then by `fields`.
pub fn from_team(dex: &Dex, team: &Team, text: &str, fields: Pokemon) -> Result<Pokemon> {
    let words = split(text)?;
    let Some((member, length)) = longest_name(&words, |name| team.find(dex, name).ok()) else {
        let unknown = team.find(dex, words.first().copied().unwrap_or_default()).err();
        return Err(unknown.map_or_else(|| Error::new("name a Pokémon after the colon"), Error::from));
    };
    describe(dex, &words[length..], Pokemon::brief(dex, member), fields)
}

fn split(text: &str) -> Result<Vec<&str>> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !["", "@"].contains(word));
    let words: Vec<&str> = words.take(MAX_WORDS + 1).collect();
    if words.len() > MAX_WORDS {
        return Err(Error::new(format!("{:?} has more than the limit of {MAX_WORDS} words", shortened(text))));
    }
    Ok(words)
}

/// What the most leading words name, and how many they are.
fn longest_name<T>(words: &[&str], find: impl Fn(&str) -> Option<T>) -> Option<(T, usize)> {
    // `porygon 2` is a Porygon of level 2.
    let joinable = words.iter().skip(1).take_while(|word| !word.starts_with(|c: char| c.is_ascii_digit())).count();
    let longest = (joinable + 1).min(NAME_WORDS).min(words.len());
    (1..=longest).rev().find_map(|length| Some((find(&words[..length].join(" "))?, length)))
}

fn describe(dex: &Dex, mut words: &[&str], base: Pokemon, fields: Pokemon) -> Result<Pokemon> {
    let mut said = Said::default();
    while !words.is_empty() {
        words = &words[said.take(dex, words)?..];
    }
    let mut pokemon = fields.or(said.pokemon).over(base);
    if pokemon.species.is_none() || pokemon.level.is_none() {
        let missing = if pokemon.species.is_none() { "species" } else { "level" };
        let species = pokemon.species.as_deref().unwrap_or("onix");
        return Err(Error::new(format!("the {missing} is missing; write, for instance, \"{species} 14\"")));
    }
    if let Some(percent) = said.hp_percent {
        let full = pokemon.resolve(dex)?.stats[0];
        pokemon.hp = Some(((f64::from(full) * percent / 100.0).round() as u16).max(u16::from(percent > 0.0)));
    }
    Ok(pokemon)
}

/// What the words so far have said.
#[derive(Default)]
struct Said {
    pokemon: Pokemon,
    hp_percent: Option<f64>,
}

/// What a name can be.
#[derive(Clone, Copy)]
enum Kind {
    Species,
    Nature,
    Ability,
    Gender,
    Status,
    Move,
    Item,
    Traded,
}

/// Every name that a description can hold, each with its kind, its id and one spelling.
fn vocabulary(dex: &Dex) -> impl Iterator<Item = (Kind, &str, &str)> {
    fn rows<T: Named>(dex: &Dex, kind: Kind) -> impl Iterator<Item = (Kind, &str, &str)> {
        T::all(dex)
            .flat_map(move |row| [(kind, row.id(dex), row.id(dex)), (kind, row.id(dex), row.other_spelling(dex))])
    }
    fn keywords<'a, T: Keyword>(kind: Kind) -> impl Iterator<Item = (Kind, &'a str, &'a str)> {
        T::VARIANTS.iter().map(move |word| (kind, word.id(), word.id())).filter(|row| row.1 != "none")
    }
    let statuses =
        STATUSES.iter().flat_map(|(status, words)| words.iter().map(|&word| (Kind::Status, status.id(), word)));
    rows::<Species>(dex, Kind::Species)
        .chain(keywords::<Nature>(Kind::Nature))
        .chain(keywords::<Ability>(Kind::Ability))
        .chain(keywords::<Gender>(Kind::Gender))
        .chain(statuses)
        .chain(rows::<Move>(dex, Kind::Move))
        .chain(rows::<Item>(dex, Kind::Item))
        .chain([(Kind::Traded, "traded", "traded")])
}

impl Said {
    /// Takes in the start of `words`, and says how many that was.
    fn take(&mut self, dex: &Dex, words: &[&str]) -> Result<usize> {
        let first = words[0];
        let look_up = |name: &str| vocabulary(dex).find(|row| names::same(row.2, name));
        if let Some((setting, value)) = first.split_once('=') {
            self.set(names::find("setting", setting, SETTINGS.into_iter().map(|id| (id, id)))?, value)?;
        } else if first.ends_with('%') {
            self.set("hp", first)?;
        } else if let Some(level) = level_in(first).or(first.parse::<f64>().is_ok().then_some(first)) {
            self.set("level", level)?;
        } else if let Some(number) = words.get(1)
            && let Some(level) = level_in(&format!("{first} {number}"))
        {
            self.set("level", level)?;
            return Ok(2);
        } else if let Some(((kind, id, _), length)) = longest_name(words, look_up) {
            self.name(kind, id)?;
            return Ok(length);
        } else {
            return Err(self.unknown(dex, first));
        }
        Ok(1)
    }

    fn name(&mut self, kind: Kind, id: &str) -> Result<()> {
        let pokemon = &mut self.pokemon;
        match kind {
            Kind::Species => once("species", &mut pokemon.species, id.into()),
            Kind::Nature => once("nature", &mut pokemon.nature, id.into()),
            Kind::Ability => once("ability", &mut pokemon.ability, id.into()),
            Kind::Gender => once("gender", &mut pokemon.gender, id.into()),
            Kind::Traded => once("word \"traded\"", &mut pokemon.traded, true),
            Kind::Move if id == "toxic" => {
                Err(Error::new("\"toxic\" could be either; write status=toxic or move=toxic"))
            }
            Kind::Move => self.set("move", id),
            Kind::Status => self.set("status", id),
            Kind::Item => self.set("item", id),
        }
    }

    fn set(&mut self, setting: &str, value: &str) -> Result<()> {
        let pokemon = &mut self.pokemon;
        match (setting, value.strip_suffix('%')) {
            ("hp", _) if pokemon.hp.is_some() || self.hp_percent.is_some() => Err(twice("hp")),
            ("hp", Some(percent)) => once("hp", &mut self.hp_percent, in_range(number("hp", percent)?, 0.0..=100.0)?),
            ("hp", None) => once(setting, &mut pokemon.hp, number(setting, value)?),
            ("level", _) => once(setting, &mut pokemon.level, number(setting, value)?),
            ("friendship", _) => once(setting, &mut pokemon.friendship, number(setting, value)?),
            ("ivs", _) => once(setting, &mut pokemon.ivs, six(setting, value)?),
            ("evs", _) => once(setting, &mut pokemon.evs, six(setting, value)?),
            ("status", _) => once(setting, &mut pokemon.status, value.into()),
            ("item", _) => once(setting, &mut pokemon.item, value.into()),
            _ => {
                pokemon.moves.get_or_insert_default().push(value.into());
                Ok(())
            }
        }
    }

    fn unknown(&self, dex: &Dex, word: &str) -> Error {
        match word.strip_prefix('@') {
            Some(item) => UnknownName::new("item", item, Item::all(dex).map(|item| item.id(dex))),
            None => UnknownName::new("name", word, vocabulary(dex).map(|row| row.2)),
        }
        .into()
    }
}

fn once<T>(what: &str, field: &mut Option<T>, value: T) -> Result<()> {
    field.replace(value).map_or(Ok(()), |_| Err(twice(what)))
}

fn twice(what: &str) -> Error {
    Error::new(format!("the {what} is given twice; keep one"))
}

fn number<T: FromStr>(setting: &str, text: &str) -> Result<T> {
    text.parse().map_err(|_| Error::new(format!("{:?} is not a number in range for the {setting}", shortened(text))))
}

/// `15` for every stat, or `31/0/31/31/31/31`.
fn six(setting: &str, text: &str) -> Result<[u8; 6]> {
    match text.split('/').map(|part| number(setting, part)).collect::<Result<Vec<u8>>>()?[..] {
        [all] => Ok([all; 6]),
        [hp, atk, def, spa, spd, spe] => Ok([hp, atk, def, spa, spd, spe]),
        _ => Err(Error::new(format!("{setting}={} needs one number, or six with slashes between", shortened(text)))),
    }
}
