//! A run of fights: its trainers, its plan, and how it is told.

use lockon_battle::{Setting, Setup, Side, Slots};
use lockon_dex::{Dex, Trainer};
use lockon_solve::run::{Company, Report, Run, RunPlan, RunSolution, Stage};
use lockon_solve::{Fight, Options, Solution};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Answer, Goal, Loss, Request, Risk};
use crate::error::At;
use crate::text::wording;
use crate::wire::player::{battle_bag, written_bag};
use crate::wire::{pokemon, run};
use crate::{Bag, Context, Error, LevelCap, Pokemon, Result, Terms, check};

/// The most ways to miss the goal that are listed.
const MOST_LOSSES: usize = 3;

/// How a run goes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RunReport {
    /// In turn.
    pub fights: Vec<RunStage>,
    /// The party at the end of a typical run that is won, or else as far as any got. It is valid as a `player`, and
    /// empty if no fight was ever won.
    pub party: Vec<Pokemon>,
    /// What that run has left of the Bag.
    pub bag: Bag,
}

/// One fight of a run. Every chance is of all runs.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RunStage {
    /// Such as `elite-four-lance`.
    pub trainer: String,
    /// Such as `Elite Four Lance`.
    pub name: String,
    /// The chance of getting to it.
    pub reached: f64,
    /// The chance that the run is lost here.
    pub loss: f64,
    /// The chance that the goal goes out of reach here. With the run's `success` they sum to 1.
    pub failure: f64,
    /// The chance that anyone faints here.
    pub any_faint: f64,
    /// Each party member's chance to faint here, in order.
    pub faints: Vec<Risk>,
    /// Its turns on average, where it is reached.
    pub turns: f64,
    /// The items used in it and just before it on average, where it is reached.
    pub items: f64,
    /// The party slots that most often lead, from 1.
    pub leads: Vec<u8>,
    /// What the typical run uses just before it.
    pub medicine: Bag,
    /// Each party member's median level once it is won. Empty if it never is.
    pub levels: Vec<u8>,
}

/// One fight of a run, as it begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "RunLeg")]
#[non_exhaustive]
pub struct Leg {
    /// Its place in the run, from 1.
    pub number: u8,
    /// Its trainer's id. With `player` and `bag` it makes a request to `turn`.
    pub trainer: String,
    /// The party, in the order in which it began the run.
    pub player: Vec<Pokemon>,
    /// What is left of the Bag.
    #[serde(default)]
    pub bag: Bag,
    /// The party slots that have fainted in the fights before, from 1.
    #[serde(default)]
    pub fainted: Vec<u8>,
}

