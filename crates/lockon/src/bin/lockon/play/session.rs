//! One fight, from question to question.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use lockon::ops::turn::Next;
use lockon::ops::{advise, fight, turn};
use lockon::{Context, Error, Outcome, Plan, Scenario, Situation};
use serde_json::Value;

use super::prompt::{Break, Command, ask, complain};
use super::{advice, correct, report, screen, words};
use crate::commands::fight::{scale, show_basis, show_odds};
use crate::output::{self, Page, Text};
use crate::{Failure, progress, scenario};

/// How the fight stood at one question.
#[derive(Clone)]
struct Stop {
    state: Next,
    /// Where the plan that is followed took over, if it is not the first.
    since: Option<Situation>,
    /// In a run, which fight this is.
    leg: Option<fight::Leg>,
    /// Whether the player has strayed from the plan, or corrected what it went by, since it was last asked.
    has_strayed: bool,
    /// The advice, once it has been worked out.
    advice: Option<advise::Answer>,
}

pub struct Session<'a> {
    context: &'a Context,
    fight: fight::Request,
    /// How many fights it has: one, unless it is a run.
    fights: usize,
    plan: Plan,
    /// The data file that `context` has, to be saved with the fight.
    data: Option<Value>,
    /// Where the fight is kept.
    file: Option<PathBuf>,
    /// In practice, the seed of the next roll.
    luck: Option<u64>,
    now: Stop,
    history: Vec<Stop>,
}

impl<'a> Session<'a> {
    /// Makes the plan, shows its odds, and stands at the request's situation or else at the first question.
    pub fn new(
        context: &'a Context,
        advise::Request { fight, query }: advise::Request,
        data: Option<Value>,
        is_practice: bool,
    ) -> Result<Self, Failure> {
        output::use_names_of(context);
        let plan = progress::interruptibly(context.clone(), |context| Plan::new(&fight, context))?;
        let (answer, mut page) = (plan.answer(), Page::default());
        show_odds(&answer, &mut page);
        answer.run.iter().for_each(|run| page.risks(run, scale(&answer)));
        show_basis(&answer, &mut page);
        let leg = match query.leg {
            None if answer.run.is_some() => plan.advise(&advise::Query::default(), context)?.leg,
            given => given,
        };
        let mut situation = query.situation.or(fight.situation.clone());
        if let Some(lead) = answer.leads.first().filter(|_| situation.is_none()) {
            page.heading(Text::from("Lead with: ") + Text::from(&lead.label).good());
            situation = plan.advise(&advise::Query::default(), context)?.situation;
        }
        let state = shown(&leg.as_ref().map_or_else(|| fight.clone(), |leg| fight.at(leg)), situation, context)?;
        page.gap();
        page.note("Enter takes what is in brackets. Also: undo, hp, status, stage, learn, save, help, quit.");
        screen::story(&state.log, &mut page);
        page.print()?;
        let luck = is_practice.then(|| fight.seed.map_or_else(|| RandomState::new().hash_one(0), u64::from));
        let now = Stop { state, leg, since: query.since, has_strayed: query.rethink, advice: None };
        let fights = answer.run.map_or(1, |run| run.fights.len());
        Ok(Self { context, fight, fights, plan, data, file: None, luck, now, history: Vec::new() })
    }

    /// Plays until the player stops, keeping the fight in `file`.
    pub fn run(&mut self, file: Option<&Path>) -> Result<(), Failure> {
        file.map(|file| self.save(file.into())).transpose()?;
        loop {
            match if self.is_over() { self.end() } else { self.take_turn() } {
                Ok(()) => {}
                Err(Break::End | Break::Command(Command::Quit)) => return self.leave(),
                Err(Break::Command(command)) => self.obey(command).or_else(|error| complain(&error))?,
                Err(Break::Failure(failure)) => return Err(failure),
            }
            self.keep().or_else(|error| complain(&error))?;
        }
    }

    fn is_over(&self) -> bool {
        self.now.state.outcome != Outcome::Unfinished
    }

