//! The battles that a card is fitted on.

use lockon_battle::{Battle, Choice, Choices, Side};

use crate::options::{NEXT_DICE, Purpose, draw_dice};
use crate::{Fight, Goal, Odds, Options, Policy, Seen};

/// How much safety counts beside a goal that can go out of reach, and beside any other.
pub(super) const RESCUE: f64 = 0.2;
const CAUTION: f64 = 0.03;
/// What a turn and an item cost, which is enough to stop a card from wasting them.
const TURN: f64 = 2e-4;
const ITEM: f64 = 2e-3;

/// A fight, and how its battles are scored.
#[derive(Clone, Copy)]
pub(super) struct Arena<'a> {
    pub fight: &'a Fight<'a>,
    pub options: &'a Options,
    pub start: Battle,
    /// A battle is given up after this many turns.
    pub longest: u32,
}

/// A battle under way. Its dice start afresh at each faint of a foe, so two that part soon have the same luck again.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub battle: Battle,
    seed: u64,
    dice: u64,
    foes: usize,
    pub turns_against_foe: u64,
    pub turns: u32,
}

impl Arena<'_> {
    pub fn begin(&self, index: u64) -> Run {
        let seed = draw_dice(&mut self.options.sampler(Purpose::Card, index));
        Run { battle: self.start, seed, dice: seed, foes: 0, turns_against_foe: 0, turns: 0 }
    }

    /// What a point of merit is worth. Goals that count faints or turns move it little.
    pub fn scale(&self) -> f64 {
        match self.fight.goal {
            Goal::Safest => self.start.able(Side::Player).len() as f64,
            Goal::Fastest => 4.0,
            _ => 1.0,
        }
    }

    /// What fitting maximises.
    pub fn score(&self, odds: &Odds) -> f64 {
        let caution = if self.fight.goal.may_cost_wins() { RESCUE } else { CAUTION };
        let danger = odds.cost / self.fight.cost_of_a_loss();
        self.scale() * self.fight.merit(odds) - caution * danger - TURN * odds.turns - ITEM * odds.items
    }

    /// Plays on to a question with more than one answer, which it lists. False if the battle ends first.
    #[inline]
    pub fn advance(&self, run: &mut Run, choices: &mut Choices) -> bool {
        while run.battle.outcome().is_none() && run.turns <= self.longest {
            if run.battle.question().is_some() {
                self.fight.list_choices(&run.battle, choices, &|_| true);
                let [only] = choices[..] else { return true };
                run.battle.choose_unchecked(self.fight.setting, only);
                continue;
            }
            if run.battle.is_turn_start() {
                let foes = run.battle.able(Side::Foe).len();
                run.turns_against_foe = if foes == run.foes { run.turns_against_foe + 1 } else { 0 };
                (run.foes, run.turns) = (foes, run.turns + 1);
                run.dice = run.seed + ((foes as u64) << 32 | run.turns_against_foe << 16);
            }
            run.dice += NEXT_DICE;
            run.battle.sample_with_dice(self.fight.setting, run.dice);
        }
        false
    }

    /// The same battle with its question answered.
    #[inline]
    pub fn after(&self, mut run: Run, choice: Choice) -> Run {
        run.battle.choose_unchecked(self.fight.setting, choice);
        run
    }

    /// Plays a battle out and scores it. `watch` is shown each question before it is answered.
    #[inline]
    pub fn finish(&self, run: &mut Run, policy: &dyn Policy, mut watch: impl FnMut(&Run, &[Choice], Choice)) -> f64 {
        let mut choices = Choices::new();
        while self.advance(run, &mut choices) {
            let choice = policy.choose(Seen::new(self.fight, &run.battle), &choices);
            watch(run, &choices, choice);
            run.battle.choose_unchecked(self.fight.setting, choice);
        }
        let items = run.battle.items_used().saturating_sub(self.start.items_used());
        self.score(&Odds { turns: run.turns.into(), items: items.into(), ..self.fight.ending(&run.battle) })
    }
}
