//! What a hit may do beside damage.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Stat, Status};

use super::Source;
use crate::draws;
use crate::event::{Cause, Log};
use crate::rules::{Flow, Turn};
use crate::setting::Shortcut;
use crate::state::{Added, Amount, TurnFlags};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Rolls for the move's added effect, after a hit that took `dealt` HP.
    #[inline]
    pub(crate) fn roll_added_effect(&mut self, added: Added, dealt: Amount) -> Flow {
        let left_over = std::mem::take(&mut self.leftovers.blow.added);
        let added = if added == Added::None { left_over } else { added };
        if added <= Added::Cleared
            || !self.strike.works()
            || (!L::LISTENS && self.takes(Shortcut::MOOT_EFFECTS) && self.is_moot(added))
        {
            self.chance.waste(draws::EFFECT);
            return Ok(());
        } else if added.needs_no_roll() {
            return self.apply_added(added, Source::Certain, dealt);
        }
        let percent =
            u32::from(self.data().effect_chance) << u32::from(self[self.user()].ability == Ability::SereneGrace);
        if self.chance.below(draws::EFFECT, 100, percent + u32::from(self.setting.rules.effect_roll_may_equal)) {
            self.apply_added(added, if percent >= 100 { Source::Certain } else { Source::Added }, dealt)?;
        }
        Ok(())
    }

    /// Whether an added effect is sure to come to nothing, so that the enumerator need not branch on it.
    #[inline]
    fn is_moot(&self, added: Added) -> bool {
        let target = self.target();
        match added {
            // Inner Focus shows itself only against a certain flinch.
            Added::Flinch if self[target].ability != Ability::InnerFocus && !self.acts_later(target) => true,
            _ => added <= Added::LowerAccuracy && !self.is_up(target),
        }
    }

    #[inline(never)]
    fn apply_added(&mut self, added: Added, source: Source, dealt: Amount) -> Flow {
        let (user, target) = self.pair();
        match added {
            Added::None | Added::Cleared => {}
            Added::Sleep => self.inflict(target, Status::Sleep, source),
            Added::Steal => return self.steal(),
            _ if !self.is_exposed(if added.is_on_user() { user } else { target }) => {}
            Added::Poison => self.inflict(target, Status::Poison, source),
            Added::Toxic => self.inflict(target, Status::Toxic, source),
            Added::Burn => self.inflict(target, Status::Burn, source),
            Added::Freeze => self.inflict(target, Status::Freeze, source),
            Added::Paralysis => self.inflict(target, Status::Paralysis, source),
            Added::TriAttack => self.tri_attack(),
            Added::Confusion => self.confuse(target, source),
            Added::Flinch | Added::SureFlinch => return self.flinch(source),
            Added::LowerAttack => self.lower_target_on_hit(Stat::Attack),
            Added::LowerDefense => self.lower_target_on_hit(Stat::Defense),
            Added::LowerSpAttack => self.lower_target_on_hit(Stat::SpAttack),
            Added::LowerSpDefense => self.lower_target_on_hit(Stat::SpDefense),
            Added::LowerSpeed => self.lower_target_on_hit(Stat::Speed),
            Added::LowerAccuracy => self.lower_target_on_hit(Stat::Accuracy),
            Added::Bind => self.bind(),
            Added::KnockOff => return self.knock_off(),
            Added::WakeFromParalysis if self.status(target) == Status::Paralysis => self.cure(target),
            Added::WakeFromParalysis => {}
            Added::RaiseAttack => _ = self.shift_stage(user, Stat::Attack, 1),
            Added::RaiseDefense => _ = self.shift_stage(user, Stat::Defense, 1),
            Added::RaiseAll => self.raise_all(),
            Added::Superpower => self.change_own(&[Stat::Attack, Stat::Defense], -1),
            Added::Overheat => self.change_own(&[Stat::SpAttack], -2),
            Added::QuarterRecoil => self.recoil(dealt, 4),
            Added::ThirdRecoil => self.recoil(dealt, 3),
            Added::Recharge => (self[user].recharge, self[user].locked_move) = (2, self.strike.used),
            Added::Rampage => self.start_rampage(),
            Added::Uproar => self.start_uproar(),
            Added::RapidSpin => self.spin_free(),
        }
        Ok(())
    }

    fn tri_attack(&mut self) {
        let target = self.target();
        if self.status(target) == Status::None && self[target].ability != Ability::ShieldDust {
            let status =
                [Status::Burn, Status::Freeze, Status::Paralysis][self.chance.roll(draws::TRI_ATTACK, 3) as usize];
            self.inflict(target, status, Source::Added);
        }
    }

    /// Makes an exposed target flinch, if it has yet to act.
    pub(crate) fn flinch(&mut self, source: Source) -> Flow {
        let target = self.target();
        match self[target].ability {
            Ability::InnerFocus if source == Source::Certain => return self.stop_at(Ability::InnerFocus),
            Ability::InnerFocus | Ability::ShieldDust => {}
            _ if self.acts_later(target) => self[target].this_turn.flags |= TurnFlags::FLINCHED,
            _ => {}
        }
        Ok(())
    }

    fn recoil(&mut self, dealt: Amount, divisor: u32) {
        let user = self.user();
        if self[user].ability == Ability::RockHead && self.strike.used != Move::STRUGGLE {
            return self.reveal(user);
        }
        let damage = self.part_of(dealt, divisor);
        self.hurt(user, damage, Cause::Recoil);
        self.check_faint(user);
    }
}
