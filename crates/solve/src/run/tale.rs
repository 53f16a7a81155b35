//! Playing whole runs, and what they show.

use std::sync::Arc;

use lockon_battle::{Battle, Choice, Outcome, Side, Slots};
use lockon_chance::Sampler;
use lockon_dex::Item;
use rayon::prelude::*;

use super::{Company, Run, RunPlan, leads_of};
use crate::greedy::first_best;
use crate::judge::{Opening, Trial};
use crate::options::{NEXT_DICE, Purpose, draw_dice};
use crate::{Fight, Odds, Options};

/// The runs between two looks at the watcher.
const BATCH: u64 = 100;
/// Fights that last longer than this on average are played in smaller numbers, so that the work stays bounded.
const TURNS_A_FIGHT: f64 = 80.0;

/// A point in a run.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    /// Which fight, from 0.
    pub leg: usize,
    /// That fight as it began.
    pub fight: &'a Fight<'a>,
    /// How it stands.
    pub battle: &'a Battle,
    /// The first answer, if it is not to be the plan's.
    pub first: Option<Choice>,
    /// The party slots that have fainted in the fights before.
    pub fainted: Slots,
}

/// One battle.
pub(super) struct Bout {
    pub odds: Odds,
    pub end: Battle,
    pub turns_out: [u16; 6],
}

/// Those who have won a battle, as the player knows them and, if something of them is unknown, as they truly are.
struct Survivors {
    company: Company,
    truth: Option<Company>,
}

impl Survivors {
    fn of(fight: &Fight<'_>, mut end: Battle, fainted: Slots) -> Self {
        let truth = fight.truth.as_ref().map(|truth| Company::after(truth, &end, fainted));
        fight.conceal(&mut end);
        Self { company: Company::after(fight.setting, &end, fainted), truth }
    }
}

/// One run.
#[derive(Debug)]
pub(crate) struct Tale {
    /// Every chance is 0 or 1.
    pub odds: Odds,
    /// The share of all foes' HP that was taken.
    pub progress: f64,
    /// The turns that each party slot was out.
    pub turns_out: [u32; 6],
    chapters: Vec<Chapter>,
}

/// One fight of a run.
#[derive(Clone, Copy, Debug)]
struct Chapter {
    leads: Slots,
    is_won: bool,
    /// Whether the goal went out of reach here.
    fails: bool,
    /// Whether nobody had fainted before it.
    was_unharmed: bool,
    fainted: Slots,
    turns: f64,
    /// Those used in it and at the break before it.
    items: f64,
    levels: [u8; 6],
    exp: [u32; 6],
}

/// The odds of some runs, for comparing with others on the same dice.
pub(crate) fn trial(tales: &[Tale]) -> Trial {
    tales.iter().map(|tale| tale.odds).collect()
}

impl RunPlan {
    pub(super) fn play(
        &self,
        run: &Run<'_>,
        leg: usize,
        fight: &Fight<'_>,
        opening: Opening<'_>,
        fainted: Slots,
        luck: &mut Sampler,
    ) -> Bout {
        let (mut end, mut turns_out, mut dice) = (*opening.0, [0; 6], 0);
        let odds = fight.play(&self.policy(run, leg, fainted), opening, |battle| {
            let is_new_turn = battle.is_turn_start() || dice == 0;
            dice = if is_new_turn { draw_dice(luck) } else { dice + NEXT_DICE };
            leads_of(fight.setting, battle).for_each(|slot| turns_out[usize::from(slot)] += u16::from(is_new_turn));
            battle.sample_with_dice(fight.true_setting(), dice);
            end = *battle;
        });
        Bout { odds, end, turns_out }
    }

