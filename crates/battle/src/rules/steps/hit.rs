//! One hit, from the critical roll to the faint.

use lockon_chance::Chance;
use lockon_dex::{Effect, Held, Status};

use crate::draws;
use crate::event::{Event, Log};
use crate::mechanics::{Attack, ROLLS, rolled};
use crate::rules::{Flow, Halt, Hit, Rest, Triggers, Turn, Unrolled};
use crate::setting::Shortcut;
use crate::state::{Amount, Blow, TurnFlags, Verdict, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The plain hit that the move under way makes on its target.
    #[inline]
    pub(crate) fn attack(&self) -> Attack {
        let (strike, (user, target)) = (&self.strike, self.pair());
        let listed = Attack::new(self.battle, self.setting, strike.used, user, target);
        let power = if strike.power == 0 { listed.power } else { strike.power.into() };
        Attack { power, kind: strike.kind, doubled: self.leftovers.blow.doubled, ..listed }
    }

    /// The formula and the type chart.
    #[inline(always)]
    pub(crate) fn typed_damage(&mut self, hit: &Attack) -> u32 {
        let pinch = self.column(hit.user).and_then(|_| hit.pinch(self.battle));
        let in_a_pinch = pinch.map(|limit| self.has_at_most(hit.user, limit));
        let damage = self.battle.damage(self.setting, &Attack { in_a_pinch, ..*hit }, self.log);
        self.apply_types(hit, damage)
    }

    /// A hit up to the random factor: the critical roll, the formula and the type chart.
    #[inline(always)]
    pub(crate) fn work_out(&mut self, blow: Blow) -> Hit {
        let (critical, plain) = (self.roll_critical(), self.attack());
        let damage = self.typed_damage(&Attack { critical, doubled: blow.doubled | plain.doubled, ..plain });
        Hit { damage, added: blow.added }
    }

    /// [`Self::vary`], then the `rest` of the effect. Nothing may follow it, since the enumerator pauses here so that
    /// the rolls share the work done so far.
    #[inline(always)]
    pub(crate) fn vary_then(&mut self, hit: Hit, rest: Rest<C, L>) -> Flow {
        if self.pauses && self.spread.is_none() {
            self.unrolled = Some(Unrolled { hit, rest });
            return Err(Halt::Handled);
        }
        let damage = self.vary(hit.damage);
        rest(self, Hit { damage, added: hit.added })
    }

    /// Forgets what the last hit or target made of the move.
    #[inline]
    pub(crate) fn next_hit(&mut self) {
        (self.strike.verdict, self.strike.inflicted) = (Verdict::empty(), Status::None);
        self.leftovers.blow = Blow { reaches: self.leftovers.blow.reaches, ..Blow::PLAIN };
        self.leftovers.bonded = false;
    }

    /// The random factor, then endurance.
    #[inline]
    pub(crate) fn vary(&mut self, damage: u32) -> Amount {
        let damage = self.roll_damage(damage);
        self.settle_damage(damage)
    }

    #[inline(always)]
    pub(crate) fn roll_damage(&mut self, damage: u32) -> Amount {
        // Every roll that takes all there is to take is one outcome.
        let (target, works) = (self.target(), self.strike.works());
        let cover = u32::from(self[target].substitute);
        if let Some(column) = self.column(target).filter(|_| works && damage > 0) {
            return self.roll_rows(column, damage, cover);
        }
        let enough = if works { u32::from(self.hp(target)).max(cover) } else { 0 };
        self.roll_damage_up_to(damage, if self.takes(Shortcut::CAPPED_DAMAGE) { enough } else { u32::MAX }).into()
    }

    #[inline(always)]
    pub(crate) fn roll_damage_up_to(&mut self, damage: u32, cap: u32) -> u32 {
        let value = self.chance.grouped(draws::DAMAGE, ROLLS, |roll| rolled(damage, roll).min(cap));
        self.say(Event::Working { step: "random factor", value });
        value
    }

    /// Endurance, for a move's own damage.
    #[inline(always)]
    pub(crate) fn settle_damage(&mut self, damage: impl Into<Amount>) -> Amount {
        self.spare_last_hp(damage.into(), self.data().effect == Effect::FalseSwipe)
    }

    /// Rolls for the target's Focus Band. GLITCH: once it works, it works for every later hit of the action.
    #[inline(always)]
    pub(crate) fn roll_focus_band(&mut self) -> bool {
        let target = self.target();
        let (held, percent) = if self.has(Triggers::FOCUS_BAND) { self.held(target) } else { (Held::None, 0) };
        if held == Held::FocusBand && self.chance.below(draws::FOCUS_BAND, 100, percent) {
            self.note_item(target);
            self.leftovers.focus_banded.insert(target);
        }
        self.leftovers.focus_banded.has(target)
    }

    /// Damage after Endure, Focus Band and False Swipe.
    #[inline(always)]
    pub(crate) fn spare_last_hp(&mut self, damage: Amount, merciful: bool) -> Amount {
        let (target, banded) = (self.target(), self.roll_focus_band());
        let enduring = self[target].did(TurnFlags::ENDURING);
        let is_spared = (merciful || enduring || banded) && !self[target].has(Volatile::SUBSTITUTE);
        if !is_spared || !self.has_at_most(target, damage) {
            return damage;
        }
        self.strike.verdict.set(Verdict::ENDURED, enduring);
        if (enduring || banded) && self.strike.works() {
            self.say(Event::Endured { spot: target });
        }
        self.hp(target).saturating_sub(1).into()
    }

    /// Deals the damage, rolls for the added effect, and lets the target faint.
    #[inline(always)]
    pub(crate) fn land(&mut self, hit: Hit<impl Into<Amount>>) -> Flow {
        let dealt = self.deal(hit.damage);
        self.roll_added_effect(hit.added, dealt)?;
        self.check_target_faint();
        Ok(())
    }

    /// Everything of a hit that follows the accuracy check.
    #[inline(never)]
    pub(crate) fn strike_target(&mut self, blow: Blow) -> Flow {
        let hit = self.work_out(blow);
        self.vary_then(hit, |turn, hit| turn.land(hit))
    }
}
