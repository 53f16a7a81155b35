//! The race of teams, which share one learner.

use lockon_battle::Slots;
use rayon::prelude::*;

use super::draft::Draft;
use super::{Challenge, Change, Lineup};
use crate::learn::Briefing;
use crate::options::Purpose;
use crate::run::{Run, RunPlan, Tale, leads_of, trial};
use crate::{Effort, Method, Odds, Options, Watch};

/// The teams of one round, and those that stay for the next.
const FIELD: usize = 12;
const KEPT: usize = 5;
/// Of those that stay, the most that have the same members.
const MOST_ALIKE: usize = 2;
/// The tries at a team that has not raced, for each place in the field.
const TRIES: usize = 12;
/// The share of the rounds in which new teams are drawn afresh, and are no copies of the best.
const OPEN_SHARE: f32 = 0.2;
const FINALISTS: usize = 3;
/// How much taking all the foes' HP counts. It tells teams apart that never meet the goal.
const CONSOLATION: f64 = 0.02;

/// The work of an effort. Turns are for each team in each round.
#[derive(Clone, Copy, Debug)]
struct Budget {
    rounds: u64,
    turns: u64,
    /// Those of a trial in the first round. The last has three times as many.
    battles: u64,
}

impl Budget {
    /// A run has fewer rounds and trials, and less practice at each of its fights.
    fn new(effort: Effort, fights: usize) -> Self {
        let (rounds, turns, battles) = effort.of([(7, 14_000, 160), (20, 20_000, 240), (50, 32_000, 400)]);
        let shared = |work: u64| work * 2 / (fights as u64 + 1);
        Self {
            rounds: if fights > 1 { rounds * 2 / 3 } else { rounds },
            turns: shared(turns),
            battles: shared(battles).max(20),
        }
    }
}

#[derive(Clone, Debug)]
struct Entrant {
    lineup: Lineup,
    briefings: Vec<Briefing>,
    /// In its last trial, less what its changes cost.
    score: f64,
    /// Each party slot's share of the turns there.
    usage: [f32; 6],
}

/// What one change gains, on the same dice.
#[derive(Clone, Copy, Debug)]
pub struct Worth {
    /// In the chance of reaching the goal.
    pub success: f64,
    /// The 95% margin of that.
    pub margin: f64,
    /// In the Pokémon lost on average; below 0 for a gain.
    pub cost: f64,
    /// In turns.
    pub turns: f64,
}

/// A race that has been run.
#[derive(Debug)]
pub struct Race<'a> {
    challenge: &'a Challenge<'a>,
    options: Options,
    budget: Budget,
    draft: Draft<'a>,
    plan: RunPlan,
    /// The best few that differ, best first.
    pub finalists: Vec<Lineup>,
}

impl<'a> Race<'a> {
    /// Runs it. If the watcher stops the work, the finalists are the best so far.
    ///
    /// # Panics
    /// If the candidates are too few for one of the fights, or more than six must come.
    pub fn run(challenge: &'a Challenge<'a>, options: &Options, watch: &Watch<'_>) -> Self {
        let mut draft = Draft::new(challenge, options.effort, options.sampler(Purpose::Choose, 0), watch);
        let first = draft.team(false);
        let plan = challenge.with_run(&first, |run| RunPlan::new(run, draft.numbers(&first), options));
        let (plan, budget) =
            (plan.expect("there are enough candidates"), Budget::new(options.effort, challenge.fights.len()));
        let mut race = Self { challenge, options: *options, budget, draft, plan, finalists: Vec::new() };
        let field = race.heats(first, watch);
        race.finalists = race.finals(field, watch);
        race
    }

    fn enter(&mut self, lineup: Lineup) -> Option<Entrant> {
        let numbers = self.draft.numbers(&lineup);
        let briefings = self.challenge.with_run(&lineup, |run| self.plan.scout(run, numbers, &self.options))?;
        Some(Entrant { lineup, briefings, score: 0.0, usage: [0.0; 6] })
    }

