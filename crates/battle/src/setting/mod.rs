//! What never changes in a battle.

mod bag;
mod kind;
mod memo;
mod pairing;
mod reads;
mod rules;
mod setup;
mod shortcut;

use std::array::from_fn;

use lockon_dex::{Ai, Badge, Dex, PARTY_SIZE, Stat};

pub use bag::{BagEffect, Cure};
pub use kind::{Kind, OrderRules, Terrain};
pub use lockon_dex::Style;
use pairing::Pairings;
pub(crate) use pairing::{FixedScores, Look, Matchup, Pairing};
pub(crate) use reads::{AiReads, Reads, Telling};
pub(crate) use rules::{AiRules, Rules};
pub use setup::{Setup, SetupError};
pub use shortcut::Shortcut;

use crate::hint::rarely;
use crate::state::{Battler, Side, Slots, Spot, Spots};

/// The badge that raises each of the player's stats by a tenth, in the order of [`Stat`].
const BOOSTS: [Badge; 5] = [Badge::First, Badge::Fifth, Badge::Seventh, Badge::Seventh, Badge::Third];

/// A checked [`Setup`], with the tables and the rules that it is played by.
#[derive(Clone, Debug)]
pub struct Setting<'a> {
    pub(crate) dex: &'a Dex,
    pub(crate) rules: Rules,
    pub(crate) setup: Setup,
    /// Those in which a trainer scores moves.
    pub(crate) passes: Ai,
    pub(crate) spots: Spots,
    /// The party slots that may stand in each spot.
    pub(crate) reserves: [Slots; 4],
    /// Each party member as it would stand on coming in at the start.
    pub(crate) battlers: [[Battler; PARTY_SIZE]; 2],
    /// The levels that their stats are for; 0 for the player's Deoxys, whose stats count each EV as it is gained.
    pub(crate) levels: [[u8; PARTY_SIZE]; 2],
    /// Which stats a badge raises, on each side.
    boosted: [[bool; 5]; 2],
    pub(crate) reads: Reads,
    pub(crate) ai_reads: AiReads,
    pub(crate) pairings: Pairings,
    /// What each of the trainer's items does.
    pub(crate) foe_effects: Vec<Option<BagEffect>>,
    /// No target to pick, no item to use and no running.
    pub(crate) offers_only_moves_and_switches: bool,
    forgone: Shortcut,
}

impl<'a> Setting<'a> {
    /// Checks a setup. `reads` is asked, once it has passed, what the rules and the AI could read in it.
    pub(crate) fn checked(
        dex: &'a Dex,
        mut setup: Setup,
        reads: impl FnOnce(&Setup, &Rules) -> (Reads, AiReads),
    ) -> Result<Self, SetupError> {
        let rules = Rules::of(dex.game(), setup.doubles);
        setup.kind = setup.kind.in_game(dex.game())?;
        setup.check(dex)?;
        setup.badges = setup.badges.named_in(dex.game().region());
        let (reads, ai_reads) = reads(&setup, &rules);
        let has_items = setup.kind != Kind::Link && setup.bag.as_ref().is_some_and(|bag| !bag.is_empty());
        let level = |side, slot: usize| match setup.party(side).get(slot) {
            Some(one) if side == Side::Foe || !one.species.takes_form_of_game(dex.game()) => one.level,
            _ => 0,
        };
        Ok(Self {
            dex,
            rules,
            passes: rules.ai.passes_of(setup.ai),
            spots: if setup.doubles { Spots::ALL } else { Spots::LEFT },
            reserves: from_fn(|index| setup.reserves(Spot::at(index as u8))),
            battlers: Side::BOTH.map(|side| from_fn(|slot| Battler::of(dex, &setup, side, slot as u8))),
            levels: Side::BOTH.map(|side| from_fn(|slot| level(side, slot))),
            boosted: [BOOSTS.map(|badge| setup.badges.has(badge) && setup.kind != Kind::Link), [false; 5]],
            reads,
            ai_reads,
            pairings: Pairings::of(&setup),
            foe_effects: setup.foe_items.iter().map(|&item| BagEffect::of(item)).collect(),
            offers_only_moves_and_switches: setup.kind.has_trainer() && !setup.doubles && !has_items,
            forgone: Shortcut::empty(),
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

    /// Whether a side's choices come from outside.
    #[inline]
    pub(crate) fn asks(&self, side: Side) -> bool {
        if side == Side::Player { self.setup.kind != Kind::Wally } else { self.setup.kind.asks_foe() }
    }

    /// Whether a badge raises this stat of the Pokémon in a spot.
    #[inline(always)]
    pub(crate) fn badge_boosts(&self, spot: Spot, stat: Stat) -> bool {
        self.boosted[spot.side()][stat as usize]
    }
}

impl Battler {
    /// A party member as the setup has it, but for its item and moves. Blank for an empty slot.
    fn of(dex: &Dex, setup: &Setup, side: Side, slot: u8) -> Self {
        let Some(pokemon) = setup.party(side).get(usize::from(slot)) else { return Self::default() };
        let [max_hp, stats @ ..] = pokemon.stats;
        Self {
            species: pokemon.species,
            max_hp,
            stats,
            slot,
            ability: pokemon.ability,
            types: dex[pokemon.species].types,
            newness: 2,
            ivs_of: 2 * slot + side as u8,
            ..Self::default()
        }
    }
}
