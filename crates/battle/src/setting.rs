//! What never changes in a battle.

use lockon_dex::{Ai, Badge, Badges, Dex, Item, Keyword, PARTY_SIZE, Pokemon, Style, Trainer};
use lockon_order::Weather;
use strum::{IntoStaticStr, VariantArray};

use crate::ai::AiReads;
use crate::hint::rarely;
use crate::state::Reads;
use crate::{BagEffect, Battler, Side, Spot, Spots};

/// The most kinds of item that a limited Bag can hold.
pub const BAG_KINDS: usize = 16;

/// The most items that a trainer can carry.
const FOE_ITEMS: usize = 4;

/// A kind of battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// Against a trainer of the game.
    #[default]
    Trainer,
    /// Against a wild Pokémon.
    Wild,
    /// Between two players: no badges, Bag or experience.
    Link,
    /// Against the rival in the lab.
    FirstBattle,
    /// The Old Man's catching lesson.
    OldMan,
    /// A Teachy TV lesson, in which both sides are chosen for.
    Pokedude,
    /// In Pokémon Tower without the Silph Scope.
    Ghost,
    /// Against the Marowak, with the Silph Scope.
    GhostUnveiled,
    /// In the Safari Zone.
    Safari,
    /// Against a roaming beast.
    Roamer,
    /// Against a legendary Pokémon.
    Legendary,
    /// Against Snorlax and the like.
    Scripted,
}

impl Kind {
    /// Whether the foe has a trainer.
    #[inline]
    pub fn has_trainer(self) -> bool {
        matches!(self, Self::Trainer | Self::Link | Self::FirstBattle)
    }

    /// Whether the foe's choices are asked for, and not made by the game.
    #[inline]
    pub fn asks_foe(self) -> bool {
        matches!(self, Self::Link | Self::Pokedude)
    }
}

/// The ground, which Nature Power, Secret Power and Camouflage read.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Terrain {
    #[default]
    Grass,
    LongGrass,
    Sand,
    Underwater,
    Water,
    Pond,
    Mountain,
    Cave,
    Building,
    Plain,
}

/// The rules that settle who acts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum OrderRules {
    /// The cartridge's.
    #[default]
    Firered,
    /// The fan game's.
    Modern,
}

lockon_dex::keywords!(Kind => "kind", Terrain => "terrain", OrderRules => "order");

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

    /// A side's party as it entered the battle.
    #[inline]
    pub fn party(&self, side: Side) -> &[Pokemon] {
        match side {
            Side::Player => &self.player,
            Side::Foe => &self.foe,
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
            2.. if side == Side::Foe && !self.kind.has_trainer() => {
                fault(format!("a battle of kind {} has one foe; for a party use kind trainer", self.kind.id()))
            }
            _ => match party.iter().position(|pokemon| pokemon.moves[0].some().is_none()) {
                Some(slot) => fault(format!("Pokémon {} knows no move; give it one", slot + 1)),
                None => Ok(()),
            },
        }
    }

    fn check(&self, dex: &Dex) -> Result<(), SetupError> {
        let fault = |field, problem: String| Err(SetupError { field, problem });
        if self.doubles && !matches!(self.kind, Kind::Trainer | Kind::Link) {
            return fault("doubles", format!("a battle of kind {} is never a double battle", self.kind.id()));
        }
        Side::BOTH.into_iter().try_for_each(|side| self.check_party(side))?;
        if self.foe_items.len() > FOE_ITEMS {
            return fault("foe_items", format!("a trainer carries at most {FOE_ITEMS} items"));
        }
        let bag = self.bag.as_deref().unwrap_or_default();
        if bag.len() > BAG_KINDS {
            return fault("bag", format!("it lists {} kinds of item; keep at most {BAG_KINDS}", bag.len()));
        }
        let carried = self.foe_items.iter().map(|&item| ("foe_items", item));
        match carried.chain(bag.iter().map(|entry| ("bag", entry.0))).find(|entry| BagEffect::of(entry.1).is_none()) {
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

/// A checked [`Setup`], with the tables that it is played by.
#[derive(Clone, Debug)]
pub struct Setting<'a> {
    pub(crate) dex: &'a Dex,
    pub(crate) setup: Setup,
    pub(crate) spots: Spots,
    /// Each party member as it would stand on coming in at the start.
    pub(crate) battlers: [[Battler; PARTY_SIZE]; 2],
    /// The levels that their stats are for; 0 for the player's Deoxys, whose stats count each EV as it is gained.
    pub(crate) levels: [[u8; PARTY_SIZE]; 2],
    pub(crate) reads: Reads,
    pub(crate) ai_reads: AiReads,
    /// No target to pick, no item to use and no running.
    pub(crate) offers_only_moves_and_switches: bool,
}

impl<'a> Setting<'a> {
    /// Checks a setup.
    ///
    /// # Errors
    /// If the game could not hold this battle.
    pub fn new(dex: &'a Dex, setup: Setup) -> Result<Self, SetupError> {
        setup.check(dex)?;
        let spots = if setup.doubles { Spots::ALL } else { Spots::LEFT };
        let has_items = setup.kind != Kind::Link && setup.bag.as_ref().is_some_and(|bag| !bag.is_empty());
        let offers_only_moves_and_switches = setup.kind.has_trainer() && !setup.doubles && !has_items;
        let level = |side, slot: usize| match setup.party(side).get(slot) {
            Some(one) if side == Side::Foe || !one.species.takes_form_of_game(dex.game()) => one.level,
            _ => 0,
        };
        Ok(Self {
            dex,
            spots,
            offers_only_moves_and_switches,
            battlers: Side::BOTH.map(|side| std::array::from_fn(|slot| Battler::of(dex, &setup, side, slot as u8))),
            levels: Side::BOTH.map(|side| std::array::from_fn(|slot| level(side, slot))),
            reads: Reads::of(dex, &setup),
            ai_reads: AiReads::of(dex, &setup),
            setup,
        })
    }

    /// The tables.
    #[inline]
    pub fn dex(&self) -> &'a Dex {
        self.dex
    }

    /// The battle's terms.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The spots in play: two, or four in doubles.
    #[inline]
    pub fn spots(&self) -> Spots {
        // Unlike the field, this tells the compiler that the left spots are always in play.
        if self.doubles() { Spots::ALL } else { Spots::LEFT }
    }

    #[inline(always)]
    pub(crate) fn doubles(&self) -> bool {
        rarely(self.setup.doubles)
    }

    /// Whether this badge raises a stat of the Pokémon in this spot.
    #[inline]
    pub(crate) fn badge_boosts(&self, spot: Spot, badge: Badge) -> bool {
        self.setup.badges.has(badge) && spot.side() == Side::Player && self.setup.kind != Kind::Link
    }
}