impl Request {
    /// The trainers of its run; none if it is a single fight.
    pub(crate) fn run_of_trainers<'a>(&self, dex: &'a Dex) -> Result<Vec<&'a Trainer>> {
        let (names, field) = match (&self.terms.trainer, &self.trainers_in_turn[..]) {
            (Some(name), []) if run::league(name).is_some() => (std::slice::from_ref(name), "trainer"),
            (Some(_), [_, ..]) => {
                return Err(Error::new("trainers_in_turn names the trainers; leave this out").at("trainer"));
            }
            (_, [_, ..]) if self.terms.trainers.is_some() => {
                return Err(Error::new("a run has one trainer at a time; leave this out").at("trainers"));
            }
            (_, names) => (names, "trainers_in_turn"),
        };
        let find = |name: &str| {
            let found = Terms { trainer: Some(name.into()), ..self.terms.clone() }.trainer(dex);
            found.map(|trainer| trainer.expect("one is named")).map_err(|error| Error::new(error.problem()))
        };
        run::trainers(dex, names, find).at(field)
    }

    /// Each fight of its run as a request of its own, with the party as it is now; none if it is a single fight.
    pub(crate) fn fights(&self, context: &Context) -> Result<Vec<Self>> {
        let trainers = self.run_of_trainers(context.dex_of(self.terms.game))?;
        Ok(trainers.into_iter().map(|trainer| self.against(&trainer.id)).collect())
    }

    fn against(&self, trainer: &str) -> Self {
        let terms = Terms { trainer: Some(trainer.into()), ..self.terms.clone() };
        Self { terms, trainers_in_turn: Vec::new(), ..self.clone() }
    }

    /// One fight of its run alone, for its `terms` and its `bag` to go into a request to `turn`.
    #[must_use]
    pub fn at(&self, leg: &Leg) -> Self {
        let mut alone = Self { bag: leg.bag.clone(), ..self.against(&leg.trainer) };
        alone.terms.player.clone_from(&leg.player);
        alone
    }

    /// The level that a cap stands for in this fight or run.
    ///
    /// # Errors
    /// If a foe is not valid.
    pub fn level_of(&self, cap: LevelCap, context: &Context) -> Result<u8> {
        let dex = context.dex_of(self.terms.game);
        let LevelCap::Level(level) = cap else {
            let mut trainers = self.run_of_trainers(dex)?;
            if trainers.is_empty() {
                trainers = self.terms.named_trainers(dex)?;
            }
            let own = check::each(self.terms.foe.as_deref().unwrap_or_default(), |foe| foe.resolve(dex)).at("foe")?;
            let levels = trainers.into_iter().flat_map(|trainer| trainer.party.iter().map(|member| member.level));
            let highest = levels.chain(own.iter().map(|foe| foe.level)).max();
            return highest.ok_or_else(|| Error::new("missing; give a party here, or name a trainer").at("foe"));
        };
        Ok(level)
    }
}

/// What a plan for a run has beyond its first fight.
pub(crate) struct Tour {
    pub plan: RunPlan,
    /// Each fight's trainer, by id and by name.
    pub trainers: Vec<[String; 2]>,
    later: Vec<Setup>,
    report: Report,
}

impl Tour {
    /// Plans the run that begins with `first`, and gives the part for that fight too.
    pub fn new(first: &Fight, fights: &[Request], options: &Options, context: &Context) -> Result<(Self, Solution)> {
        let (dex, mut later, mut trainers) = (first.setting.dex(), Vec::new(), Vec::new());
        for fight in fights {
            later.push(fight.setting(context)?.setup().clone());
            trainers.extend(
                fight.terms.trainer(dex)?.map(|trainer| [&trainer.id, &trainer.name].map(|text| text.to_string())),
            );
        }
        later.remove(0);
        let RunSolution { plan, first, report } =
            Run { first: first.clone(), later: &later }.solve(options, &context.watch());
        Ok((Self { plan, trainers, later, report }, first))
    }

    pub fn run<'a>(&'a self, first: &Fight<'a>) -> Run<'a> {
        Run { first: first.clone(), later: &self.later }
    }

    /// The answer for the whole run, from that for its first fight.
    pub fn added_to(&self, mut answer: Answer, setting: &Setting) -> Answer {
        let (dex, size) = (setting.dex(), setting.setup().player.len());
        let stage = |(leg, stage): (usize, &Stage)| RunStage {
            trainer: self.trainers[leg][0].clone(),
            name: self.trainers[leg][1].clone(),
            reached: stage.reached,
            loss: stage.loss,
            failure: stage.failure,
            any_faint: stage.any_faint,
            faints: answer
                .faints
                .iter()
                .zip(stage.faints)
                .map(|(whole, chance)| Risk { chance, ..whole.clone() })
                .collect(),
            turns: stage.turns,
            items: stage.items,
            leads: stage.leads.map(|slot| slot + 1).collect(),
            medicine: leg
                .checked_sub(1)
                .and_then(|before| self.report.medicine.get(before))
                .map(|used| written(dex, used))
                .unwrap_or_default(),
            levels: stage.levels.map(|levels| levels[..size].into()).unwrap_or_default(),
        };
        let last = self.report.typical.last();
        answer.run = Some(RunReport {
            fights: self.report.stages.iter().enumerate().map(stage).collect(),
            party: last.iter().flat_map(|company| &company.party).map(|pokemon| Pokemon::full(dex, pokemon)).collect(),
            bag: last.map(|company| written(dex, &company.bag)).unwrap_or_default(),
        });
        answer.losses = self.losses(answer.goal, setting);
        if let [[_, first], .., [_, last]] = &self.trainers[..] {
            answer.premises.trainer_name = Some(format!("{} fights, from {first} to {last}", self.trainers.len()));
        }
        answer
    }

