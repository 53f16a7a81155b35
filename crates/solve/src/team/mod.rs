//! Choosing the party for a fight or a run: who comes, what they hold and what they know.
//!
//! 1. Everyone duels every foe with each move that they know or could learn (`table`). That only draws up a shortlist
//!    and says which changes are worth trying, since duels do not rank teams.
//! 2. Varied teams from the shortlist (`draft`) take turns with one learner, which knows each Pokémon from team to team.
//!    After each round the best stay, as do the highest levels, and changed copies of the best replace the rest (`race`).
//! 3. The best few that differ in their members get a lead, and lose every change that gains nothing.
//!
//! The finalists have no odds yet. Those come from planning for each as for any party.

mod draft;
mod lineup;
mod race;
mod table;

use lockon_battle::{Battle, Setting, Setup};
use lockon_dex::{Dex, Item, Move, PARTY_SIZE, Pokemon};

pub use self::lineup::{Change, Lineup, Pick};
pub use self::race::{Race, Worth};
use crate::goal::TURNS_FOR_A_LOSS;
use crate::run::Run;
use crate::{Fight, Goal, Odds, Stakes};

/// How much the Pokémon lost count against a goal that does not count them.
const TIE_BREAK: f64 = 0.02;

/// What is to be faced, and everything that the player could bring.
#[derive(Debug)]
pub struct Challenge<'a> {
    /// The tables.
    pub dex: &'a Dex,
    /// The fights, in turn. Their parties are passed over.
    pub fights: Vec<Setup>,
    /// What to aim for. Those that [`Goal::Protect`] protects are marked among the candidates.
    pub goal: Goal,
    /// Those of the present party, in order, and then the others. All can fight.
    pub candidates: Vec<Candidate>,
    /// How many of them are in the present party.
    pub present: usize,
    /// The items to hold, with how many there are in all, those that are held now included.
    pub items: Vec<(Item, u16)>,
    /// The TMs, with how many there are.
    pub machines: Vec<(Item, u16)>,
}

/// A Pokémon that may come.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// As it would come with no change but its level.
    pub pokemon: Pokemon,
    /// As it is now, if it is to be raised.
    pub unraised: Option<Pokemon>,
    /// The moves that it could learn, each with the cheapest way.
    pub lessons: Vec<(Move, Source)>,
    /// How much it would be missed.
    pub stake: f64,
    /// Whether it has to come.
    pub must_come: bool,
    /// Whether it must not faint.
    pub is_protected: bool,
}

/// Where a move comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It is learned or kept while the Pokémon is raised.
    Level,
    /// A TM or an HM.
    Machine(Item),
    /// The Move Reminder.
    Reminder,
}

impl Candidate {
    /// How it would learn a move; none for one that it knows.
    pub fn source_of(&self, learned: Move) -> Option<Source> {
        self.lessons.iter().find(|lesson| lesson.0 == learned).map(|lesson| lesson.1)
    }
}

impl Challenge<'_> {
    /// How many a party has, if it takes all that it can.
    fn party_size(&self) -> usize {
        self.candidates.len().min(PARTY_SIZE)
    }

    /// How good the odds of a party of this size are, about from 0 to 1. A small party loses as much by a defeat as a
    /// full one, or it would pay to bring few to a hard fight.
    pub fn merit(&self, odds: &Odds, size: usize) -> f64 {
        let absent = self.party_size().saturating_sub(size) as f64;
        let danger = (odds.cost + 2.0 * absent * odds.loss) / (2 * self.party_size()) as f64;
        match self.goal {
            Goal::Safest => 1.0 - danger,
            Goal::Fastest => odds.success - odds.turns / TURNS_FOR_A_LOSS - TIE_BREAK * danger,
            _ => odds.success - TIE_BREAK * danger.min(1.0),
        }
    }

    /// Does something with the run of a lineup, unless that cannot take every fight on.
    fn with_run<T>(&self, lineup: &Lineup, work: impl FnOnce(&Run<'_>) -> T) -> Option<T> {
        let player: Vec<Pokemon> = lineup.picks.iter().map(|pick| pick.pokemon.clone()).collect();
        if player.len() < 2 && self.fights.iter().any(|fight| fight.doubles) {
            return None;
        }
        let setting = Setting::new(self.dex, Setup { player, ..self.fights[0].clone() }).ok()?;
        let members = || (0..).zip(&lineup.picks).map(|(slot, pick): (u8, _)| (slot, &self.candidates[pick.who]));
        let goal = match self.goal {
            Goal::Protect(_) => Goal::Protect(members().filter(|one| one.1.is_protected).map(|one| one.0).collect()),
            goal => goal,
        };
        let mut first = Fight::with_any_lead(&setting, goal);
        members().for_each(|(slot, candidate)| first.stakes.0[usize::from(slot)] = candidate.stake);
        if first.cost_of_a_loss() == 0.0 {
            first.stakes = Stakes::default();
        }
        if !lineup.leads.is_empty() {
            let leads: Vec<u8> = lineup.leads.iter().filter_map(|&who| Some(lineup.slot_of(who)? as u8)).collect();
            first.starts = vec![Battle::led_by(&setting, &leads)];
        }
        Some(work(&Run { first, later: &self.fights[1..] }))
    }
}
