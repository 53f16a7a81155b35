//! Reading one combatant.

use lockon_dex::{Dex, Keyword, MAX_LEVEL, Move, Nature, Species, Stat, Status, UnknownName, names};
use lockon_order::Action;
use lockon_order::modern::{self, Racer};
use lockon_order::scene::{self, Side};
use strum::VariantArray;

use super::Combatant;
use super::RuleSet;
use crate::check::one_of;
use crate::check::{in_range, keyword};
use crate::error::At;
use crate::json::shortened;
use crate::{Doubt, Error, Result};

/// The highest Speed stat that a request may give.
pub const MAX_SPEED: u16 = 999;

/// A combatant with what the rules do not need: its names, and where its figures came from.
#[derive(Clone, Debug)]
pub struct Member {
    pub combatant: scene::Combatant,
    pub name: String,
    pub doing: String,
    /// `None` if the request gives the stat.
    pub training: Option<Training>,
    /// The move's id, if a table gave its priority.
    pub listed_move: Option<String>,
    pub notes: Vec<String>,
}

/// What a Speed stat follows from.
#[derive(Clone, Debug)]
pub struct Training {
    pub species: String,
    pub base: u8,
    pub level: u8,
    pub nature: Nature,
    pub iv: u8,
    pub ev: u8,
}

impl Training {
    pub fn stat(&self) -> u16 {
        self.nature.stat(Stat::Speed, self.base, self.level, self.iv, self.ev)
    }
}

/// A species, from the tables of either rule set.
pub struct SpeciesRow<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub base_speed: u8,
    pub ability: &'a str,
}

/// A move, from the tables of either rule set.
pub struct MoveRow<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub priority: i8,
    pub is_status: bool,
}

/// The names and figures of one rule set.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub dex: &'a Dex,
    pub game: RuleSet,
}

impl<'a> Tables<'a> {
    pub fn species(self, name: &str) -> Result<SpeciesRow<'a>, UnknownName> {
        if self.game == RuleSet::Modern {
            let row = names::find("species", name, modern::species().iter().map(|row| (row, row.id)))?;
            return Ok(SpeciesRow {
                id: row.id,
                name: row.name,
                base_speed: row.base_speed,
                ability: row.abilities[0],
            });
        }
        let row = &self.dex[self.dex.find::<Species>(name)?];
        Ok(SpeciesRow { id: &row.id, name: &row.name, base_speed: row.base_stats[5], ability: row.abilities[0].id() })
    }

    pub fn r#move(self, name: &str) -> Result<MoveRow<'a>, UnknownName> {
        let cartridges = self.dex.find::<Move>(name).map(|found| &self.dex[found]);
        if self.game == RuleSet::Modern {
            let name = cartridges.as_ref().map_or(name, |row| &row.id);
            let row = names::find("move", name, modern::moves().iter().map(|row| (row, row.id)))?;
            return Ok(MoveRow { id: row.id, name: row.name, priority: row.priority, is_status: row.is_status });
        }
        cartridges.map(|row| MoveRow {
            id: &row.id,
            name: &row.name,
            priority: row.priority,
            is_status: row.power == 0,
        })
    }

    pub fn ability(self, name: &str) -> Result<&'static str, UnknownName> {
        if self.game == RuleSet::Modern {
            let all = modern::species().iter().flat_map(|row| row.abilities).chain(&["none"]);
            return names::find("ability", name, all.map(|&id| (id, id)));
        }
        lockon_dex::Ability::find(name).map(Keyword::id)
    }

    /// The modern game's items are not all known here, so this finds only FireRed's and those that touch the order.
    pub fn item(self, name: &str) -> Result<&'static str, UnknownName> {
        let cartridges = || self.dex.find::<lockon_dex::Item>(name).map(|item| self.dex[item].id);
        match modern::Item::find(name) {
            Ok(item) if self.game == RuleSet::Modern || item == modern::Item::None => Ok(item.id()),
            Err(unknown) if self.game == RuleSet::Modern => cartridges().or(Err(unknown)),
            _ => cartridges(),
        }
    }

    /// Looks a name up, and says so if it is only the modern rules that have it.
    fn find<T>(self, name: &str, look_up: impl Fn(Self, &str) -> Result<T, UnknownName>) -> Result<T> {
        look_up(self, name).map_err(|unknown| match look_up(Self { game: RuleSet::Modern, ..self }, name) {
            Ok(_) => self.game.lacks(&format!("{:?}", shortened(name))),
            Err(_) => unknown.into(),
        })
    }
}

