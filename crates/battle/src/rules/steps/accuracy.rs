//! Whether a move reaches its target.

use lockon_chance::Chance;
use lockon_dex::{Ability, Effect, Held, Move, Stat, Type};
use lockon_order::Weather;

use crate::draws;
use crate::event::{Event, Log};
use crate::mechanics::Figure;
use crate::rules::{Flow, Halt, Turn};
use crate::setting::Kind;
use crate::state::{Battler, Blow, Recalled, Side, Tutorial, Verdict, Volatile};

/// The accuracy at each net stage from -6 to 6, in percent of the move's own.
const STAGE_PERCENT: [u32; 13] = [33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300];

/// How an accuracy check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landing {
    Hit,
    Protected,
    Hidden,
    Missed,
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Ends the move unless it hits.
    #[inline]
    pub(crate) fn aim(&mut self) -> Flow {
        if self.hits()? { Ok(()) } else { Err(Halt::Ended) }
    }

    /// The accuracy check. An ability that absorbs the move ends it here.
    #[inline]
    pub(crate) fn hits(&mut self) -> Flow<bool> {
        self.hits_with(Blow::PLAIN)
    }

    /// The same for a blow that may reach into hiding.
    pub(crate) fn hits_with(&mut self, blow: Blow) -> Flow<bool> {
        let target = self.target();
        // GLITCH: the first battle's test for a damaging move reads move 0, so every move waits for this lesson.
        if !self.skips_accuracy(Tutorial::STATS) {
            let reaches = blow.reaches | std::mem::take(&mut self.leftovers.blow.reaches);
            let landing = self.landing(self.strike.used, self.strike.kind, reaches);
            if landing != Landing::Hit {
                self.strike.verdict |= Verdict::MISSED;
                self.say(if landing == Landing::Protected {
                    Event::Protected { target }
                } else {
                    Event::Missed { target }
                });
            }
            if landing == Landing::Missed {
                self.check_immunity_after_miss();
            }
        }
        self.connects()
    }

    /// Whether a tutorial waives the check: Pokédude's always, the first battle for the player until this lesson.
    #[inline]
    pub(crate) fn skips_accuracy(&self, lesson: Tutorial) -> bool {
        match self.kind() {
            Kind::FirstBattle => self.user().side() == Side::Player && !self.field.tutorial.contains(lesson),
            kind => kind == Kind::Pokedude,
        }
    }

    #[inline(always)]
    fn connects(&mut self) -> Flow<bool> {
        let target = self.target();
        if !self.strike.works() {
            self[target].last_landed = Recalled::NONE;
            return Ok(false);
        }
        self.take_bond();
        self.absorb().map(|()| true)
    }

    /// The target's Destiny Bond takes hold of a foe that reaches it.
    #[inline]
    pub(crate) fn take_bond(&mut self) {
        let (user, target) = self.pair();
        if self[target].has(Volatile::DESTINY_BOND) && user.side() != target.side() {
            self.leftovers.bonded = true;
        }
    }

    #[inline]
    pub(crate) fn is_locked_on(&self) -> bool {
        self[self.target()].locked_on_by.has(self.user())
    }

    #[inline(always)]
    pub(crate) fn landing(&mut self, used: Move, kind: Type, reaches: bool) -> Landing {
        if self.is_blocked() {
            Landing::Protected
        } else if self.is_locked_on() {
            Landing::Hit
        } else if self[self.target()].has(Volatile::HIDDEN) && !reaches {
            Landing::Hidden
        } else if self.hit_percent(used, kind).is_none_or(|percent| self.chance.below(draws::ACCURACY, 100, percent)) {
            Landing::Hit
        } else {
            Landing::Missed
        }
    }

    /// What the roll mod 100 must be below, or `None` for a move that makes no roll.
    #[inline(always)]
    fn hit_percent(&mut self, used: Move, kind: Type) -> Option<u32> {
        let (data, weather) = (&self.dex[used], self.weather());
        let listed = match (data.effect, weather) {
            (Effect::AlwaysHit | Effect::VitalThrow, _) | (Effect::Thunder, Weather::Rain) => return None,
            (Effect::Thunder, Weather::Sun) => 50,
            _ => u32::from(data.accuracy),
        };
        let (user, target) = (&self.battle[self.strike.user], &self.battle[self.strike.target]);
        let evasion = if target.has(Volatile::FORESIGHT) { 0 } else { target.stage(Stat::Evasion) };
        let stage = (user.stage(Stat::Accuracy) - evasion).clamp(-Battler::MAX_STAGE, Battler::MAX_STAGE);
        let (held, strength) = self.battle.held(self.setting, self.strike.target);
        let mut percent = Figure::new("accuracy", listed, self.log);
        percent.scale(stage != 0, "stages", STAGE_PERCENT[(stage + Battler::MAX_STAGE) as usize], 100);
        percent.scale(user.ability == Ability::CompoundEyes, "Compound Eyes", 130, 100);
        percent.scale(target.ability == Ability::SandVeil && weather == Weather::Sandstorm, "Sand Veil", 80, 100);
        percent.scale(user.ability == Ability::Hustle && kind.is_physical(), "Hustle", 80, 100);
        percent.scale(held == Held::EvasionUp, "held item", 100_u32.saturating_sub(strength), 100);
        Some(percent.value)
    }

    /// For a move that makes no roll: fails it if the target hides or protects itself.
    pub(crate) fn require_in_reach(&mut self) -> Flow {
        self.require_in_reach_unless(self.is_locked_on())
    }

    pub(crate) fn require_in_reach_unless(&mut self, assured: bool) -> Flow {
        let reached = if self.skips_accuracy(Tutorial::DAMAGE) {
            self.connects()?
        } else {
            assured || !(self[self.target()].has(Volatile::HIDDEN) || self.is_blocked())
        };
        self.require(reached)
    }
}