    /// The fight that is under way, by itself.
    fn under_way(&self) -> fight::Request {
        self.now.leg.as_ref().map_or_else(|| self.fight.clone(), |leg| self.fight.at(leg))
    }

    /// Shows how the fight ended, which can still be undone. In a run it goes on to the next.
    fn end(&mut self) -> Result<(), Break> {
        let mut page = Page::continued();
        screen::ending(&self.now.state, &mut page);
        page.print()?;
        let has_next = self.now.leg.as_ref().is_some_and(|leg| usize::from(leg.number) < self.fights);
        if has_next && self.now.state.outcome == Outcome::Won {
            return self.go_to_next_fight();
        }
        ask("Undo, or [quit]")?;
        Err(Break::End)
    }

    fn go_to_next_fight(&mut self) -> Result<(), Break> {
        let advice = self.plan.advise(&advise::Query { won: true, ..self.query() }, self.context)?;
        let (leg, mut page) = (advice.leg.expect("a run's advice has its leg"), Page::continued());
        let next = self.fight.at(&leg);
        let trainer = self
            .context
            .clone()
            .with_game(next.terms.game.or(self.context.game()).unwrap_or_default())
            .trainer(&leg.trainer)?;
        page.heading(format!("Before {}, fight {} of {}", trainer.name, leg.number, self.fights));
        advice.between.iter().for_each(|step| page.line(Text::from("  ") + Text::from(step).good()));
        page.print()?;
        ask("Undo, or [done]")?;
        self.go_on(shown(&next, advice.situation, self.context)?, false);
        self.now.leg = Some(leg);
        Ok(())
    }

    fn leave(&self) -> Result<(), Failure> {
        let mut page = Page::default();
        if let Some(file) = self.file.as_ref().filter(|_| !self.is_over()) {
            page.note(format!("To go on: lockon resume {}", file.display()));
        }
        Ok(page.print()?)
    }

    fn query(&self) -> advise::Query {
        let Stop { state, since, leg, has_strayed, .. } = &self.now;
        advise::Query {
            since: since.clone(),
            leg: leg.clone(),
            rethink: *has_strayed,
            ..state.situation.clone().into()
        }
    }

    fn save(&mut self, file: PathBuf) -> lockon::Result<()> {
        let request = advise::Request { fight: self.fight.clone(), query: self.query() };
        scenario::write(&file, &Scenario::new(request.into(), self.data.clone()))?;
        self.file = Some(file);
        Ok(())
    }

    /// Brings the file up to date, if there is one. A fight that is over stays there as it stood last.
    fn keep(&mut self) -> lockon::Result<()> {
        self.file.clone().filter(|_| !self.is_over()).map_or(Ok(()), |file| self.save(file))
    }

    fn go_on(&mut self, state: Next, has_strayed: bool) {
        let (since, has_strayed) = (self.now.since.clone(), has_strayed || self.now.has_strayed);
        let next = Stop { state, since, leg: self.now.leg.clone(), has_strayed, advice: None };
        self.history.push(std::mem::replace(&mut self.now, next));
    }

    fn obey(&mut self, command: Command) -> lockon::Result<()> {
        match command {
            Command::Undo => self.now = self.history.pop().ok_or_else(|| Error::new("there is nothing to undo"))?,
            Command::Correct(_) | Command::Save(_) if self.is_over() => {
                return Err(Error::new("the fight is over; undo its last turn first"));
            }
            Command::Correct(line) => {
                let fight = self.under_way();
                let show = |situation| shown(&fight, Some(situation), self.context);
                let own_moves = |slot: usize| Ok(self.context.filled_in(&fight.terms.player[slot])?.moves);
                let state = correct::corrected(&self.now.state, &line, own_moves, show)?;
                self.go_on(state, true);
            }
            Command::Rethink => (self.now.has_strayed, self.now.advice) = (true, None),
            Command::Save(file) if file.as_os_str().is_empty() => {
                self.save(self.file.clone().unwrap_or_else(unused_file))?
            }
            Command::Save(file) => self.save(file)?,
            Command::Again | Command::Help | Command::Quit => {}
        }
        Ok(())
    }

