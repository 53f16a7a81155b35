//! Practice battles.
//!
//! At each question a few choices are tried on the same dice, and the critic judges where each leads. The actor moves
//! towards those that did better. One of them is followed, and when the battle ends the critic learns what came of it.

use lockon_battle::{Battle, Choice, Choices, Side};
use lockon_chance::Sampler;

use super::brain::Brain;
use super::lessons::{Entry, Logbook, Tryout, spread};
use super::pools::Pools;
use super::reward::Reward;
use super::view::{Preferences, View};
use super::whim::Whim;
use super::{Graduate, happens};
use crate::greedy::first_best;
use crate::options::{NEXT_DICE, draw_dice};
use crate::{Fight, Goal, Policy, Seen};

/// A practice battle is given up as lost after this many questions, or this many turns with none.
const LONGEST: usize = 200;
/// The work of a plain turn. Many cues or a full Bag add to it, so that every fight takes about as long.
const TURN: u64 = 48;
/// The turns over which a network's wear fades, and those over which noise is averaged.
const WEAR_SPAN: f32 = 80_000.0;
const NOISE_SPAN: f32 = 4096.0;

/// The settings of practice, which fade as it goes on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// How far a lesson moves the critic, and the actor.
    pub rates: [f32; 2],
    /// The loss in value that makes a choice e times less likely, against the usual noise of a turn.
    pub curiosity: f32,
    /// The chance of a [`Whim`] against each foe, and that of following a mentor.
    pub whimsy: f32,
    /// The most that a failure earns.
    pub mercy: f32,
    /// The share of battles that begin at the fight's start.
    pub from_the_start: f32,
    /// The chance that a choice is tried beside the best, if it is as well liked.
    pub thoroughness: f32,
    /// How far a position is judged by what followed, and not by the critic's word on the next one.
    pub hindsight: f32,
}

/// One learner.
#[derive(Clone, Debug)]
pub(super) struct Pupil {
    pub brain: Brain,
    pub sampler: Sampler,
    reward: Reward,
    /// Positions at which a foe had just fainted.
    entries: Pools,
    /// Positions at which the goal had just gone out of reach.
    lapses: Pools,
    /// Whether it also starts from those.
    is_rescuer: bool,
    /// The mean square of a turn's change in hope, against its [`spread`].
    noise: f32,
    /// A running mean of what the critic makes of each of the fight's starts.
    starts: Vec<f32>,
    /// In units of which a plain turn takes [`TURN`].
    work: u64,
}

/// A question or an ending that play has come to.
#[derive(Clone, Debug)]
struct Position {
    battle: Battle,
    view: View,
    /// The critic's hope for it, unless it is an ending.
    hope: Option<f32>,
}

impl Pupil {
    pub fn new(fight: &Fight<'_>, brain: Brain, sampler: Sampler) -> Self {
        let (reward, (entries, lapses), starts) =
            (Reward::new(fight, fight.goal), Default::default(), vec![0.5; fight.starts.len()]);
        Self { brain, sampler, reward, entries, lapses, is_rescuer: false, noise: 0.05, starts, work: 0 }
    }

    /// A copy that is to play safest, above all from the positions at which this one's goal went out of reach.
    pub fn rescuer(&self, fight: &Fight<'_>) -> Self {
        Self { reward: Reward::new(fight, Goal::Safest), is_rescuer: !self.lapses.is_empty(), ..self.clone() }
    }

    /// Turns to a fight with another party, whose starts it so far values so.
    pub fn move_to(&mut self, fight: &Fight<'_>, starts: Vec<f32>) {
        (self.reward, self.starts) = (Reward::new(fight, fight.goal), starts);
        (self.entries, self.lapses) = Default::default();
    }

    /// The start that it likes best.
    pub fn start(&self) -> usize {
        first_best(self.starts.iter().enumerate()).unwrap_or(0)
    }

    pub fn graduate(self) -> Graduate {
        Graduate { start: self.start(), brain: self.brain, reward: self.reward }
    }

    /// Practises for about this many more turns.
    pub fn practise(&mut self, fight: &Fight<'_>, turns: u64, pace: Pace, mentors: &[Brain]) {
        let (end, mut logbook) = (self.work + turns * TURN, Logbook::default());
        let blank = || Position { battle: fight.starts[0], view: View::default(), hope: None };
        let mut positions = [blank(), blank(), blank()];
        while self.work < end {
            let fight = &*fight.drawn(&mut self.sampler);
            self.begin(fight, pace, &mut positions[0]);
            self.play(fight, (pace, mentors), &mut positions, &mut logbook);
            logbook.teach(&mut self.brain.critic, pace.rates[0], pace.hindsight);
        }
        self.brain.rest(libm::expf(-(turns as f32) / WEAR_SPAN));
    }

