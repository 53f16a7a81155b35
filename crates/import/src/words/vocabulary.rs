//! The names that describe a Pokémon of Generation 3, as Showdown and players write them.

use lockon_dex::{Ability, Dex, Game, Gender, Item, Keyword, Move, Named, Nature, Species, Status, Type, names};
use strum::VariantArray;

use super::hidden_power;

/// The words for each status. `toxic` is missing, as it is also a move.
pub const STATUSES: [(Status, &[&str]); 6] = [
    (Status::Sleep, &["sleep", "asleep", "sleeping", "slp"]),
    (Status::Poison, &["poison", "poisoned", "psn"]),
    (Status::Toxic, &["badly-poisoned", "tox"]),
    (Status::Burn, &["burn", "burned", "burnt", "brn"]),
    (Status::Freeze, &["freeze", "frozen", "frz"]),
    (Status::Paralysis, &["paralysis", "paralyzed", "paralysed", "par"]),
];
const GENDERS: [(Gender, &str); 5] = [
    (Gender::Male, "male"),
    (Gender::Female, "female"),
    (Gender::Genderless, "genderless"),
    (Gender::Male, "m"),
    (Gender::Female, "f"),
];
/// Each form of Deoxys, with the game that has it.
pub const DEOXYS_FORMS: [(Game, &str); 4] =
    [(Game::FireRed, "Attack"), (Game::LeafGreen, "Defense"), (Game::Emerald, "Speed"), (Game::Ruby, "Normal")];

/// What a name can be.
#[derive(Clone, Copy)]
pub enum Name {
    /// With the game whose form of it is named.
    Species(Species, Option<Game>),
    Nature(Nature),
    Ability(Ability),
    Gender(Gender),
    Status(Status),
    Move(Move),
    HiddenPower(Type),
    Item(Item),
    Traded,
    /// It changes no battle.
    Shiny,
}

/// Each word for a status.
pub fn statuses<'a>() -> impl Iterator<Item = (Status, &'a str)> + Clone {
    STATUSES.iter().flat_map(|(status, words)| words.iter().map(|&word| (*status, word)))
}

fn keywords<'a>() -> impl Iterator<Item = (Name, &'a str)> {
    let abilities = Ability::VARIANTS.iter().filter(|&&ability| ability != Ability::None);
    (Nature::VARIANTS.iter().map(|&nature| (Name::Nature(nature), nature.id())))
        .chain(abilities.map(|&ability| (Name::Ability(ability), ability.id())))
        .chain(GENDERS.map(|(gender, word)| (Name::Gender(gender), word)))
        .chain(statuses().map(|(status, word)| (Name::Status(status), word)))
        .chain([(Name::Traded, "traded"), (Name::Shiny, "shiny")])
}

/// Every name, for a suggestion.
pub fn all(dex: &Dex) -> impl Iterator<Item = &str> {
    (Species::all(dex).map(|species| species.id(dex)))
        .chain(keywords().map(|(_, word)| word))
        .chain(Move::all(dex).map(|known| known.id(dex)))
        .chain(Item::all(dex).map(|item| item.id(dex)))
}

pub fn look_up(dex: &Dex, name: &str) -> Option<Name> {
    if name.starts_with('@') {
        return item(dex, name).filter(|_| name != "@").map(Name::Item);
    }
    (species(dex, name).map(|(species, form)| Name::Species(species, form)))
        .or_else(|| keywords().find(|(_, word)| names::same(word, name)).map(|(name, _)| name))
        .or_else(|| dex.look_up(name).map(Name::Move))
        .or_else(|| dex.look_up(name).map(Name::Item))
        .or_else(|| typed_hidden_power(dex, name).map(Name::HiddenPower))
}

fn typed_hidden_power(dex: &Dex, name: &str) -> Option<Type> {
    // In `hidden power psychic` the last word is a move of its own, unless it is in brackets.
    let last = name.rsplit_once(' ').map(|(_, last)| last).filter(|last| !last.ends_with([']', ')']));
    let kind = hidden_power::named_type(&hidden_power::suffix(name)?).ok();
    kind.filter(|_| last.is_none_or(|last| look_up(dex, last).is_none()))
}

/// A species, with the game whose form of it is named.
pub fn species(dex: &Dex, name: &str) -> Option<(Species, Option<Game>)> {
    if let Some(species) = dex.look_up(name) {
        return Some((species, None));
    }
    let name: String = names::fold(name).collect();
    if let Some(form) = name.strip_prefix("deoxys") {
        let (game, _) = DEOXYS_FORMS.into_iter().find(|(_, known)| names::same(known, form))?;
        return Some((Species::DEOXYS, Some(game)));
    }
    let species = match &*name {
        // The weather decides its form.
        "castformsunny" | "castformrainy" | "castformsnowy" => Species::CASTFORM,
        "nidoranfemale" => Species::NIDORAN_F,
        "nidoranmale" => Species::NIDORAN_M,
        // Its letters differ only in looks.
        _ => match name.strip_prefix("unown")?.as_bytes() {
            [b'a'..=b'z'] | b"exclamation" | b"question" => Species::UNOWN,
            _ => return None,
        },
    };
    Some((species, None))
}

pub fn item(dex: &Dex, name: &str) -> Option<Item> {
    match &*names::fold(name).collect::<String>() {
        "" | "none" | "noitem" | "nothing" => Some(Item::NONE),
        // Its name in later games.
        "leek" => Some(Item::STICK),
        _ => dex.look_up(name),
    }
}

pub fn gender(name: &str) -> Option<Gender> {
    GENDERS.into_iter().find(|(_, word)| names::same(word, name)).map(|(gender, _)| gender)
}
