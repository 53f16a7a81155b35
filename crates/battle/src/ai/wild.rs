//! Foes with no trainer.

use lockon_chance::{Chance, Draw};
use lockon_dex::Ability;

use super::scorer::guess_ability;
use super::scores::break_tie;
use super::{Decision, ROLL};
use crate::setting::{Kind, Setting};
use crate::state::{ActionKind, Battle, Safari, Slots, Spot, Volatile};

const SAFARI: Draw = Draw("ai-safari");
const WILD_MOVE: Draw = Draw("wild-move");

/// A wild Pokémon, about to decide.
pub(crate) struct Wild<'a> {
    pub battle: &'a Battle,
    pub setting: &'a Setting<'a>,
    pub spot: Spot,
    /// The move slots to pick from, of which there is at least one.
    pub usable: Slots,
}

impl Wild<'_> {
    /// Its decision, and whether it first tried the move that Torment forbids. GLITCH: that ends Fury Cutter's streak.
    pub fn decide(&self, chance: &mut impl Chance) -> (Decision, bool) {
        match self.setting.setup.kind {
            Kind::Safari | Kind::Roamer | Kind::Rescue => (self.stay_or_flee(chance), false),
            _ => self.pick_move(chance),
        }
    }

    /// Any usable move, each as likely.
    ///
    /// GLITCH: the game names scoring passes for legendary and scripted foes, but never consults its AI for them.
    fn pick_move(&self, chance: &mut impl Chance) -> (Decision, bool) {
        let wild = &self.battle[self.spot];
        let spoils_streak = wild.has(Volatile::TORMENT) && wild.fury_cutter > 0;
        let spoilers = Slots::MOVES.matching(|slot| spoils_streak && wild.last_move.get() == Some(wild.move_in(slot)));
        let mut draw = |among: Slots| chance.until(WILD_MOVE, 4, |slot| among.has(slot as u8)) as u8;
        let first = draw(self.usable | spoilers);
        let fumbles = !self.usable.has(first);
        (Decision::to(ActionKind::Move, if fumbles { draw(self.usable) } else { first }), fumbles)
    }

    /// For a roaming Pokémon, one in the Safari Zone, or Birch's chaser. They go through the trainer's AI, with no scoring pass.
    fn stay_or_flee(&self, chance: &mut impl Chance) -> Decision {
        (0..4).for_each(|_| chance.waste(ROLL));
        let kind = self.setting.setup.kind;
        let leaves = match kind {
            Kind::Safari => chance.below(SAFARI, 100, self.safari_flee_percent()),
            Kind::Rescue => self.relents(),
            _ => self.roams_away(chance),
        };
        match kind {
            _ if leaves => Decision::to(ActionKind::Run, 0),
            Kind::Safari => Decision::to(ActionKind::Watch, 0),
            _ => Decision::to(ActionKind::Move, break_tie(self.setting, self.usable, chance)),
        }
    }

    fn safari_flee_percent(&self) -> u32 {
        let twentieths =
            u32::from(Safari::factor(self.setting.dex[self.battle[self.spot].species].safari_flee_rate)).max(2);
        5 * match self.battle.field.safari {
            Safari { escape_factor, .. } if self.setting.rules.has_pokeblocks => escape_factor.into(),
            Safari { angry: 1.., .. } => (twentieths * 2).min(20),
            Safari { eating: 1.., .. } => (twentieths / 4).max(1),
            _ => twentieths,
        }
    }

    /// Birch's chaser leaves before the player could lose.
    fn relents(&self) -> bool {
        let opponent = self.spot.across();
        100 * u32::from(self.battle.hp(opponent)) / u32::from(self.battle[opponent].max_hp) <= 20
    }

    /// A roaming Pokémon flees unless it believes itself trapped. It asks again for each move that has PP.
    fn roams_away(&self, chance: &mut impl Chance) -> bool {
        let roamer = &self.battle[self.spot];
        let suspects = self.battle.suspected_abilities(self.setting, Spot::PlayerLeft);
        let mut fears = |trap| guess_ability(self.setting, suspects, chance, |ability| ability == trap) == trap;
        !roamer.is_pinned()
            && Slots::MOVES.filter(|&slot| roamer.pp_in(slot) > 0).any(|_| {
                !fears(Ability::ShadowTag) && (roamer.ability == Ability::Levitate || !fears(Ability::ArenaTrap))
            })
    }
}
