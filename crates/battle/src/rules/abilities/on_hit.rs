//! Abilities that answer a move.

use lockon_chance::{Chance, Draw};
use lockon_dex::{Ability, Move, MoveFlags, Status};

use crate::draws;
use crate::event::{Cause, Log};
use crate::rules::steps::Source;
use crate::rules::{Flow, Halt, Triggers, Turn};
use crate::state::{Added, Spot, Verdict, Volatile};

pub(super) const fn triggers(ability: Ability) -> Triggers {
    use Ability::*;
    Triggers::ABILITY_ON_HIT.only_if(matches!(
        ability,
        ColorChange | RoughSkin | EffectSpore | PoisonPoint | Static | FlameBody | CuteCharm
    ))
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Volt Absorb, Water Absorb and Flash Fire end a move that has passed its accuracy check.
    #[inline(always)]
    pub(crate) fn absorb(&mut self) -> Flow {
        let target = self.target();
        if !self.is_absorbed(self.data(), self.strike.kind, target) {
            return Ok(());
        }
        self.reveal(target);
        if self[target].ability == Ability::FlashFire {
            self[target].volatile.insert(Volatile::FLASH_FIRE);
        } else {
            if !self.has_full_hp(target) {
                self.heal(target, self[target].share_of_hp(4), Cause::Ability);
            }
            self.strike.verdict |= Verdict::IMMUNE;
        }
        Err(Halt::Ended)
    }

    /// Color Change and the abilities that punish contact.
    #[inline(always)]
    pub(crate) fn ability_on_hit(&mut self) {
        if self.has(Triggers::ABILITY_ON_HIT) && self.has_hurt_target() {
            self.answer_hit();
        }
    }

    #[inline(never)]
    fn answer_hit(&mut self) {
        let (user, target) = self.pair();
        let touched = self.data().flags.contains(MoveFlags::CONTACT) && self.is_up(user) && user != target;
        let ability = self[target].ability;
        match ability {
            Ability::ColorChange => self.color_change(target),
            _ if !touched => {}
            Ability::RoughSkin => {
                self.reveal(target);
                self.hurt(user, self[user].share_of_hp(16), Cause::Ability);
                self.check_faint(user);
            }
            Ability::EffectSpore if self.chance.one_in(draws::EFFECT_SPORE, 10) => {
                let spore = self.chance.until(draws::EFFECT_SPORE, 4, |roll| roll != 0);
                self.punish_contact([Status::Sleep, Status::Poison, Status::Paralysis][spore as usize - 1]);
            }
            Ability::PoisonPoint => self.maybe_punish(draws::POISON_POINT, Status::Poison),
            Ability::Static => self.maybe_punish(draws::STATIC, Status::Paralysis),
            Ability::FlameBody => self.maybe_punish(draws::FLAME_BODY, Status::Burn),
            Ability::CuteCharm if self.is_up(target) => self.cute_charm(),
            _ => {}
        }
    }

    fn cute_charm(&mut self) {
        let (user, target) = self.pair();
        let charms = self.chance.one_in(draws::CUTE_CHARM, 3) && self[user].ability != Ability::Oblivious;
        if charms && self.infatuate(user, target) {
            self.reveal(target);
        }
    }

    fn color_change(&mut self, spot: Spot) {
        let kind = self.strike.kind;
        if self.strike.used != Move::STRUGGLE && self.data().power != 0 && !self[spot].is(kind) && self.is_up(spot) {
            self.reveal(spot);
            self.set_type(spot, kind);
        }
    }

    fn maybe_punish(&mut self, why: Draw, status: Status) {
        if self.chance.one_in(why, 3) {
            self.punish_contact(status);
        }
    }

    fn punish_contact(&mut self, status: Status) {
        self.reveal(self.target());
        let before = self.status(self.user());
        self.inflict(self.user(), status, Source::Contact);
        let is_cleared = self.setting.rules.clears_added_effects && self.status(self.user()) == before;
        // GLITCH: it becomes the move's own added effect, which a move of several hits has yet to roll for.
        self.leftovers.blow.added = if is_cleared { Added::Cleared } else { Added::of_status(status) };
    }

    /// Synchronize passes on a poison, burn or paralysis that this move has just caused.
    #[inline]
    pub(crate) fn synchronize(&mut self, holder: Spot, other: Spot) {
        if self.strike.inflicted != Status::None && self[holder].ability == Ability::Synchronize {
            let status = std::mem::take(&mut self.strike.inflicted);
            self.reveal(holder);
            self.inflict(other, if status == Status::Toxic { Status::Poison } else { status }, Source::Move);
        }
    }
}
