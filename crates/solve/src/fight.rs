//! A fight to solve.

use std::fmt::Debug;
use std::sync::Arc;

use lockon_battle::{BagEffect, Battle, Choice, Choices, Outcome, Setting, Side, Slots};
use lockon_chance::Sampler;
use lockon_dex::Item;

use crate::goal::{TURNS_FOR_A_LOSS, is_lost};
use crate::{Goal, Odds, Stakes};

/// A fight to solve. Only the player is asked for choices in it.
#[derive(Clone, Debug)]
pub struct Fight<'a> {
    /// What never changes.
    pub setting: &'a Setting<'a>,
    /// Where it can begin: one battle, or one for each lead that the player may pick. They differ only in who is out.
    pub starts: Vec<Battle>,
    /// What the plan aims for.
    pub goal: Goal,
    /// How much each party member would be missed. Someone who is able must count for more than 0.
    pub stakes: Stakes,
    /// What the setting truly is in one battle, once [`Fight::drawn`] has drawn what is unknown. No plan is shown it.
    pub truth: Option<Arc<Setting<'a>>>,
    /// What comes before and after it, while it is practised as a part of a run.
    pub journey: Option<&'a dyn Journey>,
}

/// The fights of a run around one of them, as far as practice needs to know.
pub trait Journey: Debug + Sync {
    /// One of the fight's starts, worn as the party may arrive. None if that is as it stands.
    fn arrival(&self, start: usize, sampler: &mut Sampler) -> Option<Battle>;

    /// How a battle that is won leaves the later fights, from 0 to 1: 1 is as well as with a fresh party.
    fn outlook(&self, won: &Battle) -> f32;
}

impl<'a> Fight<'a> {
    /// A whole fight with the party as it stands, in which everyone counts alike.
    pub fn new(setting: &'a Setting<'a>, goal: Goal) -> Self {
        Self {
            setting,
            starts: vec![Battle::new(setting)],
            goal,
            stakes: Stakes::default(),
            truth: None,
            journey: None,
        }
    }

    /// The same with a start for each lead, or pair of leads, that the player may pick.
    pub fn with_any_lead(setting: &'a Setting<'a>, goal: Goal) -> Self {
        let able = Battle::new(setting).able(Side::Player);
        let starts = if setting.setup().doubles {
            let pairs = able.flat_map(|left| able.filter(move |&right| right > left).map(move |right| [left, right]));
            pairs.map(|pair| Battle::led_by(setting, &pair)).collect()
        } else {
            able.map(|slot| Battle::led_by(setting, &[slot])).collect()
        };
        Self { starts, ..Self::new(setting, goal) }
    }

    /// The player's party slots that have fainted in this fight.
    #[inline]
    pub fn fainted(&self, battle: &Battle) -> Slots {
        battle.fainted_since(&self.starts[0])
    }

    /// Whether a faint has put the goal out of reach.
    #[inline]
    pub fn is_spoiled(&self, battle: &Battle) -> bool {
        self.goal.is_spoiled(self.fainted(battle))
    }

    /// What it costs to lose the battle.
    pub fn cost_of_a_loss(&self) -> f64 {
        self.stakes.of_a_loss(self.starts[0].able(Side::Player))
    }

    /// The odds of a battle that is over, or is given up: every chance is 0 or 1.
    pub(crate) fn ending(&self, battle: &Battle) -> Odds {
        self.ending_as(battle.outcome().unwrap_or(Outcome::Unfinished), self.fainted(battle))
    }

    /// The most merit that can still come of a battle.
    pub(crate) fn best_case(&self, battle: &Battle) -> f64 {
        let hoped = if self.goal == Goal::Catch { Outcome::Caught } else { Outcome::Won };
        self.merit(&self.ending_as(battle.outcome().unwrap_or(hoped), self.fainted(battle)))
    }

    /// Whether playing safest might win notably more often than a plan with these odds.
    pub(crate) fn may_cost_wins(&self, odds: &Odds) -> bool {
        self.goal.may_cost_wins() && odds.win < 1.0 - Goal::NOTABLE_COST
    }

    pub(crate) fn ending_as(&self, outcome: Outcome, fainted: Slots) -> Odds {
        let [success, win, flawless] =
            [self.goal, Goal::Win, Goal::FLAWLESS].map(|goal| f64::from(goal.is_met(outcome, fainted)));
        let lost = is_lost(outcome);
        Odds {
            success,
            win,
            flawless,
            faints: std::array::from_fn(|slot| f64::from(fainted.has(slot as u8))),
            survived: std::array::from_fn(|count| f64::from(!lost && fainted.len().min(2) == count)),
            loss: lost.into(),
            cost: if lost { self.cost_of_a_loss() } else { self.stakes.of(fainted) },
            ..Odds::BLANK
        }
    }

    /// What a plan maximises, at most about 1: the goal, and far below it safety, then few items, then few turns.
    pub fn merit(&self, odds: &Odds) -> f64 {
        let danger = odds.cost / self.cost_of_a_loss();
        let main = match self.goal {
            Goal::Safest => odds.survived.iter().sum::<f64>() + odds.loss - danger + 1e-5 * odds.win,
            Goal::Fastest => odds.success - odds.turns / TURNS_FOR_A_LOSS - 1e-5 * danger,
            _ => odds.success - 1e-5 * danger,
        };
        main - 1e-8 * odds.items - 1e-10 * odds.turns
    }

    /// The answers that a plan picks from. A ball serves no goal but a catch, and running none at all, until a catch
    /// has no ball left.
    #[inline]
    pub fn choices(&self, battle: &Battle) -> Choices {
        let mut choices = Choices::new();
        self.list_choices(battle, &mut choices, &|_| true);
        choices
    }

    /// [`Fight::choices`] in a list that is at hand, with only the `wanted` items.
    #[inline]
    pub(crate) fn list_choices(&self, battle: &Battle, choices: &mut Choices, wanted: &dyn Fn(Item) -> bool) {
        battle.list_choices_with(self.setting, choices, wanted);
        if self.goal == Goal::Catch && choices.contains(&Choice::Run) && !self.has_ball(battle) {
            choices.retain(|choice| *choice == Choice::Run);
        } else if !self.setting.setup().kind.has_trainer() {
            choices.retain(|choice| match *choice {
                Choice::Run => false,
                Choice::Item { item, .. } if item.is_ball() => self.goal == Goal::Catch,
                Choice::Item { item, .. } => BagEffect::of(item) != Some(BagEffect::Escape),
                _ => true,
            });
        }
    }

    /// Whether the Bag has anything left but balls.
    pub(crate) fn has_medicine(&self) -> bool {
        self.starts[0].bag(self.setting).any(|(item, _, left)| left > 0 && !item.is_ball())
    }

    fn has_ball(&self, battle: &Battle) -> bool {
        let mut items = self.setting.setup().bag.iter().flatten().map(|entry| entry.0);
        items.any(|item| item.is_ball() && battle.in_bag(self.setting, item) != Some(0))
    }
}