    /// Gives the last field, best first.
    fn heats(&mut self, first: Lineup, watch: &Watch<'_>) -> Vec<Entrant> {
        let Budget { rounds, turns, battles } = self.budget;
        let rounds = if self.options.method == Method::Best { rounds } else { rounds.div_ceil(3) };
        let (mut field, mut raced) = (Vec::from_iter(self.enter(first.clone())), vec![first]);
        let veterans = self.enter(self.draft.veterans());
        for round in 0..rounds {
            let done = (round + 1) as f32 / rounds as f32;
            field.truncate(KEPT);
            let parents = field.len();
            // They race to the end, since a plan that wears the foe down takes long to learn.
            field.extend(veterans.clone().filter(|one| field.iter().all(|other| other.lineup != one.lineup)));
            for attempt in 0..FIELD * TRIES {
                if field.len() == FIELD {
                    break;
                }
                // The better a team, the more copies it has.
                let parent = &field[(attempt % parents).min((attempt / 2 + attempt / parents) % parents)];
                let is_open = round == 0 || (done <= OPEN_SHARE && attempt < FIELD);
                let lineup = if is_open {
                    Some(self.draft.team(true))
                } else {
                    self.draft.variant(&parent.lineup, parent.usage)
                };
                // One that lost while the learner knew less gets another chance, once there is nobody new.
                let is_new = |one: &Lineup| match attempt < FIELD * TRIES / 4 {
                    true => !raced.contains(one),
                    false => field.iter().all(|entrant| entrant.lineup != *one),
                };
                if let Some(lineup) = lineup.filter(is_new) {
                    raced.push(lineup.clone());
                    field.extend(self.enter(lineup));
                }
            }
            for (index, entrant) in (0..).zip(&field) {
                if watch("racing teams", round * FIELD as u64 + index, rounds * FIELD as u64) {
                    self.plan.brief(&entrant.briefings);
                    let practise = |run: &Run<'_>| self.plan.practise(run, (turns, done), round, &self.options);
                    self.challenge.with_run(&entrant.lineup, practise);
                }
            }
            self.rank(&mut field, round, battles + 2 * battles * round / rounds);
            self.plan.brief(&field[0].briefings);
            let is_perfect = self.challenge.with_run(&field[0].lineup, |run| self.plan.is_perfect(run, &self.options));
            if is_perfect == Some(true) || !watch("racing teams", (round + 1) * FIELD as u64, rounds * FIELD as u64) {
                break;
            }
        }
        field
    }

    /// Tries each on the same dice, and puts the best first. One that is too like its betters goes to the back.
    fn rank(&mut self, field: &mut Vec<Entrant>, round: u64, battles: u64) {
        field.iter_mut().for_each(|entrant| self.try_out(entrant, round, battles));
        field.sort_by(|one, other| other.score.total_cmp(&one.score));
        let (mut varied, mut alike) = (Vec::<Entrant>::new(), Vec::new());
        for entrant in field.drain(..) {
            let count = varied.iter().filter(|one| one.lineup.has_members_of(&entrant.lineup)).count();
            if count < MOST_ALIKE { &mut varied } else { &mut alike }.push(entrant);
        }
        field.extend(varied.into_iter().chain(alike));
    }

    fn try_out(&mut self, entrant: &mut Entrant, round: u64, battles: u64) {
        self.plan.brief(&entrant.briefings);
        let (lineup, challenge) = (&entrant.lineup, self.challenge);
        let tales = self.tales(&self.plan, lineup, round, battles);
        let progress = tales.iter().map(|tale| tale.progress).sum::<f64>() / tales.len() as f64;
        let merit = challenge.merit(&trial(&tales).odds(), lineup.picks.len());
        entrant.score = merit + CONSOLATION * progress - challenge.price(lineup);
        let turns_out: [f32; 6] =
            std::array::from_fn(|slot| tales.iter().map(|tale| tale.turns_out[slot] as f32).sum());
        entrant.usage = turns_out.map(|turns| turns / turns_out.iter().sum::<f32>().max(1.0));
    }

    /// For a lineup that can fight, and that the plan is briefed on.
    fn tales(&self, plan: &RunPlan, lineup: &Lineup, round: u64, battles: u64) -> Vec<Tale> {
        let tales = self.challenge.with_run(lineup, |run| {
            let from = run.outset(plan.start(run, 0, &run.first, Slots::NONE));
            plan.tales(run, from, (Purpose::Choose, 1 + round), battles, &self.options, &|_| true)
        });
        tales.unwrap_or_default()
    }

    /// The same lineup with each way to lead it, the best first.
    fn led(&mut self, entrant: &Entrant) -> Vec<Lineup> {
        let open = Lineup { leads: Vec::new(), ..entrant.lineup.clone() };
        self.plan.brief(&entrant.briefings);
        let led = self.challenge.with_run(&open, |run| {
            let (_, trials) = self.plan.best_start(run, 4 * self.budget.battles, &self.options);
            let merit =
                |start: usize| trials.get(start).map_or(0.0, |one| self.challenge.merit(&one.odds(), open.picks.len()));
            let mut starts = Vec::from_iter(0..run.first.starts.len());
            starts.sort_by(|&one, &other| merit(other).total_cmp(&merit(one)));
            let leads = |start: usize| {
                leads_of(run.first.setting, &run.first.starts[start]).map(|slot| open.picks[usize::from(slot)].who)
            };
            starts.into_iter().map(|start| Lineup { leads: leads(start).collect(), ..open.clone() }).collect()
        });
        led.unwrap_or_default()
    }