    /// Plays a run to its end. The company after each fight that is won goes into `trail`.
    pub(super) fn tale(
        &self,
        run: &Run<'_>,
        from: Place<'_>,
        mut luck: Sampler,
        mut trail: Option<&mut Vec<Company>>,
    ) -> Tale {
        let mut tale = Tale { odds: Odds::BLANK, progress: 0.0, turns_out: [0; 6], chapters: Vec::new() };
        let (fight, keeps) = (&*from.fight.drawn(&mut luck), trail.is_some());
        // Each fight has dice of its own, so that two runs are in step again however the last one went.
        let mut fight_out = |place: Place<'_>, doses: usize| {
            let Place { leg, fight, battle, first, fainted } = place;
            let bout = self.play(run, leg, fight, (battle, first), fainted, &mut Sampler::new(draw_dice(&mut luck)));
            tale.add(run, place, &bout, doses);
            let goes_on = bout.odds.win == 1.0 && (keeps || leg + 1 < run.length());
            goes_on.then(|| Survivors::of(fight, bout.end, fainted | fight.fainted(&bout.end)))
        };
        let (mut after, mut leg) = (fight_out(Place { fight, ..from }, 0), from.leg + 1);
        while let Some(Survivors { mut company, mut truth }) = after.take() {
            trail.iter_mut().for_each(|trail| trail.push(company.clone()));
            if leg == run.length() {
                break;
            }
            let doses = self.tend(run, leg, &mut company);
            truth.iter_mut().for_each(|truth| doses.iter().for_each(|&dose| truth.give(fight.setting.dex(), dose)));
            let Some(setting) = run.setting(leg, &company) else {
                tale.strand(run, company.fainted);
                break;
            };
            let truth = truth.and_then(|truth| run.setting(leg, &truth)).map(Arc::new);
            let (fight, fainted) = (&Fight { truth, ..run.fight(&setting) }, company.fainted);
            let battle = &fight.starts[self.start(run, leg, fight, fainted)];
            (after, leg) = (fight_out(Place { leg, fight, battle, first: None, fainted }, doses.len()), leg + 1);
        }
        tale
    }

    /// Plays up to this many runs on the dice of `round`. An interruption leaves one batch.
    pub(crate) fn tales(
        &self,
        run: &Run<'_>,
        from: Place<'_>,
        round: (Purpose, u64),
        count: u64,
        options: &Options,
        goes_on: &dyn Fn(u64) -> bool,
    ) -> Vec<Tale> {
        let play = |index: u64| self.tale(run, from, options.sampler(round.0, round.1 << 32 | index), None);
        let (mut tales, mut turns) = (Vec::new(), 0.0);
        loop {
            let first = tales.len();
            tales.par_extend((first as u64..count.clamp(1, first as u64 + BATCH)).into_par_iter().map(play));
            turns += tales[first..].iter().map(|tale: &Tale| tale.odds.turns).sum::<f64>();
            let played = tales.len() as u64;
            if played >= count || turns >= (count * run.length() as u64) as f64 * TURNS_A_FIGHT || !goes_on(played) {
                return tales;
            }
        }
    }

    /// Tries each of the first fight's starts on the same dice, if it has several. Gives the best, and their trials.
    pub(crate) fn best_start(&self, run: &Run<'_>, runs: u64, options: &Options) -> (usize, Vec<Trial>) {
        let count = run.first.starts.len();
        let each = runs * 6 / count.max(6) as u64;
        let tried = |start| trial(&self.tales(run, run.outset(start), (Purpose::Compare, 1), each, options, &|_| true));
        let trials: Vec<_> = (0..count).filter(|_| count > 1).map(tried).collect();
        (first_best(trials.iter().map(|trial| run.first.merit(&trial.odds())).enumerate()).unwrap_or(0), trials)
    }
}

impl Tale {
    fn add(
        &mut self,
        run: &Run<'_>,
        Place { fight, battle, fainted: before, .. }: Place<'_>,
        bout: &Bout,
        doses: usize,
    ) {
        let (setup, goal, end) = (fight.setting.setup(), run.first.goal, &bout.end);
        let foes = setup.foe.iter().zip(end.party(Side::Foe));
        let left: f64 = foes.map(|(pokemon, member)| f64::from(member.hp) / f64::from(pokemon.stats[0])).sum();
        self.progress += (1.0 - left / setup.foe.len() as f64) / run.length() as f64;
        self.turns_out.iter_mut().zip(bout.turns_out).for_each(|(sum, turns)| *sum += u32::from(turns));
        let chapter = Chapter {
            leads: leads_of(fight.setting, battle),
            is_won: bout.odds.win == 1.0,
            fails: bout.odds.success == 0.0 && !goal.is_spoiled(before),
            was_unharmed: before.is_empty(),
            fainted: fight.fainted(end),
            turns: bout.odds.turns,
            items: bout.odds.items + doses as f64,
            levels: end.party(Side::Player).map(|member| member.level),
            exp: std::array::from_fn(|slot| end.exp(fight.setting, Side::Player, slot as u8)),
        };
        self.close(run, chapter, end.outcome().unwrap_or_default(), before | chapter.fainted);
    }

    /// Ends it as lost, at a fight that the party cannot take on.
    fn strand(&mut self, run: &Run<'_>, fainted: Slots) {
        let (last, fails) = (self.chapters[self.chapters.len() - 1], !run.first.goal.is_spoiled(fainted));
        let chapter = Chapter { is_won: false, fails, fainted: Slots::NONE, turns: 0.0, items: 0.0, ..last };
        self.close(run, chapter, Outcome::Lost, fainted);
    }

    /// Adds a fight, and takes the run to have ended as that did.
    fn close(&mut self, run: &Run<'_>, chapter: Chapter, outcome: Outcome, fainted: Slots) {
        let (turns, items) = (self.odds.turns + chapter.turns, self.odds.items + chapter.items);
        self.odds = Odds { turns, items, ..run.first.ending_as(outcome, fainted) };
        self.chapters.push(chapter);
    }

    fn wins(&self) -> usize {
        self.chapters.iter().filter(|chapter| chapter.is_won).count()
    }
}

