//! Learning to play a run.
//!
//! Each fight is practised in one setting, which has the party as it is likely to have grown by then. How worn the
//! party arrives is put into the battle.

use lockon_battle::{Battle, Setting, Side, Slots};
use lockon_chance::Sampler;
use lockon_dex::{Pokemon, Status};
use rayon::prelude::*;

use super::company::CARES;
use super::plan::Tactic;
use super::{Company, Run, RunPlan, leads_of, trial};
use crate::learn::Briefing;
use crate::options::Purpose;
use crate::{Fight, Goal, Journey, Method, Options};

/// The battles of each fight that show how the party arrives at the next, in one round of practice.
const ARRIVALS: u64 = 40;
/// One arrival in this many is fresh, and so is one member of the others. A critic learns what wear costs only if it
/// sees the party without it too.
const FRESH_ODDS: usize = 5;
/// The tries at winning a fight to see how the party grows in it.
const SCOUTING_TRIES: u64 = 6;
/// A course has this many rounds, and the parties of the later fights are brought up to date after some of them.
const ROUNDS: u64 = 32;
const SCOUTED_AFTER: [u64; 2] = [4, 12];
const CARE_AFTER: u64 = 20;

impl RunPlan {
    /// One that has not practised. `numbers` are for [`Briefing::new`].
    pub(crate) fn new(run: &Run<'_>, numbers: [u8; 6], options: &Options) -> Self {
        let mut plan = Self { method: options.method, tactics: Vec::new(), rescue: Vec::new() };
        plan.scout(run, numbers, options);
        plan
    }

    /// Turns to a run with another party, and plays it once to see how that grows.
    pub(crate) fn scout(&mut self, run: &Run<'_>, numbers: [u8; 6], options: &Options) -> Vec<Briefing> {
        let mut grown: Option<Setting<'_>> = None;
        for leg in 0..run.length() {
            let fight = grown.as_ref().map_or_else(|| run.first.clone(), |setting| run.fight(setting));
            let briefing = Briefing::new(&fight, numbers);
            if leg == self.tactics.len() {
                self.tactics.push(Tactic::new(&fight, &briefing, options, leg));
            }
            self.tactics[leg].brief(&briefing);
            if leg + 1 < run.length() {
                let start = &fight.starts[self.start(run, leg, &fight, Slots::NONE)];
                let won = |index| self.won(run, leg, &fight, start, options.sampler(Purpose::Scout, index));
                let party = (0..SCOUTING_TRIES).find_map(won).map(|(company, _)| company.party);
                let fresh = fresh(run, party.unwrap_or_else(|| fight.setting.setup().player.clone()));
                grown = Some(run.setting(leg + 1, &fresh).expect("the run's own party can take each of its fights on"));
            }
        }
        self.tactics.iter().map(|tactic| tactic.student.briefing()).collect()
    }

    /// Turns back to a party that it has scouted.
    pub(crate) fn brief(&mut self, briefings: &[Briefing]) {
        self.tactics.iter_mut().zip(briefings).for_each(|(tactic, briefing)| tactic.brief(briefing));
    }

    /// The company after a battle that met the goal, and the turns that each of the party was out.
    fn won(
        &self,
        run: &Run<'_>,
        leg: usize,
        fight: &Fight<'_>,
        start: &Battle,
        mut luck: Sampler,
    ) -> Option<(Company, [u16; 6])> {
        let bout = self.play(run, leg, fight, (start, None), Slots::NONE, &mut luck);
        (bout.odds.success == 1.0).then(|| (Company::after(fight.setting, &bout.end, Slots::NONE), bout.turns_out))
    }

