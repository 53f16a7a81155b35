//! What has been said about a Pokémon, in words or in the lines of a paste.

use lockon_dex::{
    Ability, Dex, Game, Gender, Item, IvRanges, Keyword, MAX_LEVEL, Move, Nature, Pokemon, Species, Status, Type,
    Unknown, UnknownName, names, stats,
};

use super::vocabulary::{self, Name};
use super::{UNKNOWN, Word, hidden_power, iv_range, number, scan, toxic_is_ambiguous};
use crate::legal::MAX_STAT;
use crate::text::shortened;
use crate::{Result, Unreadable, decline};

const SETTINGS: [&str; 12] = [
    "level",
    "hp",
    "nature",
    "ability",
    "ivs",
    "evs",
    "stats",
    "friendship",
    "status",
    "move",
    "item",
    "fateful_encounter",
];

/// A Pokémon as far as it is stated. Whoever asks decides the defaults, and checks that its species allows the rest.
#[expect(missing_docs, reason = "fields without a note are those of `Pokemon`")]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    pub species: Option<Species>,
    /// The game whose form of Deoxys is named.
    pub form: Option<Game>,
    pub nickname: Option<String>,
    pub level: Option<u8>,
    pub nature: Option<Nature>,
    pub ability: Option<Ability>,
    pub gender: Option<Gender>,
    pub ivs: Option<[u8; 6]>,
    pub evs: Option<[u8; 6]>,
    pub stats: Option<[u16; 6]>,
    pub moves: Vec<Move>,
    /// The type that is named for Hidden Power.
    pub hidden_power: Option<Type>,
    pub item: Option<Item>,
    pub friendship: Option<u8>,
    pub hp: Option<Hp>,
    pub status: Option<Status>,
    pub traded: Option<bool>,
    pub fateful_encounter: Option<bool>,
    /// What is said to be unknown.
    pub unknown: Unknown,
}

/// The HP that is left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hp {
    /// As the game shows it.
    Points(u16),
    /// From 0 to 100.
    Percent(f64),
}

impl Hp {
    /// In points, for a Pokémon with this many in all. Only 0% is none.
    pub fn of(self, full: u16) -> u16 {
        match self {
            Self::Points(points) => points,
            Self::Percent(percent) => ((f64::from(full) * percent / 100.0).round() as u16).max((percent > 0.0).into()),
        }
    }
}

impl Description {
    /// Adds what the words say.
    ///
    /// # Errors
    /// If a word is unknown, a figure is out of range, or something is said twice.
    pub fn read(&mut self, dex: &Dex, words: &[&str]) -> Result<()> {
        scan(words, |name| vocabulary::look_up(dex, name)).try_for_each(|word| match word {
            Word::Setting(setting, value) => self.set(dex, setting, value),
            Word::Number(level) => self.set(dex, "level", level),
            Word::Name(Name::Move(Move::TOXIC)) => Err(toxic_is_ambiguous()),
            Word::Name(name) => self.name(name),
            Word::Unknown(word) => Err(unknown(dex, words, word)),
        })
    }

    /// The IVs that are stated, or else Showdown's for the type of Hidden Power.
    pub fn implied_ivs(&self) -> Option<[u8; 6]> {
        self.ivs.or(self.hidden_power.map(hidden_power::ivs_for))
    }

    /// What is said to be unknown. Stats without IVs make those unknown too, and a nature that is not `stated`.
    ///
    /// # Errors
    /// If something is both stated and unknown.
    pub fn implied_unknown(&self, stated: Option<Nature>) -> Result<Unknown> {
        let Unknown { ivs, nature, ability } = self.unknown;
        let clashes = [
            (ivs.is_some() && self.hidden_power.is_some(), "the type of Hidden Power settles the IVs"),
            (nature && stated.is_some(), "the nature is both given and unknown"),
            (ability && self.ability.is_some(), "the ability is both given and unknown"),
        ];
        if let Some((_, clash)) = clashes.into_iter().find(|clash| clash.0) {
            decline!("{clash}; keep one");
        }
        let is_shown = self.stats.is_some() && self.implied_ivs().is_none();
        let ivs = ivs.or(is_shown.then_some(Unknown::ANY_IVS));
        Ok(Unknown { ivs, nature: nature || is_shown && stated.is_none(), ability })
    }

    /// Takes in IVs, which are known if each range is one number.
    pub(crate) fn set_ivs(&mut self, ranges: IvRanges) -> Result<()> {
        if self.ivs.is_some() || self.unknown.ivs.is_some() {
            decline!("the list of IVs is given twice; keep one");
        } else if ranges.iter().all(|[least, most]| least == most) {
            self.ivs = Some(ranges.map(|range| range[0]));
        } else {
            self.unknown.ivs = Some(ranges);
        }
        Ok(())
    }

    /// The stats of the form that is named, if that is another game's.
    pub fn stats_of_form(&self, dex: &Dex, pokemon: &Pokemon) -> Option<[u16; 6]> {
        let form = Dex::of(self.form.filter(|&form| form != dex.game())?);
        Some(stats(form, Species::DEOXYS, pokemon.level, pokemon.nature, pokemon.ivs, pokemon.evs))
    }

