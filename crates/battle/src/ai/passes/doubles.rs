//! Emerald's pass for double battles, which minds both partners.

use lockon_chance::Chance;
use lockon_dex::{Ability, Item, Move, MoveData, Stat, Status, Type};

use crate::ai::scorer::{Scorer, is_compared, when};
use crate::state::{Battler, Volatile};

const FRIENDLY_FIRE: i8 = -30;

/// Whether believing another Pokémon to have this ability could change this pass's score for a move.
pub(in crate::ai) fn heeds(used: Move, data: &MoveData, ability: Ability) -> bool {
    match ability {
        Ability::LightningRod => data.kind == Type::Electric,
        Ability::Guts => matches!(used, Move::TOXIC | Move::WILL_O_WISP),
        Ability::ShadowTag | Ability::PurePower | Ability::Truant | Ability::Levitate => used == Move::SKILL_SWAP,
        _ => false,
    }
}

fn feeds_flash_fire(data: &MoveData, partner: &Battler) -> bool {
    data.kind == Type::Fire && partner.ability == Ability::FlashFire && !partner.has(Volatile::FLASH_FIRE)
}

/// Whether this pass could do other than rule a move out against this partner.
pub(in crate::ai) fn may_help(used: Move, data: &MoveData, partner: &Battler) -> bool {
    matches!(used, Move::HELPING_HAND | Move::SKILL_SWAP | Move::SWAGGER | Move::TOXIC | Move::WILL_O_WISP)
        || (is_compared(data) && feeds_flash_fire(data, partner))
}

impl<C: Chance> Scorer<'_, C> {
    pub(super) fn doubles(&mut self) -> i8 {
        if self.duel.target == self.duel.user.ally() { self.at_partner() } else { self.at_opponent() }
    }

    fn at_opponent(&mut self) -> i8 {
        let (battle, ally) = (self.duel.battle, self.duel.user.ally());
        match (self.used, self.data.kind) {
            (Move::SKILL_SWAP, _) if self.user.ability == Ability::Truant => 5,
            (Move::SKILL_SWAP, _) => when(self.suspects(&[Ability::ShadowTag, Ability::PurePower]), 2),
            (Move::EARTHQUAKE | Move::MAGNITUDE, _) => shake(&battle[ally]),
            (_, Type::Electric) => {
                let beside = self.duel.target.ally();
                let may_be_drawn = self.knows_ability(beside, Ability::LightningRod) != Some(false);
                when(may_be_drawn, if battle[beside].is(Type::Ground) { -10 } else { -2 })
            }
            (_, Type::Fire) => when(self.user.has(Volatile::FLASH_FIRE), 1),
            _ if self.user.ability == Ability::Guts => {
                let is_helped = battle.is_up(ally) && battle[ally].moves.contains(&Move::HELPING_HAND);
                when(is_helped && self.is_strongest().is_some(), 1)
            }
            // GLITCH: this was meant for a user with Guts.
            _ if self.status() != Status::None => self.is_strongest().map_or(-5, |is| if is { 3 } else { 1 }),
            _ => 0,
        }
    }

    fn at_partner(&mut self) -> i8 {
        let (partner, is_ranked) = (self.target, self.is_strongest().is_some());
        let points = match self.used {
            _ if is_ranked => feeds_flash_fire(self.data, partner).then_some(3),
            Move::SKILL_SWAP => self.swap_with_partner(),
            Move::TOXIC | Move::WILL_O_WISP => {
                // GLITCH: it looks at the user's HP, not the partner's.
                (self.suspects(&[Ability::Guts]) && self.target_status() == Status::None && self.hp > 90).then_some(5)
            }
            Move::HELPING_HAND => Some(if self.luck(64) { -1 } else { 2 }),
            Move::SWAGGER => (partner.item == Item::PERSIM_BERRY).then(|| when(partner.stage(Stat::Attack) <= 1, 3)),
            _ => None,
        };
        points.unwrap_or(FRIENDLY_FIRE)
    }

    /// GLITCH: the case for Compound Eyes reads its moves from odd addresses, and so never passes on the console.
    fn swap_with_partner(&mut self) -> Option<i8> {
        if self.suspects(&[Ability::Truant]) {
            return Some(10);
        }
        let lends_levitate = self.user.ability == Ability::Levitate && !self.suspects(&[Ability::Levitate]);
        (lends_levitate && self.target.types == [Type::Electric; 2]).then_some(2)
    }
}

/// Earthquake by how the partner takes it. GLITCH: Steel is not on the list, and a fallen partner counts.
fn shake(partner: &Battler) -> i8 {
    if !partner.is_grounded() {
        2
    } else if [Type::Fire, Type::Electric, Type::Poison, Type::Rock].into_iter().any(|kind| partner.is(kind)) {
        -10
    } else {
        -3
    }
}
