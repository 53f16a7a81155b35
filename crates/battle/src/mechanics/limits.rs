//! What keeps a Pokémon from picking a move, switching or running.

use lockon_dex::{Ability, Held, Move, Type};

use crate::setting::{Kind, Setting};
use crate::state::{Battle, Slots, Spot, Volatile};

/// Why a move cannot be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Barred {
    #[error("that move slot is empty")]
    Empty,
    #[error("the move has no PP left")]
    NoPp,
    #[error("the move is disabled")]
    Disable,
    #[error("Torment forbids the same move twice in a row")]
    Torment,
    #[error("Taunt forbids moves that do no damage")]
    Taunt,
    #[error("a foe's Imprison seals the move")]
    Imprison,
    #[error("Encore allows only the move that was last used")]
    Encore,
    #[error("the Choice Band allows only the move that was first used")]
    ChoiceBand,
}

/// The abilities that can keep another Pokémon on the field.
pub const TRAPPING_ABILITIES: [Ability; 3] = [Ability::ShadowTag, Ability::ArenaTrap, Ability::MagnetPull];

/// What keeps a Pokémon on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trap {
    /// The ability of the Pokémon in this spot.
    Ability(Spot),
    /// A move, or Birch's need.
    Other,
}

impl Battle {
    /// Whether a foe's Imprison seals this move for the Pokémon in a spot.
    #[inline(always)]
    pub(crate) fn is_imprisoned(&self, setting: &Setting<'_>, spot: Spot, wanted: Move) -> bool {
        let seals = |foe| self[foe].has(Volatile::IMPRISON) && self[foe].moves.contains(&wanted);
        self.anyone_has(Volatile::IMPRISON) && setting.spots().facing(spot).any(seals)
    }

    /// What forbids the move in a slot, its PP aside.
    #[inline]
    pub(crate) fn restriction(&self, setting: &Setting<'_>, spot: Spot, slot: u8) -> Option<Barred> {
        let (battler, wanted) = (&self[spot], self[spot].move_in(slot));
        let is_other_than = |allowed: Move| allowed != Move::NONE && allowed != wanted;
        Some(match () {
            () if wanted == Move::NONE => Barred::Empty,
            () if wanted == battler.disabled_move => Barred::Disable,
            () if battler.has(Volatile::TORMENT) && battler.last_move.get() == Some(wanted) => Barred::Torment,
            () if battler.taunt > 0 && setting.dex[wanted].power == 0 => Barred::Taunt,
            () if self.is_imprisoned(setting, spot, wanted) => Barred::Imprison,
            () if is_other_than(battler.encored_move) => Barred::Encore,
            () if is_other_than(battler.choice_move) && self.held(setting, spot).0 == Held::ChoiceBand => {
                Barred::ChoiceBand
            }
            () => return None,
        })
    }

    /// The move slots that the Pokémon in a spot may pick.
    #[inline(always)]
    pub fn usable_moves(&self, setting: &Setting<'_>, spot: Spot) -> Slots {
        let battler = &self[spot];
        let loaded = Slots::MOVES.matching(|slot| (battler.pp_in(slot) > 0) & (battler.move_in(slot) != Move::NONE));
        let is_free = battler.disabled_move.number() | battler.encored_move.number() | battler.choice_move.number()
            == 0
            && battler.taunt == 0
            && !self.anyone_has(Volatile::TORMENT | Volatile::IMPRISON);
        if is_free { loaded } else { self.unrestricted(setting, spot, loaded) }
    }

    #[inline(never)]
    fn unrestricted(&self, setting: &Setting<'_>, spot: Spot, slots: Slots) -> Slots {
        slots.matching(|slot| self.restriction(setting, spot, slot).is_none())
    }

    #[inline(never)]
    fn trap(&self, setting: &Setting<'_>, spot: Spot) -> Option<Trap> {
        let battler = &self[spot];
        let holds = |other: Spot| match self[other].ability {
            Ability::ShadowTag => other.side() != spot.side(),
            Ability::ArenaTrap => other.side() != spot.side() && battler.is_grounded(),
            Ability::MagnetPull => battler.is(Type::Steel),
            _ => false,
        };
        let by_ability = setting.spots().without(spot).find(|&other| holds(other)).map(Trap::Ability);
        by_ability.or(battler.is_held().then_some(Trap::Other))
    }

    /// Whether a move or an ability forbids the Pokémon in a spot to switch out.
    #[inline(always)]
    pub fn is_trapped(&self, setting: &Setting<'_>, spot: Spot) -> bool {
        self[spot].is_held()
            || (self.anyone(|other| TRAPPING_ABILITIES.contains(&other.ability)) && self.trap(setting, spot).is_some())
    }

    /// Whether Smoke Ball or Run Away makes escape certain.
    pub fn always_escapes(&self, setting: &Setting<'_>, spot: Spot) -> bool {
        self.held(setting, spot).0 == Held::CanAlwaysRun || self[spot].ability == Ability::RunAway
    }

    pub(crate) fn escape_trap(&self, setting: &Setting<'_>, spot: Spot) -> Option<Trap> {
        let is_needed = (setting.setup.kind == Kind::Rescue).then_some(Trap::Other);
        self.trap(setting, spot).or(is_needed).filter(|_| !self.always_escapes(setting, spot))
    }

    /// Whether the Pokémon in a spot may try to run.
    pub fn can_run(&self, setting: &Setting<'_>, spot: Spot) -> bool {
        match setting.setup.kind {
            Kind::Link | Kind::Safari => true,
            kind => !kind.has_trainer() && self.escape_trap(setting, spot).is_none(),
        }
    }
}