    /// Has each fight practised for this many turns, as by one who has `done` this share of a course.
    pub(crate) fn practise(&mut self, run: &Run<'_>, (turns, done): (u64, f32), round: u64, options: &Options) {
        if self.method != Method::Best {
            return;
        }
        let setting =
            |tactic: &Tactic| Setting::new(run.first.setting.dex(), tactic.student.briefing().setup().clone());
        let settings: Vec<_> =
            self.tactics[1..].iter().map(|tactic| setting(tactic).expect("it was scouted")).collect();
        let fights: Vec<_> = [run.first.clone()].into_iter().chain(settings.iter().map(|one| run.fight(one))).collect();
        let arrivals = self.arrivals(run, &fights, round, options);
        // Each goes by what the next one knew when the round began.
        let sequel = |(tactic, fight): (&Tactic, _)| Sequel::new(tactic.clone(), fight);
        let sequels: Vec<_> = self.tactics.iter().zip(&fights).skip(1).map(sequel).collect();
        self.tactics.par_iter_mut().enumerate().for_each(|(leg, tactic)| {
            let neighbours = Neighbours { fight: &fights[leg], arrivals: &arrivals[leg], sequel: sequels.get(leg) };
            let journey = (run.length() > 1).then_some(&neighbours as &dyn Journey);
            tactic.student.practise(&Fight { journey, ..fights[leg].clone() }, turns, done);
        });
    }

    /// For each fight, some ways in which the party comes to it. Those who do the most in it are healed first.
    fn arrivals(&mut self, run: &Run<'_>, fights: &[Fight<'_>], round: u64, options: &Options) -> Vec<Vec<Company>> {
        let mut arrivals = vec![Vec::new()];
        for (leg, fight) in fights.iter().enumerate().filter(|_| fights.len() > 1) {
            let (neighbours, start) =
                (Neighbours { fight, arrivals: &arrivals[leg], sequel: None }, self.tactics[leg].start(fight));
            let play = |index: u64| {
                let mut luck = options.sampler(Purpose::Scout, round << 24 | (leg as u64) << 16 | index);
                let worn = neighbours.arrivals.get(luck.index(neighbours.arrivals.len().max(1)));
                let battle = worn.and_then(|company| led_like(fight, start, company));
                self.won(run, leg, fight, &battle.unwrap_or(fight.starts[start]), luck)
            };
            let won: Vec<_> = (0..ARRIVALS).into_par_iter().filter_map(play).collect();
            let turns_out = |slot: usize| won.iter().map(|one| u32::from(one.1[slot])).sum::<u32>();
            self.tactics[leg].order.sort_by_key(|&slot| std::cmp::Reverse(turns_out(slot)));
            if leg + 1 < fights.len() {
                let tended = |(mut company, _): (Company, _)| {
                    self.tend(run, leg + 1, &mut company);
                    company
                };
                arrivals.push(won.into_iter().map(tended).collect());
            }
        }
        arrivals
    }

    /// Goes through a course `from` some share of it on, in this many turns for each fight, for as long as `goes_on`
    /// allows. It stops early, and says so, if it never loses a Pokémon.
    pub(super) fn study(
        &mut self,
        run: &Run<'_>,
        (turns, from): (u64, f32),
        options: &Options,
        goes_on: &dyn Fn(u64) -> bool,
    ) -> bool {
        for round in (0..ROUNDS).take_while(|round| goes_on(turns * round / ROUNDS)) {
            if round.count_ones() <= 1 && self.is_perfect(run, options) {
                return true;
            } else if SCOUTED_AFTER.contains(&round) {
                self.scout(run, [0, 1, 2, 3, 4, 5], options);
            } else if round == CARE_AFTER && from == 0.0 {
                self.pick_cares(run, options);
            }
            let done = from + (1.0 - from) * (round + 1) as f32 / ROUNDS as f32;
            self.practise(run, (turns / ROUNDS, done), round, options);
        }
        false
    }

    /// Whether it meets the goal with no faint in a quarter as many runs as an effort measures battles.
    pub(crate) fn is_perfect(&self, run: &Run<'_>, options: &Options) -> bool {
        let place = run.outset(self.tactics[0].start(&run.first));
        let is_perfect = |index| {
            let odds = self.tale(run, place, options.sampler(Purpose::Race, index), None).odds;
            odds.success == 1.0 && odds.cost == 0.0
        };
        run.first.goal != Goal::Fastest && (0..options.effort.battles() / 4).all(is_perfect)
    }

    /// Tries each way of healing at each break, on the same dice.
    fn pick_cares(&mut self, run: &Run<'_>, options: &Options) {
        let has_bag = run.first.starts[0].bag(run.first.setting).any(|(.., left)| left > 0);
        let place = run.outset(self.tactics[0].start(&run.first));
        // A long run has more breaks, and each of its trials costs more.
        let runs = options.effort.of([4_000, 12_000, 48_000]) / run.length().max(5).pow(2) as u64;
        let tried = |plan: &Self| trial(&plan.tales(run, place, (Purpose::Race, 1), runs, options, &|_| true));
        let mut holder = None;
        for leg in (1..run.length()).filter(|_| has_bag) {
            for &care in &CARES[1..] {
                let held = holder.get_or_insert_with(|| tried(self));
                let before = std::mem::replace(&mut self.tactics[leg].care, care);
                let challenger = tried(self);
                match challenger.lead_over(held, &run.first) {
                    (lead, error) if lead > 1.5 * error + 1e-4 => *held = challenger,
                    _ => self.tactics[leg].care = before,
                }
            }
        }
    }
}

