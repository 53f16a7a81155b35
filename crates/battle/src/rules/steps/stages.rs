//! Raising and lowering stages.

use lockon_chance::Chance;
use lockon_dex::{Ability, Stat};

use crate::event::{Event, Log};
use crate::rules::Turn;
use crate::setting::Kind;
use crate::state::{Battler, Side, Spot, Tutorial, Verdict};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Moves a stage as far as it can go, and says whether it moved.
    #[inline]
    pub(crate) fn shift_stage(&mut self, spot: Spot, stat: Stat, by: i8) -> bool {
        let from = self[spot].stage(stat);
        let to = (from + by).clamp(-Battler::MAX_STAGE, Battler::MAX_STAGE);
        self[spot].stages[stat as usize] = to;
        self.say(Event::Stage { spot, stat, by: to - from });
        to != from
    }

    /// Moves a stage as a move's main work. At the limit the move counts as missed.
    #[inline]
    pub(crate) fn change_stage(&mut self, spot: Spot, stat: Stat, by: i8) -> bool {
        let moved = self.shift_stage(spot, stat, by);
        if !moved {
            self.strike.verdict |= Verdict::MISSED;
        }
        moved
    }

    /// Whether an ability of the Pokémon in a spot keeps others from lowering this stat.
    pub(crate) fn guards_stat(&self, spot: Spot, stat: Stat) -> bool {
        matches!(
            (self[spot].ability, stat),
            (Ability::ClearBody | Ability::WhiteSmoke, _)
                | (Ability::KeenEye, Stat::Accuracy)
                | (Ability::HyperCutter, Stat::Attack)
        )
    }

    /// Lowers a stage of the target as a move's main work, unless Mist or an ability prevents it.
    pub(crate) fn lower_target(&mut self, stat: Stat, by: i8) {
        let target = self.target();
        if self.sides[target.side()].mist > 0 {
            self.say(Event::NoEffect { target });
        } else if self.guards_stat(target, stat) {
            self.reveal(target);
        } else if self.change_stage(target, stat, -by) {
            self.teach_stats();
        }
    }

    /// Lowers a stage of the target as an added effect. What prevents that does so in silence.
    pub(crate) fn lower_target_on_hit(&mut self, stat: Stat) {
        let target = self.target();
        let prevented = self.sides[target.side()].mist > 0
            || self.guards_stat(target, stat)
            || self[target].ability == Ability::ShieldDust;
        if !prevented && self.shift_stage(target, stat, -1) {
            self.teach_stats();
        }
    }

    fn teach_stats(&mut self) {
        if self.kind() == Kind::FirstBattle && self.user().side() == Side::Player {
            self.field.tutorial |= Tutorial::STATS;
        }
    }
}