    /// Picks where a battle begins, and plays up to its first question.
    fn begin(&mut self, fight: &Fight<'_>, pace: Pace, first: &mut Position) {
        let pools = if self.is_rescuer && happens(0.5, &mut self.sampler) { &self.lapses } else { &self.entries };
        let anyone_out = happens(2.0 * pace.whimsy, &mut self.sampler);
        let is_pooled = !happens(pace.from_the_start, &mut self.sampler);
        let pooled = is_pooled.then(|| pools.draw(anyone_out, &mut self.sampler).copied()).flatten();
        // The fewer the whims, the more often the best start is among those drawn.
        let count = self.starts.len();
        let drawn = (0..=(count as f32 * 0.1 / pace.whimsy) as usize).map(|_| self.sampler.index(count));
        let start = first_best(drawn.map(|start| (start, self.starts[start]))).unwrap_or(0);
        first.battle = pooled.unwrap_or_else(|| {
            fight.journey.and_then(|journey| journey.arrival(start, &mut self.sampler)).unwrap_or(fight.starts[start])
        });
        let dice = draw_dice(&mut self.sampler);
        let value = self.reach(fight, first, dice, pace.mercy);
        if pooled.is_none() {
            self.starts[start] += (value - self.starts[start]) / 16.0;
        }
    }

    /// Plays on to a question or an ending, and says what that is worth.
    #[inline]
    fn reach(&mut self, fight: &Fight<'_>, to: &mut Position, mut dice: u64, mercy: f32) -> f32 {
        let (battle, mut turns, mut earned) = (&mut to.battle, 0, None);
        fight.reveal(battle);
        while earned.is_none() && battle.question().is_none() {
            turns += usize::from(battle.is_turn_start());
            battle.sample_with_dice(fight.true_setting(), dice);
            dice += NEXT_DICE;
            earned = self.reward.earned(fight, battle, mercy).or((turns > LONGEST).then_some(0.0));
        }
        fight.conceal(battle);
        let seen = Seen::new(fight, battle);
        to.hope = earned.is_none().then(|| self.brain.hope(seen, &mut to.view));
        self.work += (turns.max(1) as u64 * TURN).max(TURN / 2 + to.view.cues.len() as u64);
        self.reward.after_turns(turns)
            * earned.unwrap_or_else(|| to.hope.unwrap_or(0.0) * self.reward.ceiling(seen.fainted()))
    }

    /// Plays one battle on from the first of the positions. The others are room to work in.
    fn play(
        &mut self,
        fight: &Fight<'_>,
        (pace, mentors): (Pace, &[Brain]),
        positions: &mut [Position; 3],
        logbook: &mut Logbook,
    ) {
        let [mut here, mut next, aside] = positions.each_mut();
        let (mut choices, mut preferences) = (Choices::new(), Preferences::new());
        let (mut whim, mut foes) = (Whim::None, None);
        while let Some(hope) = here.hope {
            let seen = Seen::new(fight, &here.battle);
            let (able, ceiling) = (seen.able(Side::Foe), self.reward.ceiling(seen.fainted()));
            let value = hope * ceiling;
            if logbook.len() >= LONGEST {
                return logbook.note(&here.view, Entry { ceiling, value, foreseen: 0.0, carried: 0.0 });
            }
            if foes != Some(able) {
                if foes.replace(able).is_some() {
                    self.entries.add(&here.battle, &mut self.sampler);
                }
                let means = (fight.setting.setup().player.len(), self.brain.opens_bag);
                whim = Whim::draw(means, mentors, pace.whimsy, &mut self.sampler);
            }

            // 1. Pick the choices to try.
            fight.list_choices(&here.battle, &mut choices, &|item| self.brain.may_use(seen, item));
            self.work += 2 * choices.len().saturating_sub(9) as u64;
            choices.retain(|choice| self.brain.considers(seen, *choice));
            let hidden = self.brain.prefer(seen, &here.view, &choices, &mut preferences);
            let best = first_best(preferences.iter().map(|entry| entry.1).enumerate()).unwrap_or(0);
            let insisted = whim.insist(seen, &here.view, &choices, &preferences);
            let mut tryout = Tryout::new(&preferences, (best, insisted), pace.thoroughness, &mut self.sampler);

            // 2. Try each against the same action of the foe, on the same dice.
            here.battle.settle_foe_first(fight.setting, &mut self.sampler);
            let dice = draw_dice(&mut self.sampler);
            for &at in &tryout.tried {
                let to = if at == tryout.followed { &mut *next } else { &mut *aside };
                to.battle = here.battle;
                to.battle.choose_unchecked(fight.setting, choices[at]);
                let left = if matches!(choices[at], Choice::Item { .. }) { Reward::AFTER_AN_ITEM } else { 1.0 };
                tryout.values.push(left * self.reach(fight, to, dice, pace.mercy));
            }

            // 3. Learn from them, and go on.
            let (foreseen, scale) = (tryout.values[0], ceiling * spread(hope));
            self.noise += ((foreseen - value) * (foreseen - value) / (scale * scale) - self.noise) / NOISE_SPAN;
            let settings = [scale * (self.noise.sqrt() + 0.01), pace.curiosity, pace.rates[1]];
            tryout.teach(&mut self.brain.actor, (&here.view, &hidden), &preferences, settings);
            let carried = f32::from(insisted.is_none_or(|insisted| insisted == best));
            logbook.note(&here.view, Entry { ceiling, value, foreseen, carried });
            std::mem::swap(&mut here, &mut next);
        }
        if here.battle.outcome().is_none() && fight.is_spoiled(&here.battle) {
            self.lapses.add(&here.battle, &mut self.sampler);
        }
    }
}