    /// Advises, takes the player's choice, and finds out what came of it.
    fn take_turn(&mut self) -> Result<(), Break> {
        let mut page = Page::continued();
        screen::field(&self.now.state, &mut page);
        if let Some(file) = &self.file {
            page.note(format!("  Saved in {}", file.display()));
        }
        page.print()?;
        let (choice, has_strayed) = self.choose()?.unzip();
        let now = &self.now.state;
        let request = turn::Request {
            choices: Some(Vec::from_iter(choice)),
            ..request(&self.under_way(), Some(now.situation.clone()))
        };
        self.luck = self.luck.map(|seed| seed.wrapping_add(1));
        let roll = turn::Request { seed: self.luck.or(Some(0)), ..request.clone() };
        let rolled = roll.answer(self.context)?.outcomes.swap_remove(0);
        let awaits_partner = rolled.situation.turns == now.situation.turns
            && rolled.situation.asked.as_deref() == Some("action")
            && rolled.log.is_empty();
        let next = if self.luck.is_some() || awaits_partner {
            rolled
        } else {
            // Undo here takes back only the choice just made.
            report::find_out(self.context, request, now).map_err(|stop| match stop {
                Break::Command(Command::Undo) => Break::Command(Command::Again),
                stop => stop,
            })?
        };
        let mut page = Page::default();
        screen::story(&next.log, &mut page);
        page.print()?;
        self.go_on(next, has_strayed == Some(true));
        Ok(())
    }

    /// The player's choice, and whether it strays from the plan; none in a turn that asks nothing.
    fn choose(&mut self) -> Result<Option<(String, bool)>, Break> {
        if self.now.state.choices.is_empty() {
            return self.luck.map_or(Ok(None), |_| ask("No choice this turn [go on]").map(|_| None));
        }
        let query = advise::Query { alternatives: true, forecast: true, ..self.query() };
        let advice = match &mut self.now.advice {
            Some(advice) => advice,
            unknown => unknown.insert(progress::with_bar(self.context.clone(), |it| self.plan.advise(&query, it))?),
        };
        (self.now.since, self.now.has_strayed) = (advice.since.clone(), false);
        let choices = &self.now.state.choices;
        let best = advice.choices.first().and_then(|best| choices.iter().position(|legal| legal.choice == best.choice));
        let (best, mut page) = (best.unwrap_or_default(), Page::continued());
        advice::show(&self.now.state, best, advice, &mut page);
        if advice.goal != self.plan.goal() {
            page.note("  The goal is out of reach, so the plan now plays safest.");
        }
        page.print()?;
        loop {
            let line = ask(&format!("Your choice [{}]", choices[best].label))?;
            match words::choice(&line, choices).map(|picked| picked.unwrap_or(best)) {
                Ok(picked) => return Ok(Some((choices[picked].choice.clone(), picked != best))),
                Err(error) => complain(&error)?,
            }
        }
    }
}

/// Where `save` writes, unless it is told.
fn unused_file() -> PathBuf {
    let mut files = (1..=u32::MAX).map(|number| PathBuf::from(format!("fight-{number}.json")));
    files.find(|file| !file.exists()).unwrap_or_default()
}

/// A request to `turn` in this fight.
pub fn request(fight: &fight::Request, situation: Option<Situation>) -> turn::Request {
    let (bag, owned) = (fight.bag.clone(), fight.owned);
    turn::Request { situation, bag, owned, terms: fight.terms.clone(), ..turn::Request::default() }
}

/// A situation with its choices, or else the fight's likeliest opening.
pub fn shown(fight: &fight::Request, situation: Option<Situation>, context: &Context) -> lockon::Result<Next> {
    Ok(request(fight, situation).answer(context)?.outcomes.swap_remove(0))
}
