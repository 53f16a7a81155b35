//! A battle's terms, and what makes them no battle.

use lockon_dex::{Ai, Badges, Dex, Item, Keyword, PARTY_SIZE, Pokemon, Trainer};
use lockon_order::Weather;

use super::{BagEffect, Kind, OrderRules, Style, Terrain};
use crate::state::{BAG_KINDS, Side, Slots, Spot};

/// The most items that a trainer can carry.
const FOE_ITEMS: usize = 4;
/// The places in the foe's party that each of two trainers has.
const HALF_PARTY: u8 = 3;

/// A battle's terms, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The kind of battle.
    pub kind: Kind,
    /// The player's party. The first able Pokémon lead.
    pub player: Vec<Pokemon>,
    /// The foe's party.
    pub foe: Vec<Pokemon>,
    /// Whether each side has two Pokémon out.
    pub doubles: bool,
    /// Against two trainers, the foe's party slot at which the second's Pokémon begin. Each fills only their own spot.
    pub second_trainer: Option<u8>,
    /// How a trainer picks moves.
    pub ai: Ai,
    /// What a trainer can use.
    pub foe_items: Vec<Item>,
    /// The player's badges.
    pub badges: Badges,
    /// The battle style.
    pub style: Style,
    /// The lasting weather of the place.
    pub weather: Weather,
    /// The ground.
    pub terrain: Terrain,
    /// Who acts first.
    pub order: OrderRules,
    /// The player's items with their counts. `None` allows any item any number of times, and lists none.
    pub bag: Option<Vec<(Item, u8)>>,
    /// Whether the foe's species was caught before, for the Repeat Ball.
    pub owns_species: bool,
    /// The balls in hand in the Safari Zone.
    pub safari_balls: u8,
}

impl Setup {
    /// A single battle against a trainer with no AI, and with an empty Bag.
    pub fn new(player: Vec<Pokemon>, foe: Vec<Pokemon>) -> Self {
        Self {
            kind: Kind::Trainer,
            player,
            foe,
            doubles: false,
            second_trainer: None,
            ai: Ai::empty(),
            foe_items: Vec::new(),
            badges: Badges::default(),
            style: Style::Set,
            weather: Weather::None,
            terrain: Terrain::Grass,
            order: OrderRules::Firered,
            bag: Some(Vec::new()),
            owns_species: false,
            safari_balls: 30,
        }
    }

    /// A battle against one of the game's trainers.
    pub fn against(dex: &Dex, player: Vec<Pokemon>, trainer: &Trainer) -> Self {
        let (doubles, ai, foe_items) = (trainer.doubles, trainer.ai, trainer.items.to_vec());
        Self { doubles, ai, foe_items, ..Self::new(player, trainer.pokemon(dex)) }
    }

    /// A double battle against two trainers at once. They pool their AI, and have only the first one's items.
    pub fn against_two(dex: &Dex, player: Vec<Pokemon>, trainers: [&Trainer; 2]) -> Self {
        let [mut foe, second] = trainers.map(|trainer| {
            trainer.party.iter().take(HALF_PARTY.into()).map(|member| member.pokemon(dex)).collect::<Vec<_>>()
        });
        let second_trainer = Some(foe.len() as u8);
        foe.extend(second);
        Self {
            foe,
            second_trainer,
            doubles: true,
            ai: trainers[0].ai | trainers[1].ai,
            ..Self::against(dex, player, trainers[0])
        }
    }

    /// A side's party as it entered the battle.
    #[inline]
    pub fn party(&self, side: Side) -> &[Pokemon] {
        match side {
            Side::Player => &self.player,
            Side::Foe => &self.foe,
        }
    }

    /// The party slots that may stand in a spot.
    pub(super) fn reserves(&self, spot: Spot) -> Slots {
        match self.second_trainer.filter(|_| spot.side() == Side::Foe) {
            Some(first) => Slots::PARTY.matching(|slot| (slot >= first) == (spot == Spot::FoeRight)),
            None => Slots::PARTY,
        }
    }