impl Tactic {
    fn brief(&mut self, briefing: &Briefing) {
        self.student.brief(briefing);
        self.order = (0..briefing.setup().player.len()).collect();
    }
}

/// A party that has grown, with everything that the run began with and no wear. Those who began it fainted still are.
fn fresh(run: &Run<'_>, mut party: Vec<Pokemon>) -> Company {
    let (setting, able) = (run.first.setting, run.first.starts[0].able(Side::Player));
    // A pair's fight can be practised only with two.
    let able = if able.len() < 2 && run.later.iter().any(|fight| fight.doubles) { Slots::PARTY } else { able };
    for ((slot, now), was) in (0..).zip(&mut party).zip(&setting.setup().player) {
        (now.hp, now.pp) = (if able.has(slot) { now.stats[0] } else { 0 }, now.max_pp(setting.dex()));
        (now.status, now.sleep_turns, now.item) = (Status::None, None, was.item);
    }
    Company { party, ..Company::at_first(setting) }
}

/// One of a fight's starts, as worn as a company. Leads that have fainted make way for the first who have not.
fn led_like(fight: &Fight<'_>, start: usize, company: &Company) -> Option<Battle> {
    let wanted = leads_of(fight.setting, &fight.starts[start]);
    let able: Slots = (0..).zip(&company.party).filter(|entry| entry.1.hp > 0).map(|entry| entry.0).collect();
    let leads: Vec<u8> = (wanted & able).chain(able - wanted).take(wanted.len()).collect();
    (leads.len() == wanted.len()).then(|| Battle::worn_like(fight.setting, &company.party, &company.bag, &leads))
}

/// The next fight, as the one before it weighs an ending.
#[derive(Debug)]
struct Sequel<'a> {
    tactic: Tactic,
    fight: &'a Fight<'a>,
    start: usize,
    /// Its hope with a fresh party.
    best: f32,
}

impl<'a> Sequel<'a> {
    fn new(tactic: Tactic, fight: &'a Fight<'a>) -> Self {
        let start = tactic.start(fight);
        Self { best: tactic.student.hope(fight, fight.starts[start]), tactic, fight, start }
    }
}

#[derive(Debug)]
struct Neighbours<'a> {
    fight: &'a Fight<'a>,
    arrivals: &'a [Company],
    sequel: Option<&'a Sequel<'a>>,
}

impl Journey for Neighbours<'_> {
    fn arrival(&self, start: usize, sampler: &mut Sampler) -> Option<Battle> {
        if self.arrivals.is_empty() || sampler.index(FRESH_ODDS) == 0 {
            return None;
        }
        let (mut company, setup) =
            (self.arrivals[sampler.index(self.arrivals.len())].clone(), self.fight.setting.setup());
        for (worn, fresh) in company.party.iter_mut().zip(&setup.player).filter(|_| sampler.index(FRESH_ODDS) == 0) {
            worn.clone_from(fresh);
        }
        company
            .bag
            .iter_mut()
            .for_each(|entry| entry.1 = entry.1.saturating_add(sampler.index(3) as u8).saturating_sub(1));
        led_like(self.fight, start, &company)
    }

    fn outlook(&self, won: &Battle) -> f32 {
        let Some(Sequel { tactic, fight, start, best }) = self.sequel else { return 1.0 };
        let mut company = Company::after(self.fight.setting, won, Slots::NONE);
        company.tend(fight.setting.dex(), tactic.care, &tactic.order);
        led_like(fight, *start, &company).map_or(0.0, |battle| (tactic.student.hope(fight, battle) / best).min(1.0))
    }
}
