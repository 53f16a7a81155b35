//! Trying many changes to a card at once.
//!
//! A battle is played once by the card as it is. A rival takes a copy of it from the first question that it answers
//! differently, so a change that seldom matters costs little. The less promising rivals are dropped as the race goes on.

use lockon_battle::Choice;
use rayon::prelude::*;

use super::run::{Arena, Run};
use crate::Seen;
use crate::card::{Card, Scene};

/// The stages of a race, which share its work equally.
const STAGES: u64 = 5;
/// The share of the rivals that go on to the next stage, and the fewest.
const KEPT: f64 = 0.55;
const FINALISTS: usize = 6;
/// Asking this many rivals, or listing this many choices, is about as much work as a turn.
const ASKS_A_TURN: u64 = 12;

/// A changed card, and how it has done.
#[derive(Clone, Debug)]
pub(super) struct Rival {
    pub card: Card,
    /// The only block that it changes, if there is one.
    pub block: Option<usize>,
    /// What it must gain in a battle to be worth its length. Negative if it is shorter.
    price: f64,
    gain: f64,
    squares: f64,
}

impl Rival {
    pub fn new(card: Card, block: Option<usize>, price: f64) -> Self {
        Self { card, block, price, gain: 0.0, squares: 0.0 }
    }

    /// Its gain in all, less its price, and moved by this many standard errors.
    fn bound(&self, battles: u64, errors: f64) -> f64 {
        // A rival that has hardly differed so far may yet.
        let unseen = if errors > 0.0 { 0.5 } else { 0.0 };
        self.gain - self.price * battles as f64 + errors * (self.squares + unseen).sqrt()
    }
}

/// What came of a race.
pub(super) struct Finish {
    /// The rivals that did better than the card, best first.
    pub winners: Vec<Rival>,
    /// The card's own mean score.
    pub score: f64,
    pub work: u64,
}

/// How a race is run.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms {
    /// The number of its first battle.
    pub first: u64,
    /// About the most work, and the most battles.
    pub budget: u64,
    pub most: u64,
    /// The standard errors by which a winner must lead.
    pub doubt: f64,
}

pub(super) fn race(arena: &Arena<'_>, card: &Card, mut rivals: Vec<Rival>, terms: Terms) -> Finish {
    let Terms { first, budget, most, doubt } = terms;
    let (mut battles, mut work, mut score) = (0, 0, 0.0);
    for stage in 1..=STAGES {
        let (goal, most, mut count) = (budget * stage / STAGES, most >> (STAGES - stage), 4);
        while battles == 0 || (work < goal && battles < most && !rivals.is_empty()) {
            let numbers = first + battles..first + battles + count;
            let heats: Vec<Heat> = numbers.into_par_iter().map(|index| heat(arena, card, &rivals, index)).collect();
            let spent: u64 = heats.iter().map(|heat| heat.work).sum();
            for heat in heats {
                score += heat.score;
                for (place, theirs) in heat.others {
                    let (rival, gain) = (&mut rivals[place], theirs - heat.score);
                    (rival.gain, rival.squares) = (rival.gain + gain, rival.squares + gain * gain);
                }
            }
            (battles, work) = (battles + count, work + spent);
            count = (goal.saturating_sub(work) * count / spent).min(most.saturating_sub(battles)).clamp(4, 8 * count);
        }
        rivals.sort_by(|one, other| other.bound(battles, 1.0).total_cmp(&one.bound(battles, 1.0)));
        rivals.retain(|rival| rival.bound(battles, 2.0) > 0.0);
        if stage < STAGES {
            rivals.truncate(FINALISTS.max((rivals.len() as f64 * KEPT) as usize));
        }
    }
    let sure = |rival: &Rival| rival.bound(battles, -doubt);
    rivals.retain(|rival| sure(rival) > 0.0);
    rivals.sort_by(|one, other| sure(other).total_cmp(&sure(one)));
    Finish { winners: rivals, score: score / battles as f64, work }
}

/// One battle: the card's score, and those of the rivals that played it differently, by their places.
struct Heat {
    score: f64,
    others: Vec<(usize, f64)>,
    work: u64,
}

fn heat(arena: &Arena<'_>, card: &Card, rivals: &[Rival], index: u64) -> Heat {
    let (mut run, mut others, mut asks) = (arena.begin(index), Vec::new(), 0);
    let mut in_step = Vec::from_iter(rivals.iter().enumerate());
    let fork = |run: &Run, choices: &[Choice], own| {
        let scene = Scene::new(Seen::new(arena.fight, &run.battle), &card.blocks);
        asks += choices.len() as u64;
        in_step.retain(|&(place, rival)| {
            if rival.block.is_some() && rival.block != scene.block {
                return true;
            }
            let theirs = rival.card.decide(&scene, choices).1;
            asks += 1;
            if theirs != own {
                let mut copy = arena.after(*run, theirs);
                others.push((place, arena.finish(&mut copy, &rival.card, |_, listed, _| asks += listed.len() as u64)));
                asks += ASKS_A_TURN * u64::from(copy.turns - run.turns);
            }
            theirs == own
        });
    };
    let score = arena.finish(&mut run, card, fork);
    Heat { score, others, work: 1 + u64::from(run.turns) + asks / ASKS_A_TURN }
}