    pub(crate) fn name(&mut self, name: Name) -> Result<()> {
        match name {
            Name::Species(species, form) => {
                self.form = form;
                once("species", &mut self.species, species)
            }
            Name::Nature(nature) => agreeing("nature", &mut self.nature, nature),
            Name::Ability(ability) => once("ability", &mut self.ability, ability),
            Name::Gender(gender) => agreeing("gender", &mut self.gender, gender),
            Name::Status(status) => once("status", &mut self.status, status),
            Name::Move(known) => {
                self.moves.push(known);
                Ok(())
            }
            Name::HiddenPower(kind) => {
                self.moves.push(Move::HIDDEN_POWER);
                agreeing("type of Hidden Power", &mut self.hidden_power, kind)
            }
            Name::Item(item) => once("item", &mut self.item, item),
            Name::Traded => once("word \"traded\"", &mut self.traded, true),
            Name::Shiny => Ok(()),
        }
    }

    /// Takes in `setting=value`.
    pub(crate) fn set(&mut self, dex: &Dex, setting: &str, value: &str) -> Result<()> {
        let setting = names::find("setting", setting, SETTINGS.into_iter().map(|id| (id, id)))?;
        let figure = |fault| Unreadable(format!("for the {setting}, {fault}"));
        match setting {
            "level" => once(setting, &mut self.level, number(value, 1..=MAX_LEVEL).map_err(figure)?),
            "hp" => once(setting, &mut self.hp, hp(value).map_err(figure)?),
            "nature" | "ability" if value == UNKNOWN => {
                *if setting == "nature" { &mut self.unknown.nature } else { &mut self.unknown.ability } = true;
                Ok(())
            }
            "nature" => self.name(Name::Nature(Nature::find(value)?)),
            "ability" => self.name(Name::Ability(Ability::find(value)?)),
            "ivs" => self.set_ivs(six(value, iv_range).map_err(figure)?),
            "evs" => once("list of EVs", &mut self.evs, six(value, |ev| number(ev, 0..=u8::MAX)).map_err(figure)?),
            "stats" => {
                let stats = six(value, |stat| number(stat, 1..=MAX_STAT)).map_err(figure)?;
                once("list of stats", &mut self.stats, stats)
            }
            "friendship" => once(setting, &mut self.friendship, number(value, 0..=u8::MAX).map_err(figure)?),
            "status" => {
                let word = names::find("status", value, vocabulary::statuses());
                self.name(Name::Status(word.or_else(|_| Status::find(value))?))
            }
            "move" => match hidden_power::suffix(value).as_deref() {
                None | Some("") => self.name(Name::Move(dex.find(value)?)),
                Some(kind) => self.name(Name::HiddenPower(hidden_power::named_type(kind)?)),
            },
            "item" => self.name(Name::Item(vocabulary::item(dex, value).map_or_else(|| dex.find(value), Ok)?)),
            _ => {
                let answers = [(true, "true"), (true, "yes"), (false, "false"), (false, "no")];
                once(setting, &mut self.fateful_encounter, names::find("answer", value, answers.into_iter())?)
            }
        }
    }
}

fn unknown(dex: &Dex, words: &[&str], word: &str) -> Unreadable {
    let item = word.strip_prefix('@').or(words.windows(2).any(|pair| pair == ["@", word]).then_some(word));
    match item.map(|item| dex.find::<Item>(item)) {
        Some(Err(unknown)) => unknown.into(),
        _ => UnknownName::new("name", word, vocabulary::all(dex)).into(),
    }
}

pub(crate) fn once<T>(what: &str, field: &mut Option<T>, value: T) -> Result<()> {
    match field.replace(value) {
        Some(_) => decline!("the {what} is given twice; keep one"),
        None => Ok(()),
    }
}

/// For what exports say in two places.
pub(crate) fn agreeing<T: Keyword + PartialEq>(what: &str, field: &mut Option<T>, value: T) -> Result<()> {
    match field.replace(value) {
        Some(earlier) if earlier != value => {
            decline!("the {what} is given twice, as {} and as {}; keep one", earlier.id(), value.id())
        }
        _ => Ok(()),
    }
}

fn hp(text: &str) -> Result<Hp> {
    match text.strip_suffix('%').map(str::parse) {
        None => number(text, 0..=MAX_STAT).map(Hp::Points),
        Some(Ok(percent @ 0.0..=100.0)) => Ok(Hp::Percent(percent)),
        Some(_) => decline!("{:?} is out of range; use 0% to 100%", shortened(text)),
    }
}

/// `15` for every stat, or `31/0/31/31/31/31`.
fn six<T: Copy>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<[T; 6]> {
    match text.split('/').map(read).collect::<Result<Vec<T>>>()?[..] {
        [all] => Ok([all; 6]),
        [hp, atk, def, spa, spd, spe] => Ok([hp, atk, def, spa, spd, spe]),
        _ => decline!("{:?} needs to be one number, or six with slashes between", shortened(text)),
    }
}
