//! What the type chart makes of the move under way.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move};

use crate::event::Log;
use crate::mechanics::{Attack, Effectiveness};
use crate::rules::Turn;
use crate::state::{Recalled, TurnFlags, Verdict};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline(always)]
    fn judge(&self) -> Effectiveness {
        self.effectiveness(self.dex, self.strike.used, self.strike.kind, self.target())
    }

    /// Applies the same-type bonus and the chart to `damage`, and notes the verdict.
    #[inline(always)]
    pub(crate) fn apply_types(&mut self, hit: &Attack, damage: u32) -> u32 {
        let (damage, judged) = self.battle.after_types(self.dex, hit, damage, self.log);
        self.note_verdict(judged.verdict, judged.stopped_by);
        damage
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
