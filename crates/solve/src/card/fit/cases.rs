//! Positions to fit rows to, with what each choice there would cost.

use lockon_battle::{Battle, Choice, Choices};
use rayon::prelude::*;

use super::run::{Arena, RESCUE, Run};
use super::vocabulary::Vocabulary;
use crate::card::{Card, Scene};
use crate::goal::is_lost;
use crate::{Plan, Policy, Seen};

/// The battles that are played at a time.
const BATCH: u64 = 8;
/// Asking a learned plan about a position is about as much work as this many turns.
const TURNS_A_LOOK: u64 = 5;

/// A question that came up in play.
#[derive(Clone, Debug)]
pub(super) struct Case {
    pub battle: Battle,
    /// The places in the vocabulary of the signs that hold.
    pub signs: Vec<u16>,
    /// The choices that a card could make, and the plan's.
    pub choices: Vec<Choice>,
    planned: Choice,
    /// What each is likely to lose against the plan's, if the plan puts a value on positions.
    losses: Vec<f32>,
    /// The share of a battle's score that it stands for.
    weight: f32,
    /// Each press that is on offer: its place in the vocabulary, and that of its choice.
    pub presses: Vec<(u8, u8)>,
}

impl Case {
    /// The regret of the choice in a place, where `dissent` is what it costs just to differ from the plan.
    #[inline]
    pub fn regret(&self, place: usize, dissent: f32) -> f32 {
        self.weight * (self.losses[place] + if self.choices[place] == self.planned { 0.0 } else { dissent })
    }
}

/// Plays battles numbered from `first` until they have asked `count` questions, and returns those and how many
/// battles there were.
pub(super) fn questions(arena: &Arena<'_>, policy: &dyn Policy, first: u64, count: usize) -> (Vec<Run>, u64) {
    let (mut asked, mut battles) = (Vec::new(), 0);
    while asked.len() < count && battles < count as u64 {
        for index in battles..battles + BATCH {
            arena.finish(&mut arena.begin(first + index), policy, |run, _, _| asked.push(*run));
        }
        battles += BATCH;
    }
    (asked, battles)
}

/// The cases of some battles, for each block of a card, and the work of pricing them.
pub(super) fn priced(
    arena: &Arena<'_>,
    (plan, card, vocabulary): (&Plan, &Card, &Vocabulary),
    (asked, battles): &(Vec<Run>, u64),
) -> (Vec<Vec<Case>>, u64) {
    let price = |run: &Run| {
        let scene = Scene::new(Seen::new(arena.fight, &run.battle), &card.blocks);
        let mut choices = arena.fight.choices(&run.battle).to_vec();
        let (own, first) = (plan.choose(scene.seen, &choices), choices[0]);
        let offered = vocabulary.offered(&scene, &choices);
        choices.retain(|&choice| choice == first || offered.iter().any(|entry| entry.1 == choice));
        let place = |choice| choices.iter().position(|&listed| listed == choice).unwrap_or(0) as u8;
        let case = Case {
            battle: run.battle,
            signs: vocabulary.holding(&scene),
            presses: offered.into_iter().map(|(press, choice)| (press, place(choice))).collect(),
            losses: losses(arena, plan, run, &choices, own),
            weight: if scene.seen.is_spoiled() { RESCUE as f32 } else { 1.0 } / *battles as f32,
            choices,
            planned: own,
        };
        (scene.block, case)
    };
    let (mut blocks, mut work) = (vec![Vec::new(); card.blocks.len()], 0);
    for (block, case) in asked.par_iter().map(price).collect::<Vec<_>>() {
        work += TURNS_A_LOOK * (3 + if plan.value().is_some() { case.choices.len() as u64 } else { 0 });
        blocks[block.expect("each foe has a block")].push(case);
    }
    (blocks, work)
}

/// Tries each choice on the same dice, and has the plan judge where it leads.
fn losses(arena: &Arena<'_>, plan: &Plan, run: &Run, choices: &[Choice], own: Choice) -> Vec<f32> {
    let (fight, seen) = (arena.fight, Seen::new(arena.fight, &run.battle));
    let Some(value) = plan.value() else { return vec![0.0; choices.len()] };
    // Values are tiny once the goal is out of reach, so there they count against the present one.
    let unit = if seen.is_spoiled() { value.value(seen).max(f32::MIN_POSITIVE) } else { 1.0 };
    let mut listed = Choices::new();
    let mut worth = |choice| {
        let mut next = arena.after(*run, choice);
        if arena.advance(&mut next, &mut listed) {
            (value.value(Seen::new(fight, &next.battle)) / unit).min(2.0)
        } else if seen.is_spoiled() {
            next.battle.outcome().is_some_and(|outcome| !is_lost(outcome)).into()
        } else {
            fight.merit(&fight.ending(&next.battle)).clamp(0.0, 1.0) as f32
        }
    };
    let (planned, scale) = (worth(own), arena.scale() as f32);
    choices.iter().map(|&choice| if choice == own { 0.0 } else { scale * (planned - worth(choice)) }).collect()
}
