//! One hit, from the critical roll to the faint.

use lockon_chance::Chance;
use lockon_dex::{Effect, Held};

use super::Attack;
use crate::state::{Progress, TurnFlags, Verdict};
use crate::turn::{Flow, Halt, Rest, Triggers, Turn, Unrolled};
use crate::{Event, Log, Volatile, draws};

/// How many values the random factor takes.
pub(crate) const ROLLS: u32 = 16;

/// Damage after the random factor, which is 100% at roll 0 and 85% at roll 15.
#[inline]
pub(crate) fn rolled(damage: u32, roll: u32) -> u32 {
    (damage * (100 - roll) / 100).max(u32::from(damage > 0))
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The hit that the move under way makes on its target.
    #[inline]
    pub(crate) fn attack(&self) -> Attack {
        let (strike, (user, target)) = (&self.strike, self.pair());
        let listed = Attack::new(self.battle, self.setting, strike.used, user, target);
        Attack {
            power: if strike.power == 0 { listed.power } else { strike.power.into() },
            kind: strike.kind,
            critical: strike.is(Progress::CRITICAL),
            doubled: strike.is(Progress::DOUBLED),
            ..listed
        }
    }

    /// The formula and the type chart.
    #[inline(always)]
    pub(crate) fn typed_damage(&mut self) -> u32 {
        let damage = self.battle.damage(self.setting, &self.attack(), self.log);
        self.apply_types(damage)
    }

    /// The damage of one whole hit: the critical roll, the formula, the chart, the random factor, and endurance.
    #[inline(never)]
    pub(crate) fn work_out_hit(&mut self) -> u32 {
        self.roll_critical();
        let damage = self.typed_damage();
        self.vary(damage)
    }

    /// [`Self::work_out_hit`], then the `rest` of the effect. Nothing may follow it.
    #[inline(always)]
    pub(crate) fn work_out_hit_then(&mut self, rest: Rest<C, L>) -> Flow {
        self.roll_critical();
        let damage = self.typed_damage();
        self.vary_then(damage, rest)
    }

    /// [`Self::vary`], then the `rest` of the effect. Nothing may follow it, since the enumerator pauses here so that
    /// the rolls share the work done so far.
    #[inline(always)]
    pub(crate) fn vary_then(&mut self, damage: u32, rest: Rest<C, L>) -> Flow {
        if self.pauses {
            self.unrolled = Some(Unrolled { damage, rest });
            return Err(Halt::Handled);
        }
        let damage = self.vary(damage);
        rest(self, damage)
    }

    /// The random factor, then endurance.
    #[inline]
    pub(crate) fn vary(&mut self, damage: u32) -> u32 {
        let damage = self.roll_damage(damage);
        self.settle_damage(damage)
    }

    #[inline(always)]
    pub(crate) fn roll_damage(&mut self, damage: u32) -> u32 {
        // Every roll that takes all there is to take is one outcome.
        let (target, works) = (self.target(), self.strike.works());
        let enough = u32::from(works) * u32::from(self.hp(target).max(self[target].substitute.into()));
        self.roll_damage_up_to(damage, if C::IN_GAME_ORDER { u32::MAX } else { enough })
    }

    #[inline(always)]
    pub(crate) fn roll_damage_up_to(&mut self, damage: u32, cap: u32) -> u32 {
        let value = self.chance.grouped(draws::DAMAGE, ROLLS, |roll| rolled(damage, roll).min(cap));
        self.say(Event::Working { step: "random factor", value });
        value
    }

    /// Endurance, for a move's own damage.
    #[inline(always)]
    pub(crate) fn settle_damage(&mut self, damage: u32) -> u32 {
        self.spare_last_hp(damage, self.data().effect == Effect::FalseSwipe)
    }

    /// Rolls for the target's Focus Band. GLITCH: once it works, it works for every later hit of the action.
    #[inline(always)]
    pub(crate) fn roll_focus_band(&mut self) -> bool {
        let target = self.target();
        let (held, percent) = if self.has(Triggers::FOCUS_BAND) { self.held(target) } else { (Held::None, 0) };
        if held == Held::FocusBand && self.chance.below(draws::FOCUS_BAND, 100, percent) {
            self.note_item(target);
            self.marks.focus_banded.insert(target);
        }
        self.marks.focus_banded.has(target)
    }

    /// Damage after Endure, Focus Band and False Swipe.
    #[inline(always)]
    pub(crate) fn spare_last_hp(&mut self, damage: u32, merciful: bool) -> u32 {
        let (target, banded) = (self.target(), self.roll_focus_band());
        let (enduring, hp) = (self[target].did(TurnFlags::ENDURING), u32::from(self.hp(target)));
        if !(merciful || enduring || banded) || damage < hp || self[target].has(Volatile::SUBSTITUTE) {
            return damage;
        }
        self.strike.verdict.set(Verdict::ENDURED, enduring);
        if (enduring || banded) && self.strike.works() {
            self.say(Event::Endured { spot: target });
        }
        hp.saturating_sub(1)
    }

    /// Deals the damage, rolls for the added effect, and lets the target faint.
    #[inline(always)]
    pub(crate) fn land(&mut self, damage: u32) -> Flow {
        let dealt = self.deal(damage);
        self.roll_added_effect(dealt)?;
        self.check_target_faint();
        Ok(())
    }

    /// Everything of a plain hit that follows the accuracy check.
    #[inline(never)]
    pub(crate) fn strike_target(&mut self) -> Flow {
        self.work_out_hit_then(|turn, damage| turn.land(damage))
    }
}
