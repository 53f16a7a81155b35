//! The type chart, Levitate and Wonder Guard.

use lockon_dex::{Ability, Dex, Move, MoveData, Status, Type};

use super::{Attack, Figure};
use crate::event::{Event, Log};
use crate::state::{Battle, Spot, Verdict, Volatile};

/// How a move's type meets a Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effectiveness {
    /// The chart's multipliers, in the order that they apply. Both are 10 where Levitate decides.
    pub tenths: [u8; 2],
    pub verdict: Verdict,
    /// Levitate or Wonder Guard, if one of them stops the move.
    pub stopped_by: Ability,
}

impl Effectiveness {
    /// For a move of this type against a Pokémon of these types. A move with no power is never super effective or
    /// not very effective.
    #[inline(always)]
    pub fn of(dex: &Dex, kind: Type, has_power: bool, types: [Type; 2], ability: Ability, foresight: bool) -> Self {
        if ability == Ability::Levitate && kind == Type::Ground {
            return Self { tenths: [10; 2], verdict: Verdict::MISSED | Verdict::IMMUNE, stopped_by: ability };
        }
        let tenths = dex.type_chart.against(kind, types, foresight);
        let verdict = match u32::from(tenths[0]) * u32::from(tenths[1]) {
            0 => Verdict::IMMUNE,
            1..=99 if has_power => Verdict::NOT_VERY_EFFECTIVE,
            101.. if has_power => Verdict::SUPER_EFFECTIVE,
            _ => Verdict::empty(),
        };
        if ability == Ability::WonderGuard && has_power && verdict != Verdict::SUPER_EFFECTIVE {
            return Self { tenths, verdict: verdict | Verdict::MISSED, stopped_by: ability };
        }
        Self { tenths, verdict, stopped_by: Ability::None }
    }
}

/// Damage after the chart's multipliers. Each rounds down, but only an immunity makes it 0.
#[inline(always)]
fn scale_by_type(mut damage: u32, tenths: [u8; 2], log: &mut impl Log) -> u32 {
    for tenths in tenths {
        if tenths != 10 {
            damage = (damage * u32::from(tenths) / 10).max(u32::from(tenths != 0));
            let step = match tenths {
                0 => "immune",
                1..10 => "not very effective",
                _ => "super effective",
            };
            log.event(Event::Factor { times: tenths.into(), over: 10 });
            log.event(Event::Working { step, value: damage });
        }
    }
    damage
}

impl Battle {
    /// How a move of this type meets the Pokémon in a spot.
    #[inline(always)]
    pub(crate) fn effectiveness(&self, dex: &Dex, used: Move, kind: Type, target: Spot) -> Effectiveness {
        let target = &self[target];
        Effectiveness::of(
            dex,
            kind,
            dex[used].power != 0,
            target.types,
            target.ability,
            target.has(Volatile::FORESIGHT),
        )
    }

    /// `damage` after the same-type bonus and the chart, and the chart's verdict. Struggle has no type.
    #[inline(always)]
    pub(crate) fn after_types(&self, dex: &Dex, hit: &Attack, damage: u32, log: &mut impl Log) -> (u32, Effectiveness) {
        if hit.used == Move::STRUGGLE {
            return (damage, Effectiveness { tenths: [10; 2], verdict: Verdict::empty(), stopped_by: Ability::None });
        }
        let mut damage = Figure { value: damage, log };
        damage.scale_often(self[hit.user].is(hit.kind), "same type", 15, 10);
        let judged = self.effectiveness(dex, hit.used, hit.kind, hit.target);
        (scale_by_type(damage.value, judged.tenths, damage.log), judged)
    }

    /// Whether Volt Absorb, Water Absorb or Flash Fire takes in a move of this type.
    #[inline]
    pub(crate) fn is_absorbed(&self, data: &MoveData, kind: Type, target: Spot) -> bool {
        match (self[target].ability, kind) {
            (Ability::VoltAbsorb, Type::Electric) | (Ability::WaterAbsorb, Type::Water) => data.power != 0,
            (Ability::FlashFire, Type::Fire) => self.status(target) != Status::Freeze,
            _ => false,
        }
    }
}
