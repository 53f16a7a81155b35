//! What a plan can say in a moment, for a player who is waiting at a menu.

use lockon_battle::Battle;
use lockon_solve::{self as solve, Judge};

use super::guide::Guide;
use crate::ops::fight::{Course, Plan};
use crate::{Context, Result, Situation};

impl Plan {
    /// The plan that took over at `since`, or else the first.
    fn followed(&self, since: Option<&Situation>, context: &Context) -> Result<Course<'_>> {
        let start = since.map(|since| since.battle(self.setting())).transpose()?;
        Ok(start.map_or_else(|| self.whole(), |start| self.detour(&self.placed(&start, &self.opening()), context)))
    }

    /// Whether it can answer there without solving the rest of the fight anew.
    pub(crate) fn knows(&self, situation: &Situation, since: Option<&Situation>, context: &Context) -> bool {
        let (Ok(battle), Ok(course)) = (situation.battle(self.setting()), self.followed(since, context)) else {
            return false;
        };
        !Guide::at(course, &self.placed(&battle, &self.opening())).is_lost
    }

    /// The odds of following it from a battle on, by the fewest battles that ever measure a plan.
    pub(crate) fn rough_odds(
        &self,
        battle: &Battle,
        since: Option<&Situation>,
        context: &Context,
    ) -> Result<solve::Odds> {
        let (whole, battle) = (self.whole(), &self.placed(battle, &self.opening()));
        let guide = Guide::at(self.followed(since, context)?, battle);
        Ok(Judge::new(whole.fight(), self.options(), &|_, _, _| false).odds(&guide, battle))
    }
}
