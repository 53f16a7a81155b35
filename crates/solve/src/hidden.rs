//! Fights in which IVs, a nature or an ability are unknown.
//!
//! The setting then holds a typical Pokémon. Each battle is played with one that is drawn afresh, and the plan is shown
//! that battle with the typical one in its place. So it goes by HP bars and by what happens, as the player does.

use std::borrow::Cow;
use std::sync::Arc;

use lockon_battle::{Battle, Choice, Choices, Setting};
use lockon_chance::Sampler;

use crate::{Fight, Odds, Policy, Seen};

impl<'a> Fight<'a> {
    /// The fight for one battle, with what is unknown drawn. If all is known it takes nothing from the sampler.
    #[inline]
    pub fn drawn(&self, sampler: &mut Sampler) -> Cow<'_, Self> {
        if !self.setting.has_unknowns() {
            return Cow::Borrowed(self);
        }
        let truth = self.setting.drawn(|| sampler.fraction());
        Cow::Owned(Self { truth: Some(Arc::new(truth)), ..self.clone() })
    }

    /// The setting in which [`Fight::play`] has its battle go on.
    #[inline]
    pub fn true_setting(&self) -> &Setting<'a> {
        self.truth.as_deref().unwrap_or(self.setting)
    }

    /// Draws what is unknown, and plays a battle out on the same sampler.
    #[inline]
    pub fn sample(&self, policy: &dyn Policy, from: &Battle, sampler: &mut Sampler) -> Odds {
        let fight = self.drawn(sampler);
        fight.play(policy, (from, None), |battle| battle.sample(fight.true_setting(), sampler))
    }

    /// Turns a battle as it is supposed into the one that it truly is.
    #[inline]
    pub(crate) fn reveal(&self, battle: &mut Battle) {
        if let Some(truth) = &self.truth {
            *battle = battle.recast(self.setting, truth);
        }
    }

    /// Turns a true battle into the one that the player supposes.
    #[inline]
    pub(crate) fn conceal(&self, battle: &mut Battle) {
        if let Some(truth) = &self.truth {
            *battle = battle.recast(truth, self.setting);
        }
    }

    /// A policy's answer to the open question of a true battle. If the game refuses it, the policy picks again.
    #[inline]
    pub(crate) fn ask_blind(&self, policy: &dyn Policy, battle: &Battle) -> Choice {
        let Some(truth) = &self.truth else { return self.ask(policy, battle) };
        let supposed = battle.recast(truth, self.setting);
        let choice = self.ask(policy, &supposed);
        if battle.check(truth, choice).is_ok() {
            return choice;
        }
        let left: Choices = Fight { setting: truth, ..self.clone() }.choices(battle);
        if left.len() == 1 { left[0] } else { policy.choose(Seen::new(self, &supposed), &left) }
    }
}
