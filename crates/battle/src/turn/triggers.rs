//! Which rare stages of a turn the abilities and items on the field take part in.
//!
//! Such a stage starts with one test of this mask. An ability or item that is added to a stage must be listed here.

use bitflags::bitflags;
use lockon_dex::{Ability, Held};
use strum::VariantArray;

use crate::steps::warded_by;
use crate::{Battle, Setting, Spot};

bitflags! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Triggers: u16 {
        const ABILITY_AT_END_OF_TURN = 1;
        const ABILITY_ON_ENTRY = 1 << 1;
        const ABILITY_ON_HIT = 1 << 2;
        const CURING_ABILITY = 1 << 3;
        const FORECAST = 1 << 4;
        const PRESSURE = 1 << 5;
        const TRAPPING_ABILITY = 1 << 6;
        const CHOICE_BAND = 1 << 7;
        const CURING_ITEM = 1 << 8;
        const FOCUS_BAND = 1 << 9;
        const ITEM_AT_END_OF_TURN = 1 << 10;
        const ITEM_ON_HIT = 1 << 11;
        const QUICK_CLAW = 1 << 12;
        const WHITE_HERB = 1 << 13;
    }
}

const BY_ABILITY: [Triggers; Ability::VARIANTS.len()] = {
    use Ability::*;
    let (mut table, mut index) = ([Triggers::empty(); _], 0);
    while index < table.len() {
        table[index] = match Ability::VARIANTS[index] {
            RainDish | ShedSkin | SpeedBoost | Truant => Triggers::ABILITY_AT_END_OF_TURN,
            ColorChange | CuteCharm | EffectSpore | FlameBody | PoisonPoint | RoughSkin | Static => {
                Triggers::ABILITY_ON_HIT
            }
            Oblivious | OwnTempo => Triggers::CURING_ABILITY,
            ability if warded_by(ability).is_some() => Triggers::CURING_ABILITY,
            AirLock | CloudNine | Drizzle | Drought | Intimidate | SandStream | Trace => Triggers::ABILITY_ON_ENTRY,
            Forecast => Triggers::FORECAST.union(Triggers::ABILITY_ON_ENTRY),
            Pressure => Triggers::PRESSURE,
            ArenaTrap | MagnetPull | ShadowTag => Triggers::TRAPPING_ABILITY,
            _ => Triggers::empty(),
        };
        index += 1;
    }
    table
};

impl Triggers {
    #[inline(always)]
    pub fn of_ability(ability: Ability) -> Self {
        BY_ABILITY[ability as usize]
    }

    #[inline(always)]
    fn of_item(held: Held) -> Self {
        use Held::*;
        match held {
            CureAttract | CureBrn | CureConfusion | CureFrz | CurePar | CurePsn | CureSlp | CureStatus => {
                Self::CURING_ITEM | Self::ITEM_AT_END_OF_TURN
            }
            RestoreStats => Self::CURING_ITEM | Self::ITEM_AT_END_OF_TURN | Self::WHITE_HERB,
            Leftovers | RestoreHp | RestorePp | ConfuseBitter | ConfuseDry | ConfuseSour | ConfuseSpicy
            | ConfuseSweet | AttackUp | CriticalUp | DefenseUp | RandomStatUp | SpAttackUp | SpDefenseUp | SpeedUp => {
                Self::ITEM_AT_END_OF_TURN
            }
            ChoiceBand => Self::CHOICE_BAND,
            FocusBand => Self::FOCUS_BAND,
            Flinch | ShellBell => Self::ITEM_ON_HIT,
            QuickClaw => Self::QUICK_CLAW,
            _ => Self::empty(),
        }
    }

    /// Those of the Pokémon in a spot.
    #[inline(always)]
    pub fn at(battle: &Battle, setting: &Setting<'_>, spot: Spot) -> Self {
        Self::of_ability(battle[spot].ability) | Self::of_item(battle.held(setting, spot).0)
    }
}