    fn finals(&mut self, mut field: Vec<Entrant>, watch: &Watch<'_>) -> Vec<Lineup> {
        let (round, battles) = (self.budget.rounds, 6 * self.budget.battles);
        if watch("trying the best", 0, 1) {
            field.truncate(KEPT + FINALISTS);
            self.rank(&mut field, round, battles);
        }
        let (mut finalists, mut other_leads) = (Vec::<Lineup>::new(), Vec::new());
        for mut entrant in field {
            if finalists.len() == FINALISTS || finalists.iter().any(|one| one.has_members_of(&entrant.lineup)) {
                continue;
            }
            let goes_on = || watch("trying the best", 1 + finalists.len() as u64, 1 + FINALISTS as u64);
            entrant.lineup = self.led(&entrant).swap_remove(0);
            let entrant = self.trimmed(entrant, &finalists, &goes_on);
            if finalists.is_empty() {
                other_leads = self.led(&entrant);
            }
            finalists.push(entrant.lineup);
        }
        other_leads.retain(|lineup| !finalists.contains(lineup));
        finalists.into_iter().chain(other_leads).take(FINALISTS).collect()
    }

    /// Without each change that does not pay for itself. It does not come to have the members of one of the `others`.
    fn trimmed(&mut self, mut held: Entrant, others: &[Lineup], goes_on: &dyn Fn() -> bool) -> Entrant {
        let (round, battles, challenge) = (self.budget.rounds + 1, 4 * self.budget.battles, self.challenge);
        let is_optional = |lineup: &Lineup, change: &Change| match *change {
            Change::Join(who, leaver) => {
                leaver.is_some() && !challenge.candidates[who].must_come && !lineup.leads.contains(&who)
            }
            Change::Raise(_) => false,
            _ => true,
        };
        self.try_out(&mut held, round, battles);
        let mut kept = Vec::new();
        while let Some(change) = challenge
            .changes(&held.lineup)
            .into_iter()
            .find(|one| is_optional(&held.lineup, one) && !kept.contains(one))
            && goes_on()
        {
            kept.push(change);
            let plainer = Some(challenge.without(&held.lineup, change));
            let plainer = plainer.filter(|plainer| !others.iter().any(|other| other.has_members_of(plainer)));
            if let Some(mut plainer) = plainer.and_then(|plainer| self.enter(plainer)) {
                self.try_out(&mut plainer, round, battles);
                if plainer.score >= held.score {
                    // Other moves may have shifted into that slot.
                    kept.pop_if(|_| matches!(change, Change::Learn(..)));
                    held = plainer;
                }
            }
        }
        held
    }

    /// What each of a lineup's changes is worth: its odds less those without that one, each after a little practice.
    /// None for a change that cannot be left out, or that an interruption left unweighed.
    pub fn worths(&self, lineup: &Lineup, changes: &[Change], watch: &Watch<'_>) -> Vec<Option<Worth>> {
        let tried = |(done, change): (usize, Option<Change>)| {
            let lineup = change.map_or_else(|| lineup.clone(), |change| self.challenge.without(lineup, change));
            watch("weighing each change", done as u64, 1 + changes.len() as u64).then_some(())?;
            let mut plan = self.plan.clone();
            self.challenge.with_run(&lineup, |run| {
                plan.scout(run, self.draft.numbers(&lineup), &self.options);
                plan.practise(run, (2 * self.budget.turns, 0.8), 0, &self.options);
            })?;
            Some(Vec::from_iter(
                self.tales(&plan, &lineup, self.budget.rounds + 2, 8 * self.budget.battles)
                    .iter()
                    .map(|tale| tale.odds),
            ))
        };
        let Some(with) = (!changes.is_empty()).then(|| tried((0, None))).flatten() else {
            return vec![None; changes.len()];
        };
        let worth = |without: Vec<Odds>| {
            let count = with.len().min(without.len()) as f64;
            let mean = |figure: &dyn Fn(&Odds, &Odds) -> f64| {
                with.iter().zip(&without).map(|(with, without)| figure(with, without)).sum::<f64>() / count
            };
            let success = mean(&|with, without| with.success - without.success);
            let spread = mean(&|with, without| (with.success - without.success - success).powi(2));
            Worth {
                success,
                margin: 1.96 * (spread / count).sqrt(),
                cost: mean(&|with, without| with.cost - without.cost),
                turns: mean(&|with, without| with.turns - without.turns),
            }
        };
        changes.par_iter().enumerate().map(|(index, &change)| tried((1 + index, Some(change))).map(worth)).collect()
    }
}
