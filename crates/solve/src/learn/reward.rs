//! What a practice battle earns, from 0 to 1.

use lockon_battle::{Battle, Outcome, Side, Slots};

use crate::goal::{TURNS_FOR_A_LOSS, is_lost};
use crate::{Fight, Goal};

/// What is left of a reward after a turn. It is enough to stop a plan from dawdling.
const AFTER_A_TURN: f32 = 0.9999;
/// How much faints count against a goal that does not count them.
const TIE_BREAK: f32 = 0.02;

#[derive(Clone, Debug)]
pub(super) struct Reward {
    goal: Goal,
    /// By the set of party slots that have fainted: the most that can still be earned.
    ceilings: [f32; 64],
    after_a_turn: f32,
}

impl Reward {
    /// What is left of a reward after an item.
    pub const AFTER_AN_ITEM: f32 = 0.998;

    pub fn new(fight: &Fight<'_>, goal: Goal) -> Self {
        let weight = if goal == Goal::Safest { 1.0 } else { TIE_BREAK };
        let ceiling = |set: usize| {
            let fainted = (0..6).filter(|slot| set >> slot & 1 == 1).collect();
            1.0 - weight * (fight.stakes.of(fainted) / fight.cost_of_a_loss()) as f32
        };
        let after_a_turn = if goal == Goal::Fastest { 1.0 - 1.0 / TURNS_FOR_A_LOSS as f32 } else { AFTER_A_TURN };
        Self { goal, ceilings: std::array::from_fn(ceiling), after_a_turn }
    }

    /// The most that can still be earned after these faints.
    #[inline]
    pub fn ceiling(&self, fainted: Slots) -> f32 {
        self.ceilings[fainted.fold(0, |set, slot| set | 1 << slot)]
    }

    /// What is left of a reward after these turns.
    #[inline]
    pub fn after_turns(&self, turns: usize) -> f32 {
        (0..turns).fold(1.0, |left, _| left * self.after_a_turn)
    }

    /// What a battle has earned, if it is over or its goal is out of reach.
    #[inline]
    pub fn earned(&self, fight: &Fight<'_>, battle: &Battle, mercy: f32) -> Option<f32> {
        let fainted = fight.fainted(battle);
        let outcome = battle.outcome().or(self.goal.is_spoiled(fainted).then_some(Outcome::Unfinished))?;
        let succeeds = if self.goal == Goal::Safest { !is_lost(outcome) } else { self.goal.is_met(outcome, fainted) };
        // However worn it leaves the party, a success is to earn more than a failure.
        let outlook = || fight.journey.map_or(1.0, |journey| mercy + (1.0 - mercy) * journey.outlook(battle));
        Some(if succeeds { self.ceiling(fainted) * outlook() } else { self.consolation(fight, battle, mercy) })
    }

    /// What a failure earns: up to `mercy`, and less for each foe that is left. That shows the way while success is rare.
    fn consolation(&self, fight: &Fight<'_>, battle: &Battle, mercy: f32) -> f32 {
        let foes = fight.setting.setup().foe.iter().zip(battle.party(Side::Foe));
        let left: f32 = foes.map(|(pokemon, member)| f32::from(member.hp) / f32::from(pokemon.stats[0])).sum();
        match self.goal {
            Goal::Catch => 0.0,
            Goal::Fastest => (1.0 + mercy * libm::expf(-left)) / std::f32::consts::E,
            _ => mercy * libm::expf(-0.7 * left),
        }
    }
}