impl Member {
    /// Its slot is 0 until one is given to it.
    pub fn read(given: &Combatant, default_side: Side, tables: Tables<'_>) -> Result<Self> {
        let species =
            given.species.as_deref().map(|name| tables.find(name, Tables::species)).transpose().at("species")?;
        let training = read_training(given, species.as_ref())?;
        let stat = match (given.speed, &training) {
            (Some(speed), _) => in_range(speed, 1..=MAX_SPEED).at("speed")?,
            (None, Some(training)) => training.stat(),
            (None, None) => return Err(Error::new("give the Speed stat, or else a species").at("speed")),
        };
        let ability = match &given.ability {
            Some(name) => tables.find(name, Tables::ability).at("ability")?,
            None => species.as_ref().map_or("none", |species| species.ability),
        };
        let (item, note) =
            given.item.as_deref().map_or(Ok(("none", None)), |name| read_item(name, tables)).at("item")?;
        let doubt = given.doubt.map(|doubt| {
            let name = species.as_ref().map_or("A Pokémon", |species| species.name);
            match doubt {
                Doubt::NoLevel => format!("{name}'s set states no level, so it stands at 100."),
                Doubt::Misfit => format!("{name}'s save does not fit the data, so its Speed may be another."),
            }
        });
        let notes = doubt.into_iter().chain(note).collect();
        let racer = Racer {
            stat,
            stage: in_range(given.stage.unwrap_or(0), -6..=6).at("stage")?,
            ability: known(ability),
            item: known(item),
            item_used: given.item_used,
            status: keyword::<Status>(given.status.as_deref()).at("status")?.unwrap_or_default(),
            is_ditto: species.as_ref().is_some_and(|species| species.id == "ditto"),
            turns_on_field: given.turns_on_field.unwrap_or(0),
            ..Racer::default()
        };
        let combatant = scene::Combatant {
            side: keyword(given.side.as_deref()).at("side")?.unwrap_or(default_side),
            slot: given.slot.map_or(Ok(0), |slot| in_range(slot, 1..=2)).at("slot")?,
            action: Action::Move,
            priority: 0,
            status_move: false,
            hp: given.hp.as_deref().map_or(Ok([1, 1]), read_hp).at("hp")?,
            racer,
        };
        let name = species.map(|species| species.name.into()).unwrap_or_default();
        let training = training.filter(|_| given.speed.is_none());
        Self { combatant, name, doing: String::new(), training, listed_move: None, notes }.with_action(given, tables)
    }

    fn with_action(mut self, given: &Combatant, tables: Tables<'_>) -> Result<Self> {
        let actions = [(Action::Move, "move"), (Action::Switch, "switch"), (Action::Item, "item")];
        self.combatant.action = one_of("action", given.action.as_deref(), &actions)?.unwrap_or_default();
        self.doing = match self.combatant.action {
            Action::Move => "a move",
            Action::Item => "a Bag item",
            _ => "a switch",
        }
        .into();
        if self.combatant.action != Action::Move && (given.r#move.is_some() || given.priority.is_some()) {
            return Err(
                Error::new(format!("{} has no move or priority; remove one or the other", self.doing)).at("action")
            );
        }
        if let Some(name) = &given.r#move {
            match tables.find(name, Tables::r#move) {
                Ok(row) => {
                    (self.combatant.priority, self.combatant.status_move) = (row.priority, row.is_status);
                    self.listed_move = given.priority.is_none().then(|| row.id.into());
                    self.doing = row.name.into();
                }
                Err(_) if given.priority.is_some() => self.doing = names::title(&shortened(name)),
                Err(unknown) => return Err(Error::new(format!("{unknown}, or give its priority")).at("move")),
            }
        }
        if let Some(priority) = given.priority {
            self.combatant.priority = in_range(priority, -7..=5).at("priority")?;
        }
        if let Some(is_status) =
            one_of("category", given.category.as_deref(), &[(true, "status"), (false, "damaging")])?
        {
            self.combatant.status_move = is_status;
        }
        Ok(self)
    }
}

/// The ability or item with this id, if it touches the order.
fn known<T: Keyword + Default>(id: &str) -> T {
    T::VARIANTS.iter().copied().find(|known| known.id() == id).unwrap_or_default()
}

/// An item's id, and a note if it is taken on trust.
fn read_item(name: &str, tables: Tables<'_>) -> Result<(&'static str, Option<String>)> {
    match tables.find(name, Tables::item) {
        Err(_) if tables.game == RuleSet::Modern => {
            let that_matter = modern::Item::VARIANTS.iter().filter(|&&item| item != modern::Item::None);
            let nearest = names::nearest(name, that_matter.map(|item| item.id()));
            let hint = nearest.map(|nearest| format!("; the nearest that acts is {nearest:?}")).unwrap_or_default();
            let name = shortened(name);
            Ok(("none", Some(format!("The item {name:?} is taken to do nothing{hint}."))))
        }
        found => found.map(|id| (id, None)),
    }
}

fn read_training(given: &Combatant, species: Option<&SpeciesRow<'_>>) -> Result<Option<Training>> {
    let level = in_range(given.level.unwrap_or(MAX_LEVEL), 1..=MAX_LEVEL).at("level")?;
    let nature = keyword(given.nature.as_deref()).at("nature")?.unwrap_or_default();
    let iv = in_range(given.iv.unwrap_or(31), 0..=31).at("iv")?;
    let ev = given.ev.unwrap_or(0);
    Ok(species.map(|species| Training { species: species.id.into(), base: species.base_speed, level, nature, iv, ev }))
}

fn read_hp(text: &str) -> Result<[u32; 2]> {
    let (left, full) = text.split_once('/').unwrap_or((text, "1"));
    match (left.trim().parse(), full.trim().parse()) {
        (Ok(left), Ok(full)) if 0 < left && left <= full => Ok([left, full]),
        _ => Err(Error::new(format!(
            r#"{:?} is not a fraction above 0 and at most 1, such as "37/150""#,
            shortened(text)
        ))),
    }
}