    /// The fights in which the goal most often goes out of reach. For `safest` that is where someone first faints.
    fn losses(&self, goal: Goal, setting: &Setting) -> Vec<Loss> {
        let chance = |stage: &Stage| if goal == Goal::Safest { stage.first_faint } else { stage.failure };
        let total: f64 = self.report.stages.iter().map(chance).sum();
        let loss = |(stage, [_, trainer]): (&Stage, &[String; 2])| {
            let likeliest = (0..6_u8)
                .rev()
                .max_by(|&one, &other| stage.faints[usize::from(one)].total_cmp(&stage.faints[usize::from(other)]));
            let label = match likeliest
                .filter(|_| matches!(goal, Goal::Safest | Goal::Flawless) && stage.any_faint > 0.0)
            {
                Some(slot) => {
                    format!("A faint against {trainer}, most often of {}", wording::name(setting, Side::Player, slot))
                }
                None => format!("Against {trainer}"),
            };
            Loss { label, share: chance(stage) / total, chance: chance(stage) }
        };
        let mut losses: Vec<Loss> =
            self.report.stages.iter().zip(&self.trainers).filter(|entry| chance(entry.0) > 0.0).map(loss).collect();
        losses.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        losses.truncate(MOST_LOSSES);
        losses
    }

    /// A fight, from 0, as a company begins it.
    pub fn leg(&self, dex: &Dex, leg: usize, company: &Company) -> Leg {
        Leg {
            number: leg as u8 + 1,
            trainer: self.trainers[leg][0].clone(),
            player: company.party.iter().map(|pokemon| Pokemon::brief(dex, pokemon)).collect(),
            bag: written(dex, &company.bag),
            fainted: company.fainted.map(|slot| slot + 1).collect(),
        }
    }

    /// Which fight a leg is, from 0, and the company that begins it. `first` is the run's own setting.
    pub fn company(&self, first: &Setting, given: &Leg) -> Result<(usize, Company)> {
        let (dex, size) = (first.dex(), first.setup().player.len());
        let leg = check::in_range(given.number.into(), 1..=self.trainers.len()).at("number")? - 1;
        if given.trainer != self.trainers[leg][0] {
            return Err(Error::new(format!("fight {} is against {}; give that", given.number, self.trainers[leg][0]))
                .at("trainer"));
        }
        let party =
            check::count(&given.player, size..=size).and_then(|party| pokemon::party(dex, party)).at("player")?;
        let fainted = check::each(&given.fainted, |&slot| check::in_range(slot, 1..=size as u8)).at("fainted")?;
        let (left, own) = (battle_bag(dex, &given.bag).at("bag")?, first.setup().bag.as_deref().unwrap_or_default());
        if let Some(stray) = left.iter().find(|entry| own.iter().all(|own| own.0 != entry.0)) {
            return Err(Error::new(format!("the run began with no {}; leave it out", dex[stray.0].id)).at("bag"));
        }
        let count = |item| left.iter().find(|entry| entry.0 == item).map_or(0, |entry| entry.1);
        let bag = own.iter().map(|entry| (entry.0, count(entry.0))).collect();
        Ok((leg, Company { party, bag, fainted: fainted.into_iter().map(|slot| slot - 1).collect::<Slots>() }))
    }
}

fn written(dex: &Dex, bag: &[(lockon_dex::Item, u8)]) -> Bag {
    written_bag(dex, &Vec::from_iter(bag.iter().filter(|entry| entry.1 > 0).map(|&(item, count)| (item, count.into()))))
}