/// How a run goes, fight by fight.
#[derive(Clone, Debug)]
pub struct Report {
    /// One for each fight.
    pub stages: Vec<Stage>,
    /// The company after each fight of a typical run. It is one of those that got furthest, and of these the one whose
    /// experience is nearest the median.
    pub typical: Vec<Company>,
    /// What that run used at the break before each fight after the first, with how many of each.
    pub medicine: Vec<Vec<(Item, u8)>>,
}

/// One fight of a run. Every chance is of all runs.
#[derive(Clone, Debug, Default)]
pub struct Stage {
    /// The chance of getting to it.
    pub reached: f64,
    /// The chance that the run is lost here.
    pub loss: f64,
    /// The chance that the goal goes out of reach here.
    pub failure: f64,
    /// For each party slot, the chance that it faints here.
    pub faints: [f64; 6],
    /// The chance that anyone does.
    pub any_faint: f64,
    /// The chance that someone does, and nobody has before.
    pub first_faint: f64,
    /// Its turns on average, where it is reached.
    pub turns: f64,
    /// The items used in it and at the break before it on average, where it is reached.
    pub items: f64,
    /// The party slots that most often lead. None if it is never reached.
    pub leads: Slots,
    /// Each party slot's median level once it is won, if it ever is.
    pub levels: Option<[u8; 6]>,
}

fn median<T: Ord + Copy>(figures: impl Iterator<Item = T>) -> Option<T> {
    let mut figures: Vec<T> = figures.collect();
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied()
}

impl Stage {
    fn of(chapters: &[&Chapter], runs: usize) -> Self {
        let share =
            |test: &dyn Fn(&Chapter) -> bool| chapters.iter().filter(|one| test(one)).count() as f64 / runs as f64;
        let mean = |figure: fn(&&Chapter) -> f64| {
            chapters.iter().map(figure).fold(0.0, |sum, one| sum + one) / chapters.len().max(1) as f64
        };
        let mut leads: Vec<Slots> = Vec::new();
        for chapter in chapters {
            leads.extend((!leads.contains(&chapter.leads)).then_some(chapter.leads));
        }
        let level = |slot: usize| median(chapters.iter().filter(|one| one.is_won).map(|one| one.levels[slot]));
        Self {
            reached: share(&|_| true),
            loss: share(&|one| !one.is_won),
            failure: share(&|one| one.fails),
            faints: std::array::from_fn(|slot| share(&|one| one.fainted.has(slot as u8))),
            any_faint: share(&|one| !one.fainted.is_empty()),
            first_faint: share(&|one| one.was_unharmed && !one.fainted.is_empty()),
            turns: mean(|one| one.turns),
            items: mean(|one| one.items),
            leads: first_best(leads.into_iter().map(|leads| (leads, share(&|one| one.leads == leads))))
                .unwrap_or_default(),
            levels: level(0).map(|_| std::array::from_fn(|slot| level(slot).unwrap_or_default())),
        }
    }
}

impl Report {
    /// From the runs that measured a plan.
    pub(super) fn of(run: &Run<'_>, plan: &RunPlan, start: usize, tales: &[Tale], options: &Options) -> Self {
        let stage =
            |leg| Stage::of(&Vec::from_iter(tales.iter().filter_map(|tale| tale.chapters.get(leg))), tales.len());
        let mut typical = Vec::new();
        if let Some(index) = typical_among(tales) {
            plan.tale(run, run.outset(start), options.sampler(Purpose::Measure, index), Some(&mut typical));
        }
        let used = |(leg, company): (usize, &Company)| {
            let doses = plan.tend(run, leg, &mut company.clone());
            let count = |item| doses.iter().filter(|dose| dose.item == item).count() as u8;
            company.bag.iter().map(|entry| (entry.0, count(entry.0))).filter(|entry| entry.1 > 0).collect()
        };
        let medicine = (1..run.length()).zip(&typical).map(used).collect();
        Self { stages: (0..run.length()).map(stage).collect(), typical, medicine }
    }
}

/// Of the runs that won the most fights, those with the median number of faints; of them, the nearest the median in
/// experience.
fn typical_among(tales: &[Tale]) -> Option<u64> {
    let last = tales.iter().map(Tale::wins).max()?.checked_sub(1)?;
    let furthest = || (0..).zip(tales).filter(|entry| entry.1.wins() > last);
    let faints = |tale: &Tale| tale.chapters[..=last].iter().map(|chapter| chapter.fainted.len()).sum::<usize>();
    let usual_faints = median(furthest().map(|entry| faints(entry.1)))?;
    let usual: [u32; 6] = std::array::from_fn(|slot| {
        median(furthest().map(|entry| entry.1.chapters[last].exp[slot])).unwrap_or_default()
    });
    let distance =
        |tale: &Tale| tale.chapters[last].exp.iter().zip(usual).map(|(own, usual)| own.abs_diff(usual)).sum::<u32>();
    furthest().min_by_key(|entry| (faints(entry.1) != usual_faints, distance(entry.1))).map(|entry| entry.0)
}