    /// The foe's party slot that the game keeps at this place. A second trainer's begin at the fourth, after any gap.
    pub(crate) fn foe_slot_at(&self, place: u8) -> Option<u8> {
        match self.second_trainer {
            Some(first) if place < HALF_PARTY => (place < first).then_some(place),
            Some(first) => Some(first + place - HALF_PARTY),
            None => Some(place),
        }
    }

    /// The places from which Roar draws for a spot: how many, and the party slot at the first.
    pub(crate) fn places_behind(&self, spot: Spot) -> (u8, u8) {
        match self.second_trainer.filter(|_| spot.side() == Side::Foe) {
            Some(first) => (HALF_PARTY, if spot == Spot::FoeRight { first } else { 0 }),
            None => (PARTY_SIZE as u8, 0),
        }
    }

    fn check_party(&self, side: Side) -> Result<(), SetupError> {
        let party = self.party(side);
        let able = party.iter().filter(|pokemon| pokemon.hp > 0).count();
        let fault = |problem: String| Err(SetupError { field: side.id(), problem });
        match party.len() {
            size if !(1..=PARTY_SIZE).contains(&size) => fault(format!("a party has 1 to 6 Pokémon, not {size}")),
            _ if able == 0 => fault("all fainted; at least one Pokémon needs HP".into()),
            _ if able == 1 && self.doubles => fault("a double battle needs two Pokémon with HP left".into()),
            2.. if side == Side::Player && self.kind == Kind::Wally => fault("Wally has one Pokémon; keep one".into()),
            2.. if side == Side::Foe && !self.kind.has_trainer() => {
                fault(format!("a battle of kind {} has one foe; for a party use kind trainer", self.kind.id()))
            }
            _ => match party.iter().position(|pokemon| pokemon.moves[0].some().is_none()) {
                Some(slot) => fault(format!("Pokémon {} knows no move; give it one", slot + 1)),
                None => Ok(()),
            },
        }
    }

    pub(super) fn check(&self, dex: &Dex) -> Result<(), SetupError> {
        let fault = |field, problem: String| Err(SetupError { field, problem });
        if self.doubles && !matches!(self.kind, Kind::Trainer | Kind::Link) {
            return fault("doubles", format!("a battle of kind {} is never a double battle", self.kind.id()));
        }
        Side::BOTH.into_iter().try_for_each(|side| self.check_party(side))?;
        let has_lead =
            |spot| self.reserves(spot).any(|slot| self.foe.get(usize::from(slot)).is_some_and(|one| one.hp > 0));
        if self.second_trainer.is_some() && !(self.doubles && has_lead(Spot::FoeLeft) && has_lead(Spot::FoeRight)) {
            return fault("foe", "two trainers fight a double battle, and each needs a Pokémon with HP left".into());
        }
        if self
            .second_trainer
            .is_some_and(|first| first > HALF_PARTY || self.foe.len() > usize::from(first + HALF_PARTY))
        {
            return fault("foe", format!("each of two trainers brings at most {HALF_PARTY} Pokémon"));
        }
        if let Some(pass) = (self.ai - Ai::LEADER).ids().next().filter(|_| !dex.game().is_hoenn()) {
            return fault("ai", format!("only Emerald's trainers have the pass {pass:?}; leave it out"));
        }
        if self.foe_items.len() > FOE_ITEMS {
            return fault("foe_items", format!("a trainer carries at most {FOE_ITEMS} items"));
        }
        let bag = self.bag.as_deref().unwrap_or_default();
        if bag.len() > BAG_KINDS {
            return fault("bag", format!("it lists {} kinds of item; keep at most {BAG_KINDS}", bag.len()));
        }
        let carried = self.foe_items.iter().map(|&item| ("foe_items", item));
        match carried
            .chain(bag.iter().map(|entry| ("bag", entry.0)))
            .find(|entry| BagEffect::in_game(dex, entry.1).is_none())
        {
            Some((field, item)) => fault(field, format!("{} cannot be used in battle; leave it out", dex[item].id)),
            None => Ok(()),
        }
    }
}

/// Why a [`Setup`] is no battle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct SetupError {
    /// The field at fault.
    pub field: &'static str,
    /// What is wrong with it.
    pub problem: String,
}
