//! The type chart, Levitate and Wonder Guard.

use lockon_chance::Chance;
use lockon_dex::{Ability, Dex, Move, Type};

use crate::state::{Recalled, TurnFlags, Verdict};
use crate::turn::Turn;
use crate::{Battle, Event, Log, Spot, Volatile};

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
pub(crate) fn scale_by_type(mut damage: u32, tenths: [u8; 2], log: &mut impl Log) -> u32 {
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
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline(always)]
    fn judge(&self) -> Effectiveness {
        self.effectiveness(self.dex, self.strike.used, self.strike.kind, self.target())
    }

    /// Applies the same-type bonus and the chart to `damage`, and notes the verdict. Struggle has no type.
    #[inline(always)]
    pub(crate) fn apply_types(&mut self, damage: u32) -> u32 {
        if self.strike.used == Move::STRUGGLE {
            return damage;
        }
        let damage = self.battle.with_same_type_bonus(self.user(), self.strike.kind, damage, self.log);
        let judged = self.judge();
        self.note_verdict(judged.verdict, judged.stopped_by);
        scale_by_type(damage, judged.tenths, self.log)
    }

    /// Lets only immunities decide, for damage that the chart does not scale.
    pub(crate) fn check_immunity(&mut self) {
        let judged = self.judge();
        self.note_verdict(judged.verdict & Verdict::NO_EFFECT, judged.stopped_by);
    }

    /// After a miss the game still looks for an immunity, to choose its message. The AI learns from that, and a
    /// rampage ends.
    pub(crate) fn check_immunity_after_miss(&mut self) {
        if self.strike.used == Move::STRUGGLE || self.data().power == 0 {
            return;
        }
        let judged = self.judge();
        let immunity = if judged.stopped_by == Ability::Levitate { Verdict::empty() } else { Verdict::IMMUNE };
        self.note_verdict(judged.verdict & immunity, judged.stopped_by);
    }

    #[inline]
    fn note_verdict(&mut self, verdict: Verdict, stopped_by: Ability) {
        let (user, target) = self.pair();
        self.strike.verdict |= verdict;
        if stopped_by != Ability::None {
            self.reveal(target);
            self[target].last_landed = Recalled::NONE;
        }
        if self.strike.verdict.contains(Verdict::IMMUNE) {
            self[user].this_turn.flags |= TurnFlags::INTERRUPTED;
        }
    }
}
