//! The commonest ways in which a plan fails, from samples.

use lockon_battle::{Cause, Event, Outcome, Side, Slots, Spot};
use lockon_dex::Move;
use rayon::prelude::*;

use crate::options::Purpose;
use crate::{Basis, Fight, Goal, Odds, Options, Solution};

/// The share of the battles that measure a plan which are played again with a listener.
const HEARD_SHARE: u64 = 8;
/// More of them are, where it takes that to hear this many failures.
const ENOUGH_FAILURES: f64 = 20.0;
const MOST_LISTED: usize = 3;

/// What knocked a Pokémon out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    /// A move.
    Move {
        /// Its user's side.
        side: Side,
        /// Its user's party slot.
        user: u8,
        /// The move.
        used: Move,
        /// Whether the hit was critical.
        critical: bool,
    },
    /// Poison, recoil or the like.
    Other(Cause),
}

/// One way to fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    /// Its share of all failures.
    pub share: f64,
    /// Its chance in all battles.
    pub chance: f64,
    /// The faint that settled it, as a side, a party slot and the blow; none if no faint did.
    pub faint: Option<(Side, u8, Blow)>,
    /// How the battle ended, where no faint settled it.
    pub outcome: Outcome,
}

/// Listens for the faint that puts the goal out of reach: the first of a protected Pokémon, or else the last.
struct Witness {
    goal: Goal,
    out: [u8; 4],
    blow: Blow,
    faint: Option<(Side, u8, Blow)>,
    is_settled: bool,
}

impl Witness {
    fn hear(&mut self, event: Event) {
        match event {
            Event::SentOut { spot, slot } => self.out[spot] = slot,
            Event::Used { user, used } => {
                self.blow = Blow::Move { side: user.side(), user: self.out[user], used, critical: false }
            }
            Event::Critical | Event::Hp { to: 1.., cause: Cause::Move, .. } => {
                if let Blow::Move { critical, .. } = &mut self.blow {
                    *critical = event == Event::Critical;
                }
            }
            Event::Hp { side, slot, from: 1.., to: 0, cause }
                if !self.is_settled && (side == Side::Player || self.goal == Goal::Catch) =>
            {
                self.faint = Some((side, slot, if cause == Cause::Move { self.blow } else { Blow::Other(cause) }));
                self.is_settled = side == Side::Foe || self.goal.is_spoiled(Slots::only(slot));
            }
            _ => {}
        }
    }
}

/// The commonest ways to fail, commonest first. For [`Goal::Safest`] any faint is a failure.
pub fn losses(fight: &Fight<'_>, Solution { plan, odds, .. }: &Solution, options: &Options) -> Vec<Loss> {
    let (start, is_safest) = (&fight.starts[plan.start()], fight.goal == Goal::Safest);
    let goal = if is_safest { Goal::FLAWLESS } else { fight.goal };
    let failing = |odds: &Odds| 1.0 - if is_safest { odds.survived[0] } else { odds.success };
    let failure = |index| {
        let out = [0, 1, 2, 3].map(|index| start[Spot::at(index)].slot);
        let mut witness = Witness { goal, out, blow: Blow::Other(Cause::Move), faint: None, is_settled: false };
        let (mut sampler, mut outcome) = (options.sampler(Purpose::Measure, index), Outcome::Unfinished);
        let fight = fight.drawn(&mut sampler);
        let result = plan.play(&fight, |battle| {
            battle.sample_aloud(fight.true_setting(), &mut sampler, &mut |event| witness.hear(event));
            outcome = battle.outcome().unwrap_or(outcome);
        });
        let by_faint = witness.is_settled || matches!(outcome, Outcome::Lost | Outcome::Draw);
        (failing(&result) > 0.0).then_some(if by_faint { (witness.faint, Outcome::Lost) } else { (None, outcome) })
    };
    let battles = if let Basis::Sampled { battles } = odds.basis { battles } else { options.effort.battles() };
    let needed = if failing(odds) > 0.0 { (ENOUGH_FAILURES / failing(odds)) as u64 } else { 0 };
    let failures: Vec<_> =
        (0..needed.clamp(battles / HEARD_SHARE, battles)).into_par_iter().filter_map(failure).collect();
    let loss = |alike: Vec<&(_, _)>| Loss {
        share: alike.len() as f64 / failures.len() as f64,
        chance: failing(odds) * alike.len() as f64 / failures.len() as f64,
        faint: alike[0].0,
        outcome: alike[0].1,
    };
    grouped(&failures, |&&failure| failure).into_iter().take(MOST_LISTED).map(loss).collect()
}

/// Sorts entries into groups by a key, the largest group first. Ties keep the order of first appearance.
fn grouped<T, K: PartialEq>(entries: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for entry in entries {
        let own = key(&entry);
        match groups.iter_mut().find(|group| group.0 == own) {
            Some(group) => group.1.push(entry),
            None => groups.push((own, vec![entry])),
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.1.len()));
    groups.into_iter().map(|group| group.1).collect()
}
